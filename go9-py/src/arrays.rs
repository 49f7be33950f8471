//! NumPy arrays, made through bytes so that the package builds and imports without NumPy.

use go9::batch::sign;
use go9::{Color, Point, Size};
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
