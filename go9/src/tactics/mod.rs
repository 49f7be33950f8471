//! What can be proved on a board alone: pass-alive stones, ladders, eyes and local reading.

mod eyes;
pub(crate) mod ladder;
mod pass_alive;
mod reading;

pub(crate) use eyes::ROOM_FOR_TWO_EYES;
pub(crate) use reading::{Zone, read};
