//! The layers, in integers. Arithmetic wraps or saturates, so that no position can make it panic.

use super::kernel::{BLOCK, Kernel, RUN, Task};
use super::weights::{Affine, Conv, Dense};

pub(super) const TOP_ACTIVATION: i32 = 127;

/// Pooled values have this many steps to one of an activation.
const POOL_STEPS: i32 = 64;

/// Activations of every point, channel by channel, inside a border of zeros one point wide.
#[derive(Clone)]
pub(super) struct Planes {
    pub channels: usize,
    width: usize,
    values: Vec<u8>,
    /// Where each point's channels start, in reading order.
    starts: Vec<usize>,
    /// Where each point's 3x3 window starts.
    corners: Vec<usize>,
}

impl Planes {
    pub fn new(columns: usize, rows: usize, channels: usize) -> Self {
        let width = columns + 2;
        let cell = |point| point / columns * width + point % columns;
        let corners: Vec<usize> = (0..columns * rows).map(|point| cell(point) * channels).collect();
        let starts = corners.iter().map(|corner| corner + (width + 1) * channels).collect();
        // The last run of a row may read on past it, where its weights are zero.
        let values = vec![0; width * (rows + 2) * channels + RUN];
        Self { channels, width, values, starts, corners }
    }

    #[inline(always)]
    pub fn at(&self, point: usize) -> &[u8] {
        &self.values[self.starts[point]..][..self.channels]
    }

    #[inline(always)]
    pub fn at_mut(&mut self, point: usize) -> &mut [u8] {
        &mut self.values[self.starts[point]..][..self.channels]
    }

    #[inline(always)]
    pub fn points(&self) -> usize {
        self.starts.len()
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

impl Conv {
    /// The raw sums, point by point.
    #[inline(always)]
    pub fn sums<'a>(&self, kernel: impl Kernel, input: &Planes, space: &'a mut [i32]) -> &'a [i32] {
        let sums = &mut space[..input.points() * self.outputs()];
        kernel.convolve(Task {
            weights: self.runs.as_slice(),
            rows: self.rows,
            runs_per_row: self.runs_per_row,
            input: &input.values,
            starts: if self.rows == 1 { &input.starts } else { &input.corners },
            row_stride: input.width * input.channels,
            sums: sums.as_chunks_mut::<BLOCK>().0,
        });
        sums
    }
}

#[inline(always)]
fn rescale(value: i32, scale: i32, bias: i32) -> i32 {
    value.wrapping_mul(scale).wrapping_add(bias) >> 16
}

/// Rescales the first channels of each row of `values`, and a ReLU makes them 7-bit activations.
#[inline(always)]
pub(super) fn norm_relu(
    values: &[i32],
    row: usize,
    scale: &[i32],
    bias: &[i32],
    output: &mut Planes,
) {
    for point in 0..output.points() {
        let channels = output.at_mut(point).iter_mut().zip(&values[point * row..]);
        for ((activation, &value), (&scale, &bias)) in channels.zip(scale.iter().zip(bias)) {
            *activation = rescale(value, scale, bias).clamp(0, TOP_ACTIVATION) as u8;
        }
    }
}

impl Affine {
    #[inline(always)]
    pub fn add_to(&self, sums: &[i32], trunk: &mut [i32]) {
        let row = self.scale.len();
        for (trunk, sums) in trunk.chunks_exact_mut(row).zip(sums.chunks_exact(row)) {
            let channels = trunk.iter_mut().zip(sums).zip(self.scale.iter().zip(&self.bias));
            for ((total, &sum), (&scale, &bias)) in channels {
                *total = total.wrapping_add(rescale(sum, scale, bias));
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
