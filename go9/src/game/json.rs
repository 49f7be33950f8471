//! A game as JSON text.

use serde::Deserialize;

use super::{Game, stored};
use crate::json::{SaveError, damaged, decoded};

impl Game {
    /// The start and the steps as versioned JSON, which every later go9 opens.
    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a game has no maps, so it is always JSON")
    }

    /// Opens a game from JSON in UTF-8, or in UTF-16 with a byte-order mark.
    ///
    /// ```
    /// let mut game = go9::Game::default();
    /// game.play("E5".parse()?)?;
    /// assert_eq!(go9::Game::from_json(game.to_json())?, game);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// It is damaged, from a newer go9, or over 16 MiB. Only some 8,000 edits
    /// of a full 19x19 board make a game so large. Serde reads one without that limit.
    pub fn from_json(json: impl AsRef<[u8]>) -> Result<Self, SaveError> {
        #[derive(Deserialize)]
        struct Versioned {
            version: u64,
        }
        let utf8 = decoded(json.as_ref())?;
        let Versioned { version } = serde_json::from_slice(&utf8).map_err(damaged)?;
        if version > stored::VERSION.into() {
            return Err(SaveError::Newer(version));
        }
        serde_json::from_slice(&utf8).map_err(damaged)
    }
}
