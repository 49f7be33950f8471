//! Sessions and games as JSON text.

use std::borrow::Cow;
use std::io;

use serde::{Deserialize, Serialize};

use super::layout::Layout;
use super::record::{FORMAT, Record, VERSION};
use super::{Session, VerifyError};
use crate::game::{Game, stored};

/// Why a saved session or game cannot be read or written.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum SaveError {
    /// The file system refused.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// There are more than [`Session::MAX_JSON_BYTES`].
    #[error("too large: a save has at most {} MiB", Session::MAX_JSON_BYTES >> 20)]
    TooLarge,
    /// The text is something other than a saved session.
    #[error("not a saved go9 session")]
    NotASession,
    /// A later go9 wrote it, in this version of the format.
    #[error("saved by a newer go9 (format version {0}): upgrade")]
    Newer(u64),
    /// It is cut off or broken, or contradicts itself. The text says how and where.
    #[error("the save is damaged: {0}")]
    Damaged(String),
    /// Saving would destroy a file that does not open as a session, for the reason given.
    #[error("the file is left as it is, since it does not open: {0}")]
    WouldOverwrite(Box<SaveError>),
}

impl Session {
    /// The most JSON that is read. The longest session takes under 3 MiB.
    pub const MAX_JSON_BYTES: usize = 16 << 20;

    /// The session as versioned JSON.
    pub fn to_json(&self) -> String {
        let mut json = Vec::new();
        self.serialize(&mut serde_json::Serializer::with_formatter(&mut json, Layout::default()))
            .expect("a record has no maps, so it is always JSON");
        String::from_utf8_lossy(&json).into_owned() + "\n"
    }

    /// Opens a session from JSON in UTF-8, or in UTF-16 with a byte-order mark. Its answers and
    /// count are taken on trust: see [`verify`](Self::verify).
    ///
    /// ```
    /// let mut session = go9::Session::new(go9::Level::Easy)?;
    /// session.play("C3".parse()?)?;
    /// assert_eq!(go9::Session::from_json(session.to_json())?, session);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// It is damaged, too large, from a newer go9 or not a session.
    pub fn from_json(json: impl AsRef<[u8]>) -> Result<Self, SaveError> {
        parse(json.as_ref())?.open().map_err(SaveError::Damaged)
    }

    /// Opens a session from JSON by [verifying](Self::verify) it. This finds the first difference
    /// even where an edit makes later moves illegal, so that [`from_json`](Self::from_json) fails.
    ///
    /// # Errors
    /// It cannot be read, or does not verify.
    pub fn verify_json(json: impl AsRef<[u8]>) -> Result<Self, VerifyError> {
        parse(json.as_ref())?.verify()
    }
}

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
    /// It is damaged, from a newer go9, or over [`Session::MAX_JSON_BYTES`]. Only some 8,000 edits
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

/// What every version of a session's format has.
#[derive(Deserialize)]
struct Header {
    format: String,
    version: u64,
}

fn parse(bytes: &[u8]) -> Result<Record, SaveError> {
    let utf8 = decoded(bytes)?;
    match utf8.trim_ascii().first() {
        None => return Err(SaveError::Damaged("it is empty".to_owned())),
        Some(b'{') => {}
        Some(_) => return Err(SaveError::NotASession),
    }
    // The header is read by itself, since a newer version may have any other fields.
    match serde_json::from_slice::<Header>(&utf8) {
        Ok(header) if header.format != FORMAT => Err(SaveError::NotASession),
        Ok(header) if header.version > VERSION.into() => Err(SaveError::Newer(header.version)),
        Ok(_) => serde_json::from_slice(&utf8).map_err(damaged),
        Err(error) if error.to_string().starts_with("missing field `format`") => {
            Err(SaveError::NotASession)
        }
        Err(error) => Err(damaged(error)),
    }
}

fn damaged(error: serde_json::Error) -> SaveError {
    if error.is_eof() {
        return SaveError::Damaged(format!("it is cut off at line {}", error.line()));
    }
    // serde quotes what it found, however long or unprintable that is.
    let message = error.to_string().replace(char::is_control, " ");
    SaveError::Damaged(match message.char_indices().nth(300) {
        Some((end, _)) => format!("{}... at line {}", &message[..end], error.line()),
        None => message,
    })
}

/// The text in UTF-8, without a byte-order mark.
fn decoded(bytes: &[u8]) -> Result<Cow<'_, [u8]>, SaveError> {
    if bytes.len() > Session::MAX_JSON_BYTES {
        return Err(SaveError::TooLarge);
    }
    let (unit, rest): (fn([u8; 2]) -> u16, _) = match bytes {
        [0xff, 0xfe, rest @ ..] => (u16::from_le_bytes, rest),
        [0xfe, 0xff, rest @ ..] => (u16::from_be_bytes, rest),
        [0xef, 0xbb, 0xbf, rest @ ..] | rest => return Ok(rest.into()),
    };
    let (pairs, odd) = rest.as_chunks();
    match char::decode_utf16(pairs.iter().copied().map(unit)).collect::<Result<String, _>>() {
        Ok(text) if odd.is_empty() => Ok(text.into_bytes().into()),
        _ => Err(SaveError::Damaged("its UTF-16 is broken".to_owned())),
    }
}
