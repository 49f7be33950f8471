use serde::{Deserialize, Serialize};

use crate::board::{Color, Move, Point, Size};

/// The computer's view of a position, for hints and review. The win rate and the lead are for the
/// side to move.
///
/// ```
/// use go9::{Computer, Game, Level};
///
/// let analysis = Computer::new(Level::Hard).analyze(&Game::default());
/// for candidate in analysis.candidates().iter().take(3) {
///     println!("{} wins {:.0}%", candidate.mv(), 100.0 * candidate.win_rate());
/// }
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Analysis {
    pub(super) size: Size,
    pub(super) to_play: Color,
    pub(super) visits: u32,
    pub(super) win_rate: f64,
    pub(super) score_lead: f64,
    /// For Black, in reading order.
    pub(super) ownership: Vec<f64>,
    pub(super) candidates: Vec<Candidate>,
}

impl Analysis {
    /// The size of the board that was analysed.
    pub const fn size(&self) -> Size {
        self.size
    }

    /// The side to move, for which the win rate and the lead speak.
    pub const fn to_play(&self) -> Color {
        self.to_play
    }

    /// How many positions the search looked at.
    pub const fn visits(&self) -> u32 {
        self.visits
    }

    /// The chance of winning, from 0 to 1. A draw counts as half.
    pub const fn win_rate(&self) -> f64 {
        self.win_rate
    }

    /// The expected margin in points, komi included; negative when behind.
    pub const fn score_lead(&self) -> f64 {
        self.score_lead
    }

    /// Who will own `point`: from 1 (Black) to -1 (White), and 0 off the board.
    pub fn ownership(&self, point: Point) -> f64 {
        self.size
            .index_of(point)
            .and_then(|index| self.ownership.get(index))
            .map_or(0.0, |&own| own)
    }

    /// The moves worth considering, best first.
    pub fn candidates(&self) -> &[Candidate] {
        &self.candidates
    }
}

/// One move of an [`Analysis`]. Every figure is for the side that would play it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Candidate {
    #[serde(rename = "move")]
    pub(super) mv: Move,
    pub(super) visits: u32,
    pub(super) win_rate: f64,
    pub(super) score_lead: f64,
    pub(super) prior: f64,
    pub(super) line: Vec<Move>,
}

impl Candidate {
    /// The move.
    pub const fn mv(&self) -> Move {
        self.mv
    }

    /// How many positions the search looked at after this move. At 0, the figures are those of the
    /// position before it.
    pub const fn visits(&self) -> u32 {
        self.visits
    }

    /// The chance of winning after this move, from 0 to 1.
    pub const fn win_rate(&self) -> f64 {
        self.win_rate
    }

    /// The expected margin in points after this move, komi included.
    pub const fn score_lead(&self) -> f64 {
        self.score_lead
    }

    /// How likely the network found this move before any search, from 0 to 1.
    pub const fn prior(&self) -> f64 {
        self.prior
    }

    /// The expected play, starting with this move.
    pub fn line(&self) -> &[Move] {
        &self.line
    }
}
