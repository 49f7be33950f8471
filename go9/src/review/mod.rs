//! What a search says about a position, for people.

mod analysis;
mod analyzing;

pub use analysis::{Analysis, Candidate};
