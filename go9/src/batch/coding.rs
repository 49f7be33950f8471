//! Colours and moves as the numbers in arrays.

use crate::{Color, Move, Size};

/// A colour as an `int8`: 1 for Black, -1 for White and 0 for neither.
pub fn sign(color: Option<Color>) -> u8 {
    color.map_or(0_i8, |color| if color == Color::Black { 1 } else { -1 }).cast_unsigned()
}

/// A move's action, which is its place in a legal mask: the points in reading order, then the pass.
pub fn action_of(size: Size, mv: Move) -> Option<usize> {
    mv.point().map_or(Some(size.area()), |point| size.index_of(point))
}

/// The move that an action stands for.
pub fn move_of(size: Size, action: usize) -> Option<Move> {
    if action == size.area() { Some(Move::Pass) } else { size.point_at(action).map(Move::Play) }
}
