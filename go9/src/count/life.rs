//! Which stones are dead, in seki or in doubt.

use super::canonical::Canonical;
use super::lifting::dead_stones;
use super::odds::{ChainOdds, chain_odds};
use super::ownership::{ALWAYS, OwnershipMap};
use super::seki::seki;
use crate::board::{Board, Color, PointSet};
use crate::rules::Rules;
use crate::tactics::ROOM_FOR_TWO_EYES;

/// A chain is settled if its status has this chance, in thousandths, whoever moves first.
const SETTLED_CHAIN: u32 = 600;
/// A point of territory is settled if its owner keeps it this often.
const SETTLED_TERRITORY: u32 = 650;

/// The life and death of a position, before any scoring.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct LifeStatus {
    pub dead: PointSet,
    pub seki: PointSet,
    /// Stones and enclosed points whose owner could still change.
    pub doubtful: PointSet,
}

impl LifeStatus {
    pub fn of(board: &Board, rules: Rules, seed: u64) -> Self {
        let copy = Canonical::of(board);
        Self::judge(&copy.board, rules, seed).map(|points| copy.turn_back(points))
    }

    /// The same status with each set of points changed alike.
    pub fn map(self, change: impl Fn(PointSet) -> PointSet) -> Self {
        Self { dead: change(self.dead), seki: change(self.seki), doubtful: change(self.doubtful) }
    }

    /// A seki collapses when a dead group beside it gives one side room for two eyes, which
    /// playouts see only if they happen to kill that group first.
    fn judge(board: &Board, rules: Rules, seed: u64) -> Self {
        let first = Self::at_first_sight(board, rules, seed);
        let living = board.without(first.dead);
        let enclosed = Color::ALL.map(|color| living.enclosed(color));
        let spaces = first.seki.adjacent().flood(enclosed[0] | enclosed[1]).components();
        let roomy = spaces.filter(|space| space.len() >= ROOM_FOR_TWO_EYES);
        let lifted = roomy.fold(PointSet::EMPTY, |all, space| all | space) & first.dead;
        if lifted.is_empty() {
            return first;
        }
        let second = Self::at_first_sight(&board.without(lifted), rules, seed);
        let doubtful = second.doubtful | (first.doubtful & lifted);
        Self { dead: lifted | second.dead, seki: second.seki, doubtful }
    }

    fn at_first_sight(board: &Board, rules: Rules, seed: u64) -> Self {
        let mut map = OwnershipMap::new(board, rules.suicide(), seed);
        let (odds, read_out) = chain_odds(&mut map);
        let living = map.board.without(dead_stones(&map.board, &odds));
        let dead = board.occupied() - living.occupied();

        let is_settled = |chain: &&ChainOdds| {
            let as_judged =
                |lives| if chain.stones.intersects(dead) { ALWAYS - lives } else { lives };
            Color::ALL.into_iter().all(|first| as_judged(chain.lives_if[first]) >= SETTLED_CHAIN)
                // Stones in their own side's territory may be given up at no cost.
                || chain.stones.is_subset(living.without(chain.stones).area(chain.color))
        };
        let mut doubtful = PointSet::EMPTY;
        for chain in odds.iter().filter(|chain| !is_settled(chain)) {
            let liberties = board.liberties(chain.stones) & map.open;
            doubtful |= chain.stones | liberties | liberties.flood(read_out & board.empty());
        }
        for color in Color::ALL {
            let territory = (living.area(color) & board.empty() & map.open) - read_out;
            doubtful.extend(
                territory.iter().filter(|&p| map.owned(p.into(), color) < SETTLED_TERRITORY),
            );
        }
        Self { dead, seki: seki(&living, &map), doubtful }.after_appeals(&map.board)
    }

    /// The status when every stone stays on `board`: what is dead then still has to be captured.
    pub fn lifting_nothing(self, board: &Board) -> Self {
        let spoiled = self.dead.flood(self.dead | board.empty());
        Self { dead: PointSet::EMPTY, doubtful: self.doubtful | spoiled, ..self }
    }
}
