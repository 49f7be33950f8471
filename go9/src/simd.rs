//! Choosing the vector instruction set.

use std::fmt;

use fearless_simd::Level;

/// A vector instruction set that this machine has. It changes speed, never a result.
#[derive(Clone, Copy, Debug)]
pub struct Simd {
    name: &'static str,
    level: Option<Level>,
}

impl Simd {
    /// Portable code, which every machine runs.
    pub const SCALAR: Self = Self { name: "scalar", level: None };

    /// The fastest instruction set here that the variable `GO9_SIMD` allows.
    ///
    /// The variable caps the choice at `scalar`, `avx2`, `avx512` or `neon`. A name that this
    /// machine lacks caps nothing.
    pub fn detect() -> Self {
        let cap = std::env::var("GO9_SIMD").unwrap_or_default();
        let capped = Self::available().find(|simd| simd.name.eq_ignore_ascii_case(cap.trim()));
        capped.or_else(|| Self::available().last()).unwrap_or(Self::SCALAR)
    }

    /// Every instruction set that this machine has, slowest first.
    pub fn available() -> impl Iterator<Item = Self> {
        let best = Level::new();
        let vectors: [Option<(&str, Level)>; _] = [
            #[cfg(target_arch = "x86_64")]
            best.as_avx2().map(|token| ("avx2", Level::Avx2(token))),
            #[cfg(target_arch = "x86_64")]
            best.as_avx512().map(|token| ("avx512", Level::Avx512(token))),
            #[cfg(target_arch = "aarch64")]
            best.as_neon().map(|token| ("neon", Level::Neon(token))),
            cfg!(all(target_arch = "wasm32", target_feature = "simd128")).then_some(("wasm", best)),
        ];
        let vectors = vectors.into_iter().flatten();
        let vectors = vectors.map(|(name, level)| Self { name, level: Some(level) });
        std::iter::once(Self::SCALAR).chain(vectors)
    }

    /// `scalar`, `avx2`, `avx512`, `neon` or `wasm`.
    pub const fn name(self) -> &'static str {
        self.name
    }

    /// The proof that the instructions exist, or `None` for portable code.
    pub(crate) const fn level(self) -> Option<Level> {
        self.level
    }
}

impl PartialEq for Simd {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Eq for Simd {}

impl fmt::Display for Simd {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name)
    }
}
