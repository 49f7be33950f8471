use std::cmp::Ordering;
use std::fmt;
use std::str::FromStr;

use super::Score;
use crate::board::Color;
use crate::text::ParseError;

/// The result of a game, written `B+3.5`, `W+12`, `B+R`, `0` or `Void`.
///
/// A record may also say `B+T`, `B+F`, `B+` or `?`. Parsing takes SGF's long forms too, such as
/// `B+Resign` and `Draw`, in any case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Outcome {
    /// One side has more points.
    Win {
        /// That side.
        winner: Color,
        /// How many more.
        margin: Score,
    },
    /// One side gave up.
    Resignation {
        /// The other side.
        winner: Color,
    },
    /// The points are equal.
    Draw,
    /// Play went round a long cycle under simple ko.
    NoResult,
    /// One side ran out of time. Only a record says so.
    Timeout {
        /// The other side.
        winner: Color,
    },
    /// One side forfeited the game. Only a record says so.
    Forfeit {
        /// The other side.
        winner: Color,
    },
    /// A record names the winner, and no more.
    Unscored {
        /// That side.
        winner: Color,
    },
    /// A record says that the result is not known.
    Unknown,
}

impl Outcome {
    /// The result when Black has `lead` more points than White, komi included.
    pub fn from_black_lead(lead: Score) -> Self {
        match lead.cmp(&Score::ZERO) {
            Ordering::Greater => Self::Win { winner: Color::Black, margin: lead },
            Ordering::Less => Self::Win { winner: Color::White, margin: -lead },
            Ordering::Equal => Self::Draw,
        }
    }

    /// The side that won, if one did.
    pub const fn winner(self) -> Option<Color> {
        match self {
            Self::Win { winner, .. }
            | Self::Resignation { winner }
            | Self::Timeout { winner }
            | Self::Forfeit { winner }
            | Self::Unscored { winner } => Some(winner),
            Self::Draw | Self::NoResult | Self::Unknown => None,
        }
    }

    /// The winning margin; zero unless the game was won on points.
    pub const fn margin(self) -> Score {
        match self {
            Self::Win { margin, .. } => margin,
            _ => Score::ZERO,
        }
    }

    fn parse(text: &str) -> Option<Self> {
        let text = text.to_ascii_lowercase();
        match text.as_str() {
            "0" | "draw" | "jigo" => return Some(Self::Draw),
            "void" => return Some(Self::NoResult),
            "?" => return Some(Self::Unknown),
            _ => {}
        }
        let (winner, margin) = text.split_once('+')?;
        let winner = winner.parse().ok()?;
        match margin.trim() {
            "r" | "resign" | "resignation" => return Some(Self::Resignation { winner }),
            "t" | "time" => return Some(Self::Timeout { winner }),
            "f" | "forfeit" => return Some(Self::Forfeit { winner }),
            "" => return Some(Self::Unscored { winner }),
            _ => {}
        }
        let margin = margin.parse().ok().filter(|&margin| margin > Score::ZERO)?;
        Some(Self::Win { winner, margin })
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Win { winner, margin } => f.pad(&format!("{}+{margin}", winner.letter())),
            Self::Resignation { winner } => f.pad(&format!("{}+R", winner.letter())),
            Self::Draw => f.pad("0"),
            Self::NoResult => f.pad("Void"),
            Self::Timeout { winner } => f.pad(&format!("{}+T", winner.letter())),
            Self::Forfeit { winner } => f.pad(&format!("{}+F", winner.letter())),
            Self::Unscored { winner } => f.pad(&format!("{}+", winner.letter())),
            Self::Unknown => f.pad("?"),
        }
    }
}

impl FromStr for Outcome {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Self::parse(text.trim())
            .ok_or_else(|| ParseError::new(text, "a result such as B+3.5, W+R, 0 or Void"))
    }
}

serde_as_text!(Outcome);
