//! WebAssembly's relaxed dot product. Browsers may differ only on inputs above 7 bits, or on two
//! products that overflow 16, so here it is exact.
#![allow(unsafe_code)]

use core::arch::wasm32::*;
use std::mem::transmute;

use super::{BlockSums, Lanes, Line, Task, convolve};

pub(super) fn with_relaxed_dot_product(task: Task<'_>) {
    convolve(Relaxed, task);
}

#[derive(Clone, Copy)]
struct Relaxed;

impl Lanes<2, 1> for Relaxed {
    type Inputs = v128;
    type Partial = [v128; 4];

    #[inline(always)]
    fn splat(self, group: [u8; 2]) -> v128 {
        u16x8_splat(u16::from_le_bytes(group))
    }

    #[inline(always)]
    fn begin(self, sums: &BlockSums) -> Self::Partial {
        // SAFETY: both types are 64 plain bytes.
        unsafe { transmute(*sums) }
    }

    #[inline(always)]
    fn multiply_add(self, partial: &mut Self::Partial, weights: &[Line; 1], inputs: v128) {
        // SAFETY: both types are 64 plain bytes.
        let weights: [v128; 4] = unsafe { transmute(weights[0]) };
        for at in 0..partial.len() {
            partial[at] =
                i16x8_add(partial[at], i16x8_relaxed_dot_i8x16_i7x16(weights[at], inputs));
        }
    }

    #[inline(always)]
    fn finish(self, partial: Self::Partial, sums: &mut BlockSums) {
        // SAFETY: both types are 64 plain bytes.
        *sums = unsafe { transmute::<Self::Partial, BlockSums>(partial) };
    }
}
