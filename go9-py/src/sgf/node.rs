//! `go9.sgf.Node`.

use std::hash::{Hash, Hasher};

use go9::draw::Picture;
use go9::sgf::{self, NodeId, NodeMut};
use go9::{Color, Move, PointSet};
use pyo3::exceptions::{PyIndexError, PyKeyError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyDict, PyMapping, PyType};

use super::Tree;
use crate::errors::Fallible;
use crate::game::Game;
use crate::pickle::{self, Reduced};
use crate::picture::labels_of;
use crate::values::Value;

/// A node of a `Tree`: a move, some setup stones, a comment, or any other properties.
///
/// `node["C"]` reads, sets or deletes a property's text. Editing a node edits its tree.
#[pyclass(module = "go9.sgf", frozen, eq, hash, mapping)]
pub struct Node {
    /// The tree that holds this node.
    #[pyo3(get)]
    tree: Py<Tree>,
    id: NodeId,
}

impl PartialEq for Node {
    fn eq(&self, other: &Self) -> bool {
        self.tree.is(&other.tree) && self.id == other.id
    }
}

impl Hash for Node {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.tree.as_ptr(), self.id).hash(state);
    }
}

const STAYS_VALID: &str = "an id stays valid through every edit";

impl Node {
    pub fn of(tree: &Bound<'_, Tree>, node: sgf::Node<'_>) -> Self {
        Self { tree: tree.clone().unbind(), id: node.id() }
    }

    pub fn read<T>(&self, py: Python<'_>, read: impl FnOnce(sgf::Node<'_>) -> T) -> T {
        read(self.tree.borrow(py).0.node(self.id).expect(STAYS_VALID))
    }

    fn edit<T>(&self, py: Python<'_>, edit: impl FnOnce(NodeMut<'_>) -> T) -> T {
        edit(self.tree.borrow_mut(py).0.node_mut(self.id).expect(STAYS_VALID))
    }

    fn relative(&self, py: Python<'_>, node: sgf::Node<'_>) -> Self {
        Self::of(self.tree.bind(py), node)
    }

    fn played(&self, py: Python<'_>) -> Fallible<Option<(Color, Move)>> {
        Ok(self.read(py, |node| node.mv())?)
    }
}

#[pymethods]
impl Node {
    /// The node before this one; None for the root.
    #[getter]
    fn parent(&self, py: Python<'_>) -> Option<Self> {
        self.read(py, |node| node.parent().map(|node| self.relative(py, node)))
    }

    /// The nodes that can follow, the main line first.
    #[getter]
    fn children(&self, py: Python<'_>) -> Vec<Self> {
        self.read(py, |node| node.children().map(|node| self.relative(py, node)).collect())
    }

    /// This node, and then the first variation at every fork.
    fn main_line(&self, py: Python<'_>) -> Vec<Self> {
        self.read(py, |node| node.main_line().map(|node| self.relative(py, node)).collect())
    }

    /// This node, its parent, and so on up to the root.
    fn ancestors(&self, py: Python<'_>) -> Vec<Self> {
        self.read(py, |node| node.ancestors().map(|node| self.relative(py, node)).collect())
    }

    /// The move made in this node, or None.
    #[getter(r#move)]
    fn mv(&self, py: Python<'_>) -> Fallible<Option<Value<Move>>> {
        Ok(self.played(py)?.map(|(_, mv)| Value(mv)))
    }

    /// The side that made the move, or None.
    #[getter]
    fn color(&self, py: Python<'_>) -> Fallible<Option<Value<Color>>> {
        Ok(self.played(py)?.map(|(color, _)| Value(color)))
    }

    /// The comment (C), or None. It can be set.
    #[getter]
    fn comment(&self, py: Python<'_>) -> Option<String> {
        self.read(py, |node| node.comment())
    }

    #[setter]
    fn set_comment(&self, py: Python<'_>, comment: Option<&str>) -> Fallible<()> {
        match comment {
            Some(text) => return self.set(py, "C", text),
            None => self.remove(py, "C"),
        }
        Ok(())
    }

    /// The text of the first value of the property `name`, or None.
    fn get(&self, py: Python<'_>, name: &str) -> Option<String> {
        self.read(py, |node| node.get(name).map(|property| property.value().text()))
    }

    /// Every property with its values, in the order of the file. If `raw`, the escapes are kept.
    #[pyo3(signature = (*, raw = false))]
    fn properties<'py>(&self, py: Python<'py>, raw: bool) -> PyResult<Bound<'py, PyDict>> {
        let text = |value: sgf::Value<'_>| if raw { value.raw().to_owned() } else { value.text() };
        let entry = |found: sgf::Property<'_>| -> (String, Vec<String>) {
            (found.name().to_owned(), found.values().map(text).collect())
        };
        self.read(py, |node| node.properties().map(entry).collect::<Vec<_>>()).into_py_dict(py)
    }

    /// The points in a list such as "AB", "TW" or "TR"; none if the node lacks the property.
    fn points(&self, py: Python<'_>, name: &str) -> Fallible<Value<PointSet>> {
        Ok(Value(self.read(py, |node| node.points(name))?))
    }

    /// The labels (LB), by point.
    fn labels<'py>(&self, py: Python<'py>) -> Fallible<Bound<'py, PyDict>> {
        let labels = self.read(py, |node| node.labels())?;
        Ok(labels.into_iter().map(|(point, text)| (Value(point), text)).into_py_dict(py)?)
    }

    /// The game after this node.
    fn game(&self, py: Python<'_>) -> Fallible<Game> {
        Ok(Game(self.read(py, |node| node.game())?))
    }

    /// The stones that TB and TW mark as dead here, for `Game.count_with_dead`; or None.
    fn marked_dead(&self, py: Python<'_>) -> Fallible<Option<Value<PointSet>>> {
        Ok(self.read(py, |node| node.marked_dead(&node.game()?))?.map(Value))
    }

    /// Sets the property `name` to one text, escaping what needs it.
    fn set(&self, py: Python<'_>, name: &str, text: &str) -> Fallible<()> {
        Ok(self.edit(py, |mut node| node.set(name, text))?)
    }

    /// Sets the property `name` to values that are already escaped, or removes it if there are none.
    fn set_raw(&self, py: Python<'_>, name: &str, values: Vec<String>) -> Fallible<()> {
        Ok(self.edit(py, |mut node| node.set_raw(name, values))?)
    }

    /// Sets a list of points such as "AB" or "TR", or removes it if there are none.
    fn set_points(&self, py: Python<'_>, name: &str, points: Value<PointSet>) -> Fallible<()> {
        Ok(self.edit(py, |mut node| node.set_points(name, points.0))?)
    }

    /// Sets the labels (LB), or removes them if there are none.
    fn set_labels(&self, py: Python<'_>, labels: &Bound<'_, PyMapping>) -> Fallible<()> {
        let labels = labels_of(labels)?;
        Ok(self.edit(py, |mut node| node.set_labels(labels))?)
    }

    /// Removes the property `name`, if the node has it.
    fn remove(&self, py: Python<'_>, name: &str) {
        self.edit(py, |mut node| node.remove(name));
    }

    /// Adds an empty node as the last variation after this one, and returns it.
    fn add_child(&self, py: Python<'_>) -> Self {
        self.edit(py, |node| self.relative(py, node.add_child().as_node()))
    }

    /// Adds a move as the last variation after this node, and returns its node.
    ///
    /// As in a file, the move need not be legal.
    fn add_move(&self, py: Python<'_>, color: Value<Color>, r#move: Value<Move>) -> Fallible<Self> {
        self.edit(py, |node| Ok(self.relative(py, node.add_move(color.0, r#move.0)?.as_node())))
    }

    /// Makes this node the first of its siblings.
    fn promote(&self, py: Python<'_>) {
        self.edit(py, |mut node| node.promote());
    }

    /// Takes this node and all that follows it out of the tree. The root stays.
    fn detach(&self, py: Python<'_>) {
        self.edit(py, |node| node.detach());
    }

    fn __contains__(&self, py: Python<'_>, name: &str) -> bool {
        self.read(py, |node| node.get(name).is_some())
    }

    fn __getitem__(&self, py: Python<'_>, name: String) -> PyResult<String> {
        self.get(py, &name).ok_or_else(|| PyKeyError::new_err(name))
    }

    fn __setitem__(&self, py: Python<'_>, name: &str, text: &str) -> Fallible<()> {
        self.set(py, name, text)
    }

    fn __delitem__(&self, py: Python<'_>, name: String) -> PyResult<()> {
        self.__getitem__(py, name.clone()).map(|_| self.remove(py, &name))
    }

    /// None makes a notebook fall back on the text, for a record that cannot be replayed.
    pub fn _repr_svg_(&self, py: Python<'_>) -> Option<String> {
        let (game, labels) = self.read(py, |node| node.game().ok().zip(node.labels().ok()))?;
        let labelled =
            |picture, (point, text): &(_, String)| Picture::with_label(picture, *point, text);
        Some(labels.iter().fold(Picture::new(&game), labelled).to_svg())
    }

    fn __repr__(&self, py: Python<'_>) -> String {
        match self.played(py) {
            Ok(Some((color, mv))) => format!("<Node: {color} {mv}>"),
            _ => "<Node>".to_owned(),
        }
    }

    fn __reduce__<'py>(slf: &Bound<'py, Self>) -> Reduced<'py, (Bound<'py, Tree>, usize)> {
        let (tree, id) = (slf.get().tree.bind(slf.py()), slf.get().id);
        let place = tree.borrow().0.nodes().position(|node| node.id() == id);
        let place = place.ok_or_else(|| PyValueError::new_err("the node has been detached"))?;
        pickle::reduce(slf, "_restore", (tree.clone(), place))
    }

    #[classmethod]
    fn _restore(_class: &Bound<'_, PyType>, state: (Bound<'_, Tree>, usize)) -> PyResult<Self> {
        let (tree, place) = state;
        let node = tree.borrow().0.nodes().nth(place).map(|node| Self::of(&tree, node));
        node.ok_or_else(|| PyIndexError::new_err("the tree has no such node"))
    }
}
