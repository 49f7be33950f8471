//! NumPy arrays, made through bytes so that the package builds and imports without NumPy.

use go9::{Color, Move, Point, Size};
use pyo3::prelude::*;
use pyo3::types::{PyByteArray, PyBytes, PyTuple};

use crate::values::{Object, imported};

pub fn array<'py>(
    py: Python<'py>,
    dtype: &str,
    shape: &[usize],
    bytes: &[u8],
) -> PyResult<Object<'py>> {
    let arguments = (PyTuple::new(py, shape)?, dtype, PyByteArray::new(py, bytes));
    imported!(py, "go9._arrays", "ndarray")?.call1(arguments)
}

/// An `int8`: 1 for Black, -1 for White and 0 for neither.
pub fn sign(color: Option<Color>) -> u8 {
    color.map_or(0_i8, |color| if color == Color::Black { 1 } else { -1 }).cast_unsigned()
}

pub fn colors(
    py: Python<'_>,
    size: Size,
    color: impl Fn(Point) -> Option<Color>,
) -> PyResult<Object<'_>> {
    let bytes: Vec<u8> = size.points().map(color).map(sign).collect();
    array(py, "int8", &[size.rows(), size.columns()], &bytes)
}

pub fn figures(py: Python<'_>, size: Size, figure: impl Fn(Point) -> f64) -> PyResult<Object<'_>> {
    let bytes: Vec<u8> = size.points().map(figure).flat_map(f64::to_ne_bytes).collect();
    array(py, "float64", &[size.rows(), size.columns()], &bytes)
}

/// A move's place in a legal mask: the points in reading order, then the pass.
pub fn index_of(size: Size, mv: Move) -> Option<usize> {
    mv.point().map_or(Some(size.area()), |point| size.index_of(point))
}

pub fn move_at(size: Size, index: usize) -> Option<Move> {
    if index == size.area() { Some(Move::Pass) } else { size.point_at(index).map(Move::Play) }
}

/// The items of an array or a sequence that must hold `length` integers.
pub fn integers(values: &Object<'_>, length: usize) -> PyResult<Vec<i64>> {
    let bytes = imported!(values.py(), "go9._arrays", "integer_bytes")?.call1((values, length))?;
    let (numbers, _) = bytes.cast::<PyBytes>()?.as_bytes().as_chunks();
    Ok(numbers.iter().copied().map(i64::from_ne_bytes).collect())
}

/// The items of an array or a sequence that must hold `length` truth values.
pub fn flags(values: &Object<'_>, length: usize) -> PyResult<Vec<bool>> {
    imported!(values.py(), "go9._arrays", "flags")?.call1((values, length))?.extract()
}
