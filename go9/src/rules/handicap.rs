//! Where fixed handicap stones go.

use crate::board::{Point, PointSet, Size};

impl Size {
    /// The largest fixed handicap: 9 where both sides are odd and at least 9, 4 where both are at
    /// least 7, and otherwise 0.
    pub fn max_fixed_handicap(self) -> usize {
        let sides = [self.columns(), self.rows()];
        if sides.iter().any(|&side| side < 7) {
            0
        } else if sides.iter().all(|&side| side >= 9 && side % 2 == 1) {
            9
        } else {
            4
        }
    }

    /// The points of a fixed handicap as GTP lays them down, if `stones` is from 2 to
    /// [`max_fixed_handicap`](Self::max_fixed_handicap). A rectangle follows the rule for each side.
    pub fn fixed_handicap(self, stones: usize) -> Option<PointSet> {
        if !(2..=self.max_fixed_handicap()).contains(&stones) {
            return None;
        }
        let lines = |side: usize| {
            let near = if side < 13 { 2 } else { 3 };
            (near, side / 2, side - 1 - near)
        };
        let (left, center, right) = lines(self.columns());
        let (bottom, middle, top) = lines(self.rows());
        let around = [
            (left, bottom),
            (right, top),
            (left, top),
            (right, bottom),
            (left, middle),
            (right, middle),
            (center, bottom),
            (center, top),
        ];
        let in_center = (stones > 4 && stones % 2 == 1).then_some((center, middle));
        let around = around.into_iter().take(stones - usize::from(in_center.is_some()));
        around.chain(in_center).map(|(column, row)| Point::new(column, row)).collect()
    }
}
