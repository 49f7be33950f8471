//! What the classes of `python/go9/_values.py` ask the library. None of it is public.

use go9::{Color, Compensation, Move, Outcome, Point, PointSet, Rank, Rules, Size};
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::errors::word;
use crate::values::Value;

#[pyfunction]
pub fn parse_color(text: Value<Color>) -> Value<Color> {
    text
}

#[pyfunction]
pub fn parse_move(text: Value<Move>) -> Value<Move> {
    text
}

#[pyfunction]
pub fn parse_point(text: Value<Point>) -> Value<Point> {
    text
}

#[pyfunction]
pub fn parse_points(points: Value<PointSet>) -> Value<PointSet> {
    points
}

/// The rank, and how many ranks it is above the weakest.
#[pyfunction]
pub fn parse_rank(text: Value<Rank>) -> (Value<Rank>, i32) {
    (text, text.0.ranks_above(Rank::WEAKEST))
}

#[pyfunction]
pub fn all_ranks() -> Vec<Value<Rank>> {
    Rank::all().map(Value).collect()
}

#[pyfunction]
pub fn parse_rules(text: Value<Rules>) -> Value<Rules> {
    text
}

#[pyfunction]
pub fn parse_size(size: Value<Size>) -> Value<Size> {
    size
}

#[pyfunction]
pub fn parse_outcome(text: Value<Outcome>) -> (Value<Outcome>, Option<Value<Color>>, f64) {
    (text, text.0.winner().map(Value), text.0.margin().to_f64())
}

#[pyfunction]
pub fn coordinates(point: Value<Point>) -> (usize, usize) {
    (point.0.column(), point.0.row())
}

#[pyfunction]
pub fn point_at(column: usize, row: usize) -> Option<Value<Point>> {
    Point::new(column, row).map(Value)
}

#[pyfunction]
pub fn index_of(size: Value<Size>, r#move: Value<Move>) -> Option<usize> {
    go9::batch::action_of(size.0, r#move.0)
}

#[pyfunction]
pub fn move_at(size: Value<Size>, index: usize) -> Option<Value<Move>> {
    go9::batch::move_of(size.0, index).map(Value)
}

#[pyfunction]
pub fn max_fixed_handicap(size: Value<Size>) -> usize {
    size.0.max_fixed_handicap()
}

#[pyfunction]
pub fn fixed_handicap(size: Value<Size>, stones: Value<usize>) -> Option<Value<PointSet>> {
    size.0.fixed_handicap(stones.0).map(Value)
}

#[pyfunction]
pub fn rules_default_komi(rules: Value<Rules>, handicap: Value<usize>) -> f64 {
    rules.0.default_komi(handicap.0).to_f64()
}

#[pyfunction]
pub fn rule_options(py: Python<'_>, rules: Value<Rules>) -> PyResult<Bound<'_, PyDict>> {
    let (options, rules) = (PyDict::new(py), rules.0);
    let compensation = match rules.compensation() {
        Compensation::PerStone => "n".to_owned(),
        Compensation::PerExtraStone => "n-1".to_owned(),
        other => word(other),
    };
    options.set_item("name", rules.name())?;
    options.set_item("ko", word(rules.ko()))?;
    options.set_item("scoring", word(rules.scoring()))?;
    options.set_item("compensation", compensation)?;
    options.set_item("suicide", rules.suicide())?;
    options.set_item("pass_stones", rules.pass_stones())?;
    options.set_item("seki_points", rules.seki_points())?;
    options.set_item("lifts_dead", rules.lifts_dead())?;
    Ok(options)
}
