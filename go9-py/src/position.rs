//! `go9.Position`.

use go9::{Color, Rules};
use pyo3::prelude::*;

use crate::board::Board;
use crate::values::{Object, Value};

/// All that a move or a count depends on. Games with equal positions get the same answers.
///
/// It is a key for caches within one process, and does not pickle.
#[pyclass(module = "go9", frozen, eq, hash)]
#[derive(PartialEq, Eq, Hash)]
pub struct Position(pub go9::Position);

#[pymethods]
impl Position {
    /// The stones.
    #[getter]
    fn board(&self) -> Board {
        Board(*self.0.board())
    }

    /// The side to move.
    #[getter]
    fn to_play(&self) -> Value<Color> {
        Value(self.0.to_play())
    }

    /// The rules.
    #[getter]
    fn rules(&self) -> Value<Rules> {
        Value(self.0.rules())
    }

    /// White's komi.
    #[getter]
    fn komi(&self) -> f64 {
        self.0.komi().to_f64()
    }

    fn __copy__(&self) -> Self {
        Self(self.0)
    }

    #[pyo3(signature = (_memo, /))]
    fn __deepcopy__(&self, _memo: &Object<'_>) -> Self {
        Self(self.0)
    }

    fn __repr__(&self) -> String {
        format!("<Position {}, {} to play>", self.0.board().size(), self.0.to_play())
    }
}
