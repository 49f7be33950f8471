//! A game as serde data: its start and its steps.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{Game, Setup, Step};

pub(super) const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
#[serde(rename = "Game", deny_unknown_fields)]
struct StoredGame {
    #[serde(deserialize_with = "known_version")]
    version: u32,
    setup: Setup,
    #[serde(deserialize_with = "bounded_steps")]
    steps: Vec<Step>,
}

fn known_version<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u32, D::Error> {
    match u32::deserialize(deserializer)? {
        VERSION => Ok(VERSION),
        other => Err(de::Error::custom(format_args!(
            "the game is stored in format {other}, but this go9 reads only format {VERSION}"
        ))),
    }
}

fn bounded_steps<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Step>, D::Error> {
    // Moves, resumptions and edits each have the same limit.
    crate::bounded::list(deserializer, 3 * Game::MAX_MOVES, super::IllegalMove::TooManyMoves)
}

impl Game {
    /// Carries out a step of a record, whatever the rules say of it.
    pub(super) fn apply(&mut self, step: Step) -> Result<(), String> {
        match step {
            Step::Move(color, mv) => {
                self.force(color, mv).map_err(|error| format!("{color} {mv}: {error}"))?;
            }
            Step::Edit(board, to_play) => self.edit(board, to_play).map_err(|e| e.to_string())?,
            // Under other rules a cycle may not have ended the game, leaving nothing to resume.
            Step::Resume => _ = self.resume(),
        }
        Ok(())
    }
}

impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (setup, steps) = (*self.setup(), self.steps().collect());
        StoredGame { version: VERSION, setup, steps }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let stored = StoredGame::deserialize(deserializer)?;
        let mut game = Self::new(stored.setup).map_err(de::Error::custom)?;
        for (step, number) in stored.steps.into_iter().zip(1..) {
            game.apply(step)
                .map_err(|cause| de::Error::custom(format_args!("step {number}: {cause}")))?;
        }
        Ok(game)
    }
}
