//! Ko, suicide, scoring, komi and handicap as options, with presets.

mod handicap;
#[cfg(feature = "sgf")]
mod katago;
mod options;
mod outcome;
mod rule_text;
mod score;

#[cfg(feature = "sgf")]
pub(crate) use katago::Fit;
pub use options::{Compensation, Ko, Rules, Scoring};
pub use outcome::Outcome;
pub use score::{Komi, KomiError, Score};
