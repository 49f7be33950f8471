//! The bits of a point set. Boards of up to nine rows need only half of them, so what runs on every
//! move is written once for any number of words.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Sub, SubAssign};

use super::Point;
use super::point::STRIDE;

/// The words of the largest board.
pub(crate) const WIDE: usize = 6;
/// The words of a board of at most [`NARROW_ROWS`] rows.
pub(crate) const NARROW: usize = 3;
pub(crate) const NARROW_ROWS: usize = NARROW * 64 / STRIDE;

/// The lowest `N` words of a [`PointSet`](super::PointSet).
#[derive(Clone, Copy)]
pub(crate) struct Words<const N: usize>(pub(super) [u64; N]);

impl<const N: usize> Words<N> {
    pub const EMPTY: Self = Self([0; N]);

    /// `array::from_fn`, which some build profiles fail to inline.
    #[inline(always)]
    pub(super) fn from_fn(mut word: impl FnMut(usize) -> u64) -> Self {
        let (mut words, mut i) = ([0; N], 0);
        while i < N {
            words[i] = word(i);
            i += 1;
        }
        Self(words)
    }

    /// Without an indexed store, so that the words can stay in registers.
    #[inline(always)]
    pub fn of(point: Point) -> Self {
        let (word, bit) = (point.bit() / 64, 1 << (point.bit() % 64));
        Self::from_fn(|i| if i == word { bit } else { 0 })
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    #[inline(always)]
    pub fn intersects(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    /// The set of the lowest point alone, found without a branch.
    #[inline(always)]
    pub fn lowest(self) -> Self {
        let mut borrow = true;
        Self::from_fn(|i| {
            let lowest = self.0[i] & !self.0[i].wrapping_sub(borrow.into());
            borrow &= self.0[i] == 0;
            lowest
        })
    }

    #[inline(always)]
    pub fn has_several(self) -> bool {
        !(self - self.lowest()).is_empty()
    }

    #[inline(always)]
    pub fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// Each point as a set of its own.
    #[inline(always)]
    pub fn singles(mut self) -> impl Iterator<Item = Self> {
        std::iter::from_fn(move || {
            let lowest = self.lowest();
            self -= lowest;
            (!lowest.is_empty()).then_some(lowest)
        })
    }

    /// The set moved one point each way. Some of the bits are no points.
    #[inline(always)]
    fn shifts(self) -> [Self; 4] {
        let below = |i: usize| if i > 0 { self.0[i - 1] } else { 0 };
        let above = |i: usize| if i + 1 < N { self.0[i + 1] } else { 0 };
        let up = |by: usize| Self::from_fn(|i| self.0[i] << by | below(i) >> (64 - by));
        let down = |by: usize| Self::from_fn(|i| self.0[i] >> by | above(i) << (64 - by));
        [up(1), down(1), up(STRIDE), down(STRIDE)]
    }

    /// The bits next to a point of the set.
    #[inline(always)]
    pub fn spread(self) -> Self {
        let [a, b, c, d] = self.shifts();
        a | b | c | d
    }

    /// The bits next to two or more points of the set.
    #[inline(always)]
    pub fn spread_twice(self) -> Self {
        let [a, b, c, d] = self.shifts();
        (a & b) | (c & d) | ((a | b) & (c | d))
    }

    #[inline(always)]
    pub fn flood(self, within: Self) -> Self {
        let mut reached = self & within;
        loop {
            let more = reached.spread() & (within - reached);
            if more.is_empty() {
                return reached;
            }
            reached |= more;
        }
    }
}

macro_rules! operator {
    ($trait:ident $method:ident, $assign_trait:ident $assign:ident, $combine:expr) => {
        impl<const N: usize> $trait for Words<N> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self::from_fn(|i| $combine(self.0[i], other.0[i]))
            }
        }

        impl<const N: usize> $assign_trait for Words<N> {
            #[inline(always)]
            fn $assign(&mut self, other: Self) {
                *self = self.$method(other);
            }
        }
    };
}

operator!(BitOr bitor, BitOrAssign bitor_assign, |a: u64, b: u64| a | b);
operator!(BitAnd bitand, BitAndAssign bitand_assign, |a: u64, b: u64| a & b);
operator!(BitXor bitxor, BitXorAssign bitxor_assign, |a: u64, b: u64| a ^ b);
operator!(Sub sub, SubAssign sub_assign, |a: u64, b: u64| a & !b);
