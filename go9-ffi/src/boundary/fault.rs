//! The status and the message of each of go9's errors.

use std::fmt::Display;

use go9::{IllegalMove, SaveError, SessionError, SolveError, VerifyError, sgf};

use super::fixed_text;
use crate::status::*;

/// Why an entry point fails.
pub(crate) struct Fault {
    pub(super) status: go9_status,
    /// What to say in place of the status's own message.
    cause: Option<String>,
    line: Option<usize>,
    move_number: Option<usize>,
}

impl Fault {
    pub(crate) fn new(status: go9_status, cause: impl Display) -> Self {
        Self { cause: Some(cause.to_string()), ..status.into() }
    }

    fn message(&self) -> String {
        self.cause.clone().unwrap_or_else(|| message(self.status).to_string_lossy().into_owned())
    }

    /// Names the option or the file at fault.
    pub(crate) fn at(self, place: &str) -> Self {
        Self { cause: Some(format!("{place}: {}", self.message())), ..self }
    }

    pub(super) fn details(&self) -> go9_error {
        let number = |number: Option<usize>| number.and_then(|n| n.try_into().ok()).unwrap_or(0);
        go9_error {
            struct_size: 0,
            status: self.status,
            line: number(self.line),
            move_number: number(self.move_number),
            message: fixed_text(&self.message()),
        }
    }
}

impl From<go9_status> for Fault {
    fn from(status: go9_status) -> Self {
        Self { status, cause: None, line: None, move_number: None }
    }
}

macro_rules! statuses {
    ($($error:ty => $status:expr,)+) => {$(
        impl From<$error> for Fault {
            fn from(error: $error) -> Self {
                Self::new($status, error)
            }
        }
    )+};
}

statuses! {
    go9::BoardError => GO9_ERR_SETUP,
    go9::Cancelled => GO9_ERR_CANCELLED,
    go9::DateError => GO9_ERR_PARSE,
    go9::KomiError => GO9_ERR_RANGE,
    go9::MarkError => GO9_ERR_NO_STONE,
    go9::NetworkError => GO9_ERR_NETWORK,
    go9::ParseError => GO9_ERR_PARSE,
    go9::SetupError => GO9_ERR_SETUP,
    go9::SizeError => GO9_ERR_RANGE,
    go9::StrengthError => GO9_ERR_RANGE,
    std::str::Utf8Error => GO9_ERR_UTF8,
}

// Below, a variant that has no status yet is a bug in this crate, and is reported as one.

impl From<IllegalMove> for Fault {
    fn from(error: IllegalMove) -> Self {
        Self::from(match error {
            IllegalMove::OffBoard => GO9_ERR_OFF_BOARD,
            IllegalMove::Occupied => GO9_ERR_OCCUPIED,
            IllegalMove::Suicide => GO9_ERR_SUICIDE,
            IllegalMove::Ko => GO9_ERR_KO,
            IllegalMove::Superko => GO9_ERR_SUPERKO,
            IllegalMove::GameOver => GO9_ERR_GAME_OVER,
            IllegalMove::TooManyMoves => GO9_ERR_TOO_MANY_MOVES,
            _ => GO9_ERR_PANIC,
        })
    }
}

impl From<SessionError> for Fault {
    fn from(error: SessionError) -> Self {
        match error {
            SessionError::Illegal(rule) => rule.into(),
            SessionError::Over => GO9_ERR_GAME_OVER.into(),
            SessionError::NotCounted => GO9_ERR_NOT_COUNTED.into(),
            SessionError::NothingToUndo => GO9_ERR_NOTHING_TO_UNDO.into(),
            SessionError::TooManyEvents => GO9_ERR_TOO_LARGE.into(),
            // C never sees a session whose answer is due.
            _ => GO9_ERR_PANIC.into(),
        }
    }
}

impl From<SolveError> for Fault {
    fn from(error: SolveError) -> Self {
        let status = match error {
            SolveError::OffBoard(..) => GO9_ERR_OFF_BOARD,
            SolveError::NoStone(_) | SolveError::NoFight => GO9_ERR_NO_STONE,
            SolveError::Effort(_) => GO9_ERR_RANGE,
            SolveError::IllegalMove(_, rule) => Self::from(rule).status,
            SolveError::Cancelled => GO9_ERR_CANCELLED,
            _ => GO9_ERR_PANIC,
        };
        Self::new(status, error)
    }
}

impl From<SaveError> for Fault {
    fn from(error: SaveError) -> Self {
        let status = match error {
            SaveError::Io(_) => GO9_ERR_IO,
            SaveError::TooLarge => GO9_ERR_TOO_LARGE,
            SaveError::Newer(_) => GO9_ERR_NEWER,
            SaveError::WouldOverwrite(_) => GO9_ERR_WOULD_OVERWRITE,
            _ => GO9_ERR_DAMAGED,
        };
        Self::new(status, error)
    }
}

impl From<VerifyError> for Fault {
    fn from(error: VerifyError) -> Self {
        match error {
            VerifyError::Unreadable(cause) => cause.into(),
            VerifyError::OtherRevision(_) | VerifyError::MixedRevisions { .. } => {
                Self::new(GO9_ERR_OTHER_REVISION, error)
            }
            _ => Self::new(GO9_ERR_DIFFERS, error),
        }
    }
}

impl From<sgf::Error> for Fault {
    fn from(error: sgf::Error) -> Self {
        let too_large = error.kind() == sgf::ErrorKind::TooLarge;
        let status = if too_large { GO9_ERR_TOO_LARGE } else { GO9_ERR_SGF };
        Self { line: error.line(), move_number: error.move_number(), ..Self::new(status, error) }
    }
}
