//! `go9.sgf.Tree`.

use go9::{Outcome, Size, sgf};
use pyo3::prelude::*;
use pyo3::types::PyType;

use super::reader::warnings;
use super::{Node, Source};
use crate::count::Count;
use crate::errors::Fallible;
use crate::game::Game;
use crate::pickle::{self, Reduced};
use crate::values::{Object, Value};

/// One game with its variations and all their properties, known to go9 or not.
///
/// `Tree(size)` is a record of an empty board. Two trees are equal if they are written alike.
#[pyclass(module = "go9.sgf", eq)]
#[derive(PartialEq)]
pub struct Tree(pub sgf::Tree);

#[pymethods]
impl Tree {
    #[new]
    #[pyo3(signature = (size = Value::default()), text_signature = "(size=9)")]
    fn new(size: Value<Size>) -> Self {
        Self(sgf::Tree::new(size.0))
    }

    /// The first game of `source`: text, bytes, a `pathlib.Path` or an open file.
    #[classmethod]
    fn read(class: &Bound<'_, PyType>, source: Value<Source>) -> Fallible<Self> {
        class.py().detach(|| source.0.first_tree(&sgf::Reader::new())).map(Self)
    }

    /// A record of a game's start and steps. It has a result only if one was declared or agreed.
    #[classmethod]
    fn from_game(_class: &Bound<'_, PyType>, game: &Game) -> Self {
        Self(sgf::Tree::from_game(&game.0))
    }

    /// The first node, which usually holds the players, the komi and the like.
    #[getter]
    fn root(slf: &Bound<'_, Self>) -> Node {
        Node::of(slf, slf.borrow().0.root())
    }

    /// The last node of the main line.
    #[getter]
    fn end(slf: &Bound<'_, Self>) -> Node {
        Node::of(slf, slf.borrow().0.end())
    }

    /// The root, and then the first variation at every fork.
    fn main_line(slf: &Bound<'_, Self>) -> Vec<Node> {
        slf.borrow().0.main_line().map(|node| Node::of(slf, node)).collect()
    }

    /// Every node, each before its children, as they stand in the file.
    fn nodes(slf: &Bound<'_, Self>) -> Vec<Node> {
        slf.borrow().0.nodes().map(|node| Node::of(slf, node)).collect()
    }

    /// The node of the main line just before move `number`, counted from 1; or else the end.
    fn node_before_move(slf: &Bound<'_, Self>, number: Value<usize>) -> Node {
        Node::of(slf, slf.borrow().0.node_before_move(number.0))
    }

    /// A fact about the game, such as "PB" or "RE", as one line of text; or None.
    fn info(&self, name: &str) -> Option<String> {
        self.0.info(name)
    }

    /// The size of the board: SZ, or 19 if there is none.
    #[getter]
    fn size(&self) -> Fallible<Value<Size>> {
        Ok(Value(self.0.size()?))
    }

    /// The guesses made about the charset and the grammar. `Reader.replay` adds the rest.
    #[getter]
    fn warnings<'py>(&self, py: Python<'py>) -> PyResult<Vec<Object<'py>>> {
        warnings(py, self.0.warnings())
    }

    /// The game at the end of the main line.
    fn game(&self) -> Fallible<Game> {
        Ok(Game(self.0.game()?))
    }

    /// Sets the result (RE).
    fn set_result(&mut self, result: Value<Outcome>) {
        self.0.set_result(result.0);
    }

    /// Sets the result, and marks the territory (TB, TW) of `count` at the end of the main line.
    fn set_count(&mut self, count: &Count) {
        self.0.set_count(&count.0);
    }

    /// The record as FF[4], to be stored as UTF-8. Several, one after another, make a collection.
    fn to_sgf(&self) -> String {
        self.0.to_string()
    }

    /// A copy with every node.
    fn copy(&self) -> Self {
        Self(self.0.clone())
    }

    fn __reduce__<'py>(slf: &Bound<'py, Self>) -> Reduced<'py, String> {
        pickle::reduce(slf, "read", slf.borrow().to_sgf())
    }

    fn _repr_svg_(slf: &Bound<'_, Self>) -> Option<String> {
        Self::end(slf)._repr_svg_(slf.py())
    }

    fn __str__(&self) -> String {
        self.to_sgf()
    }

    fn __repr__(&self) -> String {
        format!("<Tree of {} nodes>", self.0.nodes().count())
    }
}
