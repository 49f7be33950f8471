//! Dead stones, seki and the score.

mod estimate;
mod play_on;
mod report;
mod scoring;
mod territory;
mod verdict;

pub use estimate::Estimate;
pub use report::{Count, Status, Tally};
pub use scoring::MarkError;
