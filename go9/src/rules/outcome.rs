use std::cmp::Ordering;
use std::fmt;
use std::str::FromStr;

use super::Score;
use crate::board::Color;
use crate::text::ParseError;

/// The result of a game, written `B+3.5`, `W+12`, `B+R`, `0` or `Void`.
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
            Self::Win { winner, .. } | Self::Resignation { winner } => Some(winner),
            Self::Draw | Self::NoResult => None,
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
        match text {
            "0" => return Some(Self::Draw),
            "Void" => return Some(Self::NoResult),
            _ => {}
        }
        let (winner, margin) = text.split_once('+')?;
        let winner = winner.parse().ok()?;
        if margin == "R" {
            return Some(Self::Resignation { winner });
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
