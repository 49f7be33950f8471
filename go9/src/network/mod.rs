//! The embedded network: its inputs, its layers and the integer kernels that run them.

mod evaluate;
mod features;
mod forward;
mod kernel;
mod ladder;
mod layers;
pub(crate) mod math;
#[cfg(feature = "training")]
pub mod training;
mod weights;

pub(crate) use evaluate::{Evaluation, Evaluator};
pub(crate) use features::{bonus_half_points, scores_like_area};
