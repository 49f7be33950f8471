//! The computer: what it does with a search. Levels, ranks, mistakes, resigning and the ending.

mod cancel;
mod computer;
mod ending;
mod evaluator;
mod ground;
mod helpers;
mod middle_game;
mod plan;
mod rank;
mod resigning;
mod search;
mod strength;
mod style;

pub use cancel::{Cancel, Cancelled};
pub use computer::Computer;
pub use rank::Rank;
pub use resigning::Decision;
pub use search::Search;
pub use strength::{Level, Strength, StrengthError};

/// Names the computer's moves and the automatic count. Within one revision, a position always gets
/// the same answers; a release that changes any of them raises it.
pub const ENGINE_REVISION: u32 = 2;
