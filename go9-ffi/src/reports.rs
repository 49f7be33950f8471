//! Writing a review out

use std::ffi::c_char;

use crate::boundary::{Buffer, given, guard};
use crate::review::go9_review;
use crate::sgf_tree::go9_sgf_tree;
use crate::status::{GO9_ERR_OTHER_GAME, go9_status};

/// The review as text for people.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn go9_review_to_text(
    review: Option<&go9_review>,
    buffer: *mut c_char,
    capacity: usize,
    length: *mut usize,
) -> go9_status {
    // SAFETY: the header's contract for buffers.
    let buffer = unsafe { Buffer::new(buffer, capacity, length) };
    guard(|| buffer.text(&given(review)?.0.to_string()))
}

/// The review as one line of JSON.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn go9_review_to_json(
    review: Option<&go9_review>,
    buffer: *mut c_char,
    capacity: usize,
    length: *mut usize,
) -> go9_status {
    // SAFETY: the header's contract for buffers.
    let buffer = unsafe { Buffer::new(buffer, capacity, length) };
    guard(|| buffer.text(&given(review)?.0.to_json()))
}

/// The game as SGF, with comments, marks and the better lines.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn go9_review_to_sgf(
    review: Option<&go9_review>,
    buffer: *mut c_char,
    capacity: usize,
    length: *mut usize,
) -> go9_status {
    // SAFETY: the header's contract for buffers.
    let buffer = unsafe { Buffer::new(buffer, capacity, length) };
    guard(|| buffer.text(&given(review)?.0.to_sgf()))
}

/// A graph of the win rate and the lead, as SVG.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn go9_review_to_svg(
    review: Option<&go9_review>,
    buffer: *mut c_char,
    capacity: usize,
    length: *mut usize,
) -> go9_status {
    // SAFETY: the header's contract for buffers.
    let buffer = unsafe { Buffer::new(buffer, capacity, length) };
    guard(|| buffer.text(&given(review)?.0.to_svg()))
}

/// One self-contained page, with the graph and the key positions.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn go9_review_to_html(
    review: Option<&go9_review>,
    buffer: *mut c_char,
    capacity: usize,
    length: *mut usize,
) -> go9_status {
    // SAFETY: the header's contract for buffers.
    let buffer = unsafe { Buffer::new(buffer, capacity, length) };
    guard(|| buffer.text(&given(review)?.0.to_html()))
}

/// The same without the page around it, to put in a page of your own.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn go9_review_to_html_fragment(
    review: Option<&go9_review>,
    buffer: *mut c_char,
    capacity: usize,
    length: *mut usize,
) -> go9_status {
    // SAFETY: the header's contract for buffers.
    let buffer = unsafe { Buffer::new(buffer, capacity, length) };
    guard(|| buffer.text(&given(review)?.0.to_html_fragment()))
}

/// The mistakes that have one clear local answer, as an SGF collection; "" if there are none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn go9_review_puzzles_to_sgf(
    review: Option<&go9_review>,
    buffer: *mut c_char,
    capacity: usize,
    length: *mut usize,
) -> go9_status {
    // SAFETY: the header's contract for buffers.
    let buffer = unsafe { Buffer::new(buffer, capacity, length) };
    guard(|| buffer.text(&given(review)?.0.puzzles_to_sgf()))
}

/// Writes the comments, marks and better lines into the record that the game came from. Its own
/// comments and variations stay. Fails with `GO9_ERR_OTHER_GAME`.
#[unsafe(no_mangle)]
pub extern "C" fn go9_review_annotate(
    review: Option<&go9_review>,
    tree: Option<&mut go9_sgf_tree>,
) -> go9_status {
    guard(|| {
        let fits = given(review)?.0.annotate(&mut given(tree)?.tree);
        Ok(fits.then_some(()).ok_or(GO9_ERR_OTHER_GAME)?)
    })
}
