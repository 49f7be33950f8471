//! A machine word or vector in which every bit, or lane, belongs to a different playout.

use std::marker::PhantomData;
use std::ops::{BitAnd, BitOr, BitXor, Not};

use fearless_simd::{SimdInt, SimdMask};

/// The whole of what the playouts ask of an instruction set.
pub(super) trait Word:
    Copy
    + Send
    + Sync
    + 'static
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
{
    const LANES: usize;

    fn parts(&self) -> &[u64];

    fn parts_mut(&mut self) -> &mut [u64];

    /// Whether any lane is set.
    fn any(self) -> bool;

    /// Runs `work` with this word's instruction set. Only what is inlined into it gains.
    fn vectorize<R>(self, work: impl FnOnce() -> R) -> R;

    /// No lanes. A vector can only be made from another, which proves that the CPU has it.
    #[inline(always)]
    fn none(self) -> Self {
        self & !self
    }

    /// `yes` in these lanes and `no` in the others.
    #[inline(always)]
    fn select(self, yes: Self, no: Self) -> Self {
        no ^ (self & (yes ^ no))
    }

    #[inline(always)]
    fn count(self) -> u32 {
        self.parts().iter().map(|part| part.count_ones()).sum()
    }

    #[inline(always)]
    fn set(&mut self, lane: usize, value: bool) {
        let part = &mut self.parts_mut()[lane / 64];
        *part = *part & !(1 << (lane % 64)) | u64::from(value) << (lane % 64);
    }

    /// Calls `visit` with each lane that is set, in order.
    #[inline(always)]
    fn for_each_lane(self, mut visit: impl FnMut(usize)) {
        for (index, mut part) in self.parts().iter().copied().enumerate() {
            while part != 0 {
                visit(64 * index + part.trailing_zeros() as usize);
                part &= part - 1;
            }
        }
    }
}

/// 256 lanes in ordinary integers, for any machine.
#[derive(Clone, Copy, Default)]
pub(super) struct Portable([u64; 4]);

impl Word for Portable {
    const LANES: usize = 256;

    #[inline(always)]
    fn parts(&self) -> &[u64] {
        &self.0
    }

    #[inline(always)]
    fn parts_mut(&mut self) -> &mut [u64] {
        &mut self.0
    }

    #[inline(always)]
    fn any(self) -> bool {
        let [a, b, c, d] = self.0;
        (a | c) | (b | d) != 0
    }

    fn vectorize<R>(self, work: impl FnOnce() -> R) -> R {
        work()
    }
}

/// A vector `V` of the instruction set `S`.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub(super) struct Vector<S, V>(V, PhantomData<S>);

impl<S: fearless_simd::Simd, V: SimdInt<S, Element = u64>> Vector<S, V> {
    pub fn zero(simd: S) -> Self {
        Self(V::splat(simd, 0), PhantomData)
    }
}

impl<S: fearless_simd::Simd, V: SimdInt<S, Element = u64>> Word for Vector<S, V> {
    const LANES: usize = 64 * V::LEN;

    #[inline(always)]
    fn parts(&self) -> &[u64] {
        self.0.as_slice()
    }

    #[inline(always)]
    fn parts_mut(&mut self) -> &mut [u64] {
        self.0.as_mut_slice()
    }

    #[inline(always)]
    fn any(self) -> bool {
        self.0.simd_eq(0).any_false()
    }

    #[inline(always)]
    fn vectorize<R>(self, work: impl FnOnce() -> R) -> R {
        self.0.token().vectorize(work)
    }
}

macro_rules! operator {
    ($name:ident, $method:ident) => {
        impl<S, V: $name<Output = V>> $name for Vector<S, V> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(self.0.$method(other.0), PhantomData)
            }
        }

        impl $name for Portable {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                let ([a, b, c, d], [e, f, g, h]) = (self.0, other.0);
                Self([a.$method(e), b.$method(f), c.$method(g), d.$method(h)])
            }
        }
    };
}

operator!(BitAnd, bitand);
operator!(BitOr, bitor);
operator!(BitXor, bitxor);

impl<S, V: Not<Output = V>> Not for Vector<S, V> {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self(!self.0, PhantomData)
    }
}

impl Not for Portable {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        self ^ Self([u64::MAX; 4])
    }
}
