//! The layers, in integers. Arithmetic wraps or saturates, so that no position can make it panic.

use super::kernel::{BLOCK, BlockSums, INPUT_STEP, Kernel, Task};
use super::weights::{Affine, Conv, Dense};

const TOP_ACTIVATION: i32 = 127;

/// Pooled values have this many steps to one of an activation.
const POOL_STEPS: i32 = 64;

/// Activations of every point in reading order, channel by channel.
#[derive(Clone)]
pub(super) struct Planes {
    pub channels: usize,
    columns: usize,
    points: usize,
    /// From one point to the next. The channels between are zeros.
    stride: usize,
    values: Vec<u8>,
}

impl Planes {
    pub fn new(columns: usize, rows: usize, channels: usize) -> Self {
        let (points, stride) = (columns * rows, channels.next_multiple_of(INPUT_STEP));
        Self { channels, columns, points, stride, values: vec![0; points * stride] }
    }

    #[inline(always)]
    pub fn at(&self, point: usize) -> &[u8] {
        &self.values[point * self.stride..][..self.channels]
    }

    #[inline(always)]
    pub fn at_mut(&mut self, point: usize) -> &mut [u8] {
        &mut self.values[point * self.stride..][..self.channels]
    }

    #[inline(always)]
    pub fn points(&self) -> usize {
        self.points
    }

    /// Global pooling. For each channel: its mean, its mean times a measure of the board's width,
    /// and either its maximum or its mean times a square of that measure.
    #[inline(always)]
    pub fn pool(&self, with_max: bool) -> Vec<i32> {
        let mut pooled = vec![0; 3 * self.channels];
        let (means, rest) = pooled.split_at_mut(self.channels);
        let (scaled, thirds) = rest.split_at_mut(self.channels);
        for point in 0..self.points() {
            for ((sum, max), &value) in means.iter_mut().zip(&mut *thirds).zip(self.at(point)) {
                *sum += i32::from(value);
                *max = i32::from(value).max(*max);
            }
        }
        const WIDTH_UNIT: i32 = 2560;
        let area = self.points() as i32;
        let width = (area << 16).isqrt() - 14 * 256;
        for ((mean, scaled), third) in means.iter_mut().zip(scaled).zip(thirds) {
            *mean = (*mean * POOL_STEPS + area / 2) / area;
            *scaled = *mean * width / WIDTH_UNIT;
            let squared = *mean * (width * width / WIDTH_UNIT - WIDTH_UNIT / 10) / WIDTH_UNIT;
            *third = if with_max { *third * POOL_STEPS } else { squared };
        }
        pooled
    }
}

/// The memory that convolutions work in.
#[derive(Clone, Default)]
pub(super) struct Scratch {
    sums: Vec<BlockSums>,
    active: Vec<u64>,
}

/// Numbers for every point of a board, channel by channel, with gaps between the rows.
#[derive(Clone, Copy)]
pub(super) struct Grid<'a, T> {
    values: &'a [T],
    point_stride: usize,
    row_stride: usize,
}

impl<'a, T> Grid<'a, T> {
    /// One with no gaps.
    pub fn packed(values: &'a [T], columns: usize, channels: usize) -> Self {
        Self { values, point_stride: channels, row_stride: columns * channels }
    }

    /// The same without each point's first `channels`.
    pub fn skip(self, channels: usize) -> Self {
        Self { values: &self.values[channels..], ..self }
    }

    #[inline(always)]
    fn at(&self, column: usize, row: usize) -> &'a [T] {
        &self.values[row * self.row_stride + column * self.point_stride..]
    }
}

impl Conv {
    /// The raw sums.
    #[inline(always)]
    pub fn sums<'a>(
        &self,
        kernel: Kernel,
        input: &Planes,
        scratch: &'a mut Scratch,
    ) -> Grid<'a, i16> {
        let (filter, columns, Scratch { sums, active }) = (&self.filter, input.columns, scratch);
        let (margin, blocks) = (filter.side() / 2, filter.blocks());
        let needed = (input.points / columns * (columns + margin) + margin) * blocks;
        sums.clear();
        // One block more, to start on a cache line.
        sums.resize(needed + 1, [0; BLOCK]);
        let misalignment = sums.as_ptr().addr().wrapping_neg() % size_of::<BlockSums>() / 2;
        let sums = &mut sums.as_flattened_mut()[misalignment..].as_chunks_mut().0[..needed];
        kernel.convolve(Task { filter, columns, input: &input.values, sums, active });
        let point_stride = blocks * BLOCK;
        let values = sums[margin * blocks..].as_flattened();
        Grid { values, point_stride, row_stride: (columns + margin) * point_stride }
    }

    /// Adds the rescaled sums to `trunk`.
    #[inline(always)]
    pub fn add_to(&self, kernel: Kernel, input: &Planes, scratch: &mut Scratch, trunk: &mut [i32]) {
        let (sums, Affine { scale, bias }) = (self.sums(kernel, input, scratch), &self.affine);
        for (row, line) in trunk.chunks_exact_mut(input.columns * scale.len()).enumerate() {
            for (column, totals) in line.chunks_exact_mut(scale.len()).enumerate() {
                let channels = totals.iter_mut().zip(sums.at(column, row));
                for ((total, &sum), (&scale, &bias)) in channels.zip(scale.iter().zip(bias)) {
                    *total = total.wrapping_add(rescale(sum.into(), scale, bias));
                }
            }
        }
    }
}

#[inline(always)]
fn rescale(value: i32, scale: i32, bias: i32) -> i32 {
    value.wrapping_mul(scale).wrapping_add(bias) >> 16
}

/// Rescales the first channels of `values`, and a ReLU makes them 7-bit activations.
#[inline(always)]
pub(super) fn norm_relu<T: Copy + Into<i32>>(
    values: Grid<'_, T>,
    scale: &[i32],
    bias: &[i32],
    output: &mut Planes,
) {
    let (columns, rows) = (output.columns, output.points / output.columns);
    for row in 0..rows {
        for column in 0..columns {
            let activations = output.at_mut(row * columns + column);
            let channels = activations.iter_mut().zip(values.at(column, row));
            for ((activation, &value), (&scale, &bias)) in channels.zip(scale.iter().zip(bias)) {
                *activation = rescale(value.into(), scale, bias).clamp(0, TOP_ACTIVATION) as u8;
            }
        }
    }
}

impl Dense {
    #[inline(always)]
    pub fn output<T: Copy + Into<i32>>(&self, index: usize, inputs: &[T]) -> i32 {
        let mut sum = 0;
        for (&weight, &input) in self.weights[index * self.inputs..].iter().zip(inputs) {
            sum += i64::from(weight) * i64::from(input.into());
        }
        let nearest = ((sum << 1 >> self.shifts[index]) + 1) >> 1;
        (nearest + i64::from(self.bias[index])).clamp(i32::MIN.into(), i32::MAX.into()) as i32
    }

    #[inline(always)]
    pub fn apply(&self, inputs: &[i32]) -> Vec<i32> {
        let mut outputs = vec![0; self.bias.len()];
        for (index, output) in outputs.iter_mut().enumerate() {
            *output = self.output(index, inputs);
        }
        outputs
    }
}
