//! The computer opponent: search, levels, when to pass, and analysis.

mod analysis;
mod cancel;
mod computer;
mod judge;
mod line;
mod memory;
mod mistakes;
mod search;
mod shape_bias;
mod strength;
mod survey;
mod tree;
mod value;

pub use analysis::{Analysis, Candidate};
pub use cancel::{Cancel, Cancelled};
pub use computer::Computer;
pub use search::Search;
pub use strength::{Level, Strength, StrengthError};

/// Names the computer's moves and the automatic count. Within one revision, a position always gets
/// the same answers; a release that changes any of them raises it.
pub const ENGINE_REVISION: u32 = 1;
