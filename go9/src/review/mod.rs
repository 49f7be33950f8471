//! Judging positions and players: analysis, rank estimates and fair matches.

mod analysis;
mod analyzing;
mod matchmaking;
mod rank_estimate;

pub use analysis::{Analysis, Candidate};
pub use matchmaking::{suggest_handicap, suggest_rank};
pub use rank_estimate::{RankEstimate, estimate_rank};
