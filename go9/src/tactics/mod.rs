//! What can be read on a board alone: pass-alive stones, ladders, captures, eyes and local fights.

mod capture;
mod eyes;
pub(crate) mod ladder;
mod pass_alive;
mod queries;
mod reading;
mod status;

pub(crate) use capture::Hunt;
pub(crate) use eyes::ROOM_FOR_TWO_EYES;
pub(crate) use reading::{Budget, Hints, Prover, Zone, read};
pub use status::GroupStatus;
