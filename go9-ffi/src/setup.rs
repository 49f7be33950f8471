//! How a game starts

use std::ffi::c_char;
use std::mem::MaybeUninit;

use go9::{Board, Komi, Rules, Setup, Size};

use crate::boundary::{
    Buffer, Fault, Result, array, guard, optional_text, options, put, versioned,
};
use crate::status::{GO9_ERR_RANGE, go9_status};
use crate::values::{GO9_NO_COLOR, go9_bool, go9_color, go9_point, to_color, to_points_on};

/// The start of a game. By default it is an even 9x9 game under Chinese rules.
#[repr(C)]
pub struct go9_setup {
    /// Set by `GO9_INIT`.
    pub struct_size: u32,
    /// 2 to 19; 0 for 9.
    pub columns: i32,
    /// 2 to 19; 0 for as many as `columns`.
    pub rows: i32,
    /// From 2 up, Black's stones go on the fixed points and White moves first. 1 only lowers the
    /// default komi. If `black` has stones, none are added: so many of them are the handicap.
    pub handicap: i32,
    /// Who moves first, in place of White after handicap stones and otherwise Black.
    pub to_play: go9_color,
    /// Whether `komi` replaces the rules' own, even if it is 0.
    pub has_komi: go9_bool,
    /// Whole or half points from -1000 to 1000. A komi other than 0 needs no `has_komi`.
    pub komi: f64,
    /// "chinese" (or NULL), "tromp-taylor", "aga", "new-zealand", "japanese" or "korean". Changes
    /// may follow, as in "chinese,ko=simple,suicide=yes":
    ///   ko                simple, positional or situational
    ///   scoring           area or territory
    ///   compensation      none, n or n-1: White's points for n handicap stones
    ///   suicide, pass-stones, seki-points, lifts-dead     yes or no
    pub rules: *const c_char,
    /// Black stones to start with: a free handicap, or part of a position. It may be NULL.
    pub black: *const go9_point,
    /// The length of `black`.
    pub black_count: usize,
    /// White stones to start with. It may be NULL.
    pub white: *const go9_point,
    /// The length of `white`.
    pub white_count: usize,
}

versioned!(go9_setup);

/// Lists the dots that help the eye find its way on a board. `columns` and `rows` are as in
/// `go9_setup`, here and in the next two calls.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn go9_star_points(
    columns: i32,
    rows: i32,
    buffer: *mut go9_point,
    capacity: usize,
    length: *mut usize,
) -> go9_status {
    // SAFETY: the header's contract for buffers.
    let buffer = unsafe { Buffer::new(buffer, capacity, length) };
    guard(|| buffer.points(to_size(columns, rows)?.star_points()))
}

/// The most stones of a fixed handicap on a board.
#[unsafe(no_mangle)]
pub extern "C" fn go9_max_fixed_handicap(
    columns: i32,
    rows: i32,
    stones: Option<&mut MaybeUninit<i32>>,
) -> go9_status {
    guard(|| put(stones, || Ok(to_size(columns, rows)?.max_fixed_handicap() as i32)))
}

/// Lists the points of a fixed handicap of 2 stones or more. Fails with `GO9_ERR_RANGE`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn go9_fixed_handicap(
    columns: i32,
    rows: i32,
    stones: i32,
    buffer: *mut go9_point,
    capacity: usize,
    length: *mut usize,
) -> go9_status {
    // SAFETY: the header's contract for buffers.
    let buffer = unsafe { Buffer::new(buffer, capacity, length) };
    guard(|| {
        let points = to_size(columns, rows)?.fixed_handicap(unsigned("stones", stones)?);
        buffer.points(points.ok_or(GO9_ERR_RANGE)?)
    })
}

/// A field that counts something.
pub(crate) fn unsigned<T: TryFrom<i32>>(name: &str, value: i32) -> Result<T> {
    let negative = || Fault::new(GO9_ERR_RANGE, format_args!("{name} {value} is negative"));
    value.try_into().map_err(|_| negative())
}

pub(crate) fn to_size(columns: i32, rows: i32) -> Result<Size> {
    let columns = if columns == 0 { Size::default().columns() as i32 } else { columns };
    let rows = if rows == 0 { columns } else { rows };
    Ok(Size::new(unsigned("columns", columns)?, unsigned("rows", rows)?)?)
}

/// # Safety
/// As for [`optional_text`].
pub(crate) unsafe fn to_rules(text: *const c_char) -> Result<Option<Rules>> {
    // SAFETY: the caller's promise.
    let text = unsafe { optional_text(text) }.map_err(|fault| fault.at("rules"))?;
    Ok(text.map(str::parse).transpose()?)
}

pub(crate) fn to_komi(has_komi: go9_bool, komi: f64) -> Result<Option<Komi>> {
    Ok((has_komi != 0 || komi != 0.0).then(|| Komi::new(komi)).transpose()?)
}

/// # Safety
/// `setup` is NULL or a size-prefixed struct whose pointers are as the header says.
pub(crate) unsafe fn to_setup(setup: *const go9_setup) -> Result<Setup> {
    // SAFETY: the caller's promise.
    let given = unsafe { options(setup) }?;
    let size = to_size(given.columns, given.rows)?;
    let stones = |name, points, count| {
        // SAFETY: the caller's promise.
        let points = unsafe { array(points, count) };
        points.and_then(|points| to_points_on(size, points)).map_err(|fault| fault.at(name))
    };
    let black = stones("black", given.black, given.black_count)?;
    let white = stones("white", given.white, given.white_count)?;
    // SAFETY: the caller's promise.
    let rules = unsafe { to_rules(given.rules) }?.unwrap_or_default();
    let mut setup = Setup::new()
        .with_board(Board::from_stones(size, black, white)?)
        .with_rules(rules)
        .with_handicap(unsigned("handicap", given.handicap)?);
    if let Some(komi) = to_komi(given.has_komi, given.komi)? {
        setup = setup.with_komi(komi);
    }
    if given.to_play != GO9_NO_COLOR {
        setup = setup.with_to_play(to_color(given.to_play).map_err(|fault| fault.at("to_play"))?);
    }
    Ok(setup)
}
