//! How a saved session is laid out: a line for each field, setting and event.

use std::io::{self, Write};

/// Anything nested deeper than this stays on its line.
const DEEPEST_BROKEN: usize = 2;

#[derive(Default)]
pub(super) struct Layout {
    depth: usize,
    is_empty: bool,
}

impl Layout {
    fn open<W: Write + ?Sized>(&mut self, out: &mut W, bracket: &str) -> io::Result<()> {
        (self.depth, self.is_empty) = (self.depth + 1, true);
        write!(out, "{bracket}")
    }

    fn item<W: Write + ?Sized>(&mut self, out: &mut W, is_first: bool) -> io::Result<()> {
        self.is_empty = false;
        let comma = if is_first { "" } else { "," };
        if self.depth <= DEEPEST_BROKEN {
            write!(out, "{comma}\n{:1$}", "", 2 * self.depth)
        } else {
            write!(out, "{comma}{}", if is_first { "" } else { " " })
        }
    }

    fn close<W: Write + ?Sized>(&mut self, out: &mut W, bracket: &str) -> io::Result<()> {
        if self.depth <= DEEPEST_BROKEN && !self.is_empty {
            write!(out, "\n{:1$}", "", 2 * (self.depth - 1))?;
        }
        (self.depth, self.is_empty) = (self.depth - 1, false);
        write!(out, "{bracket}")
    }
}

impl serde_json::ser::Formatter for Layout {
    fn begin_array<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        self.open(out, "[")
    }

    fn begin_array_value<W: Write + ?Sized>(&mut self, out: &mut W, first: bool) -> io::Result<()> {
        self.item(out, first)
    }

    fn end_array<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        self.close(out, "]")
    }

    fn begin_object<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        self.open(out, "{")
    }

    fn begin_object_key<W: Write + ?Sized>(&mut self, out: &mut W, first: bool) -> io::Result<()> {
        self.item(out, first)
    }

    fn begin_object_value<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        write!(out, ": ")
    }

    fn end_object<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        self.close(out, "}")
    }
}
