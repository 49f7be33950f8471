//! How a game ends
//!
//! Two people can give their game a result: by resigning, on time, by agreeing on the dead stones,
//! or by declaring one. It is saved and written with the game. A game holds only one, so a second
//! fails with `GO9_ERR_GAME_OVER`; `go9_game_undo` and `go9_game_resume` withdraw it.

use std::ffi::c_char;
use std::mem::MaybeUninit;

use go9::Ending;

use crate::boundary::{Buffer, array, explain, fill, get, given, guard, text};
use crate::count::go9_count;
use crate::game::go9_game;
use crate::status::{GO9_ERR_NOT_FOUND, GO9_ERR_NOT_OVER, GO9_ERR_PANIC, go9_error, go9_status};
use crate::values::{go9_color, go9_point, go9_result, to_color, to_points_on};

/// Why a game has ended.
pub type go9_ending = i32;
/// It goes on.
pub const GO9_ENDING_NONE: go9_ending = 0;
/// Both sides passed in a row.
pub const GO9_ENDING_PASSES: go9_ending = 1;
/// Under simple ko, a board came round a third time.
pub const GO9_ENDING_CYCLE: go9_ending = 2;
/// A side gave up.
pub const GO9_ENDING_RESIGNATION: go9_ending = 3;
/// A side ran out of time.
pub const GO9_ENDING_TIMEOUT: go9_ending = 4;
/// The players agreed on the dead stones.
pub const GO9_ENDING_AGREEMENT: go9_ending = 5;
/// Some other result was declared.
pub const GO9_ENDING_DECLARATION: go9_ending = 6;

/// Ends the game because `loser` gives up.
#[unsafe(no_mangle)]
pub extern "C" fn go9_game_resign(game: Option<&mut go9_game>, loser: go9_color) -> go9_status {
    guard(|| Ok(given(game)?.0.resign(to_color(loser)?)?))
}

/// Ends the game because `loser` has run out of time.
#[unsafe(no_mangle)]
pub extern "C" fn go9_game_time_out(game: Option<&mut go9_game>, loser: go9_color) -> go9_status {
    guard(|| Ok(given(game)?.0.time_out(to_color(loser)?)?))
}

/// Ends the game with any result that `go9_result_from_text` reads, such as "W+F" for a forfeit.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn go9_game_declare(
    game: Option<&mut go9_game>,
    result: *const c_char,
    error: *mut go9_error,
) -> go9_status {
    // SAFETY: the header's contract for text and structs.
    unsafe { explain(error, || Ok(given(game)?.0.declare(text(result)?.parse()?)?)) }
}

/// Ends the game with the count of `go9_game_count_with_dead`, and keeps the stones and the result.
/// `count` gets that count, which is yours to free, and may be NULL. Fails with `GO9_ERR_NO_STONE`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn go9_game_agree(
    game: Option<&mut go9_game>,
    dead: *const go9_point,
    dead_count: usize,
    count: Option<&mut MaybeUninit<*mut go9_count>>,
) -> go9_status {
    guard(|| {
        let game = &mut given(game)?.0;
        // SAFETY: the header's contract for arrays.
        let dead = to_points_on(game.size(), unsafe { array(dead, dead_count) }?)?;
        let agreed = game.agree(dead)?;
        if let Some(count) = count {
            count.write(Box::into_raw(Box::new(go9_count(agreed))));
        }
        Ok(())
    })
}

/// One of the `GO9_ENDING_` constants.
#[unsafe(no_mangle)]
pub extern "C" fn go9_game_ending(
    game: Option<&go9_game>,
    ending: Option<&mut MaybeUninit<go9_ending>>,
) -> go9_status {
    get(game, ending, |game| {
        Ok(match game.0.ending() {
            None => GO9_ENDING_NONE,
            Some(Ending::Passes) => GO9_ENDING_PASSES,
            Some(Ending::Cycle) => GO9_ENDING_CYCLE,
            Some(Ending::Resignation) => GO9_ENDING_RESIGNATION,
            Some(Ending::Timeout) => GO9_ENDING_TIMEOUT,
            Some(Ending::Agreement) => GO9_ENDING_AGREEMENT,
            Some(Ending::Declaration) => GO9_ENDING_DECLARATION,
            Some(_) => return Err(GO9_ERR_PANIC.into()),
        })
    })
}

/// The result that the game was given, or else that of its automatic count. Fails with
/// `GO9_ERR_NOT_OVER`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn go9_game_result(
    game: Option<&go9_game>,
    result: *mut go9_result,
) -> go9_status {
    // SAFETY: the header's contract for structs.
    guard(|| unsafe { fill(result, given(game)?.0.result().ok_or(GO9_ERR_NOT_OVER)?.into()) })
}

/// Lists the stones that the players agreed were dead. Fails with `GO9_ERR_NOT_FOUND`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn go9_game_agreed_dead(
    game: Option<&go9_game>,
    buffer: *mut go9_point,
    capacity: usize,
    length: *mut usize,
) -> go9_status {
    // SAFETY: the header's contract for buffers.
    let buffer = unsafe { Buffer::new(buffer, capacity, length) };
    guard(|| buffer.points(given(game)?.0.agreed_dead().ok_or(GO9_ERR_NOT_FOUND)?))
}
