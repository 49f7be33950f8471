//! Whose the ground is, as far as the network can tell, and whether it has been shared out.

use super::evaluator::NetworkEvaluator;
use crate::board::{Board, ByColor, Color, PointSet};
use crate::game::Position;
use crate::search::Variation;

/// The ownership above which a point is no longer in play: nine chances in ten.
const SURE: f64 = 0.8;

/// The ownership above which a side can expect a point: seven chances in ten.
const LIKELY: f64 = 0.4;

/// What each side holds whether the computer moves or passes.
#[derive(Clone, Copy)]
pub(super) struct Ground {
    pub pass_alive: ByColor<PointSet>,
    pub sure: ByColor<PointSet>,
    pub likely: ByColor<PointSet>,
}

impl Ground {
    pub fn new(root: &Position, evaluator: &mut NetworkEvaluator) -> Self {
        let (board, us) = (&root.board, root.to_play);
        let moving = evaluator.evaluation(root);
        let passing = evaluator.evaluation(&Variation::after_pass(root));
        let pass_alive = ByColor::from_fn(|c| board.pass_alive(c, root.rules.suicide()).area());
        let owned = |least: f64| {
            ByColor::from_fn(|color| {
                let sign = if color == us { 1.0 } else { -1.0 };
                let held = board.size().points().filter(|&point| {
                    (sign * moving.ownership(point)).min(-sign * passing.ownership(point)) > least
                });
                pass_alive[color] | (held.collect::<PointSet>() - pass_alive[color.opponent()])
            })
        };
        Self { pass_alive, sure: owned(SURE), likely: owned(LIKELY) }
    }

    /// The points that are enclosed and will stay their owner's. A stone there is litter.
    pub fn settled(&self, board: &Board) -> PointSet {
        if board.is_opening() {
            return PointSet::EMPTY;
        }
        let dead = |color: Color| self.sure[color.opponent()].flood(board.stones(color));
        let living = board.without(dead(Color::Black) | dead(Color::White));
        let [black, white] = Color::ALL.map(|color| self.sure[color] & living.area(color));
        black | white
    }

    /// Whether no room is left between `us` and the other side's living groups. What it has behind
    /// our lines does not count, however near to living, or an invasion would reopen the game.
    pub fn is_shared_out(&self, board: &Board, us: Color) -> bool {
        let them = us.opponent();
        let held =
            |stones: PointSet, owner: Color| stones - (stones - self.likely[owner]).flood(stones);
        let (ours, theirs) = (board.stones(us), board.stones(them));
        let invaders = theirs - held(theirs, them);
        let is_fighting_for_life = invaders == theirs && held(theirs, us) != theirs;
        let living = board.without(invaders | held(ours, them));
        !board.is_opening()
            && !is_fighting_for_life
            && living.dame().is_subset(living.occupied().adjacent())
    }
}
