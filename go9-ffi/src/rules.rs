//! Rules
//!
//! Rules go in and come out as text, as in `go9_setup`. This tells what such a text means.

use std::ffi::c_char;

use go9::{Compensation, Ko, Rules, Scoring};

use crate::boundary::{explain, fill, versioned};
use crate::status::{go9_error, go9_status};
use crate::values::go9_bool;

/// Which repetitions are forbidden.
pub type go9_ko = i32;
/// Only retaking a ko at once.
pub const GO9_KO_SIMPLE: go9_ko = 1;
/// Any earlier board.
pub const GO9_KO_POSITIONAL: go9_ko = 2;
/// Any earlier board with the same side to move.
pub const GO9_KO_SITUATIONAL: go9_ko = 3;

/// What scores.
pub type go9_scoring = i32;
/// Stones and surrounded points.
pub const GO9_SCORING_AREA: go9_scoring = 1;
/// Surrounded points and prisoners.
pub const GO9_SCORING_TERRITORY: go9_scoring = 2;

/// White's points for Black's handicap stones, in an area count.
pub type go9_compensation = i32;
/// White gets none.
pub const GO9_COMPENSATION_NONE: go9_compensation = 1;
/// White gets one for each stone.
pub const GO9_COMPENSATION_PER_STONE: go9_compensation = 2;
/// White gets one for each stone after the first.
pub const GO9_COMPENSATION_PER_EXTRA_STONE: go9_compensation = 3;

/// The options of a set of rules.
#[repr(C)]
pub struct go9_rules {
    /// Set by `GO9_INIT`.
    pub struct_size: u32,
    /// One of the `GO9_KO_` constants.
    pub ko: go9_ko,
    /// One of the `GO9_SCORING_` constants.
    pub scoring: go9_scoring,
    /// One of the `GO9_COMPENSATION_` constants.
    pub compensation: go9_compensation,
    /// Whether a move may take its own stones off the board.
    pub suicide: go9_bool,
    /// Whether a pass hands over a prisoner.
    pub pass_stones: go9_bool,
    /// Whether the eyes of a seki score.
    pub seki_points: go9_bool,
    /// Whether the count lifts dead stones.
    pub lifts_dead: go9_bool,
    /// The usual komi of an even game.
    pub komi: f64,
    /// The usual komi of a handicap game.
    pub handicap_komi: f64,
}

versioned!(go9_rules);

/// Reads rules such as "japanese" or "chinese,ko=simple". Fails with `GO9_ERR_PARSE`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn go9_rules_from_text(
    text: *const c_char,
    rules: *mut go9_rules,
    error: *mut go9_error,
) -> go9_status {
    // SAFETY: the header's contract for text and structs.
    unsafe { explain(error, || fill(rules, from_rules(crate::boundary::text(text)?.parse()?))) }
}

fn from_rules(rules: Rules) -> go9_rules {
    go9_rules {
        struct_size: 0,
        ko: match rules.ko() {
            Ko::Simple => GO9_KO_SIMPLE,
            Ko::Situational => GO9_KO_SITUATIONAL,
            _ => GO9_KO_POSITIONAL,
        },
        scoring: match rules.scoring() {
            Scoring::Territory => GO9_SCORING_TERRITORY,
            _ => GO9_SCORING_AREA,
        },
        compensation: match rules.compensation() {
            Compensation::PerStone => GO9_COMPENSATION_PER_STONE,
            Compensation::PerExtraStone => GO9_COMPENSATION_PER_EXTRA_STONE,
            _ => GO9_COMPENSATION_NONE,
        },
        suicide: rules.suicide().into(),
        pass_stones: rules.pass_stones().into(),
        seki_points: rules.seki_points().into(),
        lifts_dead: rules.lifts_dead().into(),
        komi: rules.default_komi(0).to_f64(),
        handicap_komi: rules.default_komi(2).to_f64(),
    }
}
