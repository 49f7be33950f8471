//! Checking a record by playing it again.

use super::record::{Record, event_fault};
use super::{Event, Session};
use crate::player::ENGINE_REVISION;

/// Why a record does not verify.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum VerifyError {
    /// Another engine revision gives other answers, so this one cannot judge the record.
    #[error(
        "the session was played under engine revision {0}, but this is revision \
         {ENGINE_REVISION}: only its own revision can verify it"
    )]
    OtherRevision(u32),
    /// The first thing in the record that the replay does not give.
    #[error("{0}")]
    Differs(String),
    /// The record could not be read.
    #[cfg(feature = "save")]
    #[error(transparent)]
    Unreadable(#[from] crate::json::SaveError),
}

impl Session {
    /// Replays the person's actions, and works out every answer, the count and the points afresh.
    /// That takes as long as the computer took in the game.
    ///
    /// It shows that these actions earn these points. It cannot show who chose them, or that
    /// undos and earlier attempts were not left out.
    ///
    /// # Errors
    /// The first difference, or that the session is from another engine revision.
    pub fn verify(&self) -> Result<(), VerifyError> {
        Record::of(self).verify().map(drop)
    }
}

impl Record {
    pub(super) fn verify(&self) -> Result<Session, VerifyError> {
        if self.engine_revision != ENGINE_REVISION {
            return Err(VerifyError::OtherRevision(self.engine_revision));
        }
        let mut replay = self.start().map_err(VerifyError::Differs)?;
        for (&event, number) in self.events.iter().zip(1..) {
            replay_event(&mut replay, event)
                .map_err(|cause| VerifyError::Differs(event_fault(number, event, cause)))?;
        }
        self.compare_ending(&replay).map_err(VerifyError::Differs)?;
        Ok(replay)
    }
}

fn replay_event(replay: &mut Session, event: Event) -> Result<(), String> {
    match event {
        Event::Person(action) => replay.act_unanswered(action).map_err(|cause| cause.to_string()),
        Event::Computer(recorded) => match replay.answer() {
            Some(mv) if mv == recorded => Ok(()),
            Some(mv) => Err(format!("in the replay it answers {mv}")),
            None => Err("in the replay it is not to move".to_owned()),
        },
    }
}
