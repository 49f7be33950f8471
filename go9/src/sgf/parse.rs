//! The grammar: from text to one tree, in a loop with no recursion.

use std::collections::HashMap;

use super::error::{Error, ErrorKind, Report, WarningKind, excerpt};
use super::lookahead::{ends_value, is_space, skip_space, split_name, starts_move_node};
use super::property::{Property, properties, unify_line_breaks};
use super::tree::{NodeId, Tree};
use super::{MAX_GAME_BYTES, MAX_NODES, MAX_PROPERTIES};

/// A place in the text, which finds its line number as it goes.
#[derive(Clone, Copy, Debug)]
pub(super) struct Cursor {
    pub(super) at: usize,
    counted_to: usize,
    line: u32,
}

impl Cursor {
    pub(super) const START: Self = Self { at: 0, counted_to: 0, line: 1 };

    pub(super) fn line(&mut self, text: &[u8]) -> u32 {
        let fresh = text.get(self.counted_to..self.at).unwrap_or_default();
        for (&byte, at) in fresh.iter().zip(self.counted_to..) {
            if byte <= b'\r' {
                let is_lone_return = byte == b'\r' && text.get(at + 1) != Some(&b'\n');
                self.line += u32::from(byte == b'\n' || is_lone_return);
            }
        }
        self.counted_to = self.counted_to.max(self.at);
        self.line
    }
}

/// Reads the game whose `(` is at `cursor`, and leaves the cursor after it. After an error the
/// tree holds every whole property before the fault.
pub(super) fn parse(
    text: &str,
    cursor: &mut Cursor,
    report: &mut Report,
) -> (Tree, Result<(), Error>) {
    let mut parser = Parser {
        text,
        start: cursor.at,
        cursor,
        report,
        tree: Tree::without_nodes(),
        forks: Vec::new(),
        last: None,
        node: None,
        node_text: String::new(),
    };
    let outcome = parser.game();
    // A fault that is already being reported matters more than a repeated property.
    let outcome = outcome.and(parser.finish_node());
    (parser.tree, outcome)
}

struct Parser<'a> {
    text: &'a str,
    start: usize,
    cursor: &'a mut Cursor,
    report: &'a mut Report,
    tree: Tree,
    /// For each open parenthesis, the node that its variation hangs from.
    forks: Vec<Option<NodeId>>,
    /// The parent of the next node.
    last: Option<NodeId>,
    node: Option<OpenNode>,
    node_text: String,
}

/// The node whose properties are being read.
struct OpenNode {
    line: u32,
    properties: usize,
    /// One bit for the hash of each name so far, which rules out repeats in nearly all nodes.
    names: u128,
    may_repeat: bool,
}

impl<'a> Parser<'a> {
    fn rest(&self) -> &'a [u8] {
        &self.text.as_bytes()[self.cursor.at..]
    }

    fn skip_space(&mut self) -> Option<u8> {
        self.cursor.at += self.rest().iter().take_while(|&&byte| is_space(byte)).count();
        self.rest().first().copied()
    }

    fn line(&mut self) -> u32 {
        self.cursor.line(self.text.as_bytes())
    }

    fn error(&mut self, kind: ErrorKind, message: impl Into<String>) -> Error {
        Error::new(kind, message).on_line(self.line())
    }

    fn repair(&mut self, fault: &str, remedy: &str) -> Result<(), Error> {
        let line = self.line();
        self.report.guess(WarningKind::Syntax, line, fault, remedy)
    }

    fn game(&mut self) -> Result<(), Error> {
        let mut previous = b' ';
        loop {
            let Some(byte) = self.skip_space() else {
                let message =
                    "the file ends before the game does: it is cut off, or a ) is missing";
                return Err(self.error(ErrorKind::CutOff, message));
            };
            match byte {
                b';' => {
                    if previous == b')' {
                        self.repair(
                            "nodes follow a closed variation",
                            "read as one more variation",
                        )?;
                    }
                    self.start_node()?;
                    self.cursor.at += 1;
                    self.take_bare_move();
                }
                b'(' => self.open_variation(previous)?,
                b')' => {
                    if self.close_variation(previous)? {
                        return Ok(());
                    }
                }
                b'A'..=b'Z' | b'a'..=b'z' => self.property()?,
                _ => {
                    self.skip_stray_character()?;
                    continue;
                }
            }
            previous = byte;
        }
    }

    fn open_variation(&mut self, previous: u8) -> Result<(), Error> {
        self.finish_node()?;
        if previous == b'(' {
            self.repair("a variation opens with another variation", "read as one")?;
        }
        if self.forks.len() >= MAX_NODES {
            let message = format!("variations nest deeper than the limit of {MAX_NODES}");
            return Err(self.error(ErrorKind::TooLarge, message));
        }
        self.forks.push(self.last);
        self.cursor.at += 1;
        Ok(())
    }

    /// Returns whether the game is complete.
    fn close_variation(&mut self, previous: u8) -> Result<bool, Error> {
        self.finish_node()?;
        if previous == b'(' {
            self.repair("a variation is empty", "left out")?;
        }
        self.cursor.at += 1;
        if self.forks.len() == 1 && starts_move_node(self.rest()) {
            self.repair("moves follow the game's closing )", "read as part of the game")?;
            return Ok(false);
        }
        self.last = self.forks.pop().flatten().or(self.last);
        Ok(self.forks.is_empty())
    }

    fn skip_stray_character(&mut self) -> Result<(), Error> {
        if self.rest().starts_with(b"[") {
            return Err(self.error(ErrorKind::Syntax, "a value has no property name before it"));
        }
        self.repair("stray characters stand between properties", "skipped")?;
        let is_meaningful = |c: char| c.is_ascii_alphabetic() || "();[".contains(c);
        let rest = &self.text[self.cursor.at..];
        self.cursor.at += rest.find(is_meaningful).unwrap_or(rest.len());
        // A record copied out of JSON has its line ends spelled out, as `\r\n`.
        let is_spelled_out = self.text[..self.cursor.at].ends_with('\\')
            && matches!(self.rest(), [b'n' | b'r' | b't', ..]);
        self.cursor.at += usize::from(is_spelled_out);
        Ok(())
    }

    fn start_node(&mut self) -> Result<(), Error> {
        self.finish_node()?;
        if self.tree.node_count() >= MAX_NODES {
            let message = format!("the game has more than the limit of {MAX_NODES} nodes");
            return Err(self.error(ErrorKind::TooLarge, message));
        }
        let line = self.line();
        self.node = Some(OpenNode { line, properties: 0, names: 0, may_repeat: false });
        Ok(())
    }

    /// A short cut for most nodes of most files: a move and nothing else.
    fn take_bare_move(&mut self) {
        if let [b'B' | b'W', b'[', b'a'..=b'z', b'a'..=b'z', b']', after @ ..] = self.rest()
            && skip_space(after).first().is_some_and(|next| b";()".contains(next))
            && let Some(node) = self.node.take()
        {
            let text = &self.text[self.cursor.at..][..5];
            self.last = Some(self.tree.push_node(self.last, text, node.line));
            self.cursor.at += 5;
        }
    }

    fn finish_node(&mut self) -> Result<(), Error> {
        let Some(node) = self.node.take() else { return Ok(()) };
        let merged = if node.may_repeat { merge_repeats(&self.node_text) } else { None };
        let text = merged.as_ref().map_or(&self.node_text, |(text, _)| text);
        self.last = Some(self.tree.push_node(self.last, text, node.line));
        self.node_text.clear();
        let Some((_, name)) = merged else { return Ok(()) };
        let fault = format!("{name} appears more than once in a node");
        self.report.guess(WarningKind::Syntax, node.line, &fault, "its values were joined")
    }

    fn property(&mut self) -> Result<(), Error> {
        if self.node.is_none() {
            self.repair("a node has no ; before it", "read as if it had")?;
            self.start_node()?;
        }
        let start = self.node_text.len();
        self.name_and_values(start).inspect_err(|_| self.node_text.truncate(start))
    }

    fn name_and_values(&mut self, start: usize) -> Result<(), Error> {
        let written = &self.text[self.cursor.at..][..split_name(self.rest()).0.len()];
        self.cursor.at += written.len();
        match self.skip_space() {
            Some(b'[') => self.check_length(self.cursor.at)?,
            Some(_) => {
                let message = format!("\"{}\" has no [value] after it", excerpt(written));
                return Err(self.error(ErrorKind::Syntax, message));
            }
            None => {
                return Err(
                    self.error(ErrorKind::CutOff, "the file ends inside a node: it is cut off")
                );
            }
        }
        self.push_name(written)?;
        let name = &self.node_text[start..];
        let is_text = !matches!(name, "B" | "W" | "AB" | "AW" | "AE" | "TB" | "TW" | "SZ" | "KM");
        let bit =
            1 << (name.bytes().fold(0u8, |hash, c| hash.wrapping_mul(27).wrapping_add(c)) % 128);
        if let Some(node) = &mut self.node {
            node.may_repeat |= node.names & bit != 0;
            node.names |= bit;
            node.properties += 1;
            if node.properties > MAX_PROPERTIES {
                let message =
                    format!("a node has more than the limit of {MAX_PROPERTIES} properties");
                return Err(self.error(ErrorKind::TooLarge, message));
            }
        }
        while self.skip_space() == Some(b'[') {
            self.value(written, is_text)?;
        }
        Ok(())
    }

    fn push_name(&mut self, written: &str) -> Result<(), Error> {
        if written.bytes().all(|byte| byte.is_ascii_uppercase()) {
            self.node_text.push_str(written);
            return Ok(());
        }
        if written.contains(|c: char| !c.is_ascii_alphabetic()) {
            self.repair("a property name holds more than letters", "kept")?;
        }
        if !written.contains(|c: char| c.is_ascii_uppercase()) {
            self.node_text.push_str(&written.to_ascii_uppercase());
            return self.repair("a property name is in lower case", "read as upper case");
        }
        // Up to FF[3], `AddBlack` was a way to write `AB`.
        let from_first_capital = written.trim_start_matches(|c: char| !c.is_ascii_uppercase());
        self.node_text.extend(from_first_capital.chars().filter(|c| !c.is_ascii_lowercase()));
        if written.contains(|c: char| c.is_ascii_lowercase()) {
            self.repair("property names are in the long form of FF[3]", "shortened")?;
        }
        Ok(())
    }

    fn value(&mut self, name: &str, is_text: bool) -> Result<(), Error> {
        let bytes = self.text.as_bytes();
        let (mut copied, mut at) = (self.cursor.at, self.cursor.at + 1);
        let (mut in_brackets, mut has_return) = (false, false);
        loop {
            match bytes.get(at) {
                None => {
                    let name = excerpt(name);
                    let message =
                        format!("the file ends inside the value of {name}: it is cut off");
                    let error = self.error(ErrorKind::CutOff, message);
                    self.cursor.at = bytes.len();
                    return Err(error);
                }
                Some(b'\\') => {
                    at += 1;
                    in_brackets &= bytes.get(at) != Some(&b']');
                    has_return |= bytes.get(at) == Some(&b'\r');
                }
                Some(b'[') => in_brackets = true,
                Some(b'\r') => has_return = true,
                Some(b']')
                    if !is_text || ends_value(&bytes[at + 1..], self.forks.len(), in_brackets) =>
                {
                    break;
                }
                Some(b']') => {
                    self.copy(copied, at, has_return)?;
                    self.repair("a ] inside a value is not escaped", "read as text")?;
                    self.node_text.push('\\');
                    (copied, in_brackets) = (at, false);
                }
                Some(_) => {}
            }
            at += 1;
        }
        self.copy(copied, at + 1, has_return)
    }

    fn copy(&mut self, from: usize, to: usize, has_return: bool) -> Result<(), Error> {
        self.cursor.at = to;
        self.check_length(to)?;
        let text = &self.text[from..to];
        if has_return {
            self.node_text.push_str(&unify_line_breaks(text));
        } else {
            self.node_text.push_str(text);
        }
        Ok(())
    }

    fn check_length(&mut self, end: usize) -> Result<(), Error> {
        if end - self.start <= MAX_GAME_BYTES {
            return Ok(());
        }
        let message = format!("the game is longer than the limit of {} MiB", MAX_GAME_BYTES >> 20);
        Err(self.error(ErrorKind::TooLarge, message))
    }
}

/// A node's text with the values of each repeated property joined, and the first such name.
fn merge_repeats(text: &str) -> Option<(String, String)> {
    let mut names: Vec<_> = properties(text).map(Property::name).collect();
    names.sort_unstable();
    names.windows(2).find(|pair| pair[0] == pair[1])?;
    let mut places = HashMap::new();
    let mut merged: Vec<String> = Vec::new();
    let mut repeated = None;
    for property in properties(text) {
        let place = *places.entry(property.name()).or_insert(merged.len());
        if let Some(known) = merged.get_mut(place) {
            repeated.get_or_insert(property.name());
            known.extend(property.values().flat_map(|value| ["[", value.raw(), "]"]));
        } else {
            merged.push(String::new());
            property.write_to(&mut merged[place]);
        }
    }
    repeated.map(|name| (merged.concat(), excerpt(name)))
}
