//! The servers' own formats, read into the same [`Tree`] as SGF. None has a published
//! specification, so each file says what is known of it.

mod gib;
mod ngf;
mod record;
mod refused;
mod ugf;

use encoding_rs::Encoding;

use super::error::{Error, Report};
use super::parse::Cursor;
use super::tree::Tree;
use record::Record;
pub(super) use refused::{binary_format, other_format};

/// How much of a file's start tells its format. Every header fits.
const SNIFFED_BYTES: usize = 4096;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Format {
    /// Tygem's.
    Gib,
    /// WBaduk's.
    Ngf,
    /// Pandanet's, whose files also end in `.ugi`.
    Ugf,
}

/// The first lines of a file, trimmed.
fn first_lines(bytes: &[u8]) -> impl Iterator<Item = &[u8]> + Clone {
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    let start = &bytes[..bytes.len().min(SNIFFED_BYTES)];
    start.split(|byte| matches!(byte, b'\r' | b'\n')).map(<[u8]>::trim_ascii)
}

impl Format {
    /// The format that a file is in, unless an SGF game starts before it shows.
    pub(super) fn of(bytes: &[u8]) -> Option<Self> {
        let starts_sgf = |line: &[u8]| {
            line.starts_with(b"(") && super::lookahead::starts_game(line, false)
                || line.windows(2).any(|pair| pair == b"(;")
        };
        first_lines(bytes)
            .take_while(|line| !starts_sgf(line))
            .find_map(|line| match line {
                _ if line == gib::START.as_bytes() => Some(Self::Gib),
                _ if line.eq_ignore_ascii_case(ugf::START.as_bytes()) => Some(Self::Ugf),
                _ => ngf::is_move(line).then_some(Self::Ngf),
            })
            .or_else(|| ngf::is_bare_header(first_lines(bytes)).then_some(Self::Ngf))
    }

    /// The charset that the file names or implies.
    pub(super) fn charset(self, bytes: &[u8]) -> Option<&'static Encoding> {
        match self {
            Self::Gib => first_lines(bytes).find_map(gib::charset),
            Self::Ngf => None,
            Self::Ugf => first_lines(bytes).find_map(ugf::charset),
        }
    }

    /// Reads the game at `cursor`, and leaves the cursor at the next one or the end. After an error
    /// the tree holds the moves before the fault.
    pub(super) fn parse(
        self,
        text: &str,
        cursor: &mut Cursor,
        report: &mut Report,
    ) -> (Tree, Result<(), Error>) {
        let (mut lines, mut record) =
            (Lines { text, cursor, format: self, started: false }, Record::new());
        let outcome = match self {
            Self::Gib => gib::read(&mut lines, &mut record, report),
            Self::Ngf => ngf::read(&mut lines, &mut record, report),
            Self::Ugf => ugf::read(&mut lines, &mut record, report),
        };
        lines.for_each(drop);
        (record.into_tree(), outcome)
    }
}

/// The lines of one game, trimmed and each with its number. They end where a joined file's next
/// game starts.
struct Lines<'a> {
    text: &'a str,
    cursor: &'a mut Cursor,
    format: Format,
    started: bool,
}

impl<'a> Iterator for Lines<'a> {
    type Item = (u32, &'a str);

    fn next(&mut self) -> Option<Self::Item> {
        let rest = Some(&self.text[self.cursor.at..]).filter(|rest| !rest.is_empty())?;
        let (line, after) = rest.split_at(rest.find(['\r', '\n']).unwrap_or(rest.len()));
        let line = line.trim_start_matches('\u{feff}').trim();
        let starts_game = match self.format {
            Format::Gib => line == gib::START,
            Format::Ngf => false,
            Format::Ugf => line.eq_ignore_ascii_case(ugf::START),
        };
        if starts_game && std::mem::replace(&mut self.started, true) {
            return None;
        }
        let number = self.cursor.line(self.text.as_bytes());
        let after = ["\r\n", "\r", "\n"].iter().find_map(|end| after.strip_prefix(end));
        self.cursor.at = self.text.len() - after.map_or(0, str::len);
        Some((number, line))
    }
}
