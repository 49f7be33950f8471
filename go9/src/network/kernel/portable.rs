//! Sixteen-bit multiplies on 128-bit vectors. This is the kernel for WebAssembly, and for any
//! processor without one of its own.

use fearless_simd::prelude::*;
use fearless_simd::{i16x8, i32x4, u8x16, u32x4};

use super::{BlockSums, Kernel, Lanes, StepWeights, Task, convolve};

#[derive(Clone, Copy)]
pub(super) struct Portable<S>(pub S);

impl<S: Simd> Kernel for Portable<S> {
    #[inline(never)]
    fn convolve(self, task: Task<'_>) {
        self.0.vectorize(
            #[inline(always)]
            || convolve::<_, 3>(self, task),
        );
    }
}

/// A vector holds four outputs, each with a lane for places 0 and 1 and a lane for places 2 and 3.
impl<S: Simd> Lanes for Portable<S> {
    /// For each vector, the first weight of its lanes and then the second.
    type Weights = [[i16x8<S>; 2]; 4];
    type Partial = [i16x8<S>; 4];

    #[inline(always)]
    fn zero(self) -> Self::Partial {
        [i16x8::splat(self.0, 0); 4]
    }

    #[inline(always)]
    fn weights(self, step: &StepWeights) -> Self::Weights {
        let mut split = [[i16x8::splat(self.0, 0); 2]; 4];
        for vector in 0..4 {
            let pairs: i16x8<S> = u8x16::from_slice(self.0, &step[16 * vector..][..16]).bitcast();
            split[vector] = [pairs << 8 >> 8, pairs >> 8];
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
        let pairs: i16x8<S> = u32x4::splat(self.0, u32::from_ne_bytes(inputs)).bitcast();
        let (first, second) = (pairs & 0xFF, pairs >> 8);
        for vector in 0..4 {
            partial[vector] += weights[vector][0] * first + weights[vector][1] * second;
        }
        partial
    }

    #[inline(always)]
    fn widen(self, partial: Self::Partial, sums: &mut BlockSums) {
        for (four, lanes) in sums.as_chunks_mut::<4>().0.iter_mut().zip(&partial) {
            let pairs: i32x4<S> = lanes.bitcast();
            let before = i32x4::from_slice(self.0, four);
            (before + (pairs << 16 >> 16) + (pairs >> 16)).store_slice(four);
        }
    }
}
