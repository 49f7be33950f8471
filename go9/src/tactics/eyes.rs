//! Eyes, true and false.

use crate::board::{Board, Color, PointSet};

/// The largest nakade, or killing shape, has six points. An eye space of more lives.
pub(crate) const ROOM_FOR_TWO_EYES: usize = 7;

impl Board {
    /// The empty points with nothing but stones of `color` beside them. Some may be false eyes.
    pub(crate) fn eyes(&self, color: Color) -> PointSet {
        self.empty() - (self.size().all() - self.stones(color)).adjacent()
    }

    /// The false eyes that `color` will have to fill once the dame are gone. Stones in `seki` keep
    /// theirs.
    pub(crate) fn false_eyes(&self, color: Color, seki: PointSet) -> PointSet {
        let inside = self.enclosed(color);
        let mut filled = PointSet::EMPTY;
        loop {
            let (stones, open) = ((self.stones(color) - seki) | filled, inside - filled);
            // A chain joined to nothing by its last liberty has one eye, not a false one.
            let forced = stones.components().find_map(|chain| {
                let liberty = chain.adjacent() & open;
                let connects = liberty.len() == 1 && liberty.adjacent().intersects(stones - chain);
                connects.then_some(liberty)
            });
            match forced {
                Some(liberty) => filled |= liberty,
                None => return filled,
            }
        }
    }
}
