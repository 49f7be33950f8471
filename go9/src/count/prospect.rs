//! Each chain's chance of living: from the playouts and the network, then from reading if in doubt.

use super::fight::{Fight, WIDEST};
use super::graph::{Graph, ROOM_FOR_TWO_EYES};
use super::reader;
use super::survey::{ALWAYS, Survey};
use crate::board::{Board, ByColor, Color, PointSet, Symmetry};
use crate::game::{Game, Setup};
use crate::network::{Evaluation, Evaluator};
use crate::simd::Simd;

/// A chain is in doubt if it lives, dies or ends in seki this often but not always, in thousandths.
const DOUBT: u32 = 80;
/// If it does so only this often, the network is asked, and must be `DISAGREEMENT` away to raise doubt.
const DISSENT: u32 = 25;
const DISAGREEMENT: u32 = 400;
/// The network's say about a chain in doubt. The rest is the playouts'.
const NETWORK_SAY: u32 = 400;
/// A reading this far from what was expected is checked on a wider part of the board.
const SURPRISE: u32 = 300;
/// The most empty points in a fight worth trying to read out.
const MAX_ROOM: usize = 14;
/// The positions that one count may read.
const READING_BUDGET: u32 = 200_000;

/// A chain that is not pass-alive.
#[derive(Clone, Copy, Debug)]
pub(super) struct Prospect {
    pub stones: PointSet,
    pub color: Color,
    /// Its chance of living, in thousandths, by the side that moves first.
    pub lives_if: ByColor<u32>,
    /// Its chance of living before any reading.
    expected: u32,
}

impl Prospect {
    /// Its chance of living, in thousandths. What was expected breaks the tie in a fight that
    /// reading gives to whoever moves first.
    pub fn lives(&self) -> u32 {
        (7 * mean(self.lives_if) + self.expected) / 8
    }
}

fn mean(chances: ByColor<u32>) -> u32 {
    (chances.black + chances.white) / 2
}

/// The prospects of the chains of `survey`, and the points of the fights that were read out.
pub(super) fn prospects(survey: &mut Survey) -> (Vec<Prospect>, PointSet) {
    let is_unanimous = divided(survey, DISSENT).is_empty();
    let views = if is_unanimous { None } else { Views::of(&survey.board) };
    if !in_doubt(survey, views.as_ref()).is_empty() {
        survey.look_again();
    }
    let doubtful = in_doubt(survey, views.as_ref());
    let prospect = |(color, stones): (Color, PointSet)| {
        let mut lives_if = ByColor::from_fn(|first| survey.owned_if(first, stones, color));
        if let Some(views) = views.as_ref().filter(|_| stones.intersects(doubtful)) {
            let network = views.lives_if(color, stones);
            lives_if = ByColor::from_fn(|first| {
                (NETWORK_SAY * network[first] + (ALWAYS - NETWORK_SAY) * lives_if[first]) / ALWAYS
            });
        }
        Prospect { stones, color, lives_if, expected: mean(lives_if) }
    };
    let mut prospects: Vec<_> = survey.chains().map(prospect).collect();

    let mut budget = READING_BUDGET;
    let mut read_out = read_fights(survey, doubtful, &mut prospects, &mut budget);
    for misjudged in [cramped(survey), trading_ataris(survey)] {
        read_out |=
            read_fights(survey, misjudged - doubtful - read_out, &mut prospects, &mut budget);
    }
    (prospects, read_out)
}

/// The chains that live and die, or end in seki, at least `often` each.
fn divided(survey: &Survey, often: u32) -> PointSet {
    survey.stones_where(|color, chain| {
        (often..=ALWAYS - often).contains(&survey.owned(chain, color))
            || survey.in_seki(chain) >= often
    })
}

fn in_doubt(survey: &Survey, views: Option<&Views>) -> PointSet {
    let disputed = survey.stones_where(|color, chain| {
        let network = views.map(|views| mean(views.lives_if(color, chain)));
        network.is_some_and(|lives| lives.abs_diff(survey.owned(chain, color)) >= DISAGREEMENT)
    });
    divided(survey, DOUBT) | (divided(survey, DISSENT) & disputed)
}

/// The groups whose eye space one move might divide or spoil. Playouts flatter these, since the
/// attacker has more moves elsewhere to waste its turns on.
fn cramped(survey: &Survey) -> PointSet {
    let lost = survey.stones_where(|color, chain| 2 * survey.owned(chain, color) < ALWAYS);
    let living = survey.board.without(lost);
    let mut cramped = PointSet::EMPTY;
    for group in Color::ALL.into_iter().flat_map(|color| living.area(color).components()) {
        let space = group & living.empty();
        let large = space & space.adjacent();
        let is_one_space =
            (3..=ROOM_FOR_TWO_EYES).contains(&large.len()) && large.components().count() == 1;
        if is_one_space && group.is_subset(survey.open) {
            cramped |= group - space;
        }
    }
    cramped
}

/// The chains that have each other in atari, with those that shared liberties draw into the race.
/// It is often a ko, which playouts give to the side with more pointless threats.
fn trading_ataris(survey: &Survey) -> PointSet {
    let board = &survey.board;
    let in_atari = board.in_atari(board.occupied());
    let [black, white] = Color::ALL.map(|color| in_atari & board.stones(color));
    let mutual = black.adjacent().flood(white) | white.adjacent().flood(black);
    let short = survey.stones_where(|_, chain| board.liberties(chain).len() <= 2);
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
    survey: &Survey,
    mut doubtful: PointSet,
    prospects: &mut [Prospect],
    budget: &mut u32,
) -> PointSet {
    let mut read_out = PointSet::EMPTY;
    for width in 0..=WIDEST {
        if doubtful.is_empty() {
            break;
        }
        for fight in Fight::around(std::mem::take(&mut doubtful), survey, width) {
            let is_small = (fight.shared & survey.board.empty()).len() <= MAX_ROOM;
            let graph = is_small.then(|| Graph::new(&fight, survey)).flatten();
            let Some(captured) = graph.and_then(|graph| reader::read(&graph, budget)) else {
                continue;
            };
            let as_read = |chain: &Prospect| {
                ByColor::from_fn(|first| {
                    ALWAYS * u32::from(!captured[first].intersects(chain.stones))
                })
            };
            let mut chains: Vec<_> = prospects
                .iter_mut()
                .filter(|chain| chain.stones.intersects(fight.doubtful))
                .collect();
            if chains.iter().any(|chain| mean(as_read(chain)).abs_diff(chain.expected) >= SURPRISE)
            {
                doubtful |= fight.doubtful;
                if width == 0 && !fight.is_sealed(survey) {
                    continue;
                }
            }
            chains.iter_mut().for_each(|chain| chain.lives_if = as_read(chain));
            read_out |= fight.shared;
        }
    }
    read_out
}

/// What the network thinks of a board, by the side that moves first.
struct Views(ByColor<Evaluation>);

impl Views {
    fn of(board: &Board) -> Option<Self> {
        let mut evaluator = Evaluator::new(Simd::detect());
        let mut view = |first: Color| {
            let game = Game::new(Setup::new().with_board(*board).with_to_play(first)).ok()?;
            Some(evaluator.evaluate(&game.position(), Symmetry::from_bits(7 * first as u64)))
        };
        Some(Self(ByColor { black: view(Color::Black)?, white: view(Color::White)? }))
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
