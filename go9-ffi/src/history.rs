//! A game's history
//!
//! A step is a move, or anything else that `go9_game_undo` takes back. For the whole game as it was
//! earlier, undo on a copy.

use std::mem::MaybeUninit;

use go9::Step;

use crate::boundary::{Buffer, fill, get, given, guard, put_pair, versioned};
use crate::game::go9_game;
use crate::status::{GO9_ERR_PANIC, GO9_ERR_RANGE, go9_status};
use crate::values::*;

/// What happened in a step.
pub type go9_step_kind = i32;
/// A side placed a stone or passed.
pub const GO9_STEP_MOVE: go9_step_kind = 1;
/// Play went on after the end.
pub const GO9_STEP_RESUME: go9_step_kind = 2;
/// The stones or the side to move were replaced.
pub const GO9_STEP_EDIT: go9_step_kind = 3;
/// The game was resigned, lost on time or given another result.
pub const GO9_STEP_DECLARE: go9_step_kind = 4;
/// The players agreed on the dead stones.
pub const GO9_STEP_AGREE: go9_step_kind = 5;

/// One step of a game.
#[repr(C)]
pub struct go9_step {
    /// Set by `GO9_INIT`.
    pub struct_size: u32,
    /// One of the `GO9_STEP_` constants.
    pub kind: go9_step_kind,
    /// The side that moved, or that is to move after an edit; or `GO9_NO_COLOR`.
    pub color: go9_color,
    /// The move, or `GO9_NO_MOVE`.
    pub mv: go9_move,
}

versioned!(go9_step);

/// The number of moves, passes included.
#[unsafe(no_mangle)]
pub extern "C" fn go9_game_move_count(
    game: Option<&go9_game>,
    count: Option<&mut MaybeUninit<usize>>,
) -> go9_status {
    get(game, count, |game| Ok(game.0.move_count()))
}

/// The move at `index`, from 0, and the side that played it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn go9_game_move_at(
    game: Option<&go9_game>,
    index: usize,
    color: *mut go9_color,
    mv: *mut go9_move,
) -> go9_status {
    guard(|| {
        let (side, played) = given(game)?.0.moves().nth(index).ok_or(GO9_ERR_RANGE)?;
        // SAFETY: the header's contract for outputs.
        unsafe { put_pair([color, mv], [from_color(side), from_move(played)]) }
    })
}

/// The latest move, or `GO9_NO_MOVE`.
#[unsafe(no_mangle)]
pub extern "C" fn go9_game_last_move(
    game: Option<&go9_game>,
    mv: Option<&mut MaybeUninit<go9_move>>,
) -> go9_status {
    get(game, mv, |game| Ok(game.0.last_move().map_or(GO9_NO_MOVE, |(_, mv)| from_move(mv))))
}

/// Lists the stones that left the board with the last step, if that was a move: those that it
/// captured, or those that it lost by suicide.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn go9_game_last_captured(
    game: Option<&go9_game>,
    buffer: *mut go9_point,
    capacity: usize,
    length: *mut usize,
) -> go9_status {
    // SAFETY: the header's contract for buffers.
    let buffer = unsafe { Buffer::new(buffer, capacity, length) };
    guard(|| buffer.points(given(game)?.0.last_captured()))
}

/// The number of steps.
#[unsafe(no_mangle)]
pub extern "C" fn go9_game_step_count(
    game: Option<&go9_game>,
    count: Option<&mut MaybeUninit<usize>>,
) -> go9_status {
    get(game, count, |game| Ok(game.0.steps().len()))
}

/// The step at `index`, from 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn go9_game_step_at(
    game: Option<&go9_game>,
    index: usize,
    step: *mut go9_step,
) -> go9_status {
    guard(|| {
        let (kind, color, mv) = match given(game)?.0.steps().nth(index).ok_or(GO9_ERR_RANGE)? {
            Step::Move(color, mv) => (GO9_STEP_MOVE, from_color(color), from_move(mv)),
            Step::Resume => (GO9_STEP_RESUME, GO9_NO_COLOR, GO9_NO_MOVE),
            Step::Edit(_, to_play) => (GO9_STEP_EDIT, from_color(to_play), GO9_NO_MOVE),
            Step::Declare(..) => (GO9_STEP_DECLARE, GO9_NO_COLOR, GO9_NO_MOVE),
            Step::Agree(..) => (GO9_STEP_AGREE, GO9_NO_COLOR, GO9_NO_MOVE),
            _ => return Err(GO9_ERR_PANIC.into()),
        };
        // SAFETY: the header's contract for structs.
        unsafe { fill(step, go9_step { struct_size: 0, kind, color, mv }) }
    })
}

/// Lists the board after the first `steps` steps, as `go9_game_board` does. After 0 it is the start.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn go9_game_board_at(
    game: Option<&go9_game>,
    steps: usize,
    buffer: *mut go9_color,
    capacity: usize,
    length: *mut usize,
) -> go9_status {
    // SAFETY: the header's contract for buffers.
    let buffer = unsafe { Buffer::new(buffer, capacity, length) };
    guard(|| buffer.board(given(game)?.0.board_at(steps).ok_or(GO9_ERR_RANGE)?))
}

/// Whether two games agree in all that a move or a count depends on, in whatever order they got there.
#[unsafe(no_mangle)]
pub extern "C" fn go9_game_same_position(
    game: Option<&go9_game>,
    other: Option<&go9_game>,
    is_same: Option<&mut MaybeUninit<go9_bool>>,
) -> go9_status {
    get(game, is_same, |game| Ok((game.0.position() == given(other)?.0.position()).into()))
}
