//! Dead stones, seki and the score.

mod estimate;
mod fight;
mod graph;
mod lifting;
mod outlook;
mod play_on;
mod prospect;
mod reader;
mod report;
mod scoring;
mod seki;
mod survey;
mod territory;
mod verdict;

pub use estimate::Estimate;
pub use report::{Count, Status, Tally};
pub use scoring::MarkError;
