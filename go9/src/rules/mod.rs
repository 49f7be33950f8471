//! Ko, suicide, scoring, komi and handicap as options, with presets.

mod handicap;
mod options;
mod outcome;
mod rule_text;
mod score;

pub use options::{Compensation, Ko, Rules, Scoring};
pub use outcome::Outcome;
pub use score::{Komi, KomiError, Score};
