//! The library's small values, to and from the classes of `python/go9/_values.py`.
//!
//! Most of those classes are strings, so one conversion takes both a `Point` and `"E5"`.

use std::fmt::Display;
use std::str::FromStr;

use go9::{
    Action, Color, Date, Decision, Komi, Level, Move, Outcome, Point, PointSet, Rank, Rules, Size,
    Status,
};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyFrozenSet, PyString, PyTuple};
use pyo3::{IntoPyObjectExt, PyTypeInfo, intern};

use crate::errors::{Failure, Fallible, setup_error, word};

/// A value of the library as an argument or a result.
#[derive(Clone, Copy, Default)]
pub struct Value<T>(pub T);

pub type Object<'py> = Bound<'py, PyAny>;

/// Something that Python defines, imported on first use.
macro_rules! imported {
    ($py:expr, $module:literal, $name:literal) => {{
        static FOUND: pyo3::sync::PyOnceLock<Py<PyAny>> = pyo3::sync::PyOnceLock::new();
        FOUND.import($py, $module, $name)
    }};
}
pub(crate) use imported;

pub trait FromPython: Sized {
    fn from_python(object: &Object<'_>) -> Fallible<Self>;
}

pub trait ToPython {
    fn to_python(self, py: Python<'_>) -> PyResult<Object<'_>>;
}

impl<'a, 'py, T: FromPython> FromPyObject<'a, 'py> for Value<T> {
    type Error = Failure;

    fn extract(object: Borrowed<'a, 'py, PyAny>) -> Fallible<Self> {
        T::from_python(&object).map(Self)
    }
}

impl<'py, T: ToPython> IntoPyObject<'py> for Value<T> {
    type Target = PyAny;
    type Output = Object<'py>;
    type Error = PyErr;

    fn into_pyobject(self, py: Python<'py>) -> PyResult<Object<'py>> {
        self.0.to_python(py)
    }
}

pub fn wrong_type(object: &Object<'_>, expected: &str) -> Failure {
    match object.get_type().name() {
        Ok(found) => PyTypeError::new_err(format!("expected {expected}, not {found}")).into(),
        Err(error) => error.into(),
    }
}

fn parse<T: FromStr>(object: &Object<'_>, expected: &str) -> Fallible<T>
where
    Failure: From<T::Err>,
{
    let text = object.cast::<PyString>().map_err(|_| wrong_type(object, expected))?;
    Ok(text.to_str()?.parse()?)
}

macro_rules! from_text {
    ($($type:ty: $expected:literal,)+) => {$(
        impl FromPython for $type {
            fn from_python(object: &Object<'_>) -> Fallible<Self> {
                parse(object, $expected)
            }
        }
    )+};
}

from_text! {
    Action: "an action such as 'E5' or 'undo'",
    Color: "'black' or 'white'",
    Level: "'easy', 'medium' or 'hard'",
    Move: "a move such as 'E5' or 'pass'",
    Outcome: "a result such as 'B+3.5'",
    Point: "a point such as 'E5'",
    Rank: "a rank such as '12k' or '2d'",
    Rules: "rules such as 'japanese'",
}

impl FromPython for PointSet {
    fn from_python(object: &Object<'_>) -> Fallible<Self> {
        if object.is_instance_of::<PyString>() {
            return parse(object, "points");
        }
        object.try_iter()?.map(|point| Point::from_python(&point?)).collect()
    }
}

impl FromPython for Size {
    fn from_python(object: &Object<'_>) -> Fallible<Self> {
        let text = if let Ok(text) = object.cast::<PyString>() {
            text.to_str()?.to_owned()
        } else if let Ok([columns, rows]) = object.extract::<[Object<'_>; 2]>() {
            if let (Ok(columns), Ok(rows)) = (columns.extract(), rows.extract()) {
                return Ok(Self::new(columns, rows)?);
            }
            format!("{}x{}", digits(&columns)?, digits(&rows)?)
        } else {
            digits(object).map_err(|_| wrong_type(object, "a size such as 9 or (13, 7)"))?
        };
        Ok(text.parse()?)
    }
}

/// Any integer, NumPy's included, as text. That lets an error quote one of any length.
pub fn digits(object: &Object<'_>) -> PyResult<String> {
    Ok(imported!(object.py(), "operator", "index")?.call1((object,))?.to_string())
}

macro_rules! from_whole_number {
    ($($type:ty),+) => {$(
        impl FromPython for $type {
            fn from_python(object: &Object<'_>) -> Fallible<Self> {
                let number = digits(object)?;
                number.parse().map_err(|_| {
                    let fault = if number.starts_with('-') { "negative" } else { "too large" };
                    setup_error(format!("{number} is not allowed: it is {fault}"))
                })
            }
        }
    )+};
}

from_whole_number!(u32, u64, usize);

impl FromPython for Komi {
    fn from_python(object: &Object<'_>) -> Fallible<Self> {
        Ok(Self::new(object.extract()?)?)
    }
}

impl FromPython for Date {
    fn from_python(object: &Object<'_>) -> Fallible<Self> {
        let is_date = object.is_instance(imported!(object.py(), "datetime", "date")?)?;
        let text = if is_date { object.str()?.into_any() } else { object.clone() };
        parse(&text, "a date such as '2027-01-01'")
    }
}

/// An instance of a subclass of `Base` that skips the subclass's checks, which would call us again.
fn unchecked<'py, Base: PyTypeInfo>(
    class: &Object<'py>,
    content: impl IntoPyObject<'py>,
) -> PyResult<Object<'py>> {
    let py = class.py();
    py.get_type::<Base>().call_method1(intern!(py, "__new__"), (class, content))
}

fn as_text<'py>(class: &Object<'py>, value: impl Display) -> PyResult<Object<'py>> {
    unchecked::<PyString>(class, value.to_string())
}

/// Every point is made once, so that returning one allocates nothing.
fn shared_points(py: Python<'_>) -> PyResult<&'static [Py<PyAny>]> {
    static POINTS: PyOnceLock<Vec<Py<PyAny>>> = PyOnceLock::new();
    let points = POINTS.get_or_try_init(py, || {
        let class = imported!(py, "go9", "Point")?;
        let all = (0..Size::MAX * Size::MAX).flat_map(|i| Point::new(i % Size::MAX, i / Size::MAX));
        all.map(|point| Ok(as_text(class, point)?.unbind())).collect::<PyResult<_>>()
    })?;
    Ok(points)
}

impl ToPython for Point {
    #[inline]
    fn to_python(self, py: Python<'_>) -> PyResult<Object<'_>> {
        Ok(shared_points(py)?[self.row() * Size::MAX + self.column()].bind(py).clone())
    }
}

impl ToPython for Move {
    #[inline]
    fn to_python(self, py: Python<'_>) -> PyResult<Object<'_>> {
        match self {
            Self::Play(point) => point.to_python(py),
            Self::Pass => imported!(py, "go9", "PASS").cloned(),
        }
    }
}

impl ToPython for &[Move] {
    fn to_python(self, py: Python<'_>) -> PyResult<Object<'_>> {
        Ok(PyTuple::new(py, self.iter().copied().map(Value))?.into_any())
    }
}

impl ToPython for Color {
    fn to_python(self, py: Python<'_>) -> PyResult<Object<'_>> {
        match self {
            Self::Black => imported!(py, "go9", "BLACK").cloned(),
            Self::White => imported!(py, "go9", "WHITE").cloned(),
        }
    }
}

impl ToPython for PointSet {
    fn to_python(self, py: Python<'_>) -> PyResult<Object<'_>> {
        let points = PyTuple::new(py, self.iter().map(Value))?;
        unchecked::<PyFrozenSet>(imported!(py, "go9", "PointSet")?, points)
    }
}

impl ToPython for Size {
    fn to_python(self, py: Python<'_>) -> PyResult<Object<'_>> {
        unchecked::<PyTuple>(imported!(py, "go9", "Size")?, (self.columns(), self.rows()))
    }
}

impl ToPython for Rules {
    fn to_python(self, py: Python<'_>) -> PyResult<Object<'_>> {
        as_text(imported!(py, "go9", "Rules")?, self)
    }
}

impl ToPython for Rank {
    fn to_python(self, py: Python<'_>) -> PyResult<Object<'_>> {
        as_text(imported!(py, "go9", "Rank")?, self)
    }
}

impl ToPython for Decision {
    fn to_python(self, py: Python<'_>) -> PyResult<Object<'_>> {
        match self {
            Self::Move(mv) => mv.to_python(py),
            Self::Resign => self.to_string().into_bound_py_any(py),
        }
    }
}

impl ToPython for Outcome {
    fn to_python(self, py: Python<'_>) -> PyResult<Object<'_>> {
        as_text(imported!(py, "go9", "Outcome")?, self)
    }
}

impl ToPython for Level {
    fn to_python(self, py: Python<'_>) -> PyResult<Object<'_>> {
        imported!(py, "go9", "Level")?.call1((self.name(),))
    }
}

impl ToPython for Status {
    fn to_python(self, py: Python<'_>) -> PyResult<Object<'_>> {
        imported!(py, "go9", "Status")?.call1((word(self),))
    }
}

impl ToPython for Action {
    fn to_python(self, py: Python<'_>) -> PyResult<Object<'_>> {
        match self {
            Self::Move(mv) => mv.to_python(py),
            other => other.to_string().into_bound_py_any(py),
        }
    }
}

impl ToPython for Date {
    fn to_python(self, py: Python<'_>) -> PyResult<Object<'_>> {
        imported!(py, "datetime", "date")?.call1((self.year(), self.month(), self.day()))
    }
}

/// JSON that is given as `str` or `bytes`.
pub fn json_bytes(json: &Object<'_>) -> Fallible<Vec<u8>> {
    if let Ok(text) = json.cast::<PyString>() {
        return Ok(text.to_str()?.into());
    }
    Ok(json.extract::<PyBackedBytes>().map_err(|_| wrong_type(json, "str or bytes"))?.to_vec())
}
