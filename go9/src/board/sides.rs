//! A board as the side that moves sees it, in as few words as its size needs.

use super::words::Words;
use super::{Board, Color};

/// Calls a method with the number of words that a board of this size needs.
macro_rules! in_fewest_words {
    ($size:expr, $receiver:ident.$method:ident($($argument:expr),*)) => {
        if $size.rows() <= $crate::board::NARROW_ROWS {
            $receiver.$method::<{ $crate::board::NARROW }>($($argument),*)
        } else {
            $receiver.$method::<{ $crate::board::WIDE }>($($argument),*)
        }
    };
}
pub(crate) use in_fewest_words;

#[derive(Clone, Copy)]
pub(crate) struct Sides<const N: usize> {
    pub own: Words<N>,
    pub enemy: Words<N>,
    pub empty: Words<N>,
}

impl<const N: usize> Sides<N> {
    #[inline(always)]
    pub fn of(board: &Board, color: Color) -> Self {
        let (own, enemy) = (board.stones(color).words(), board.stones(color.opponent()).words());
        Self { own, enemy, empty: board.size().all().words() - own - enemy }
    }

    /// Plays `stone` as [`Board::place`] does, and returns the captured and the suicided stones.
    /// Knowing what is `in_atari` spares it the search for liberties.
    #[inline(always)]
    pub fn place(&mut self, stone: Words<N>, in_atari: Words<N>) -> [Words<N>; 2] {
        let around = stone.spread();
        let [mut captured, mut suicided] = [Words::EMPTY; 2];
        if around.intersects(self.enemy & in_atari) {
            captured = around.flood(self.enemy & in_atari);
        } else if !around.intersects(self.empty | (self.own - in_atari)) {
            suicided = stone.flood(self.own | stone);
        }
        self.own = (self.own | stone) - suicided;
        self.enemy -= captured;
        self.empty = (self.empty - stone) | captured | suicided;
        [captured, suicided]
    }

    /// The whole of each chain that has a stone in `seeds` and at most one liberty.
    #[inline(always)]
    pub fn in_atari(&self, seeds: Words<N>) -> Words<N> {
        let mut safe = self.empty.spread_twice();
        let mut rest = (seeds & (self.own | self.enemy)) - safe;
        let mut found = Words::EMPTY;
        while !rest.is_empty() {
            let mut chain = rest.lowest();
            let stones = if chain.intersects(self.own) { self.own } else { self.enemy };
            loop {
                let around = chain.spread();
                let more = around & (stones - chain);
                let is_safe = (around & self.empty).has_several() | more.intersects(safe);
                chain |= more;
                if is_safe {
                    safe |= chain;
                    break;
                }
                if more.is_empty() {
                    found |= chain;
                    break;
                }
            }
            rest -= chain;
        }
        found
    }
}
