//! SGF trees
//!
//! A tree is one whole record: its variations, names, comments and every other property, known to
//! go9 or not. Reading one and writing it again loses nothing.

use std::ffi::{c_char, c_void};
use std::mem::MaybeUninit;

use go9::sgf::{Node, Reader, Tree};

use crate::boundary::{
    Buffer, Result, array, explain, fill, get, get_new, given, guard, put_new, put_pair, text,
};
use crate::game::go9_game;
use crate::setup::to_size;
use crate::sgf::{go9_sgf_options, go9_sgf_reader};
use crate::status::{GO9_ERR_NOT_FOUND, GO9_ERR_RANGE, go9_error, go9_status};
use crate::values::go9_result;

/// A record. Free it with `go9_sgf_tree_free`. Any number of threads may read it while none edits it.
#[derive(Clone)]
pub struct go9_sgf_tree {
    pub(crate) tree: Tree,
    /// The options that it was read with, which also hold for replaying it.
    pub(crate) reader: Reader,
}

/// Names a node of one tree. It stays valid through every edit and in copies of the tree, and needs
/// no freeing. A node that the tree never had fails with `GO9_ERR_RANGE`.
pub type go9_sgf_node = u32;
/// The first node of every tree, which usually holds the players, the komi and the like.
pub const GO9_SGF_ROOT: go9_sgf_node = 0;

/// A record of an empty board. `columns` and `rows` are as in `go9_setup`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn go9_sgf_tree_new(
    columns: i32,
    rows: i32,
    tree: Option<&mut MaybeUninit<*mut go9_sgf_tree>>,
    error: *mut go9_error,
) -> go9_status {
    // SAFETY: the header's contract for structs.
    unsafe { explain(error, || put_new(tree, || Ok(Tree::new(to_size(columns, rows)?).into()))) }
}

/// A record of the game's start and steps, with any result that it was given. For the automatic
/// result, add `go9_sgf_tree_set_count`.
#[unsafe(no_mangle)]
pub extern "C" fn go9_sgf_tree_from_game(
    game: Option<&go9_game>,
    tree: Option<&mut MaybeUninit<*mut go9_sgf_tree>>,
) -> go9_status {
    get_new(game, tree, |game| Ok(Tree::from_game(&game.0).into()))
}

/// Reads the first game of a file. `options` may be NULL, and also hold when the tree is replayed.
/// Fails with `GO9_ERR_SGF` or `_TOO_LARGE`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn go9_sgf_tree_read(
    sgf: *const c_void,
    sgf_length: usize,
    options: *const go9_sgf_options,
    tree: Option<&mut MaybeUninit<*mut go9_sgf_tree>>,
    error: *mut go9_error,
) -> go9_status {
    // SAFETY: the header's contract for arrays and structs.
    unsafe {
        explain(error, || {
            put_new(tree, || {
                next_tree(&mut go9_sgf_reader::new(array(sgf.cast(), sgf_length)?, options)?)
            })
        })
    }
}

/// Like `go9_sgf_reader_next`, but it gives the whole record, and does not replay it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn go9_sgf_reader_next_tree(
    reader: Option<&mut go9_sgf_reader>,
    tree: Option<&mut MaybeUninit<*mut go9_sgf_tree>>,
    error: *mut go9_error,
) -> go9_status {
    // SAFETY: the header's contract for structs.
    unsafe { explain(error, || put_new(tree, || next_tree(given(reader)?))) }
}

/// Copies the tree.
#[unsafe(no_mangle)]
pub extern "C" fn go9_sgf_tree_clone(
    tree: Option<&go9_sgf_tree>,
    copy: Option<&mut MaybeUninit<*mut go9_sgf_tree>>,
) -> go9_status {
    get_new(tree, copy, |tree| Ok(tree.clone()))
}

/// Frees the tree.
#[unsafe(no_mangle)]
pub extern "C" fn go9_sgf_tree_free(tree: Option<Box<go9_sgf_tree>>) {
    drop(tree);
}

/// The record as `FF[4]` in UTF-8. Several, one after another, make a collection.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn go9_sgf_tree_to_sgf(
    tree: Option<&go9_sgf_tree>,
    buffer: *mut c_char,
    capacity: usize,
    length: *mut usize,
) -> go9_status {
    // SAFETY: the header's contract for buffers.
    let buffer = unsafe { Buffer::new(buffer, capacity, length) };
    guard(|| buffer.text(&given(tree)?.tree.to_string()))
}

/// The size of the board: SZ, or 19 if there is none. Fails with `GO9_ERR_SGF`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn go9_sgf_tree_size(
    tree: Option<&go9_sgf_tree>,
    columns: *mut i32,
    rows: *mut i32,
    error: *mut go9_error,
) -> go9_status {
    // SAFETY: the header's contract for outputs and structs.
    unsafe {
        explain(error, || {
            let size = given(tree)?.tree.size()?;
            put_pair([columns, rows], [size.columns() as i32, size.rows() as i32])
        })
    }
}

/// A fact about the game, such as "PB" or "DT", as one line: the first on the main line that is not
/// blank. Fails with `GO9_ERR_NOT_FOUND`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn go9_sgf_tree_info(
    tree: Option<&go9_sgf_tree>,
    name: *const c_char,
    buffer: *mut c_char,
    capacity: usize,
    length: *mut usize,
) -> go9_status {
    // SAFETY: the header's contract for text and buffers.
    guard(|| unsafe {
        let value = given(tree)?.tree.info(text(name)?).ok_or(GO9_ERR_NOT_FOUND)?;
        Buffer::new(buffer, capacity, length).text(&value)
    })
}

/// The result that the record states. Fails with `GO9_ERR_NOT_FOUND` if none can be understood.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn go9_sgf_tree_result(
    tree: Option<&go9_sgf_tree>,
    result: *mut go9_result,
) -> go9_status {
    // SAFETY: the header's contract for structs.
    guard(|| unsafe { fill(result, given(tree)?.tree.result().ok_or(GO9_ERR_NOT_FOUND)?.into()) })
}

/// Lists every node, each before its children, as they stand in the file.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn go9_sgf_tree_nodes(
    tree: Option<&go9_sgf_tree>,
    buffer: *mut go9_sgf_node,
    capacity: usize,
    length: *mut usize,
) -> go9_status {
    // SAFETY: the header's contract for buffers.
    let buffer = unsafe { Buffer::new(buffer, capacity, length) };
    guard(|| buffer.nodes(&mut given(tree)?.tree.nodes()))
}

/// The last node of the main line.
#[unsafe(no_mangle)]
pub extern "C" fn go9_sgf_tree_end(
    tree: Option<&go9_sgf_tree>,
    node: Option<&mut MaybeUninit<go9_sgf_node>>,
) -> go9_status {
    get(tree, node, |tree| Ok(tree.tree.end().id().into()))
}

/// The node of the main line just before move `number`, counted from 1 with passes; or else the end.
#[unsafe(no_mangle)]
pub extern "C" fn go9_sgf_tree_node_before_move(
    tree: Option<&go9_sgf_tree>,
    number: usize,
    node: Option<&mut MaybeUninit<go9_sgf_node>>,
) -> go9_status {
    get(tree, node, |tree| Ok(tree.tree.node_before_move(number).id().into()))
}

impl From<Tree> for go9_sgf_tree {
    fn from(tree: Tree) -> Self {
        Self { tree, reader: Reader::new() }
    }
}

fn next_tree(reader: &mut go9_sgf_reader) -> Result<go9_sgf_tree> {
    Ok(go9_sgf_tree { tree: reader.next_tree()?, reader: reader.options })
}

pub(crate) fn to_node(tree: Option<&go9_sgf_tree>, node: go9_sgf_node) -> Result<Node<'_>> {
    Ok(given(tree)?.tree.node(node.into()).ok_or(GO9_ERR_RANGE)?)
}

impl Buffer<go9_sgf_node> {
    pub(crate) fn nodes(self, nodes: &mut dyn Iterator<Item = Node<'_>>) -> Result {
        self.list(nodes.map(|node| node.id().into()))
    }
}
