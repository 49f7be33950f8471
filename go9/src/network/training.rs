//! The network's inputs and outputs as plain numbers, for training and benchmarks. Not part of the API.

use super::features::{Features, GLOBALS, PLANES};
use super::forward::{Forward, Workspace};
use super::kernel;
use super::weights::WEIGHTS;
use crate::game::Game;
use crate::simd::Simd;

/// Columns, rows, the global features, and then for each point in reading order a word whose bits are
/// its planes.
pub fn record(game: &Game) -> Vec<i16> {
    let Features { size, planes, globals, .. } = Features::new(&game.position());
    let shape = [size.columns(), size.rows()].map(|side| side as i16);
    let points = size.points().map(|point| {
        planes.iter().rev().fold(0, |bits, plane| bits << 1 | i16::from(plane.contains(point)))
    });
    shape.into_iter().chain(globals.map(|value| value as i16)).chain(points).collect()
}

/// The words of a [`record`] of a 9x9 board.
pub const RECORD_WORDS: usize = 2 + GLOBALS + 81;

/// The embedded network, on records of 9x9 boards.
pub struct Network {
    simd: Simd,
    workspace: Workspace,
}

impl Network {
    /// The network on one instruction set.
    pub fn new(simd: Simd) -> Self {
        Self { simd, workspace: Workspace::new(9, 9) }
    }

    /// The policy, the ownership, the win logit and the score, all in 256ths.
    pub fn outputs(&mut self, record: &[i16; RECORD_WORDS]) -> Vec<i32> {
        let planes = |&bits: &i16| std::array::from_fn(|plane| (bits >> plane & 1) as u8);
        let points: Vec<[u8; PLANES]> = record[2 + GLOBALS..].iter().map(planes).collect();
        let globals = std::array::from_fn(|index| record[2 + index].into());
        let job = Forward { workspace: &mut self.workspace, points: &points, globals };
        let raw = kernel::dispatch(self.simd, job);
        [raw.policy, raw.ownership, vec![raw.win_logit, raw.score]].concat()
    }

    /// The multiply-adds in the convolutions of one pass.
    pub fn multiply_adds() -> usize {
        let hidden = WEIGHTS.blocks.iter().flat_map(|block| [&block.mixer.conv, &block.out]);
        let convs = hidden.chain([&WEIGHTS.stem, &WEIGHTS.policy.conv, &WEIGHTS.value.conv]);
        81 * convs.map(|conv| size_of_val(conv.weights)).sum::<usize>()
    }
}
