//! Which stones are dead, in seki or in doubt.

use crate::board::{Board, Color, PointSet};
use crate::rules::Rules;

/// The life and death of a position, before any scoring.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Verdict {
    pub dead: PointSet,
    pub seki: PointSet,
    /// Stones and empty points whose owner could still change.
    pub doubtful: PointSet,
}

impl Verdict {
    /// Lifts the stones in pass-alive territory, and those with too little room for two eyes that
    /// are outnumbered by the stones around them.
    pub fn of(board: &Board, rules: Rules, _seed: u64) -> Self {
        let safe = Color::ALL.map(|color| board.pass_alive(color, rules.suicide()));
        let mut verdict = Self::default();
        for color in Color::ALL {
            let (own, enemy) = (board.stones(color), board.stones(color.opponent()));
            verdict.dead |= own & safe[color.opponent() as usize].territory;
            let eyes = board.area(color) - own;
            for region in (board.size().all() - enemy).components() {
                let outnumbered = (region & own).len() < (region.adjacent() & enemy).len();
                if outnumbered && (region & eyes).len() < 2 {
                    verdict.dead |= region & own;
                }
            }
        }
        verdict
    }

    /// The verdict when every stone stays on `board`: what is dead then still has to be captured.
    pub fn lifting_nothing(self, board: &Board) -> Self {
        let spoiled = self.dead.flood(self.dead | board.empty());
        Self { dead: PointSet::EMPTY, doubtful: self.doubtful | spoiled, ..self }
    }
}
