//! The one of a board's sixteen turned, mirrored and recoloured copies that stands for them all, so
//! that they get the same count.

use crate::board::{Board, Color, PointSet, Size, Symmetry};

pub(super) struct Canonical {
    pub board: Board,
    /// Of the board that it was made from.
    size: Size,
    turn: Symmetry,
    is_recolored: bool,
}

impl Canonical {
    pub fn of(board: &Board) -> Self {
        let size = board.size();
        let copies = [(*board, false), (board.recolored(), true)].into_iter().flat_map(
            |(copy, is_recolored)| {
                Symmetry::all().map(move |turn| Self {
                    board: turn.board(&copy),
                    size,
                    turn,
                    is_recolored,
                })
            },
        );
        copies.min_by_key(|copy| copy.board.stable_hash()).expect("there are sixteen copies")
    }

    pub fn turn(&self, points: PointSet) -> PointSet {
        self.turn.points(self.size, points)
    }

    pub fn turn_back(&self, points: PointSet) -> PointSet {
        self.size.points().filter(|&p| points.contains(self.turn.point(self.size, p))).collect()
    }

    /// The colour that stands for `color`, either way.
    pub fn color(&self, color: Color) -> Color {
        if self.is_recolored { color.opponent() } else { color }
    }
}
