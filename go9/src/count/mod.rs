//! Ownership, each chain's status, dead stones, seki and the score. `docs/rules-and-counting.md`
//! has a diagram of the stages.

mod advisor;
mod agreement;
mod appeal;
mod canonical;
mod closing;

mod estimate;
mod fight;
mod filling;
mod life;
mod lifting;
mod marked;
mod odds;
mod ownership;
mod play_on;
mod protection;
mod report;
mod scoring;
mod seki;
mod territory;

pub use estimate::Estimate;
pub use report::{Count, Status, Tally};
pub use scoring::MarkError;
