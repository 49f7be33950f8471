//! Ownership, each chain's status, dead stones, seki and the score. `docs/rules-and-counting.md`
//! has a diagram of the stages.

mod estimate;
mod fight;
mod life;
mod lifting;
mod odds;
mod ownership;
mod play_on;
mod report;
mod scoring;
mod seki;
mod territory;

pub use estimate::Estimate;
pub use report::{Count, Status, Tally};
pub use scoring::MarkError;
