//! Judging positions, games and players: analysis, reviews, rank estimates and fair matches.

mod analysis;
mod analyzing;
mod changes;
mod grade;
mod jobs;
mod lessons;
mod matchmaking;
mod options;
mod rank_estimate;
mod reading;
mod report;
mod reviewing;
mod wording;

pub use analysis::{Analysis, Candidate};
pub(crate) use changes::stones_at_stake;
pub use changes::{Change, ChangeKind};
pub use grade::Grade;
pub use matchmaking::{suggest_handicap, suggest_rank};
pub use options::ReviewOptions;
pub use rank_estimate::{RankEstimate, estimate_rank};
pub use report::{PlayerSummary, Review, ReviewedMove};
pub(crate) use wording::{spaced, standing};
