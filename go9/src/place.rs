//! Where a save is at fault.

use std::fmt;

/// The fields of a saved session or game that a fault can name.
const FIELDS: [&str; 8] =
    ["version", "settings", "setup", "events", "count", "result", "undos", "points"];

/// Where a saved session or game is damaged, or differs from its replay. Numbers count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Place {
    /// In the JSON text, where it breaks the grammar or holds no value of the right kind.
    Text {
        /// The line.
        line: usize,
        /// The byte of that line, in UTF-8.
        column: usize,
    },
    /// One of a session's [events](crate::Session::events).
    Event(usize),
    /// One of a game's [steps](crate::Game::steps).
    Step(usize),
    /// A field at the top of the save, such as `settings`, `count` or `points`.
    Field(&'static str),
}

// `SaveError::Damaged` and `VerifyError::Differs` hold a `String` and no more, and programs match on
// that. So a place travels in the text: it opens it, or for the JSON text closes it, where nothing
// that is quoted from the file can stand.
impl Place {
    /// The text of a fault at this place.
    pub(crate) fn fault(self, cause: impl fmt::Display) -> String {
        match self {
            Self::Text { .. } => format!("{cause} at {self}"),
            _ => format!("{self}: {cause}"),
        }
    }

    /// The place that the text of a [`fault`](Self::fault) names.
    pub(crate) fn of_fault(fault: &str) -> Option<Self> {
        let opening = fault.split([':', ',']).next()?;
        let numbered = |word| opening.strip_prefix(word)?.parse().ok();
        let closing = || {
            let (line, column) = fault.rsplit_once(" at line ")?.1.split_once(" column ")?;
            Some(Self::Text { line: line.parse().ok()?, column: column.parse().ok()? })
        };
        (numbered("event ").map(Self::Event))
            .or_else(|| numbered("step ").map(Self::Step))
            .or_else(|| FIELDS.into_iter().find(|&field| field == opening).map(Self::Field))
            .or_else(closing)
    }
}

/// Writes `line 3 column 14`, `event 4`, `step 2` or the field's name.
impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Text { line, column } => write!(f, "line {line} column {column}"),
            Self::Event(number) => write!(f, "event {number}"),
            Self::Step(number) => write!(f, "step {number}"),
            Self::Field(name) => f.write_str(name),
        }
    }
}
