//! Each chain's chance of living: from the playouts and the network, then from reading if in doubt.

use super::fight::{Fight, WIDEST};
use super::ownership::{ALWAYS, OwnershipMap};
use crate::board::{Board, ByColor, Color, PointSet, Symmetry};
use crate::game::Game;
use crate::network::{Evaluation, Network, Runner};
use crate::rules::Rules;
use crate::simd::Simd;
use crate::tactics::{self, ROOM_FOR_TWO_EYES};

/// A chain is in doubt if it lives, dies or ends in seki this often but not always, in thousandths.
const DOUBT: u32 = 80;
/// If it does so only this often, the network is asked, and must be `DISAGREEMENT` away to raise
/// doubt.
const DISSENT: u32 = 25;
const DISAGREEMENT: u32 = 400;
/// The network's share in the odds of a chain in doubt. The rest is the playouts'.
const NETWORK_ODDS_SHARE: u32 = 400;
/// A chain can save itself if the network gives it this chance with its owner first.
const SAVES_ITSELF: u32 = 750;
/// A reading this far from what was expected is checked on a wider part of the board.
const SURPRISE: u32 = 300;
/// The most empty points in a fight worth trying to read out.
const MAX_ROOM: usize = 14;
/// The positions that one count may read.
const READING_BUDGET: u32 = 200_000;

/// A chain that is not pass-alive.
#[derive(Clone, Copy, Debug)]
pub(super) struct ChainOdds {
    pub stones: PointSet,
    pub color: Color,
    /// Its chance of living, in thousandths, by the side that moves first.
    pub lives_if: ByColor<u32>,
    /// Whether it lives if its owner moves first, as the network finds and neither the playouts
    /// nor reading deny.
    pub can_save_itself: bool,
    /// Whether the network fears for it if the other side moves first.
    pub is_threatened: bool,
    /// Its chance of living before any reading.
    expected: u32,
}

impl ChainOdds {
    /// Its chance of living, in thousandths. What was expected breaks the tie in a fight that
    /// reading gives to whoever moves first.
    pub fn lives(&self) -> u32 {
        (7 * mean(self.lives_if) + self.expected) / 8
    }
}

fn mean(chances: ByColor<u32>) -> u32 {
    (chances.black + chances.white) / 2
}

/// The odds of the chains of `map`, and the points of the fights that were read out.
pub(super) fn chain_odds(map: &mut OwnershipMap) -> (Vec<ChainOdds>, PointSet) {
    let is_unanimous = divided(map, DISSENT).is_empty();
    let network = (!is_unanimous).then(|| NetworkOwnership::of(&map.board));
    if !in_doubt(map, network.as_ref()).is_empty() {
        map.play_more();
    }
    let doubtful = in_doubt(map, network.as_ref());
    let odds_of = |(color, stones): (Color, PointSet)| {
        let mut lives_if = ByColor::from_fn(|first| map.owned_if(first, stones, color));
        if let Some(network) = network.as_ref().filter(|_| stones.intersects(doubtful)) {
            let judged = network.lives_if(color, stones);
            lives_if = ByColor::from_fn(|first| {
                (NETWORK_ODDS_SHARE * judged[first]
                    + (ALWAYS - NETWORK_ODDS_SHARE) * lives_if[first])
                    / ALWAYS
            });
        }
        let judged = network.as_ref().map(|network| network.lives_if(color, stones));
        let can_save_itself = judged.is_some_and(|lives| lives[color] >= SAVES_ITSELF)
            && 2 * lives_if[color] >= ALWAYS;
        let is_threatened = judged.is_some_and(|lives| lives[color.opponent()] < SAVES_ITSELF);
        ChainOdds {
            stones,
            color,
            lives_if,
            can_save_itself,
            is_threatened,
            expected: mean(lives_if),
        }
    };
    let mut odds: Vec<_> = map.chains().map(odds_of).collect();

    let mut budget = READING_BUDGET;
    let mut read_out = read_fights(map, doubtful, &mut odds, &mut budget);
    for misjudged in [cramped(map), trading_ataris(map)] {
        read_out |= read_fights(map, misjudged - doubtful - read_out, &mut odds, &mut budget);
    }
    (odds, read_out)
}

/// The chains that live and die, or end in seki, at least `often` each.
fn divided(map: &OwnershipMap, often: u32) -> PointSet {
    map.stones_where(|color, chain| {
        (often..=ALWAYS - often).contains(&map.owned(chain, color)) || map.in_seki(chain) >= often
    })
}

fn in_doubt(map: &OwnershipMap, network: Option<&NetworkOwnership>) -> PointSet {
    let disputed = map.stones_where(|color, chain| {
        let judged = network.map(|network| mean(network.lives_if(color, chain)));
        judged.is_some_and(|lives| lives.abs_diff(map.owned(chain, color)) >= DISAGREEMENT)
    });
    divided(map, DOUBT) | (divided(map, DISSENT) & disputed)
}

/// The groups whose eye space one move might divide or spoil. Playouts flatter these, since the
/// attacker has more moves elsewhere to waste its turns on.
fn cramped(map: &OwnershipMap) -> PointSet {
    let lost = map.stones_where(|color, chain| 2 * map.owned(chain, color) < ALWAYS);
    let living = map.board.without(lost);
    let mut cramped = PointSet::EMPTY;
    for group in Color::ALL.into_iter().flat_map(|color| living.area(color).components()) {
        let space = group & living.empty();
        let large = space & space.adjacent();
        let is_one_space =
            (3..=ROOM_FOR_TWO_EYES).contains(&large.len()) && large.components().count() == 1;
        if is_one_space && group.is_subset(map.open) {
            cramped |= group - space;
        }
    }
    cramped
}

/// The chains that have each other in atari, with those that shared liberties draw into the race.
/// It is often a ko, which playouts give to the side with more pointless threats.
fn trading_ataris(map: &OwnershipMap) -> PointSet {
    let board = &map.board;
    let in_atari = board.in_atari(board.occupied());
    let [black, white] = Color::ALL.map(|color| in_atari & board.stones(color));
    let mutual = black.adjacent().flood(white) | white.adjacent().flood(black);
    let short = map.stones_where(|_, chain| board.liberties(chain).len() <= 2);
    let mut racing = mutual & short;
    loop {
        let beside = board.liberties(racing).adjacent();
        let [black, white] = Color::ALL.map(|color| beside.flood(short & board.stones(color)));
        let sharing = black | white;
        if sharing.is_subset(racing) {
            return racing;
        }
        racing |= sharing;
    }
}

/// Replaces chances by certainties where the `doubtful` stones' fights can be read out, and returns
/// the points of those fights. Each is read narrowly first, which is cheap but takes the chains
/// around it to be safe.
fn read_fights(
    map: &OwnershipMap,
    mut doubtful: PointSet,
    odds: &mut [ChainOdds],
    budget: &mut u32,
) -> PointSet {
    let mut read_out = PointSet::EMPTY;
    for width in 0..=WIDEST {
        if doubtful.is_empty() {
            break;
        }
        for fight in Fight::around(std::mem::take(&mut doubtful), map, width) {
            let is_small = (fight.zone.shared & map.board.empty()).len() <= MAX_ROOM;
            let reading = is_small.then(|| tactics::read(&map.board, &fight.zone, budget));
            let Some(captured) = reading.flatten() else { continue };
            let as_read = |chain: &ChainOdds| {
                ByColor::from_fn(|first| {
                    ALWAYS * u32::from(!captured[first].intersects(chain.stones))
                })
            };
            let mut chains: Vec<_> =
                odds.iter_mut().filter(|chain| chain.stones.intersects(fight.doubtful)).collect();
            if chains.iter().any(|chain| mean(as_read(chain)).abs_diff(chain.expected) >= SURPRISE)
            {
                doubtful |= fight.doubtful;
                if width == 0 && !fight.is_sealed(map) {
                    continue;
                }
            }
            for chain in &mut chains {
                chain.lives_if = as_read(chain);
                chain.can_save_itself &= chain.lives_if[chain.color] == ALWAYS;
            }
            read_out |= fight.zone.shared;
        }
    }
    read_out
}

/// What the network thinks of a board, by the side that moves first.
struct NetworkOwnership(ByColor<Evaluation>);

impl NetworkOwnership {
    fn of(board: &Board) -> Self {
        let mut runner = Runner::new(Network::embedded(), Simd::detect());
        Self(ByColor::from_fn(|first| {
            let position = Game::on(*board, Rules::CHINESE, first).position();
            runner.evaluate(&position, Symmetry::from_bits(7 * first as u64))
        }))
    }

    /// The chance that `color` keeps `stones`, in thousandths, by the side that moves first.
    fn lives_if(&self, color: Color, stones: PointSet) -> ByColor<u32> {
        ByColor::from_fn(|first| {
            let share = |p| ((self.0[first].ownership(p) + 1.0) * f64::from(ALWAYS / 2)) as u32;
            let held = (stones.iter().map(share).sum::<u32>() / stones.len() as u32).min(ALWAYS);
            if color == first { held } else { ALWAYS - held }
        })
    }
}
