//! Arithmetic on one small number a lane.

use super::word::Word;

/// An unsigned number in every lane, lowest bit first.
#[derive(Clone, Copy)]
pub(super) struct Number<W, const BITS: usize>(pub [W; BITS]);

impl<W: Word, const BITS: usize> Number<W, BITS> {
    #[inline(always)]
    pub fn zero(none: W) -> Self {
        Self([none; BITS])
    }

    /// Adds one in `lanes`, and returns those that overflowed.
    #[inline(always)]
    pub fn increment(&mut self, lanes: W) -> W {
        let mut carry = lanes;
        for bit in &mut self.0 {
            (*bit, carry) = (*bit ^ carry, *bit & carry);
        }
        carry
    }

    /// Takes one away in `lanes`, and returns those that went below zero.
    #[inline(always)]
    pub fn decrement(&mut self, lanes: W) -> W {
        let mut borrow = lanes;
        for bit in &mut self.0 {
            (*bit, borrow) = (*bit ^ borrow, !*bit & borrow);
        }
        borrow
    }

    /// Adds a number that has no more bits than this one, and returns the carry.
    #[inline(always)]
    pub fn add(&mut self, other: &[W]) -> W {
        let mut carry = self.0[0].none();
        for index in 0..BITS {
            let (mine, theirs) = (self.0[index], other.get(index).copied().unwrap_or(carry.none()));
            let half = mine ^ theirs;
            self.0[index] = half ^ carry;
            carry = (mine & theirs) | (half & carry);
        }
        carry
    }

    /// Subtracts a number that has no more bits than this one, and returns the borrow.
    #[inline(always)]
    pub fn subtract(&mut self, other: &[W]) -> W {
        let mut borrow = self.0[0].none();
        for index in 0..BITS {
            let (mine, theirs) =
                (self.0[index], other.get(index).copied().unwrap_or(borrow.none()));
            let half = mine ^ theirs;
            self.0[index] = half ^ borrow;
            borrow = (!mine & theirs) | (!half & borrow);
        }
        borrow
    }

    /// This number times a binary fraction, rounded down.
    #[inline(always)]
    pub fn scaled(&self, fraction: &[W]) -> Self {
        let mut product = Self::zero(self.0[0].none());
        for &bit in fraction {
            let mut term = self.0;
            for digit in &mut term {
                *digit = *digit & bit;
            }
            let carry = product.add(&term);
            for index in 1..BITS {
                product.0[index - 1] = product.0[index];
            }
            product.0[BITS - 1] = carry;
        }
        product
    }

    /// The lanes that hold `value`.
    #[inline(always)]
    pub fn equals(&self, value: usize) -> W {
        let mut differs = self.0[0].none();
        for (index, &bit) in self.0.iter().enumerate() {
            differs = differs | if value >> index & 1 == 1 { !bit } else { bit };
        }
        !differs
    }

    /// The lanes that hold less than `value`, which may be too large for `BITS`.
    #[inline(always)]
    pub fn below(&self, value: usize) -> W {
        let mut less = self.0[0].none();
        for (index, &bit) in self.0.iter().enumerate() {
            less = if value >> index & 1 == 1 { !bit | less } else { !bit & less };
        }
        if value >> BITS == 0 { less } else { !less.none() }
    }

    /// Sets the number to zero in `lanes`.
    #[inline(always)]
    pub fn clear(&mut self, lanes: W) {
        for bit in &mut self.0 {
            *bit = *bit & !lanes;
        }
    }
}

/// A count in every lane that stops at three.
#[derive(Clone, Copy)]
pub(super) struct AtLeast<W> {
    pub one: W,
    pub two: W,
    pub three: W,
}

impl<W: Word> AtLeast<W> {
    #[inline(always)]
    pub fn zero(none: W) -> Self {
        Self { one: none, two: none, three: none }
    }

    #[inline(always)]
    pub fn of([a, b, c, d]: [W; 4]) -> Self {
        Self {
            one: (a | b) | (c | d),
            two: (a & b) | (c & d) | ((a | b) & (c | d)),
            three: ((a & b) & (c | d)) | ((c & d) & (a | b)),
        }
    }

    #[inline(always)]
    pub fn increment(&mut self, lanes: W) {
        self.three = self.three | (self.two & lanes);
        self.two = self.two | (self.one & lanes);
        self.one = self.one | lanes;
    }

    #[inline(always)]
    pub fn exactly_one(self) -> W {
        self.one & !self.two
    }
}
