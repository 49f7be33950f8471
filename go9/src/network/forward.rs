//! One pass through the network. `training/model.py` is the same thing in floating point.

use super::features::{GLOBALS, PLANES};
use super::kernel::{Job, Kernel};
use super::layers::{Planes, activate};
use super::weights::{Mixer, WEIGHTS};

/// The side of the first layer's window.
const STEM_SIDE: usize = 5;

/// The network's outputs in 256ths, for the side to move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Raw {
    /// A logit for each point in reading order, then one for the pass.
    pub policy: Vec<i32>,
    /// Half the logit of owning each point.
    pub ownership: Vec<i32>,
    pub win_logit: i32,
    pub score: i32,
}

/// The memory that a pass works in, for one board shape.
#[derive(Clone)]
pub(super) struct Workspace {
    columns: usize,
    windows: Planes,
    trunk: Vec<i32>,
    sums: Vec<i32>,
    gated: Planes,
    /// For each block and then the two heads.
    mixed: Vec<Mixed>,
}

#[derive(Clone)]
struct Mixed {
    local: Planes,
    pooled: Planes,
}

impl Workspace {
    pub fn new(columns: usize, rows: usize) -> Self {
        let planes = |channels| Planes::new(columns, rows, channels);
        let trunk = WEIGHTS.stem.outputs();
        let mixers = WEIGHTS.blocks.iter().map(|block| &block.mixer);
        let mixers = mixers.chain([&WEIGHTS.policy, &WEIGHTS.value]);
        let widest = mixers.clone().map(|mixer| mixer.conv.outputs()).fold(trunk, usize::max);
        let mixed = |mixer: &Mixer| Mixed {
            local: planes(mixer.conv.outputs() - mixer.pooled),
            pooled: planes(mixer.pooled),
        };
        Self {
            columns,
            windows: planes(STEM_SIDE * STEM_SIDE * PLANES),
            trunk: vec![0; columns * rows * trunk],
            sums: vec![0; columns * rows * widest],
            gated: planes(trunk),
            mixed: mixers.map(mixed).collect(),
        }
    }

    /// Lays each point's 5x5 window of input planes out as one row.
    fn gather_windows(&mut self, points: &[[u8; PLANES]]) {
        let (margin, width) = (STEM_SIDE / 2, self.columns + STEM_SIDE - 1);
        let mut padded = vec![[0; PLANES]; width * (points.len() / self.columns + STEM_SIDE - 1)];
        for (row, line) in points.chunks(self.columns).enumerate() {
            padded[(row + margin) * width + margin..][..line.len()].copy_from_slice(line);
        }
        for point in 0..points.len() {
            let corner = point / self.columns * width + point % self.columns;
            let lines = self.windows.at_mut(point).as_chunks_mut::<{ STEM_SIDE * PLANES }>().0;
            for (row, line) in lines.iter_mut().enumerate() {
                line.copy_from_slice(padded[corner + row * width..][..STEM_SIDE].as_flattened());
            }
        }
    }
}

impl Mixer {
    /// Fills `output`, and returns the pooled channels summed up over the board.
    #[inline(always)]
    fn apply(
        &self,
        kernel: impl Kernel,
        input: &Planes,
        space: &mut [i32],
        output: &mut Mixed,
    ) -> Vec<i32> {
        let (sums, row) = (self.conv.sums(kernel, input, space), self.conv.outputs());
        let (scale, local) = (&self.conv.affine.scale, output.local.channels);
        let mut bias = self.conv.affine.bias.clone();
        let mut pooled = Vec::new();
        if let Some(shift) = &self.shift {
            activate(&sums[local..], row, &scale[local..], &bias[local..], &mut output.pooled);
            pooled = output.pooled.pool(true);
            for (bias, shift) in bias.iter_mut().zip(shift.apply(&pooled)) {
                *bias = bias.saturating_add(shift.saturating_mul(256));
            }
        }
        activate(sums, row, scale, &bias, &mut output.local);
        pooled
    }
}

pub(super) struct Forward<'a> {
    pub workspace: &'a mut Workspace,
    /// The planes of each point in reading order, as 0 or 1.
    pub points: &'a [[u8; PLANES]],
    pub globals: [i32; GLOBALS],
}

impl Job for Forward<'_> {
    type Output = Raw;

    #[inline(always)]
    fn run(self, kernel: impl Kernel) -> Raw {
        self.workspace.gather_windows(self.points);
        let Workspace { windows, trunk, sums, gated, mixed, .. } = self.workspace;
        let weights = &*WEIGHTS;
        let width = gated.channels;

        let settings = weights.settings.apply(&self.globals);
        trunk.chunks_exact_mut(width).for_each(|point| point.copy_from_slice(&settings));
        weights.stem.affine.add_to(weights.stem.sums(kernel, windows, sums), trunk);
        for (block, mixed) in weights.blocks.iter().zip(&mut *mixed) {
            activate(trunk, width, &block.gate.scale, &block.gate.bias, gated);
            block.mixer.apply(kernel, gated, sums, mixed);
            block.out.affine.add_to(block.out.sums(kernel, &mixed.local, sums), trunk);
        }
        activate(trunk, width, &weights.gate.scale, &weights.gate.bias, gated);

        let (policy_head, value_head) = mixed[weights.blocks.len()..].split_at_mut(1);
        let pooled = weights.policy.apply(kernel, gated, sums, &mut policy_head[0]);
        weights.value.apply(kernel, gated, sums, &mut value_head[0]);
        let (policy_head, value_head) = (&policy_head[0].local, &value_head[0].local);
        let area = self.points.len();
        let mut policy = vec![weights.passing.output(0, &pooled); area + 1];
        let mut ownership = vec![0; area];
        for point in 0..area {
            policy[point] = weights.points.output(0, policy_head.at(point));
            ownership[point] = weights.ownership.output(0, value_head.at(point));
        }
        let mut hidden = weights.hidden.apply(&value_head.pool(false));
        hidden.iter_mut().for_each(|value| *value = 0.max(*value));
        let (win_logit, score) =
            (weights.outcome.output(0, &hidden), weights.outcome.output(1, &hidden));
        Raw { policy, ownership, win_logit, score }
    }
}
