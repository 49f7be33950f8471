use super::{Analysis, Candidate, Computer, Strength};
use crate::board::{Move, PointSet};
use crate::game::{Game, Position};

/// A search that the caller runs step by step. Until the network lands, it picks any sensible move.
#[derive(Clone, Debug)]
pub struct Search {
    computer: Computer,
    position: Position,
    allowed: PointSet,
    visits: u32,
}

impl Search {
    pub(super) fn new(computer: Computer, game: &Game) -> Self {
        let position = game.position();
        Self { computer, position, allowed: position.open, visits: 1 }
    }

    /// Considers only moves on `points`, and the pass only if `may_pass` or nothing else is left.
    pub fn restrict(&mut self, points: PointSet, _may_pass: bool) {
        self.allowed = self.position.open & points;
    }

    /// Looks at `visits` more positions, up to [`Strength::MAX_VISITS`] in all.
    pub fn run(&mut self, visits: u32) {
        self.visits = self.visits.saturating_add(visits).min(Strength::MAX_VISITS);
    }

    /// How many positions it has looked at; at least 1.
    pub fn visits(&self) -> u32 {
        self.visits
    }

    /// Whether searching on to `visits` in all could no longer change the move.
    pub fn is_decided_within(&self, visits: u32) -> bool {
        self.visits >= visits
    }

    /// The move that the computer would play now.
    pub fn choose(&self) -> Move {
        let (board, color) = (self.position.board, self.position.to_play);
        let points = self.allowed & (board.size().all() - board.stones(color)).adjacent();
        let draw = self.position.seed(self.computer.seed()) % points.len().max(1) as u64;
        let point = points.iter().nth(draw as usize).filter(|_| self.position.passes == 0);
        point.map_or(Move::Pass, Move::Play)
    }

    /// What the search has found so far.
    pub fn analysis(&self) -> Analysis {
        let (size, mv, visits) = (self.position.board.size(), self.choose(), self.visits);
        let (win_rate, score_lead) = (0.5, 0.0);
        let candidate = Candidate { mv, visits, win_rate, score_lead, prior: 1.0, line: vec![mv] };
        let (ownership, candidates) = (vec![0.0; size.area()], vec![candidate]);
        let to_play = self.position.to_play;
        Analysis { size, to_play, visits, win_rate, score_lead, ownership, candidates }
    }
}
