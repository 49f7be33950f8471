//! A stream of random bits for every playout.

use rand_pcg::Pcg64Mcg;
use rand_pcg::rand_core::{Rng, SeedableRng};

use super::number::Number;
use super::word::Word;

/// How many bits of a roll choose among the candidates for a move.
pub(super) const PICK_BITS: usize = 16;

/// The state that playout number `playout` starts its stream with. Never zero.
pub(super) fn first_state(seed: u64, playout: u64) -> u64 {
    let base = Pcg64Mcg::seed_from_u64(seed).next_u64();
    Pcg64Mcg::seed_from_u64(base.wrapping_add(playout)).next_u64().max(1)
}

/// Marsaglia's xorshift64 in every lane. With the bits in separate words, its shifts are free.
pub(super) struct Dice<W>([W; 64]);

impl<W: Word> Dice<W> {
    pub fn new(none: W) -> Self {
        Self([none; 64])
    }

    /// Gives `lane` the stream of playout number `playout`.
    #[inline(always)]
    pub fn seed(&mut self, lane: usize, seed: u64, playout: u64) {
        let state = first_state(seed, playout);
        for (index, bit) in self.0.iter_mut().enumerate() {
            bit.set(lane, state >> index & 1 == 1);
        }
    }

    #[inline(always)]
    pub fn roll(&mut self) {
        let bits = &mut self.0;
        for index in (13..64).rev() {
            bits[index] = bits[index] ^ bits[index - 13];
        }
        for index in 0..57 {
            bits[index] = bits[index] ^ bits[index + 7];
        }
        for index in (17..64).rev() {
            bits[index] = bits[index] ^ bits[index - 17];
        }
    }

    /// The top bits of this roll, as a fraction below one.
    #[inline(always)]
    pub fn fraction(&self) -> &[W] {
        &self.0[64 - PICK_BITS..]
    }

    /// Each lane with a chance of `sixteenths` in 16. A roll holds twelve such `draw`s.
    #[inline(always)]
    pub fn chance(&self, draw: usize, sixteenths: u8) -> W {
        let bits = &self.0[4 * draw..];
        Number([bits[0], bits[1], bits[2], bits[3]]).below(sixteenths.into())
    }
}
