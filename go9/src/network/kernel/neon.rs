//! NEON without its optional dot product. Holding the token proves that the processor has NEON.
#![allow(unsafe_code)]

use core::arch::aarch64::*;

use fearless_simd::Neon;

use super::{BlockSums, Kernel, Lanes, StepWeights, Task, convolve};

impl Kernel for Neon {
    #[inline(never)]
    fn convolve(self, task: Task<'_>) {
        convolve::<_, 3>(self, task);
    }
}

impl Lanes for Neon {
    type Weights = [int8x16_t; 4];
    /// Two outputs a register, with a lane for each of their four places.
    type Partial = [[int16x8_t; 2]; 4];

    #[inline(always)]
    fn zero(self) -> Self::Partial {
        // SAFETY: the token proves NEON.
        [[unsafe { vdupq_n_s16(0) }; 2]; 4]
    }

    #[inline(always)]
    fn weights(self, step: &StepWeights) -> Self::Weights {
        // SAFETY: both types are 64 plain bytes.
        unsafe { std::mem::transmute(*step) }
    }

    #[inline(always)]
    fn multiply_add(
        self,
        mut partial: Self::Partial,
        weights: Self::Weights,
        inputs: [u8; 4],
    ) -> Self::Partial {
        // SAFETY: the token proves NEON.
        unsafe {
            // Seven bits read the same as signed bytes.
            let inputs = vreinterpretq_s8_u32(vdupq_n_u32(u32::from_le_bytes(inputs)));
            for ([low, high], weights) in partial.iter_mut().zip(weights) {
                *low = vmlal_s8(*low, vget_low_s8(weights), vget_low_s8(inputs));
                *high = vmlal_high_s8(*high, weights, inputs);
            }
        }
        partial
    }

    #[inline(always)]
    fn widen(self, partial: Self::Partial, sums: &mut BlockSums) {
        for (four, [low, high]) in sums.as_chunks_mut::<4>().0.iter_mut().zip(partial) {
            let four = four.as_mut_ptr();
            // SAFETY: the token proves NEON, and `four` points at the 16 bytes read and written.
            unsafe { vst1q_s32(four, vpadalq_s16(vld1q_s32(four), vpaddq_s16(low, high))) }
        }
    }
}
