//! Which stones are dead, in seki or in doubt.

use super::lifting::dead_stones;
use super::odds::{ChainOdds, chain_odds};
use super::ownership::{ALWAYS, OwnershipMap};
use super::seki::seki;
use crate::board::{Board, Color, PointSet, Symmetry};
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
    /// Judges the same one of the sixteen turned, mirrored and recoloured copies of `board`
    /// whichever is given, so that they all agree.
    pub fn of(board: &Board, rules: Rules, seed: u64) -> Self {
        let size = board.size();
        let copies = [*board, board.recolored()].into_iter();
        let copies =
            copies.flat_map(|copy| Symmetry::all().map(move |turn| (turn, turn.board(&copy))));
        let chosen = copies.min_by_key(|(_, copy)| copy.stable_hash());
        let (turn, copy) = chosen.expect("there are sixteen copies");

        let Self { dead, seki, doubtful } = Self::judge(&copy, rules, seed);
        let turn_back =
            |set: PointSet| size.points().filter(|&p| set.contains(turn.point(size, p))).collect();
        Self { dead: turn_back(dead), seki: turn_back(seki), doubtful: turn_back(doubtful) }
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
        Self { dead, seki: seki(&living, &map), doubtful }
    }

    /// The status when every stone stays on `board`: what is dead then still has to be captured.
    pub fn lifting_nothing(self, board: &Board) -> Self {
        let spoiled = self.dead.flood(self.dead | board.empty());
        Self { dead: PointSet::EMPTY, doubtful: self.doubtful | spoiled, ..self }
    }
}
