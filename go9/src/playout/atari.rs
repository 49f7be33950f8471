//! Finding every chain in atari, in all lanes at once.
//!
//! Each point has a code: a set of bits, as many as every other point's but not the same ones. A
//! flood for each bit gives every chain the union of the codes of its liberties. The union has more
//! bits than a code exactly when the chain has two liberties or more.

use super::boards::Boards;
use super::number::Number;
use super::plane::{Grid, Links, Plane};
use super::word::Word;

pub(super) struct AtariFinder<W, const N: usize> {
    codes: Plane<u16, N>,
    /// One plane for each bit of the codes.
    unions: Vec<Plane<W, N>>,
    liberties: Plane<W, N>,
}

impl<W: Word, const N: usize> AtariFinder<W, N> {
    /// There are 126 ways to choose 4 bits of 9, and 462 to choose 5 of 11.
    const LENGTH: usize = if Grid::<N>::IS_NINE { 9 } else { 11 };
    const WEIGHT: usize = Self::LENGTH / 2;

    pub fn new(none: W, grid: Grid<N>) -> Self {
        let mut codes = Plane::new(0);
        let all_codes =
            (0..1u16 << Self::LENGTH).filter(|c| c.count_ones() as usize == Self::WEIGHT);
        let all_codes: Vec<u16> = all_codes.collect();
        for (index, at) in grid.rows().flatten().enumerate() {
            // A stride that shares no factor with either number scatters each bit over the board,
            // which keeps the floods short.
            codes[at] = all_codes[index * 47 % all_codes.len()];
        }
        let unions = (0..Self::LENGTH).map(|_| Plane::new(none)).collect();
        Self { codes, unions, liberties: Plane::new(none) }
    }

    /// Sets `in_atari` to the stones of either side whose chain has one liberty.
    #[inline(always)]
    pub fn find(&mut self, boards: &Boards<W, N>, links: &Links<W, N>, in_atari: &mut Plane<W, N>) {
        let (grid, none) = (boards.grid, boards.empty.none());
        let masks = [none, !none];
        let unions = &mut self.unions[..Self::LENGTH];
        for (bit, union) in unions.iter_mut().enumerate() {
            for row in grid.rows() {
                for at in row {
                    let has_bit = masks[usize::from(self.codes[at] >> bit & 1)];
                    self.liberties[at] = boards.empty[at] & has_bit;
                }
            }
            for row in grid.rows() {
                for at in row {
                    union[at] = self.liberties.beside(at);
                }
            }
            links.flood(grid, union);
        }
        for row in grid.rows() {
            for at in row {
                let mut bits = Number::<W, 4>::zero(none);
                for union in &*unions {
                    bits.increment(union[at]);
                }
                in_atari[at] = bits.below(Self::WEIGHT + 1) & !boards.empty[at];
            }
        }
    }
}
