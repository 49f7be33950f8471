//! Naming the formats that go9 does not read, so that a refusal says what to do.

use super::first_lines;
use crate::sgf::error::{Error, ErrorKind};

const UNPACK: &str = "unpack it first";
const CONVERT: &str = "save the game as SGF";

/// Each with the bytes that its files start with.
const BINARY: [(&[u8], &str, &str); 13] = [
    (b"PK\x03\x04", "a ZIP archive", UNPACK),
    (b"PK\x05\x06", "a ZIP archive", UNPACK),
    (b"\x1f\x8b", "a gzip file", UNPACK),
    (b"7z\xbc\xaf", "a 7z archive", UNPACK),
    (b"Rar!\x1a", "a RAR archive", UNPACK),
    (b"BZh", "a bzip2 file", UNPACK),
    (b"\xfd7zXZ", "an xz file", UNPACK),
    (b"\x28\xb5\x2f\xfd", "a Zstandard file", UNPACK),
    (b"%PDF-", "a PDF document", CONVERT),
    (b"\x89PNG", "a PNG picture", CONVERT),
    (b"\xff\xd8\xff", "a JPEG picture", CONVERT),
    (b"GIF8", "a GIF picture", CONVERT),
    (b"SQLite format", "an SQLite database", CONVERT),
];

fn refusal(format: &str, advice: &str) -> Error {
    let message = format!("there is no SGF game record here, but {format}: {advice}");
    Error::new(ErrorKind::NoGame, message)
}

/// The refusal of a binary file, whose bytes could pass for the start of a game by chance.
pub(in crate::sgf) fn binary_format(bytes: &[u8]) -> Option<Error> {
    let found = BINARY.iter().find(|(start, ..)| bytes.starts_with(start));
    found.map(|(_, format, advice)| refusal(format, advice))
}

/// The refusal of a text in which no game was found, if its format can be told.
pub(in crate::sgf) fn other_format(text: &str) -> Option<Error> {
    let mut lines = first_lines(text.as_bytes()).filter(|line| !line.is_empty());
    let first = lines.clone().next()?.to_ascii_lowercase();
    let format = match first[..] {
        _ if first.starts_with(b"<!doctype html") || first.starts_with(b"<html") => "a web page",
        [b'<', ..] => "XML",
        [b'{', ..] | [b'[', b'{' | b'"', ..] | [b'['] => "JSON",
        [b'$', b'$', ..] => "a Sensei's Library diagram",
        _ if lines.any(|line| line.starts_with(b"BOARDSIZE ") || line.starts_with(b"B 1 ")) => {
            "Ishi's Standard Format"
        }
        _ => return None,
    };
    Some(refusal(format, CONVERT))
}
