//! The computer: what it does with a search. Strength, mistakes, resigning and the ending.

mod cancel;
mod computer;
mod evaluator;
mod mistakes;
mod pass_policy;
mod resigning;
mod search;
mod strength;

pub use cancel::{Cancel, Cancelled};
pub use computer::Computer;
pub use search::Search;
pub use strength::{Level, Strength, StrengthError};

/// Names the computer's moves and the automatic count. Within one revision, a position always gets
/// the same answers; a release that changes any of them raises it.
pub const ENGINE_REVISION: u32 = 1;
