//! AVX2, and AVX-512 with VNNI. Holding a token proves that the processor has its instructions.
#![allow(unsafe_code)]

use core::arch::x86_64::*;

use fearless_simd::{Avx2, Avx512};

use super::{BlockSums, Kernel, Lanes, StepWeights, Task, convolve};

impl Kernel for Avx2 {
    #[inline(always)]
    fn convolve(self, task: Task<'_>) {
        fearless_simd::kernel!(
            #[inline(never)]
            fn with_avx2(token: Avx2, task: Task<'_>) {
                convolve::<_, 6>(token, task);
            }
        );
        with_avx2(self, task);
    }
}

impl Lanes for Avx2 {
    type Weights = [__m256i; 2];
    type Partial = [__m256i; 2];

    #[inline(always)]
    fn zero(self) -> Self::Partial {
        // SAFETY: the token proves AVX2.
        [unsafe { _mm256_setzero_si256() }; 2]
    }

    #[inline(always)]
    fn weights(self, step: &StepWeights) -> Self::Weights {
        // SAFETY: both types are 64 plain bytes.
        unsafe { std::mem::transmute(*step) }
    }

    #[inline(always)]
    fn multiply_add(
        self,
        partial: Self::Partial,
        weights: Self::Weights,
        inputs: [u8; 4],
    ) -> Self::Partial {
        // SAFETY: the token proves AVX2.
        unsafe {
            let inputs = _mm256_set1_epi32(i32::from_le_bytes(inputs));
            [
                _mm256_add_epi16(partial[0], _mm256_maddubs_epi16(inputs, weights[0])),
                _mm256_add_epi16(partial[1], _mm256_maddubs_epi16(inputs, weights[1])),
            ]
        }
    }

    #[inline(always)]
    fn widen(self, partial: Self::Partial, sums: &mut BlockSums) {
        for (half, partial) in sums.as_chunks_mut::<8>().0.iter_mut().zip(partial) {
            let half = half.as_mut_ptr().cast();
            // SAFETY: the token proves AVX2, and `half` points at the 32 bytes read and written.
            unsafe {
                let wide = _mm256_madd_epi16(partial, _mm256_set1_epi16(1));
                _mm256_storeu_si256(half, _mm256_add_epi32(_mm256_loadu_si256(half), wide));
            }
        }
    }
}

impl Kernel for Avx512 {
    #[inline(always)]
    fn convolve(self, task: Task<'_>) {
        fearless_simd::kernel!(
            #[inline(never)]
            fn with_avx512(token: Avx512, task: Task<'_>) {
                convolve::<_, 9>(token, task);
            }
        );
        with_avx512(self, task);
    }
}

impl Lanes for Avx512 {
    type Weights = __m512i;
    type Partial = __m512i;

    #[inline(always)]
    fn zero(self) -> __m512i {
        // SAFETY: the token proves AVX-512.
        unsafe { _mm512_setzero_si512() }
    }

    #[inline(always)]
    fn weights(self, step: &StepWeights) -> __m512i {
        // SAFETY: both types are 64 plain bytes.
        unsafe { std::mem::transmute(*step) }
    }

    #[inline(always)]
    fn multiply_add(self, partial: __m512i, weights: __m512i, inputs: [u8; 4]) -> __m512i {
        // SAFETY: the token proves AVX-512 with VNNI.
        unsafe {
            _mm512_dpbusd_epi32(partial, _mm512_set1_epi32(i32::from_le_bytes(inputs)), weights)
        }
    }

    #[inline(always)]
    fn widen(self, partial: __m512i, sums: &mut BlockSums) {
        let sums = sums.as_mut_ptr().cast();
        // SAFETY: the token proves AVX-512, and `sums` points at the 64 bytes read and written.
        unsafe { _mm512_storeu_si512(sums, _mm512_add_epi32(_mm512_loadu_si512(sums), partial)) }
    }
}
