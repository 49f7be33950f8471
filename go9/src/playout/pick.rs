//! One point a lane, drawn evenly from a plane of candidates.

use super::dice::Dice;
use super::number::Number;
use super::plane::{Cell, Grid, Plane};
use super::word::Word;

/// At most one point in every lane, held as its row and its column.
#[derive(Clone, Copy)]
pub(super) struct Pick<W, const N: usize> {
    pub rows: [W; N],
    pub columns: [W; N],
    /// The lanes that have a point.
    pub found: W,
}

impl<W: Word, const N: usize> Pick<W, N> {
    #[inline(always)]
    pub fn nothing(none: W) -> Self {
        Self { rows: [none; N], columns: [none; N], found: none }
    }

    /// Of a lane's `n` candidates in board order, takes number `floor(n * fraction)`.
    #[inline(always)]
    pub fn draw(grid: Grid<N>, candidates: &Plane<W, N>, dice: &Dice<W>) -> Self {
        if Grid::<N>::IS_NINE {
            Self::draw_with::<4, 7>(grid, candidates, dice)
        } else {
            Self::draw_with::<5, 9>(grid, candidates, dice)
        }
    }

    /// The constants are the bits needed to count the points of a row and of the board.
    #[inline(always)]
    fn draw_with<const ROW: usize, const BOARD: usize>(
        grid: Grid<N>,
        candidates: &Plane<W, N>,
        dice: &Dice<W>,
    ) -> Self {
        let none = candidates.none();
        let mut in_row = [Number::<W, ROW>::zero(none); N];
        let mut total = Number::<W, BOARD>::zero(none);
        for row in grid.row_numbers() {
            let mut count = Number::zero(none);
            for at in grid.row(row) {
                count.increment(candidates[at]);
            }
            total.add(&count.0);
            in_row[row] = count;
        }

        let mut pick = Self::nothing(none);
        let mut rank = total.scaled(dice.fraction());
        let mut rank_in_row = Number::<W, ROW>::zero(none);
        let mut chosen_row = [none; N];
        for row in grid.row_numbers() {
            let before = rank;
            let here = rank.subtract(&in_row[row].0) & !pick.found;
            for bit in 0..ROW {
                rank_in_row.0[bit] = rank_in_row.0[bit] | (before.0[bit] & here);
            }
            for at in grid.row(row) {
                chosen_row[at.column] = chosen_row[at.column] | (candidates[at] & here);
            }
            pick.rows[row] = here;
            pick.found = pick.found | here;
        }
        // A row has too few points for the rank to wrap round twice.
        for at in grid.row(1) {
            pick.columns[at.column] = rank_in_row.decrement(chosen_row[at.column]);
        }
        pick
    }

    /// The lanes whose point is `at`.
    #[inline(always)]
    pub fn is(&self, at: Cell) -> W {
        self.rows[at.row] & self.columns[at.column]
    }
}
