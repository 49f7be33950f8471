//! The grammar of commands and replies.

use std::fmt::Display;
use std::io::{self, Write};
use std::str::{FromStr, SplitAsciiWhitespace};

use super::input::{Input, InputLine};
use crate::text::quoted;
use crate::{Color, ParseError};

/// Why a command gave no result.
#[derive(Debug)]
pub(super) enum Failure {
    /// What the controller is told. It starts with the protocol's own words, where it has some.
    Refused(String),
    /// The controller cannot be told anything.
    Output(io::Error),
}

/// The text of a reply, or why there is none.
pub(super) type Reply = Result<String, Failure>;

/// The reply of a command that has nothing to say.
pub(super) const DONE: Reply = Ok(String::new());

impl Failure {
    pub(super) fn new(standard: &str, cause: impl Display) -> Self {
        Self::Refused(format!("{standard}: {cause}"))
    }

    pub(super) fn syntax(cause: impl Display) -> Self {
        Self::new("syntax error", cause)
    }

    pub(super) fn expected(what: &'static str, found: &str) -> Self {
        ParseError::new(found, what).into()
    }
}

impl From<ParseError> for Failure {
    fn from(error: ParseError) -> Self {
        Self::syntax(error)
    }
}

/// A line after the protocol's preprocessing: no control characters and no comment.
pub(super) struct Command {
    text: String,
    /// Part of the command itself, and not just of its comment, was dropped.
    pub(super) too_long: bool,
}

impl Command {
    /// Gives `None` for a line that gets no reply.
    pub(super) fn new(line: &InputLine) -> Option<Self> {
        let raw = String::from_utf8_lossy(&line.bytes);
        let (before_comment, too_long) =
            raw.split_once('#').map_or((&*raw, line.cut_off), |(before, _)| (before, false));
        // Windows shells and editors start their text with a byte-order mark.
        let is_kept = |c: &char| *c == '\t' || !(c.is_ascii_control() || *c == '\u{feff}');
        let text: String = before_comment.chars().filter(is_kept).collect();
        (too_long || !text.trim_ascii().is_empty()).then_some(Self { text, too_long })
    }

    /// The id, the name and the rest. The id and the name may be empty.
    pub(super) fn parts(&self) -> (&str, &str, Arguments<'_>) {
        let mut words = self.text.split_ascii_whitespace();
        let first = words.next().unwrap_or_default();
        let is_id = first.bytes().all(|byte| byte.is_ascii_digit());
        let (id, name) =
            if is_id { (first, words.next().unwrap_or_default()) } else { ("", first) };
        (id, name, Arguments(words))
    }
}

/// The words of a command that have not been read yet.
#[derive(Clone)]
pub(super) struct Arguments<'a>(SplitAsciiWhitespace<'a>);

impl<'a> Arguments<'a> {
    #[cfg(test)]
    pub(super) fn new(text: &'a str) -> Self {
        Self(text.split_ascii_whitespace())
    }

    pub(super) fn is_empty(&self) -> bool {
        self.clone().next().is_none()
    }

    /// Refuses more than `most` further words.
    pub(super) fn at_most(&self, most: usize) -> Result<(), Failure> {
        let extra = |word| Failure::syntax(format_args!("{} is one word too many", quoted(word)));
        self.clone().nth(most).map(extra).map_or(Ok(()), Err)
    }

    pub(super) fn word(&mut self, what: &str) -> Result<&'a str, Failure> {
        self.next().ok_or_else(|| Failure::syntax(format_args!("expected {what}")))
    }

    /// The next word as a go9 type, which words its own error.
    pub(super) fn value<T: FromStr<Err = ParseError>>(&mut self, what: &str) -> Result<T, Failure> {
        Ok(self.word(what)?.parse()?)
    }

    /// Takes the next word only if it spells a `T`.
    pub(super) fn optional<T: FromStr>(&mut self) -> Option<T> {
        let value = self.clone().next()?.parse().ok()?;
        self.next();
        Some(value)
    }

    pub(super) fn color(&mut self) -> Result<Color, Failure> {
        self.value("a colour")
    }

    pub(super) fn number<T: FromStr>(&mut self, what: &'static str) -> Result<T, Failure> {
        let word = self.word(what)?;
        word.parse().map_err(|_| Failure::expected(what, word))
    }

    pub(super) fn float(&mut self, what: &'static str) -> Result<f64, Failure> {
        let word = self.word(what)?;
        let float = word.parse().ok().filter(|float: &f64| float.is_finite());
        float.ok_or_else(|| Failure::expected(what, word))
    }

    /// Servers report a clock that has run out as negative, which is read as 0.
    pub(super) fn seconds(&mut self) -> Result<f64, Failure> {
        Ok(self.float("a number of seconds")?.max(0.0))
    }
}

impl<'a> Iterator for Arguments<'a> {
    type Item = &'a str;

    fn next(&mut self) -> Option<&'a str> {
        self.0.next()
    }
}

/// A command while it runs: its arguments, and the way to and from the controller.
pub(super) struct Call<'a> {
    pub(super) arguments: Arguments<'a>,
    pub(super) input: &'a mut dyn Input,
    output: &'a mut dyn Write,
    id: &'a str,
    streaming: bool,
}

impl<'a> Call<'a> {
    pub(super) fn new(
        id: &'a str,
        arguments: Arguments<'a>,
        input: &'a mut dyn Input,
        output: &'a mut dyn Write,
    ) -> Self {
        Self { arguments, input, output, id, streaming: false }
    }

    /// Commits to success, so that lines can follow one by one.
    pub(super) fn start_stream(&mut self) -> Result<(), Failure> {
        self.streaming = true;
        self.stream(&format!("={}", self.id))
    }

    pub(super) fn stream(&mut self, line: &str) -> Result<(), Failure> {
        self.send(&format!("{line}\n")).map_err(Failure::Output)
    }

    /// Writes the reply, or the rest of a streamed one.
    pub(super) fn finish(mut self, reply: Reply) -> io::Result<()> {
        let (sign, text) = match reply {
            Ok(text) => ('=', text),
            Err(Failure::Refused(text)) => ('?', text),
            Err(Failure::Output(error)) => return Err(error),
        };
        // An empty line would end the reply early, and a control character could steer a terminal.
        let lines = text.lines().map(|line| line.replace(char::is_control, " ") + "\n");
        let body: String = lines.filter(|line| !line.trim().is_empty()).collect();
        let head = match self.streaming {
            true => String::new(),
            false if body.is_empty() || text.starts_with('\n') => format!("{sign}{}\n", self.id),
            false => format!("{sign}{} ", self.id),
        };
        self.send(&format!("{head}{body}\n"))
    }

    fn send(&mut self, text: &str) -> io::Result<()> {
        self.output.write_all(text.as_bytes())?;
        self.output.flush()
    }
}
