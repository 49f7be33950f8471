//! A network's inputs and outputs as plain numbers, for training and benchmarks. Not part of the API.

use super::evaluation::Orientation;
use super::features::{Features, GLOBALS};
use super::rank_features::RankFeatures;
use super::{Network, Runner};
use crate::board::{PointSet, Size, Symmetry};
use crate::game::Game;
use crate::simd::Simd;

/// Columns, rows, the global features, and then for each point in reading order a word whose bits are
/// its planes.
pub fn record(game: &Game) -> Vec<i16> {
    let (size, Features { planes, globals, .. }) = (game.size(), Features::new(&game.position()));
    let shape = [size.columns(), size.rows()].map(|side| side as i32);
    let words = shape.into_iter().chain(globals).chain(packed(size, &planes));
    words.map(|word| word as i16).collect()
}

fn packed(size: Size, planes: &[PointSet]) -> impl Iterator<Item = i32> {
    size.points().map(move |point| {
        planes.iter().rev().fold(0, |bits, plane| bits << 1 | i32::from(plane.contains(point)))
    })
}

/// The words of a [`record`] of a 9x9 board.
pub const RECORD_WORDS: usize = 2 + GLOBALS + 81;

/// Runs a network on records of 9x9 boards.
pub struct RecordRunner(Runner);

impl RecordRunner {
    /// The network on one instruction set.
    pub fn new(network: &Network, simd: Simd) -> Self {
        Self(Runner::new(network.clone(), simd))
    }

    /// The policy, the ownership, the win logit and the score, all in 256ths.
    pub fn outputs(&mut self, record: &[i16; RECORD_WORDS]) -> Vec<i32> {
        let points = Size::NINE.points().zip(&record[2 + GLOBALS..]);
        let plane = |plane: usize| -> PointSet {
            points.clone().filter(|&(_, bits)| bits >> plane & 1 == 1).map(|(p, _)| p).collect()
        };
        let globals = std::array::from_fn(|index| record[2 + index].into());
        let features = Features { planes: std::array::from_fn(plane), globals, excess_bonus: 0 };
        let upright = Orientation { size: Size::NINE, symmetry: Symmetry::from_bits(0) };
        let evaluation = self.0.run(&features, upright);
        let value = evaluation.value;
        [evaluation.logits.raw, value.ownership, vec![value.win_logit, value.score]].concat()
    }
}

/// Writes the rank network's inputs.
pub struct RankRecorder(Runner);

impl Default for RankRecorder {
    fn default() -> Self {
        Self(Runner::new(Network::embedded(), Simd::detect()))
    }
}

impl RankRecorder {
    /// The global features for a player `rank` ranks above 30 kyu, and then a word for each point.
    pub fn record(&mut self, game: &Game, rank: u8, sees_history: bool) -> Vec<i32> {
        let position = game.position();
        let evaluation = self.0.evaluate(&position, Symmetry::from_bits(position.seed(0)));
        let features = RankFeatures::new(&position, &evaluation, sees_history.then_some(game));
        features.globals(rank).into_iter().chain(packed(game.size(), &features.planes)).collect()
    }
}

/// The multiply-adds in the convolutions of one pass over a 9x9 board.
pub fn multiply_adds(network: &Network) -> usize {
    let (tower, value) = (&network.0.tower, &network.0.value);
    let hidden = tower.blocks.iter().flat_map(|block| [&block.first.conv, &block.out]);
    let convs = hidden.chain([&tower.stem, &tower.policy.conv, &value.conv.conv]);
    81 * convs.map(|conv| size_of_val(conv.runs.as_slice())).sum::<usize>()
}
