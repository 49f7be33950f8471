//! What a review reports.

use serde::{Deserialize, Serialize};

use super::reading::Stop;
use super::{Change, Grade, RankEstimate};
use crate::board::{ByColor, Color, Move};
use crate::game::{Game, Step};
use crate::text::one_line;

/// A whole game, judged move by move. [`Computer::review`](crate::Computer::review) makes one.
///
/// Every lead and win rate is Black's, and every loss is the mover's. `Display` writes a report for
/// people, and [`to_svg`](Self::to_svg) and [`to_html`](Self::to_html) draw it.
///
/// ```
/// use go9::{Color, Computer, Game, Level};
///
/// let mut game = Game::default();
/// for mv in ["E5", "A1", "C4"] {
///     game.play(mv.parse()?)?;
/// }
/// let review = Computer::new(Level::Hard).review(&game);
/// let worst = &review.moves()[review.summary(Color::White).key_moves()[0] - 1];
/// assert!(worst.mv() == "A1".parse()? && worst.loss() > 3.0);
/// println!("{review}");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Review {
    pub(super) game: Game,
    pub(super) players: ByColor<Option<String>>,
    pub(super) start_lead: f64,
    pub(super) start_win_rate: f64,
    pub(super) moves: Vec<ReviewedMove>,
    pub(super) summaries: ByColor<PlayerSummary>,
}

impl Review {
    /// Names a player in the text, the page and the records.
    #[must_use]
    pub fn with_player(mut self, color: Color, name: &str) -> Self {
        self.players[color] = Some(one_line(name));
        self
    }

    /// The name that [`with_player`](Self::with_player) gave.
    pub fn player(&self, color: Color) -> Option<&str> {
        self.players[color].as_deref()
    }

    /// The game that was reviewed.
    pub const fn game(&self) -> &Game {
        &self.game
    }

    /// The game as the player of move `number` faced it, if there is such a move.
    pub fn game_before(&self, number: usize) -> Option<Game> {
        let mut movers = self.game.steps().enumerate().filter_map(|(steps, step)| match step {
            Step::Move(to_play, _) => Some(Stop { steps, to_play }),
            _ => None,
        });
        Some(movers.nth(number.checked_sub(1)?)?.game(&self.game))
    }

    /// Black's lead in points before the first move.
    pub const fn start_lead(&self) -> f64 {
        self.start_lead
    }

    /// Black's chance of winning before the first move, from 0 to 1.
    pub const fn start_win_rate(&self) -> f64 {
        self.start_win_rate
    }

    /// Every move, passes included. Move number 1 comes first.
    pub fn moves(&self) -> &[ReviewedMove] {
        &self.moves
    }

    /// How one side played.
    pub fn summary(&self, color: Color) -> &PlayerSummary {
        &self.summaries[color]
    }

    /// The review as one line of JSON, which serde reads back.
    #[cfg(feature = "save")]
    pub fn to_json(&self) -> String {
        crate::json::printable(self)
    }

    /// One side's key moves, the most telling first.
    pub(crate) fn key_moves(&self, color: Color) -> impl Iterator<Item = &ReviewedMove> {
        let numbers = self.summaries[color].key_moves.iter();
        numbers.filter_map(|number| self.moves.get(number.checked_sub(1)?))
    }
}

/// One move of a [`Review`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ReviewedMove {
    pub(super) number: usize,
    pub(super) color: Color,
    #[serde(rename = "move")]
    pub(super) mv: Move,
    pub(super) loss: f64,
    pub(super) win_rate_loss: f64,
    pub(super) grade: Grade,
    pub(super) best: Move,
    pub(super) line: Vec<Move>,
    pub(super) follow_up: Vec<Move>,
    pub(super) lead: f64,
    pub(super) win_rate: f64,
    pub(super) changes: Vec<Change>,
    pub(super) puzzle: bool,
}

impl ReviewedMove {
    /// Its place in the game, from 1.
    pub const fn number(&self) -> usize {
        self.number
    }

    /// The side that played it.
    pub const fn color(&self) -> Color {
        self.color
    }

    /// The move that was played.
    pub const fn mv(&self) -> Move {
        self.mv
    }

    /// The points that it lost for its player. It is 0 exactly when the move is the
    /// [`best`](Self::best), and never negative.
    pub const fn loss(&self) -> f64 {
        self.loss
    }

    /// The chance of winning that it lost for its player, from 0 to 1.
    pub const fn win_rate_loss(&self) -> f64 {
        self.win_rate_loss
    }

    /// The loss in a word.
    pub const fn grade(&self) -> Grade {
        self.grade
    }

    /// The best move that was found, which may be the one played.
    pub const fn best(&self) -> Move {
        self.best
    }

    /// The expected play, starting with the [`best`](Self::best) move.
    pub fn line(&self) -> &[Move] {
        &self.line
    }

    /// The expected play after the move that was played, starting with the other side's answer.
    pub fn follow_up(&self) -> &[Move] {
        &self.follow_up
    }

    /// Black's lead in points after the move, komi included. Where it ends the game, it is the count's.
    pub const fn lead(&self) -> f64 {
        self.lead
    }

    /// Black's chance of winning after the move, from 0 to 1.
    pub const fn win_rate(&self) -> f64 {
        self.win_rate
    }

    /// What the move let change hands. Only an inaccuracy or worse has any.
    pub fn changes(&self) -> &[Change] {
        &self.changes
    }

    /// Whether it is a mistake with one clear local answer, so that the
    /// [position before it](Review::game_before) makes a problem.
    pub const fn is_puzzle(&self) -> bool {
        self.puzzle
    }
}

/// How one side played, in a [`Review`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PlayerSummary {
    moves: usize,
    total_loss: f64,
    inaccuracies: usize,
    mistakes: usize,
    blunders: usize,
    key_moves: Vec<usize>,
    rank: Option<RankEstimate>,
}

impl PlayerSummary {
    pub(super) fn new<'a>(
        moves: impl Iterator<Item = &'a ReviewedMove> + Clone,
        key_moves: Vec<usize>,
        rank: Option<RankEstimate>,
    ) -> Self {
        let graded = |grade| moves.clone().filter(|played| played.grade == grade).count();
        Self {
            moves: moves.clone().count(),
            total_loss: hundredths(moves.clone().map(|played| played.loss).sum()),
            inaccuracies: graded(Grade::Inaccuracy),
            mistakes: graded(Grade::Mistake),
            blunders: graded(Grade::Blunder),
            key_moves,
            rank,
        }
    }

    /// How many moves it played, passes included.
    pub const fn moves(&self) -> usize {
        self.moves
    }

    /// The points that all its moves lost.
    pub const fn total_loss(&self) -> f64 {
        self.total_loss
    }

    /// The points that a move lost on average; 0 if it made none.
    pub fn mean_loss(&self) -> f64 {
        self.total_loss / self.moves.max(1) as f64
    }

    /// How many of its moves are a [`Grade::Inaccuracy`].
    pub const fn inaccuracies(&self) -> usize {
        self.inaccuracies
    }

    /// How many of its moves are a [`Grade::Mistake`].
    pub const fn mistakes(&self) -> usize {
        self.mistakes
    }

    /// How many of its moves are a [`Grade::Blunder`].
    pub const fn blunders(&self) -> usize {
        self.blunders
    }

    /// The numbers of the few moves that mattered most, the most telling first.
    pub fn key_moves(&self) -> &[usize] {
        &self.key_moves
    }

    /// The rank that its moves suggest, if it made any. One game tells it only roughly.
    pub const fn rank(&self) -> Option<RankEstimate> {
        self.rank
    }
}

/// Points, without the digits that mean nothing. Adding zero turns a negative zero into a plain one.
pub(super) fn hundredths(points: f64) -> f64 {
    (points * 100.0).round() / 100.0 + 0.0
}

/// A chance, to a hundredth of a percent.
pub(super) fn rounded_rate(rate: f64) -> f64 {
    (rate * 10_000.0).round() / 10_000.0 + 0.0
}
