//! WebAssembly's 128-bit vectors.
#![allow(unsafe_code)]

use core::arch::wasm32::*;

use fearless_simd::WasmSimd128;

use super::{BlockSums, Kernel, Lanes, StepWeights, Task, convolve};

impl Kernel for WasmSimd128 {
    #[inline(never)]
    fn convolve(self, task: Task<'_>) {
        convolve::<_, 3>(self, task);
    }
}

impl Lanes for WasmSimd128 {
    /// For each four outputs, places 0 and 2 and then places 1 and 3, widened to 16 bits.
    type Weights = [[v128; 2]; 4];
    type Partial = [v128; 4];

    #[inline(always)]
    fn zero(self) -> Self::Partial {
        [i16x8_splat(0); 4]
    }

    #[inline(always)]
    fn weights(self, step: &StepWeights) -> Self::Weights {
        // SAFETY: both types are 64 plain bytes.
        let packed: [v128; 4] = unsafe { std::mem::transmute(*step) };
        packed.map(|pairs| [i16x8_shr(i16x8_shl(pairs, 8), 8), i16x8_shr(pairs, 8)])
    }

    #[inline(always)]
    fn multiply_add(
        self,
        mut partial: Self::Partial,
        weights: Self::Weights,
        inputs: [u8; 4],
    ) -> Self::Partial {
        let pairs = u32x4_splat(u32::from_le_bytes(inputs));
        let (first, second) = (v128_and(pairs, u16x8_splat(0xFF)), u16x8_shr(pairs, 8));
        for (sum, weights) in partial.iter_mut().zip(weights) {
            let products = i16x8_add(i16x8_mul(weights[0], first), i16x8_mul(weights[1], second));
            *sum = i16x8_add(*sum, products);
        }
        partial
    }

    #[inline(always)]
    fn widen(self, partial: Self::Partial, sums: &mut BlockSums) {
        for (four, partial) in sums.as_chunks_mut::<4>().0.iter_mut().zip(partial) {
            let four = four.as_mut_ptr().cast();
            // SAFETY: `four` points at the 16 bytes read and written, and wasm needs no alignment.
            unsafe {
                v128_store(four, i32x4_add(v128_load(four), i32x4_extadd_pairwise_i16x8(partial)))
            }
        }
    }
}
