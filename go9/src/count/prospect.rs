//! Each chain's chance of living: from the playouts, then from reading or the network if in doubt.

use super::fight::Fight;
use super::graph::Graph;
use super::reader;
use super::survey::{ALWAYS, Survey};
use crate::board::{Board, ByColor, Color, PointSet, Symmetry};
use crate::game::{Game, Setup};
use crate::network::{Evaluation, Evaluator};
use crate::simd::Simd;

/// A chain is in doubt if it lives, dies or ends in seki this often but not always, in thousandths.
const DOUBT: u32 = 80;
/// The most empty points in a fight worth trying to read out.
const MAX_ROOM: usize = 14;
/// The positions that one count may read.
const READING_BUDGET: u32 = 200_000;
/// The network's say about a chain that cannot be read out, in thousandths.
const NETWORK_SAY: u32 = 400;

/// A chain that is not pass-alive.
#[derive(Clone, Copy, Debug)]
pub(super) struct Prospect {
    pub stones: PointSet,
    pub color: Color,
    /// Its chance of living, in thousandths, by the side that moves first.
    pub lives_if: ByColor<u32>,
}

impl Prospect {
    /// Its chance of living, in thousandths.
    pub fn lives(&self) -> u32 {
        (self.lives_if.black + self.lives_if.white) / 2
    }
}

/// The prospects of the chains of `survey`, and the points of the fights that were read out.
pub(super) fn prospects(survey: &mut Survey) -> (Vec<Prospect>, PointSet) {
    if !in_doubt(survey).is_empty() {
        survey.look_again();
    }
    let lives_if = |color, stones| ByColor::from_fn(|first| survey.owned_if(first, stones, color));
    let prospect = |(color, stones)| Prospect { stones, color, lives_if: lives_if(color, stones) };
    let mut prospects: Vec<_> = survey.chains().map(prospect).collect();

    let (mut unread, mut read_out, mut budget) =
        (in_doubt(survey), PointSet::EMPTY, READING_BUDGET);
    for fight in Fight::around(unread, survey) {
        let is_small = (fight.shared & survey.board.empty()).len() <= MAX_ROOM;
        let graph = is_small.then(|| Graph::new(&fight, survey)).flatten();
        let Some(captured) = graph.and_then(|graph| reader::read(&graph, &mut budget)) else {
            continue;
        };
        for chain in prospects.iter_mut().filter(|chain| chain.stones.intersects(fight.doubtful)) {
            let lives = |first| ALWAYS * u32::from(!captured[first].intersects(chain.stones));
            chain.lives_if = ByColor::from_fn(lives);
        }
        unread -= fight.doubtful;
        read_out |= fight.shared;
    }
    if !unread.is_empty() {
        consult_network(&survey.board, unread, &mut prospects);
    }
    (prospects, read_out)
}

fn in_doubt(survey: &Survey) -> PointSet {
    let is_doubtful = |&(color, chain): &(Color, PointSet)| {
        (DOUBT..=ALWAYS - DOUBT).contains(&survey.owned(chain, color))
            || survey.in_seki(chain) >= DOUBT
    };
    survey.chains().filter(is_doubtful).fold(PointSet::EMPTY, |all, (_, chain)| all | chain)
}

/// Blends the network's ownership into the prospects of the chains in `unread`.
fn consult_network(board: &Board, unread: PointSet, prospects: &mut [Prospect]) {
    let mut evaluator = Evaluator::new(Simd::detect());
    for first in Color::ALL {
        let Ok(game) = Game::new(Setup::new().with_board(*board).with_to_play(first)) else {
            continue;
        };
        let view = evaluator.evaluate(&game.position(), Symmetry::from_bits(7 * first as u64));
        for chain in prospects.iter_mut().filter(|chain| chain.stones.intersects(unread)) {
            let held = held_by_mover(&view, chain.stones);
            let lives = if chain.color == first { held } else { ALWAYS - held };
            chain.lives_if[first] =
                (NETWORK_SAY * lives + (ALWAYS - NETWORK_SAY) * chain.lives_if[first]) / ALWAYS;
        }
    }
}

/// The share of `points` that the side to move will own, in thousandths.
fn held_by_mover(view: &Evaluation, points: PointSet) -> u32 {
    let share = |point| ((view.ownership(point) + 1.0) * f64::from(ALWAYS / 2)) as u32;
    (points.iter().map(share).sum::<u32>() / points.len().max(1) as u32).min(ALWAYS)
}
