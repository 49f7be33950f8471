//! Reading and editing one node of a tree.

use std::fmt;

use super::error::{Error, ErrorKind, excerpt};
use super::property::{
    Property, Value, escape, is_escaped, letters, properties, unify_line_breaks,
};
use super::tree::{NodeId, Tree, parse_size};
use crate::{Color, Move, Point, PointSet, Size};

/// A node of a [`Tree`]: a move, some setup stones, a comment, or any other properties.
///
/// ```
/// let tree: go9::sgf::Tree = "(;SZ[9];B[ee]TR[aa:ab]LB[cc:A]BL[59.5];W[cc])".parse()?;
/// let node = tree.node_before_move(2);
/// assert_eq!(node.points("TR")?.len(), 2);
/// assert_eq!(node.labels()?, [("C7".parse()?, "A".to_owned())]);
/// assert_eq!(node.get("BL").map(|clock| clock.value().raw()), Some("59.5"));
/// assert_eq!(node.game()?.move_count(), 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy)]
pub struct Node<'a> {
    tree: &'a Tree,
    id: NodeId,
}

impl<'a> Node<'a> {
    pub(super) fn new(tree: &'a Tree, id: NodeId) -> Self {
        Self { tree, id }
    }

    /// The name under which the tree knows this node.
    pub fn id(self) -> NodeId {
        self.id
    }

    /// The tree that holds this node.
    pub fn tree(self) -> &'a Tree {
        self.tree
    }

    fn relative(self, id: Option<NodeId>) -> Option<Self> {
        id.map(|id| Self { id, ..self })
    }

    /// The node before this one. The root has none.
    pub fn parent(self) -> Option<Self> {
        self.relative(self.tree.slot(self.id).parent)
    }

    /// The nodes that can follow, the main line first.
    pub fn children(self) -> impl Iterator<Item = Self> + Clone {
        std::iter::successors(self.first_child(), |child| child.next_sibling())
    }

    /// This node and then the first variation at every fork.
    pub fn main_line(self) -> impl Iterator<Item = Self> + Clone {
        std::iter::successors(Some(self), |node| node.first_child())
    }

    /// This node, its parent, and so on up to the root.
    pub fn ancestors(self) -> impl Iterator<Item = Self> + Clone {
        std::iter::successors(Some(self), |node| node.parent())
    }

    fn first_child(self) -> Option<Self> {
        self.relative(self.tree.slot(self.id).first_child)
    }

    pub(super) fn next_sibling(self) -> Option<Self> {
        self.relative(self.tree.slot(self.id).next_sibling)
    }

    pub(super) fn has_siblings(self) -> bool {
        self.parent().is_some_and(|parent| parent.children().nth(1).is_some())
    }

    pub(super) fn line(self) -> u32 {
        self.tree.slot(self.id).line
    }

    /// Every property, in the order of the file. No name appears twice.
    pub fn properties(self) -> impl Iterator<Item = Property<'a>> + Clone {
        properties(self.tree.text_of(self.id))
    }

    /// The property called `name`.
    pub fn get(self, name: &str) -> Option<Property<'a>> {
        self.properties().find(|property| property.name() == name)
    }

    /// The comment. If `C` was written several times, each part is on a line of its own.
    pub fn comment(self) -> Option<String> {
        Some(self.get("C")?.values().map(Value::text).collect::<Vec<_>>().join("\n"))
    }

    /// The move made in this node, and who made it.
    ///
    /// # Errors
    /// If the move is not a point of the board or a pass.
    pub fn mv(self) -> Result<Option<(Color, Move)>, Error> {
        let Some((color, property, value)) = self.moves().next() else { return Ok(None) };
        let mv =
            property.mv(value, self.tree.size()?).map_err(|error| error.on_line(self.line()))?;
        Ok(Some((color, mv)))
    }

    /// A faulty node can hold several moves.
    pub(super) fn moves(self) -> impl Iterator<Item = (Color, Property<'a>, Value<'a>)> {
        let movers = self.properties().filter_map(|property| Some((mover(property)?, property)));
        movers.flat_map(|(color, property)| {
            property.values().map(move |value| (color, property, value))
        })
    }

    /// The points in a list such as `AB`, `TW` or `TR`: none if the node lacks the property.
    ///
    /// # Errors
    /// If a value is not a point or a rectangle of the board.
    pub fn points(self, name: &str) -> Result<PointSet, Error> {
        let Some(property) = self.get(name) else { return Ok(PointSet::default()) };
        property.points(self.tree.size()?).map_err(|error| error.on_line(self.line()))
    }

    /// The labels (`LB`), each with its point.
    ///
    /// # Errors
    /// If a label is not on a point of the board.
    pub fn labels(self) -> Result<Vec<(Point, String)>, Error> {
        let Some(property) = self.get("LB") else { return Ok(Vec::new()) };
        let size = self.tree.size()?;
        let label = |(at, text): (Value<'_>, Value<'_>)| {
            Ok((property.point(at, size)?, text.simple_text()))
        };
        let labels: Result<_, Error> =
            property.values().filter_map(Value::pair).map(label).collect();
        labels.map_err(|error| error.on_line(self.line()))
    }

    pub(super) fn size_property(self) -> Option<Result<Size, Error>> {
        let value = self.get("SZ")?.values().find(|value| !value.is_blank())?;
        Some(parse_size(value.raw()).map_err(|error| error.on_line(self.line())))
    }
}

/// Who moves, if the property is a move.
pub(super) fn mover(property: Property<'_>) -> Option<Color> {
    match property.name() {
        "B" => Some(Color::Black),
        "W" => Some(Color::White),
        _ => None,
    }
}

/// The name of the move property of `color`, which is also its value in `PL`.
pub(super) fn letter(color: Color) -> &'static str {
    match color {
        Color::Black => "B",
        Color::White => "W",
    }
}

/// Nodes are equal if they are the same node of the same tree.
impl PartialEq for Node<'_> {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.tree, other.tree) && self.id == other.id
    }
}

impl Eq for Node<'_> {}

impl fmt::Debug for Node<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Node").field(&self.tree.text_of(self.id)).finish()
    }
}

/// A node of a [`Tree`], for editing. A call that fails changes nothing.
///
/// ```
/// use go9::{Color, Size, sgf::Tree};
///
/// let mut tree = Tree::new(Size::square(9)?);
/// tree.root_mut().set("PB", "Ada [3k]")?;
/// tree.root_mut().add_move(Color::Black, "E5".parse()?)?;
/// tree.root_mut().add_move(Color::Black, "C3".parse()?)?.promote();
/// assert!(tree.to_string().ends_with("PB[Ada [3k\\]]\n(;B[cg])\n(;B[ee]))\n"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct NodeMut<'a> {
    tree: &'a mut Tree,
    id: NodeId,
}

impl<'a> NodeMut<'a> {
    pub(super) fn new(tree: &'a mut Tree, id: NodeId) -> Self {
        Self { tree, id }
    }

    /// The same node, for reading.
    pub fn as_node(&self) -> Node<'_> {
        Node::new(self.tree, self.id)
    }

    /// Sets the property `name` to one text, escaping what needs it.
    ///
    /// # Errors
    /// If `name` is not upper-case letters.
    pub fn set(&mut self, name: &str, text: &str) -> Result<(), Error> {
        self.set_raw(name, [escape(text)])
    }

    /// Sets the property `name` to values that are already escaped, or removes it if there are none.
    ///
    /// # Errors
    /// If `name` is not upper-case letters, or a value has an unescaped `]` or a final lone `\`.
    pub fn set_raw(
        &mut self,
        name: &str,
        values: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> Result<(), Error> {
        if name.is_empty() || !name.bytes().all(|byte| byte.is_ascii_uppercase()) {
            let message =
                format!("\"{}\" is not a property name: use the letters A to Z", excerpt(name));
            return Err(Error::new(ErrorKind::Syntax, message));
        }
        let values: Vec<_> = values.into_iter().collect();
        if let Some(value) = values.iter().find(|value| !is_escaped(value.as_ref())) {
            let message =
                format!("\"{}\" needs a \\ before each ] and \\", excerpt(value.as_ref()));
            return Err(Error::new(ErrorKind::Syntax, message));
        }
        self.put(name, values.iter().map(|value| unify_line_breaks(value.as_ref())));
        Ok(())
    }

    /// Sets a property whose name and values are known to be well formed.
    pub(super) fn put(&mut self, name: &str, values: impl IntoIterator<Item = impl AsRef<str>>) {
        let mut written = name.to_owned();
        for value in values {
            written.extend(["[", value.as_ref(), "]"]);
        }
        self.tree.replace_property(self.id, name, if written == name { "" } else { &written });
    }

    /// Sets a list of points such as `AB` or `TR`, or removes it if there are none.
    ///
    /// # Errors
    /// If `name` is not upper-case letters, or a point is off the board.
    pub fn set_points(&mut self, name: &str, points: PointSet) -> Result<(), Error> {
        let values: Result<Vec<_>, _> = points.iter().map(|point| self.letters(point)).collect();
        self.set_raw(name, values?)
    }

    /// Sets the labels (`LB`), or removes them if there are none.
    ///
    /// # Errors
    /// If a point is off the board.
    pub fn set_labels(
        &mut self,
        labels: impl IntoIterator<Item = (Point, impl AsRef<str>)>,
    ) -> Result<(), Error> {
        let values = labels.into_iter().map(|(point, text)| {
            Ok(format!("{}:{}", self.letters(point)?, escape(text.as_ref()).replace(':', "\\:")))
        });
        let values: Result<Vec<_>, Error> = values.collect();
        self.set_raw("LB", values?)
    }

    fn letters(&self, point: Point) -> Result<String, Error> {
        let size = self.tree.size()?;
        if !size.all().contains(point) {
            return Err(Error::new(ErrorKind::OffBoard, format!("{point} is off the board")));
        }
        Ok(letters(point, size))
    }

    /// Removes the property `name`, if the node has it.
    pub fn remove(&mut self, name: &str) {
        self.tree.replace_property(self.id, name, "");
    }

    /// Adds an empty node as the last variation after this one, and returns it.
    pub fn add_child(self) -> Self {
        Self { id: self.tree.push_node(Some(self.id), "", 0), ..self }
    }

    /// Adds a move as the last variation after this node, and returns its node. As in a file, the
    /// move need not be legal.
    ///
    /// # Errors
    /// If the move is off the board.
    pub fn add_move(self, color: Color, mv: Move) -> Result<Self, Error> {
        let value = match mv {
            Move::Play(point) => self.letters(point)?,
            Move::Pass => String::new(),
        };
        let mut child = self.add_child();
        child.put(letter(color), [value]);
        Ok(child)
    }

    /// Makes this node the first of its siblings.
    pub fn promote(&mut self) {
        self.reorder_siblings(vec![self.id]);
    }

    /// Takes this node and all that follows it out of the tree. The root stays.
    pub fn detach(mut self) {
        self.reorder_siblings(Vec::new());
    }

    /// Puts the other siblings after `first`.
    fn reorder_siblings(&mut self, mut first: Vec<NodeId>) {
        let Some(parent) = self.as_node().parent() else { return };
        first.extend(parent.children().map(Node::id).filter(|&id| id != self.id));
        self.tree.set_children(parent.id(), &first);
    }
}

impl fmt::Debug for NodeMut<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.as_node().fmt(f)
    }
}
