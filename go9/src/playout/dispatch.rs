//! Choosing the word and the plane size for a piece of work.

use super::plane::{ANY_SIZE, NINE};
use super::word::{Portable, Word};
use crate::board::Size;
use crate::simd::Simd;

/// Work that is written once for every word `W` and plane size `N`.
pub(super) trait Job {
    type Output;

    /// Whether the work can use more than 256 lanes.
    #[cfg_attr(not(target_arch = "x86_64"), allow(dead_code, reason = "only AVX-512 has more"))]
    const WIDENS: bool;

    fn size(&self) -> Size;

    /// `none` is a word with no lane set.
    fn run<W: Word, const N: usize>(self, none: W) -> Self::Output;
}

/// Runs `job` on the words of `simd`.
pub(super) fn dispatch<J: Job>(simd: Simd, job: J) -> J::Output {
    #[allow(unused_imports, reason = "each target uses a part")]
    use {
        super::word::Vector,
        fearless_simd::{Level, u64x4, u64x8},
    };

    match simd.level() {
        #[cfg(target_arch = "x86_64")]
        Some(Level::Avx512(token)) if const { J::WIDENS } => {
            sized(job, Vector::<_, u64x8<_>>::zero(token))
        }
        #[cfg(target_arch = "x86_64")]
        Some(Level::Avx512(token)) if const { !J::WIDENS } => {
            sized(job, Vector::<_, u64x4<_>>::zero(token))
        }
        #[cfg(target_arch = "x86_64")]
        Some(Level::Avx2(token)) => sized(job, Vector::<_, u64x4<_>>::zero(token)),
        #[cfg(target_arch = "aarch64")]
        Some(Level::Neon(token)) => sized(job, Vector::<_, u64x4<_>>::zero(token)),
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        Some(Level::WasmSimd128(token)) => sized(job, Vector::<_, u64x4<_>>::zero(token)),
        _ => sized(job, Portable::default()),
    }
}

pub(super) fn sized<J: Job, W: Word>(job: J, none: W) -> J::Output {
    if job.size() == Size::NINE { job.run::<W, NINE>(none) } else { job.run::<W, ANY_SIZE>(none) }
}
