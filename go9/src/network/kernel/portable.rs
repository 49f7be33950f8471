//! Sixteen-bit multiplies on the 128-bit vectors that every processor of the target has: SSE2, NEON
//! or WebAssembly's.

use fearless_simd::prelude::*;
use fearless_simd::{Level, i16x8, u8x16};

use super::{BlockSums, Lanes, Line, Task, convolve};

pub(super) fn with_baseline(task: Task<'_>) {
    #[cfg(target_arch = "x86_64")]
    convolve(Portable(Level::baseline().as_sse2().expect("x86-64 has SSE2")), task);
    #[cfg(not(target_arch = "x86_64"))]
    fearless_simd::dispatch!(Level::baseline(), token => convolve(Portable(token), task));
}

#[derive(Clone, Copy)]
struct Portable<S>(S);

impl<S: Simd> Lanes<1, 1> for Portable<S> {
    type Inputs = i16x8<S>;
    type Partial = [i16x8<S>; 4];

    #[inline(always)]
    fn splat(self, group: [u8; 1]) -> i16x8<S> {
        i16x8::splat(self.0, group[0].into())
    }

    #[inline(always)]
    fn begin(self, sums: &BlockSums) -> Self::Partial {
        [0, 8, 16, 24].map(|first| i16x8::from_slice(self.0, &sums[first..][..8]))
    }

    #[inline(always)]
    fn multiply_add(self, partial: &mut Self::Partial, weights: &[Line; 1], inputs: i16x8<S>) {
        for at in 0..partial.len() {
            let weights: i16x8<S> =
                u8x16::from_slice(self.0, &weights[0].0[16 * at..][..16]).bitcast();
            partial[at] += weights * inputs;
        }
    }

    #[inline(always)]
    fn finish(self, partial: Self::Partial, sums: &mut BlockSums) {
        for (eight, partial) in sums.as_chunks_mut::<8>().0.iter_mut().zip(partial) {
            partial.store_slice(eight);
        }
    }
}
