//! Which stones are dead, in seki or in doubt.

use super::lifting::dead_stones;
use super::prospect::{Prospect, prospects};
use super::seki::seki;
use super::survey::{ALWAYS, Survey};
use crate::board::{Board, Color, PointSet, Symmetry};
use crate::rules::Rules;

/// A chain is settled if its verdict has this chance, in thousandths, whoever moves first.
const SETTLED_CHAIN: u32 = 600;
/// A point of territory is settled if its owner keeps it this often.
const SETTLED_TERRITORY: u32 = 650;

/// The life and death of a position, before any scoring.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Verdict {
    pub dead: PointSet,
    pub seki: PointSet,
    /// Stones and enclosed points whose owner could still change.
    pub doubtful: PointSet,
}

impl Verdict {
    /// Judges the same one of the sixteen turned, mirrored and recoloured copies of `board`
    /// whichever is given, so that they all agree.
    pub fn of(board: &Board, rules: Rules, seed: u64) -> Self {
        let size = board.size();
        let recolored =
            Board::from_stones(size, board.stones(Color::White), board.stones(Color::Black));
        let copies = [Ok(*board), recolored].into_iter().flatten();
        let copies =
            copies.flat_map(|copy| Symmetry::all().map(move |turn| (turn, turn.board(&copy))));
        let chosen = copies.min_by_key(|(_, copy)| copy.stable_hash());
        let (turn, copy) = chosen.unwrap_or((Symmetry::from_bits(0), *board));

        let Self { dead, seki, doubtful } = Self::judge(&copy, rules, seed);
        let turn_back =
            |set: PointSet| size.points().filter(|&p| set.contains(turn.point(size, p))).collect();
        Self { dead: turn_back(dead), seki: turn_back(seki), doubtful: turn_back(doubtful) }
    }

    fn judge(board: &Board, rules: Rules, seed: u64) -> Self {
        let mut survey = Survey::new(board, rules.suicide(), seed);
        let (prospects, read_out) = prospects(&mut survey);
        let living = survey.board.without(dead_stones(&survey.board, &prospects));
        let dead = board.occupied() - living.occupied();

        let is_settled = |chain: &&Prospect| {
            let as_judged =
                |lives| if chain.stones.intersects(dead) { ALWAYS - lives } else { lives };
            Color::ALL.into_iter().all(|first| as_judged(chain.lives_if[first]) >= SETTLED_CHAIN)
        };
        let mut doubtful = PointSet::EMPTY;
        for chain in prospects.iter().filter(|chain| !is_settled(chain)) {
            doubtful |= chain.stones | (board.liberties(chain.stones) & survey.open);
        }
        for color in Color::ALL {
            let territory = (living.area(color) & board.empty() & survey.open) - read_out;
            doubtful.extend(
                territory.iter().filter(|&p| survey.owned(p.into(), color) < SETTLED_TERRITORY),
            );
        }
        Self { dead, seki: seki(&living, &survey), doubtful }
    }

    /// The verdict when every stone stays on `board`: what is dead then still has to be captured.
    pub fn lifting_nothing(self, board: &Board) -> Self {
        let spoiled = self.dead.flood(self.dead | board.empty());
        Self { dead: PointSet::EMPTY, doubtful: self.doubtful | spoiled, ..self }
    }
}
