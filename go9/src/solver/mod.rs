//! Life and death: finding the fight, proving what can be proved, and judging the rest.
//! `docs/life-and-death.md` describes it.

mod explain;
mod fight;
mod judge;
mod ko_threats;
mod line;
mod problem;
mod solution;
mod study;
mod tactical;
mod window;

pub use problem::{SolveError, Solver};
pub use solution::{Attempt, Solution, Verdict};
