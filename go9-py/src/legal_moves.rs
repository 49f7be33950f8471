//! `go9.LegalMoves`. Filling a list would take longer than playing the move that is drawn from it.

use go9::{Move, PointSet};
use pyo3::exceptions::{PyIndexError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyIterator, PyList, PySlice, PyTuple, PyType};

use crate::pickle::{self, Reduced};
use crate::values::{FromPython, Object, ToPython, Value};

/// The legal moves of a position: its points by row from the bottom, and then the pass.
///
/// It is a read-only sequence that equals the list of its moves. Playing on does not change it.
#[pyclass(module = "go9", frozen, sequence)]
pub struct LegalMoves {
    points: PointSet,
    /// One more than there are points, unless the game is over.
    length: usize,
}

impl LegalMoves {
    pub fn of(game: &go9::Game) -> Self {
        let points = game.legal_points();
        let may_pass = !points.is_empty() || game.check(Move::Pass).is_ok();
        Self { points, length: points.len() + usize::from(may_pass) }
    }

    fn moves(&self) -> impl Iterator<Item = Move> {
        self.points.iter().map(Move::Play).chain([Move::Pass]).take(self.length)
    }

    fn list<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        PyList::new(py, self.moves().map(Value).collect::<Vec<_>>())
    }

    fn place_of(&self, mv: &Object<'_>) -> Option<usize> {
        let wanted = Move::from_python(mv).ok()?;
        self.moves().position(|mv| mv == wanted)
    }
}

#[pymethods]
impl LegalMoves {
    /// The place of a move. Raises `ValueError` if it is not legal.
    #[pyo3(signature = (value, start = 0, stop = isize::MAX, /))]
    fn index(&self, value: &Object<'_>, start: isize, stop: isize) -> PyResult<usize> {
        let range = PySlice::new(value.py(), start, stop, 1).indices(self.length.cast_signed())?;
        let is_within = |place: &usize| (range.start..range.stop).contains(&place.cast_signed());
        let missing = || PyValueError::new_err(format!("{value} is not among these moves"));
        self.place_of(value).filter(is_within).ok_or_else(missing)
    }

    /// 1 for a legal move, and otherwise 0.
    #[pyo3(signature = (value, /))]
    fn count(&self, value: &Object<'_>) -> usize {
        self.__contains__(value).into()
    }

    fn __len__(&self) -> usize {
        self.length
    }

    fn __getitem__<'py>(&self, index: &Object<'py>) -> PyResult<Object<'py>> {
        if index.is_instance_of::<PySlice>() {
            return self.list(index.py())?.as_any().get_item(index);
        }
        let number: isize = index.extract()?;
        let place = if number < 0 { self.length } else { 0 }.checked_add_signed(number);
        let place = place.filter(|&place| place < self.length);
        let place = place.ok_or_else(|| PyIndexError::new_err("there is no such legal move"))?;
        self.points.iter().nth(place).map_or(Move::Pass, Move::Play).to_python(index.py())
    }

    fn __contains__(&self, value: &Object<'_>) -> bool {
        self.place_of(value).is_some()
    }

    fn __iter__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyIterator>> {
        self.list(py)?.try_iter()
    }

    fn __eq__<'py>(&self, other: &Object<'py>) -> PyResult<Object<'py>> {
        let list = self.list(other.py())?;
        let is_comparable = other.is_instance_of::<Self>() || other.is_instance_of::<PyTuple>();
        let other = if is_comparable { list.get_type().call1((other,))? } else { other.clone() };
        list.call_method1("__eq__", (other,))
    }

    fn __repr__(&self) -> String {
        let moves: Vec<_> = self.moves().map(|mv| mv.to_string()).collect();
        format!("<LegalMoves: {}>", if moves.is_empty() { "none".into() } else { moves.join(" ") })
    }

    fn __reduce__<'py>(slf: &Bound<'py, Self>) -> Reduced<'py, String> {
        pickle::reduce_to_json(slf, &(slf.get().points, slf.get().length > 0))
    }

    #[classmethod]
    fn _restore(_class: &Bound<'_, PyType>, json: &str) -> PyResult<Self> {
        let (points, may_pass): (PointSet, bool) = pickle::from_json(json)?;
        Ok(Self { points, length: points.len() + usize::from(may_pass) })
    }
}
