//! What go9's JSON shares: the errors, limit and encodings of saves, and the escapes of output.

use std::borrow::Cow;
use std::io;

pub(crate) const MAX_BYTES: usize = 16 << 20;

/// Why a saved session or game cannot be read or written.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum SaveError {
    /// The file system refused.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// There are more than [`Session::MAX_JSON_BYTES`](crate::Session::MAX_JSON_BYTES).
    #[error("too large: a save has at most {} MiB", MAX_BYTES >> 20)]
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

pub(crate) fn damaged(error: serde_json::Error) -> SaveError {
    if error.is_eof() {
        return SaveError::Damaged(format!("it is cut off at line {}", error.line()));
    }
    // serde quotes what it found, however long or unprintable that is.
    let message = error.to_string().replace(crate::text::steers_display, " ");
    SaveError::Damaged(match message.char_indices().nth(300) {
        Some((end, _)) => format!("{}... at line {}", &message[..end], error.line()),
        None => message,
    })
}

/// The text in UTF-8, without a byte-order mark.
pub(crate) fn decoded(bytes: &[u8]) -> Result<Cow<'_, [u8]>, SaveError> {
    if bytes.len() > MAX_BYTES {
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

/// One line of JSON with everything that could steer a terminal escaped. Such characters can stand
/// only inside strings, where the escape means the same.
pub(crate) fn printable(value: &impl serde::Serialize) -> String {
    let json = serde_json::to_string(value).expect("every map in go9 has text for keys");
    let mut shown = String::with_capacity(json.len());
    for character in json.chars() {
        if crate::text::steers_display(character) {
            shown += &format!("\\u{:04x}", u32::from(character));
        } else {
            shown.push(character);
        }
    }
    shown
}
