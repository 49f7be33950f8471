use super::*;
use crate::board::mix;

/// A kernel in plain arithmetic, so that every machine tests the arrangement for dot products.
#[derive(Clone, Copy)]
struct PlainFours;

impl Lanes<4, 2> for PlainFours {
    type Inputs = [u8; 4];
    type Partial = BlockSums;

    fn splat(self, group: [u8; 4]) -> [u8; 4] {
        group
    }

    fn begin(self, sums: &BlockSums) -> BlockSums {
        *sums
    }

    fn multiply_add(self, partial: &mut BlockSums, weights: &[Line; 2], inputs: [u8; 4]) {
        for (at, &weight) in weights.iter().flat_map(|line| &line.0).enumerate() {
            let product = i16::from(weight.cast_signed()) * i16::from(inputs[at % 4]);
            partial[at / 4] = partial[at / 4].wrapping_add(product);
        }
    }

    fn finish(self, partial: BlockSums, sums: &mut BlockSums) {
        *sums = partial;
    }
}

#[test]
fn every_kernel_gives_the_plain_sums() {
    let shapes = [(1, 16, 16), (3, 128, 128), (3, 96, 160), (3, 300, 40), (5, 11, 96), (3, 48, 48)];
    for (seed, (side, inputs, outputs)) in (0..).zip(shapes) {
        for (columns, rows) in [(2, 2), (5, 3), (2, 7)] {
            let draw = |at: usize| mix(at as u64, seed << 32);
            // Extreme weights and inputs are common, so that the sums wrap round.
            let weight = |at| [-128, 127, (draw(at) >> 8) as i8][draw(at) as usize % 3];
            let weights: Vec<i8> = (0..side * side * inputs * outputs).map(weight).collect();
            let filter = Filter::new(side, inputs, outputs, weights.clone());
            let (padded, margin) = (filter.padded_inputs(), side / 2);
            let value = |at: usize| match draw(at) % 6 {
                0 | 1 if at % padded < inputs => ((draw(at) >> 16) as u8).min(127),
                _ => 0,
            };
            let input: Vec<u8> = (0..columns * rows * padded).map(value).collect();
            let plain = |column: usize, row: usize, output: usize| {
                let product = |at: usize| {
                    let (tap, channel) = (at / inputs, at % inputs);
                    let x = (column + tap % side).checked_sub(margin).filter(|&x| x < columns)?;
                    let y = (row + tap / side).checked_sub(margin).filter(|&y| y < rows)?;
                    let value = input[(y * columns + x) * padded + channel];
                    Some(i32::from(value) * i32::from(weights[at * outputs + output]))
                };
                (0..side * side * inputs).filter_map(product).sum::<i32>() as i16
            };
            for simd in Simd::available().map(Some).chain([None]) {
                let (width, blocks) = (columns + margin, filter.blocks());
                let sums = &mut vec![[0; BLOCK]; (rows * width + margin) * blocks];
                let task =
                    Task { filter: &filter, columns, input: &input, sums, active: &mut vec![] };
                match simd {
                    Some(simd) => Kernel(simd).convolve(task),
                    None => convolve(PlainFours, task),
                }
                for (column, row) in (0..columns * rows).map(|at| (at % columns, at / columns)) {
                    let found = sums[(row * width + column + margin) * blocks..].as_flattened();
                    let expected: Vec<i16> = (0..outputs).map(|o| plain(column, row, o)).collect();
                    assert_eq!(found[..outputs], expected, "{simd:?}, {inputs} to {outputs}");
                }
            }
        }
    }
}
