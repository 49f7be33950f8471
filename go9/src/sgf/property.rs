//! Properties and their values.
//!
//! A node keeps its properties as well-formed SGF text, such as `B[ee]C[good \] move]`, so that
//! any property is written back as it came. These types are views of that text.

use std::borrow::Cow;

use super::error::{Error, ErrorKind, excerpt};
use crate::{Move, Point, PointSet, Size};

/// A name with one or more values.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Property<'a> {
    name: &'a str,
    bracketed_values: &'a str,
}

impl<'a> Property<'a> {
    /// The name, such as `AB`.
    pub fn name(self) -> &'a str {
        self.name
    }

    /// The first value, which for most properties is the only one.
    pub fn value(self) -> Value<'a> {
        split_value(self.bracketed_values).0
    }

    /// Every value, in the order of the file.
    pub fn values(self) -> impl Iterator<Item = Value<'a>> + Clone + use<'a> {
        let mut rest = self.bracketed_values;
        std::iter::from_fn(move || {
            let (value, after) = rest.starts_with('[').then(|| split_value(rest))?;
            rest = after;
            Some(value)
        })
    }

    pub(super) fn write_to(self, text: &mut String) {
        text.push_str(self.name);
        text.push_str(self.bracketed_values);
    }

    /// The points of a list in which `aa:bc` stands for a rectangle.
    pub(super) fn points(self, size: Size) -> Result<PointSet, Error> {
        let mut points = PointSet::default();
        for value in self.values().filter(|value| !value.is_blank()) {
            let (from, to) = value.pair().unwrap_or((value, value));
            let (from, to) = (self.point(from, size)?, self.point(to, size)?);
            for row in from.row().min(to.row())..=from.row().max(to.row()) {
                let columns = from.column().min(to.column())..=from.column().max(to.column());
                points.extend(columns.filter_map(|column| Point::new(column, row)));
            }
        }
        Ok(points)
    }

    /// One value of `B` or `W`.
    pub(super) fn mv(self, value: Value<'_>, size: Size) -> Result<Move, Error> {
        match value.0.trim() {
            "" | "tt" | "pass" | "Pass" | "PASS" => Ok(Move::Pass),
            _ if value.is_past_corner(size) => Ok(Move::Pass),
            _ => self.point(value, size).map(Move::Play),
        }
    }

    pub(super) fn point(self, value: Value<'_>, size: Size) -> Result<Point, Error> {
        let coordinate = |letter: u8| match letter {
            b'a'..=b'z' => Some(usize::from(letter - b'a')),
            b'A'..=b'Z' => Some(usize::from(letter - b'A') + 26),
            _ => None,
        };
        // Mail programs wrap lines in the middle of a value.
        let mut letters =
            value.0.bytes().filter(|byte| !byte.is_ascii_whitespace()).map(coordinate);
        let shown = || format!("{}[{}]", excerpt(self.name), excerpt(value.0));
        let (Some(Some(column)), Some(Some(from_top)), None) =
            (letters.next(), letters.next(), letters.next())
        else {
            return Err(Error::new(ErrorKind::Value, format!("{} is not a point", shown())));
        };
        let is_on_board = column < size.columns() && from_top < size.rows();
        is_on_board.then(|| Point::new(column, size.rows() - 1 - from_top)).flatten().ok_or_else(
            || {
                let message =
                    format!("{} is off the {}x{} board", shown(), size.columns(), size.rows());
                Error::new(ErrorKind::OffBoard, message)
            },
        )
    }
}

/// The two letters of a point on a board of `size`.
pub(super) fn letters(point: Point, size: Size) -> String {
    let from_top = size.rows() - 1 - point.row();
    [point.column(), from_top].map(|index| char::from(b'a' + index as u8)).iter().collect()
}

/// The properties in a node's text.
pub(super) fn properties(mut text: &str) -> impl Iterator<Item = Property<'_>> + Clone {
    std::iter::from_fn(move || {
        let (name, values) = text.split_at(text.bytes().position(|byte| byte == b'[')?);
        text = values;
        while text.starts_with('[') {
            text = split_value(text).1;
        }
        Some(Property { name, bracketed_values: &values[..values.len() - text.len()] })
    })
}

/// Splits `[value]rest`.
fn split_value(text: &str) -> (Value<'_>, &str) {
    let inside = &text[1..];
    match find_unescaped(inside, b']') {
        Some(end) => (Value(&inside[..end]), &inside[end + 1..]),
        None => (Value(inside), ""),
    }
}

fn find_unescaped(text: &str, wanted: u8) -> Option<usize> {
    let mut at = 0;
    while let Some(&byte) = text.as_bytes().get(at) {
        if byte == wanted {
            return Some(at);
        }
        at += if byte == b'\\' { 2 } else { 1 };
    }
    None
}

/// Whether `raw` can stand between brackets as it is.
pub(super) fn is_escaped(raw: &str) -> bool {
    let final_backslashes = raw.bytes().rev().take_while(|&byte| byte == b'\\').count();
    find_unescaped(raw, b']').is_none() && final_backslashes % 2 == 0
}

/// Escapes `text` for use between brackets.
pub(super) fn escape(text: &str) -> String {
    text.replace('\\', "\\\\").replace(']', "\\]")
}

/// Turns each of SGF's four line breaks (LF, CR, CRLF, LFCR) into LF.
pub(super) fn unify_line_breaks(text: &str) -> Cow<'_, str> {
    if !text.contains('\r') {
        return Cow::Borrowed(text);
    }
    let mut unified = String::with_capacity(text.len());
    let mut rest = text;
    while let Some(at) = rest.bytes().position(|byte| matches!(byte, b'\r' | b'\n')) {
        unified.extend([&rest[..at], "\n"]);
        let is_pair = matches!(rest.as_bytes()[at..], [b'\r', b'\n', ..] | [b'\n', b'\r', ..]);
        rest = &rest[at + 1 + usize::from(is_pair)..];
    }
    unified.push_str(rest);
    Cow::Owned(unified)
}

/// What stands between one pair of brackets.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Value<'a>(&'a str);

impl<'a> Value<'a> {
    /// The value with its escapes, as it is written.
    pub fn raw(self) -> &'a str {
        self.0
    }

    /// The value as text: escapes and soft line breaks are gone, and other line breaks are `\n`.
    pub fn text(self) -> String {
        let mut text = String::with_capacity(self.0.len());
        let mut characters = self.0.chars();
        while let Some(character) = characters.next() {
            let meant = match character {
                '\\' => characters.next().filter(|&escaped| escaped != '\n'),
                plain => Some(plain),
            };
            text.extend(meant.map(|c| if matches!(c, '\t' | '\x0b' | '\x0c') { ' ' } else { c }));
        }
        text
    }

    /// The value as one line with no space around it, as suits a name.
    pub fn simple_text(self) -> String {
        self.text().trim().replace('\n', " ")
    }

    /// The halves of a two-part value, such as the point and the text of a label.
    pub fn pair(self) -> Option<(Self, Self)> {
        let colon = find_unescaped(self.0, b':')?;
        Some((Self(&self.0[..colon]), Self(&self.0[colon + 1..])))
    }

    /// Whether it is what `tt` is on 19x19, by which some programs mean a pass on any board.
    pub(super) fn is_past_corner(self, size: Size) -> bool {
        let past = [size.columns(), size.rows()].map(|side| b'a' + side as u8);
        self.0.trim().as_bytes() == past && past != *b"tt"
    }

    pub(super) fn is_blank(self) -> bool {
        self.0.trim().is_empty()
    }
}
