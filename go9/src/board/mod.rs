//! Points, colours, point sets, and what a stone does to a board.

mod color;
mod diagram;
mod pass_alive;
mod point;
mod point_set;
mod size;
mod stones;
mod symmetry;

pub use color::{ByColor, Color};
pub use point::{Move, Point};
pub use point_set::{PointSet, Points};
pub use size::{Size, SizeError};
pub use stones::{Board, BoardError};
pub(crate) use stones::{Removed, mix};
pub(crate) use symmetry::Symmetry;
