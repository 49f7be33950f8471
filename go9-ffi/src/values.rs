//! Colours, points, moves and results
//!
//! Columns count from 0 at the left, and rows from 0 at the bottom. `GO9_POINT(4, 4)` is E5, and
//! `GO9_COLUMN` and `GO9_ROW` take a point apart.

use std::ffi::c_char;
use std::mem::MaybeUninit;

use go9::{Board, Color, Move, Outcome, Point, PointSet, Size};

use crate::boundary::{Buffer, Result, array, fill, fixed_text, guard, put, texts, versioned};
use crate::status::{GO9_ERR_OFF_BOARD, GO9_ERR_RANGE, go9_status};

/// 0 for false. The library writes 1 for true, and reads any other number as true.
pub type go9_bool = i32;

/// A side, or neither.
pub type go9_color = i32;
/// An empty point, or nobody.
pub const GO9_NO_COLOR: go9_color = 0;
/// The side that moves first in an even game.
pub const GO9_BLACK: go9_color = 1;
/// The side that gets komi.
pub const GO9_WHITE: go9_color = 2;

/// A point of any board: its column plus 256 times its row.
pub type go9_point = i32;
/// A point or `GO9_PASS`.
pub type go9_move = i32;
/// The move that places no stone.
pub const GO9_PASS: go9_move = -1;
/// An output for "there is no move". It is never an input.
pub const GO9_NO_MOVE: go9_move = -2;
/// An output of the `_decide` calls, for "the computer resigns". It is also a `go9_action`.
pub const GO9_RESIGN: go9_move = -3;

/// The points of the largest board, 19x19. Any list of points fits in so many.
pub const GO9_MAX_POINTS: usize = 361;
/// Any list of legal moves fits in so many.
pub const GO9_MAX_LEGAL_MOVES: usize = 362;
/// The most moves that a game holds, passes included.
pub const GO9_MAX_MOVES: usize = 10000;
/// Any move's text fits in so many chars, with its NUL.
pub const GO9_MOVE_TEXT_SIZE: usize = 5;

const _: () = assert!(GO9_MAX_MOVES == go9::Game::MAX_MOVES);

const ROW_STRIDE: i32 = 256;

/// How a game came out.
pub type go9_outcome = i32;
/// One side has more points.
pub const GO9_OUTCOME_WIN: go9_outcome = 1;
/// One side gave up.
pub const GO9_OUTCOME_RESIGNATION: go9_outcome = 2;
/// The points are equal.
pub const GO9_OUTCOME_DRAW: go9_outcome = 3;
/// Play went round a long cycle under simple ko.
pub const GO9_OUTCOME_NO_RESULT: go9_outcome = 4;
/// One side ran out of time.
pub const GO9_OUTCOME_TIMEOUT: go9_outcome = 5;
/// One side forfeited the game.
pub const GO9_OUTCOME_FORFEIT: go9_outcome = 6;
/// Only the winner is known.
pub const GO9_OUTCOME_UNSCORED: go9_outcome = 7;
/// The result is not known.
pub const GO9_OUTCOME_UNKNOWN: go9_outcome = 8;

/// The result of a game.
#[repr(C)]
pub struct go9_result {
    /// Set by `GO9_INIT`.
    pub struct_size: u32,
    /// One of the `GO9_OUTCOME_` constants.
    pub outcome: go9_outcome,
    /// The winning margin, exact to the half point; 0 unless the game was won on points.
    pub margin: f64,
    /// `GO9_NO_COLOR` if nobody won.
    pub winner: go9_color,
    /// "B+3.5", "W+R", "0" or "Void"; or else "B+T", "B+F", "B+" or "?".
    pub text: [c_char; 20],
}

versioned!(go9_result);

/// Reads "E5" or "pass", in either case. There is no column I. Fails with `GO9_ERR_PARSE`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn go9_move_from_text(
    text: *const c_char,
    mv: Option<&mut MaybeUninit<go9_move>>,
) -> go9_status {
    // SAFETY: the header's contract for text.
    guard(|| put(mv, || Ok(from_move(unsafe { crate::boundary::text(text) }?.parse()?))))
}

/// Writes "E5" or "pass".
#[unsafe(no_mangle)]
pub unsafe extern "C" fn go9_move_to_text(
    mv: go9_move,
    buffer: *mut c_char,
    capacity: usize,
    length: *mut usize,
) -> go9_status {
    // SAFETY: the header's contract for buffers.
    let buffer = unsafe { Buffer::new(buffer, capacity, length) };
    guard(|| buffer.text(&to_move(mv)?.to_string()))
}

/// Reads a result such as "B+3.5" or "W+Resign". Fails with `GO9_ERR_PARSE`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn go9_result_from_text(
    text: *const c_char,
    result: *mut go9_result,
) -> go9_status {
    // SAFETY: the header's contract for text and structs.
    guard(|| unsafe { fill(result, crate::boundary::text(text)?.parse::<Outcome>()?.into()) })
}

impl From<Outcome> for go9_result {
    fn from(result: Outcome) -> Self {
        Self {
            struct_size: 0,
            outcome: match result {
                Outcome::Win { .. } => GO9_OUTCOME_WIN,
                Outcome::Resignation { .. } => GO9_OUTCOME_RESIGNATION,
                Outcome::Draw => GO9_OUTCOME_DRAW,
                Outcome::NoResult => GO9_OUTCOME_NO_RESULT,
                Outcome::Timeout { .. } => GO9_OUTCOME_TIMEOUT,
                Outcome::Forfeit { .. } => GO9_OUTCOME_FORFEIT,
                Outcome::Unscored { .. } => GO9_OUTCOME_UNSCORED,
                _ => GO9_OUTCOME_UNKNOWN,
            },
            margin: result.margin().to_f64(),
            winner: from_color(result.winner()),
            text: fixed_text(&result.to_string()),
        }
    }
}

pub(crate) fn from_color(color: impl Into<Option<Color>>) -> go9_color {
    match color.into() {
        None => GO9_NO_COLOR,
        Some(Color::Black) => GO9_BLACK,
        Some(Color::White) => GO9_WHITE,
    }
}

pub(crate) fn to_color(color: go9_color) -> Result<Color> {
    Color::ALL.into_iter().find(|&side| from_color(side) == color).ok_or(GO9_ERR_RANGE.into())
}

pub(crate) fn from_point(point: Point) -> go9_point {
    point.column() as i32 + ROW_STRIDE * point.row() as i32
}

#[inline(never)]
fn to_point(point: go9_point) -> Result<Point> {
    if !(0..ROW_STRIDE * ROW_STRIDE).contains(&point) {
        return Err(GO9_ERR_RANGE.into());
    }
    let (column, row) = (point % ROW_STRIDE, point / ROW_STRIDE);
    Ok(Point::new(column as usize, row as usize).ok_or(GO9_ERR_OFF_BOARD)?)
}

pub(crate) fn to_point_on(size: Size, point: go9_point) -> Result<Point> {
    let point = to_point(point)?;
    Ok(size.contains(point).then_some(point).ok_or(GO9_ERR_OFF_BOARD)?)
}

pub(crate) fn to_points_on(size: Size, points: &[go9_point]) -> Result<PointSet> {
    points.iter().map(|&point| to_point_on(size, point)).collect()
}

/// # Safety
/// `points` is as for [`array`] and `labels` as for [`texts`], each with `count` elements.
pub(crate) unsafe fn to_labels_on<'a>(
    size: Size,
    points: *const go9_point,
    labels: *const *const c_char,
    count: usize,
) -> Result<Vec<(Point, &'a str)>> {
    // SAFETY: the caller's promise.
    let labels = unsafe { array(points, count)?.iter().zip(texts(labels, count)?) };
    labels.map(|(&point, label)| Ok((to_point_on(size, point)?, label))).collect()
}

pub(crate) fn from_move(mv: Move) -> go9_move {
    mv.point().map_or(GO9_PASS, from_point)
}

pub(crate) fn to_move(mv: go9_move) -> Result<Move> {
    if mv == GO9_PASS { Ok(Move::Pass) } else { to_point(mv).map(Move::Play) }
}

impl Buffer<go9_point> {
    #[inline(never)]
    pub(crate) fn points(self, points: PointSet) -> Result {
        self.list(points.iter().map(from_point))
    }

    pub(crate) fn board(self, board: &Board) -> Result {
        self.list(board.size().points().map(|point| from_color(board.get(point))))
    }

    pub(crate) fn moves(self, moves: &[Move]) -> Result {
        self.list(moves.iter().copied().map(from_move))
    }
}
