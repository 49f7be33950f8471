//! What happens in a game, to and from Python: moves as text or actions, and `go9.Step`.

use go9::batch::move_of;
use go9::{Move, Size, Step};
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyString};

use crate::board::Board;
use crate::errors::{Fallible, off_board_action, word};
use crate::values::{FromPython, Object, ToPython, Value, digits, imported, wrong_type};

/// A move such as `"E5"`, or an index into the legal mask, which only a size makes a move.
pub enum MoveOrAction {
    Move(Move),
    Action(usize),
    /// The digits of an action that no board has.
    Beyond(String),
}

impl FromPython for MoveOrAction {
    #[inline]
    fn from_python(object: &Object<'_>) -> Fallible<Self> {
        if object.is_instance_of::<PyString>() {
            return Move::from_python(object).map(Self::Move);
        }
        let refusal = || wrong_type(object, "a move such as 'E5' or 'pass', or an action's index");
        if object.is_instance_of::<PyBool>() {
            return Err(refusal());
        }
        let beyond = |_| digits(object).map(Self::Beyond).map_err(|_| refusal());
        object.extract().map(Self::Action).or_else(beyond)
    }
}

impl MoveOrAction {
    #[inline]
    pub fn on(self, size: Size) -> Fallible<Move> {
        match self {
            Self::Move(mv) => Ok(mv),
            Self::Action(index) => {
                move_of(size, index).ok_or_else(|| off_board_action(index, size))
            }
            Self::Beyond(digits) => Err(off_board_action(digits, size)),
        }
    }
}

impl ToPython for Step {
    fn to_python(self, py: Python<'_>) -> PyResult<Object<'_>> {
        let (class, none) = (imported!(py, "go9", "Step")?, None::<bool>);
        match self {
            Self::Move(color, mv) => class.call1(("move", Value(color), Value(mv))),
            Self::Edit(board, color) => class.call1(("edit", Value(color), none, Board(board))),
            Self::Declare(result) => class.call1(("declare", none, none, none, Value(result))),
            Self::Agree(result, dead) => {
                class.call1(("agree", none, none, none, Value(result), Value(dead)))
            }
            _ => class.call1((word(self),)),
        }
    }
}
