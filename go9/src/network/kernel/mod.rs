//! The integer convolution, with one set of vector operations for each instruction set.
//!
//! Inputs have 7 bits and weights 8. Most instruction sets are quickest when they add products in
//! 16 bits, so the weights are made to keep that exact: within a run of [`RUN`] inputs, those at
//! places 0 and 1 of every four, and those at places 2 and 3, cannot overflow 16 bits in sum. Every
//! kernel therefore gives the true sum, and all agree.

#[cfg(target_arch = "aarch64")]
mod neon;
mod portable;
#[cfg(target_arch = "x86_64")]
mod x86;

use fearless_simd::Level;

use crate::simd::Simd;

/// Outputs that are computed together.
pub(super) const BLOCK: usize = 16;

/// Inputs between two widenings of the sums to 32 bits.
pub(super) const RUN: usize = 48;

const STEPS: usize = RUN / 4;

/// Four weights, as signed bytes, for each output of a block.
pub(super) type StepWeights = [u8; 4 * BLOCK];

pub(super) type RunWeights = [StepWeights; STEPS];

pub(super) type BlockSums = [i32; BLOCK];

/// Whether no 16-bit sum of `run` can overflow, with inputs from 0 to `top_input`.
pub(super) fn fits_sixteen_bits(run: &RunWeights, top_input: i32) -> bool {
    (0..2 * BLOCK).all(|lane| {
        let weights = run.iter().flat_map(|step| &step[2 * lane..][..2]);
        let products = weights.map(|&weight| top_input * i32::from(weight.cast_signed()));
        let (most, least) = products.fold((0, 0), |(up, down), p| (up + p.max(0), down + p.min(0)));
        most <= i16::MAX.into() && least >= i16::MIN.into()
    })
}

/// A convolution over points that each read a few stretches of the input.
pub(super) struct Task<'a> {
    /// By block of outputs, then by row of the window, then by run.
    pub weights: &'a [RunWeights],
    pub rows: usize,
    pub runs_per_row: usize,
    pub input: &'a [u8],
    /// Where the first row of each point's window starts.
    pub starts: &'a [usize],
    /// From one row of a window to the next.
    pub row_stride: usize,
    /// By point, then by block.
    pub sums: &'a mut [BlockSums],
}

/// Work that is compiled once for each instruction set, so that its plain loops are vectorised too.
/// Everything that `run` calls for speed must be `#[inline(always)]`.
pub(super) trait KernelJob {
    type Output;

    fn run(self, kernel: impl Kernel) -> Self::Output;
}

pub(super) trait Kernel: Copy {
    fn convolve(self, task: Task<'_>);
}

pub(super) fn dispatch<J: KernelJob>(simd: Simd, job: J) -> J::Output {
    match simd.level() {
        #[cfg(target_arch = "x86_64")]
        Some(Level::Avx512(token)) => fearless_simd::Simd::vectorize(
            token,
            #[inline(always)]
            || job.run(token),
        ),
        #[cfg(target_arch = "x86_64")]
        Some(Level::Avx2(token)) => fearless_simd::Simd::vectorize(
            token,
            #[inline(always)]
            || job.run(token),
        ),
        #[cfg(target_arch = "aarch64")]
        Some(Level::Neon(token)) => job.run(token),
        // The vectors that every processor of the target has.
        #[cfg(target_arch = "x86_64")]
        _ => job.run(portable::Portable(Level::baseline().as_sse2().expect("x86-64 has SSE2"))),
        #[cfg(not(target_arch = "x86_64"))]
        _ => {
            fearless_simd::dispatch!(Level::baseline(), token => job.run(portable::Portable(token)))
        }
    }
}

/// The vector operations that a convolution is made of, on one block of outputs.
trait Lanes: Copy {
    type Weights: Copy;
    /// The sums of one point so far in a run.
    type Partial: Copy;

    fn zero(self) -> Self::Partial;
    fn weights(self, step: &StepWeights) -> Self::Weights;
    fn multiply_add(
        self,
        partial: Self::Partial,
        weights: Self::Weights,
        inputs: [u8; 4],
    ) -> Self::Partial;
    fn widen(self, partial: Self::Partial, sums: &mut BlockSums);
}

/// Works through tiles of `POINTS` points, as many as the instruction set has registers for.
#[inline(always)]
fn convolve<L: Lanes, const POINTS: usize>(lanes: L, task: Task<'_>) {
    let Task { weights, rows, runs_per_row, input, starts, row_stride, sums } = task;
    let blocks = weights.chunks_exact(rows * runs_per_row);
    let block_count = blocks.len();
    // Blocks outermost, so that one block's weights stay in the first-level cache.
    for (block, block_weights) in blocks.enumerate() {
        for (tile, tile_starts) in starts.chunks(POINTS).enumerate() {
            let mut windows = [tile_starts[0]; POINTS];
            for (window, &start) in windows.iter_mut().zip(tile_starts) {
                *window = start;
            }
            let mut totals = [[0; BLOCK]; POINTS];
            for (row, row_weights) in block_weights.chunks_exact(runs_per_row).enumerate() {
                let mut inputs = [&[][..]; POINTS];
                for (runs, start) in inputs.iter_mut().zip(windows) {
                    *runs = &input[start + row * row_stride..].as_chunks().0[..row_weights.len()];
                }
                for (run, run_weights) in row_weights.iter().enumerate() {
                    add_run(lanes, run_weights, &inputs, run, &mut totals);
                }
            }
            for (point, total) in totals.iter().take(tile_starts.len()).enumerate() {
                sums[(tile * POINTS + point) * block_count + block] = *total;
            }
        }
    }
}

#[inline(always)]
fn add_run<L: Lanes, const POINTS: usize>(
    lanes: L,
    weights: &RunWeights,
    inputs: &[&[[u8; RUN]]; POINTS],
    run: usize,
    totals: &mut [BlockSums; POINTS],
) {
    let mut partials = [lanes.zero(); POINTS];
    for (step, step_weights) in weights.iter().enumerate() {
        let step_weights = lanes.weights(step_weights);
        for point in 0..POINTS {
            let four = inputs[point][run].as_chunks().0[step];
            partials[point] = lanes.multiply_add(partials[point], step_weights, four);
        }
    }
    for point in 0..POINTS {
        lanes.widen(partials[point], &mut totals[point]);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::mix;
    use crate::network::Network;

    impl KernelJob for Task<'_> {
        type Output = ();

        fn run(self, kernel: impl Kernel) {
            kernel.convolve(self);
        }
    }

    #[test]
    fn every_kernel_gives_the_plain_sums() {
        let network = Network::embedded();
        let conv = &network.0.tower.blocks[0].first.conv;
        let (rows, runs_per_row, row_stride) = (conv.rows, conv.runs_per_row, 500);
        // Half of the inputs are as large as can be, to press on the 16-bit sums.
        let input: Vec<u8> = (0..4000).map(|at| (mix(at, 9) as u8).min(127)).collect();
        let starts: Vec<usize> = (0..20).map(|point| 97 * point).collect();
        let plain = |start: usize, output: usize| {
            let runs = &conv.runs.as_slice()[output / BLOCK * rows * runs_per_row..];
            let product = |index: usize| {
                let (row, column) = (index / (runs_per_row * RUN), index % (runs_per_row * RUN));
                let weight = runs[index / RUN][index % RUN / 4][output % BLOCK * 4 + index % 4];
                i32::from(weight as i8) * i32::from(input[start + row * row_stride + column])
            };
            (0..rows * runs_per_row * RUN).map(product).sum::<i32>()
        };
        let outputs = 0..conv.outputs();
        let expected: Vec<i32> = starts
            .iter()
            .flat_map(|&start| outputs.clone().map(move |o| plain(start, o)))
            .collect();
        for simd in Simd::available() {
            let mut found = vec![0; expected.len()];
            let (weights, sums) = (conv.runs.as_slice(), found.as_chunks_mut().0);
            let (input, starts) = (&input, &starts);
            dispatch(simd, Task { weights, rows, runs_per_row, input, starts, row_stride, sums });
            assert_eq!(found, expected, "{simd}");
        }
    }
}
