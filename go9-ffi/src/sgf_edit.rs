//! Editing an SGF tree
//!
//! A property's name is upper-case letters, and any other fails with `GO9_ERR_SGF`. As in a file,
//! moves need not be legal.

use std::ffi::c_char;
use std::mem::MaybeUninit;

use go9::sgf::NodeMut;
use go9::{Move, Size};

use crate::boundary::{Result, array, explain, given, guard, text, texts};
use crate::count::go9_count;
use crate::sgf_tree::{go9_sgf_node, go9_sgf_tree};
use crate::status::{GO9_ERR_RANGE, go9_error, go9_status};
use crate::values::*;

/// Sets the property `name` to one text, escaping what needs it. "C" is the comment, and "PB" and
/// "PW" of the root are the players.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn go9_sgf_node_set(
    tree: Option<&mut go9_sgf_tree>,
    node: go9_sgf_node,
    name: *const c_char,
    value: *const c_char,
    error: *mut go9_error,
) -> go9_status {
    // SAFETY: the header's contract for text and structs.
    unsafe { explain(error, || Ok(to_node_mut(tree, node)?.set(text(name)?, text(value)?)?)) }
}

/// Sets the property `name` to values that are already escaped, or removes it if there are none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn go9_sgf_node_set_raw(
    tree: Option<&mut go9_sgf_tree>,
    node: go9_sgf_node,
    name: *const c_char,
    values: *const *const c_char,
    count: usize,
    error: *mut go9_error,
) -> go9_status {
    // SAFETY: the header's contract for text, arrays and structs.
    unsafe {
        explain(error, || Ok(to_node_mut(tree, node)?.set_raw(text(name)?, texts(values, count)?)?))
    }
}

/// Sets a list of points such as "AB" or "TR", or removes it if there are none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn go9_sgf_node_set_points(
    tree: Option<&mut go9_sgf_tree>,
    node: go9_sgf_node,
    name: *const c_char,
    points: *const go9_point,
    count: usize,
    error: *mut go9_error,
) -> go9_status {
    // SAFETY: the header's contract for text, arrays and structs.
    unsafe {
        explain(error, || {
            let mut node = to_node_mut(tree, node)?;
            let points = to_points_on(size_at(&node)?, array(points, count)?)?;
            Ok(node.set_points(text(name)?, points)?)
        })
    }
}

/// Sets the labels (LB), one for each of the `points`, or removes them if there are none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn go9_sgf_node_set_labels(
    tree: Option<&mut go9_sgf_tree>,
    node: go9_sgf_node,
    points: *const go9_point,
    labels: *const *const c_char,
    count: usize,
    error: *mut go9_error,
) -> go9_status {
    // SAFETY: the header's contract for text, arrays and structs.
    unsafe {
        explain(error, || {
            let mut node = to_node_mut(tree, node)?;
            let labels = to_labels_on(size_at(&node)?, points, labels, count)?;
            Ok(node.set_labels(labels)?)
        })
    }
}

/// Removes the property `name`, if the node has it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn go9_sgf_node_remove(
    tree: Option<&mut go9_sgf_tree>,
    node: go9_sgf_node,
    name: *const c_char,
) -> go9_status {
    // SAFETY: the header's contract for text.
    guard(|| unsafe {
        to_node_mut(tree, node)?.remove(text(name)?);
        Ok(())
    })
}

/// Adds an empty node as the last variation after this one. `child` gets it, and may be NULL.
#[unsafe(no_mangle)]
pub extern "C" fn go9_sgf_node_add_child(
    tree: Option<&mut go9_sgf_tree>,
    node: go9_sgf_node,
    child: Option<&mut MaybeUninit<go9_sgf_node>>,
) -> go9_status {
    guard(|| {
        report(to_node_mut(tree, node)?.add_child(), child);
        Ok(())
    })
}

/// Adds a move as the last variation after this node. `child` gets its node, and may be NULL.
#[unsafe(no_mangle)]
pub extern "C" fn go9_sgf_node_add_move(
    tree: Option<&mut go9_sgf_tree>,
    node: go9_sgf_node,
    color: go9_color,
    mv: go9_move,
    child: Option<&mut MaybeUninit<go9_sgf_node>>,
) -> go9_status {
    guard(|| {
        let node = to_node_mut(tree, node)?;
        let mv =
            if mv == GO9_PASS { Move::Pass } else { Move::Play(to_point_on(size_at(&node)?, mv)?) };
        report(node.add_move(to_color(color)?, mv)?, child);
        Ok(())
    })
}

/// Makes this node the first of its siblings.
#[unsafe(no_mangle)]
pub extern "C" fn go9_sgf_node_promote(
    tree: Option<&mut go9_sgf_tree>,
    node: go9_sgf_node,
) -> go9_status {
    guard(|| to_node_mut(tree, node).map(|mut node| node.promote()))
}

/// Takes this node and all that follows it out of the tree. The root stays.
#[unsafe(no_mangle)]
pub extern "C" fn go9_sgf_node_detach(
    tree: Option<&mut go9_sgf_tree>,
    node: go9_sgf_node,
) -> go9_status {
    guard(|| to_node_mut(tree, node).map(NodeMut::detach))
}

/// Sets the result (RE) to one that `go9_result_from_text` reads.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn go9_sgf_tree_set_result(
    tree: Option<&mut go9_sgf_tree>,
    result: *const c_char,
    error: *mut go9_error,
) -> go9_status {
    // SAFETY: the header's contract for text and structs.
    unsafe {
        explain(error, || {
            given(tree)?.tree.set_result(text(result)?.parse()?);
            Ok(())
        })
    }
}

/// Sets the result, and marks the territory (TB, TW) at the end of the main line. `count` is of the
/// game there, and one of another size fails with `GO9_ERR_RANGE`.
#[unsafe(no_mangle)]
pub extern "C" fn go9_sgf_tree_set_count(
    tree: Option<&mut go9_sgf_tree>,
    count: Option<&go9_count>,
) -> go9_status {
    guard(|| {
        let (tree, count) = (&mut given(tree)?.tree, &given(count)?.0);
        if tree.size()? != count.board().size() {
            return Err(GO9_ERR_RANGE.into());
        }
        tree.set_count(count);
        Ok(())
    })
}

fn to_node_mut(tree: Option<&mut go9_sgf_tree>, node: go9_sgf_node) -> Result<NodeMut<'_>> {
    Ok(given(tree)?.tree.node_mut(node.into()).ok_or(GO9_ERR_RANGE)?)
}

fn size_at(node: &NodeMut<'_>) -> Result<Size> {
    Ok(node.as_node().tree().size()?)
}

fn report(added: NodeMut<'_>, child: Option<&mut MaybeUninit<go9_sgf_node>>) {
    if let Some(child) = child {
        child.write(added.as_node().id().into());
    }
}
