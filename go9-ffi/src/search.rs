//! Searching step by step
//!
//! For live analysis, or play under a clock. The same calls give the same answers everywhere, but a
//! caller that stops by the clock will not make the same calls twice.

use std::mem::MaybeUninit;

use go9::{Search, Size};

use crate::analysis::go9_analysis;
use crate::boundary::{array, get, get_new, given, guard};
use crate::computer::{from_decision, go9_computer};
use crate::game::go9_game;
use crate::setup::unsigned;
use crate::status::go9_status;
use crate::values::{from_move, go9_bool, go9_move, go9_point, to_points_on};

/// A search of one position. Free it with `go9_search_free`. Any number of threads may read it while
/// none runs it.
pub struct go9_search(Search, Size);

/// Starts a search of the game as it stands, with one visit.
#[unsafe(no_mangle)]
pub extern "C" fn go9_computer_search(
    computer: Option<&go9_computer>,
    game: Option<&go9_game>,
    search: Option<&mut MaybeUninit<*mut go9_search>>,
) -> go9_status {
    get_new(computer, search, |computer| {
        let game = &given(game)?.0;
        Ok(go9_search(computer.0.search(game), game.size()))
    })
}

/// Frees the search.
#[unsafe(no_mangle)]
pub extern "C" fn go9_search_free(search: Option<Box<go9_search>>) {
    drop(search);
}

/// From now on considers only first moves on `points`, and the pass only if `may_pass` or nothing
/// else is left. `go9_search_advance` lifts this.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn go9_search_restrict(
    search: Option<&mut go9_search>,
    points: *const go9_point,
    point_count: usize,
    may_pass: go9_bool,
) -> go9_status {
    guard(|| {
        let go9_search(search, size) = given(search)?;
        // SAFETY: the header's contract for arrays.
        search
            .restrict(to_points_on(*size, unsafe { array(points, point_count) }?)?, may_pass != 0);
        Ok(())
    })
}

/// Looks at `visits` more positions, up to 1,000,000 in all.
#[unsafe(no_mangle)]
pub extern "C" fn go9_search_run(search: Option<&mut go9_search>, visits: i32) -> go9_status {
    guard(|| {
        given(search)?.0.run(unsigned("visits", visits)?);
        Ok(())
    })
}

/// Turns to the position of `game`, and keeps what it has read below it. Its move then depends on
/// what it read before, and may differ from that of `go9_computer_choose`.
#[unsafe(no_mangle)]
pub extern "C" fn go9_search_advance(
    search: Option<&mut go9_search>,
    game: Option<&go9_game>,
) -> go9_status {
    guard(|| {
        let (go9_search(search, size), go9_game(game)) = (given(search)?, given(game)?);
        search.advance(game);
        *size = game.size();
        Ok(())
    })
}

/// How many positions it has looked at.
#[unsafe(no_mangle)]
pub extern "C" fn go9_search_visits(
    search: Option<&go9_search>,
    visits: Option<&mut MaybeUninit<i64>>,
) -> go9_status {
    get(search, visits, |search| Ok(search.0.visits().into()))
}

/// Whether it has read as far as `go9_computer_choose` would. That is further than a weak
/// computer's own visits in the ending, where every one takes up to 256.
#[unsafe(no_mangle)]
pub extern "C" fn go9_search_is_decided(
    search: Option<&go9_search>,
    is_decided: Option<&mut MaybeUninit<go9_bool>>,
) -> go9_status {
    get(search, is_decided, |search| Ok(search.0.is_decided().into()))
}

/// Whether searching on to `visits` in all is unlikely to change the move, so that time can be saved.
#[unsafe(no_mangle)]
pub extern "C" fn go9_search_is_decided_within(
    search: Option<&go9_search>,
    visits: i32,
    is_decided: Option<&mut MaybeUninit<go9_bool>>,
) -> go9_status {
    get(search, is_decided, |search| {
        Ok(search.0.is_decided_within(unsigned("visits", visits)?).into())
    })
}

/// The move that the computer would play now.
#[unsafe(no_mangle)]
pub extern "C" fn go9_search_choose(
    search: Option<&go9_search>,
    mv: Option<&mut MaybeUninit<go9_move>>,
) -> go9_status {
    get(search, mv, |search| Ok(from_move(search.0.choose())))
}

/// Like `go9_search_choose`, but it may give `GO9_RESIGN`, as `go9_computer_decide` does.
#[unsafe(no_mangle)]
pub extern "C" fn go9_search_decide(
    search: Option<&go9_search>,
    mv: Option<&mut MaybeUninit<go9_move>>,
) -> go9_status {
    get(search, mv, |search| Ok(from_decision(search.0.decide())))
}

/// What the search has found so far. It is yours to free.
#[unsafe(no_mangle)]
pub extern "C" fn go9_search_analysis(
    search: Option<&go9_search>,
    analysis: Option<&mut MaybeUninit<*mut go9_analysis>>,
) -> go9_status {
    get_new(search, analysis, |search| Ok(go9_analysis(search.0.analysis())))
}
