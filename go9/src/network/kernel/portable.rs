//! Plain code, shaped so that compilers turn it into 16-bit vector multiplies.

use super::{BLOCK, BlockSums, Kernel, Lanes, StepWeights, Task, convolve};

#[derive(Clone, Copy)]
pub(super) struct Portable;

impl Kernel for Portable {
    #[inline(always)]
    fn convolve(self, task: Task<'_>) {
        convolve::<_, 3>(self, task);
    }
}

impl Lanes for Portable {
    /// Places 0 and 2 of each output, then places 1 and 3.
    type Weights = [[i16; 2 * BLOCK]; 2];
    type Partial = [i16; 2 * BLOCK];

    #[inline(always)]
    fn zero(self) -> Self::Partial {
        [0; _]
    }

    #[inline(always)]
    fn weights(self, step: &StepWeights) -> Self::Weights {
        let mut split = [[0; _]; 2];
        for (lane, &pair) in step.as_chunks().0.iter().enumerate() {
            let pair = i16::from_le_bytes(pair);
            (split[0][lane], split[1][lane]) = (pair << 8 >> 8, pair >> 8);
        }
        split
    }

    #[inline(always)]
    fn multiply_add(
        self,
        mut partial: Self::Partial,
        weights: Self::Weights,
        inputs: [u8; 4],
    ) -> Self::Partial {
        for (lane, sum) in partial.iter_mut().enumerate() {
            let first = weights[0][lane].wrapping_mul(inputs[lane % 2 * 2].into());
            let second = weights[1][lane].wrapping_mul(inputs[lane % 2 * 2 + 1].into());
            *sum = sum.wrapping_add(first).wrapping_add(second);
        }
        partial
    }

    #[inline(always)]
    fn widen(self, partial: Self::Partial, sums: &mut BlockSums) {
        for (sum, &[low, high]) in sums.iter_mut().zip(partial.as_chunks().0) {
            *sum = sum.wrapping_add(i32::from(low) + i32::from(high));
        }
    }
}
