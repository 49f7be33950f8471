//! What a pass would claim: the count of the root, beside the network's view and the first pass.

use crate::board::{Color, PointSet};
use crate::count::Count;
use crate::game::{Game, Position};
use crate::player::ground::Ground;

pub(in crate::player) struct Claim {
    pub(super) root: Position,
    pub(super) ground: Ground,
    /// The count if both sides passed now.
    pub(super) count: Count,
    /// The stones that are dead, whether or not that count lifts them.
    pub(super) dead: PointSet,
    /// The count when a side first passed.
    pub(super) first_count: Option<Count>,
    /// Whether dead stones have to be captured, even at a cost.
    pub(super) cleanup: bool,
}

impl Claim {
    pub fn new(game: &Game, root: &Position, ground: Ground, cleanup: bool) -> Self {
        let (count, dead) = game.count_after_passes();
        let first_count = game
            .before_first_pass()
            .map(|then| if *then.board() == root.board { count.clone() } else { then.count() });
        let cleanup = cleanup || !root.rules.lifts_dead() || root.disputed;
        Self { root: *root, ground, count, dead, first_count, cleanup }
    }

    /// Whether the first pass came in the middle of the game, with over a third of the board open.
    pub fn is_premature(&self) -> bool {
        let area = self.root.board.size().area();
        self.first_count.as_ref().is_some_and(|first| 3 * first.unsettled().len() > area)
    }

    /// The points that the count and the network both give to `color` for good.
    pub(super) fn agreed(&self, color: Color) -> PointSet {
        (self.ground.sure[color] & self.count.area(color)) - self.count.unsettled()
    }

    /// Whether a stone in the computer's own ground costs a point. After Play on it is refunded.
    pub(super) fn stones_cost(&self) -> bool {
        self.root.rules.filling_costs() && self.root.played_on.is_none() && !self.cleanup
    }

    /// What a computer that holds back does not attack: the other side's area as the count gave it
    /// at the first pass, and what it has settled outside the computer's.
    pub fn spared(&self) -> PointSet {
        let (us, them) = (self.root.to_play, self.root.to_play.opponent());
        let settled = self.count.area(them) - self.count.unsettled();
        let at_first = |first: &Count| first.area(them) | (settled - first.area(us));
        // A count that lifts nothing gives dead stones their eyes too.
        let board = &self.root.board;
        let dead = if self.cleanup { self.dead & board.stones(them) } else { PointSet::EMPTY };
        self.first_count.as_ref().map_or(settled, at_first) - dead.flood(dead | board.empty())
    }
}
