use std::fmt;
use std::str::FromStr;

use crate::text::{ParseError, named};

/// A named [`Strength`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Level {
    /// For someone who has just learned the rules: it misses ataris and plays small moves.
    Easy,
    /// A casual player who does not read ahead.
    #[default]
    Medium,
    /// A strong amateur on 9x9.
    Hard,
}

impl Level {
    /// Every level, weakest first.
    pub const ALL: &'static [Self] = &[Self::Easy, Self::Medium, Self::Hard];

    /// `easy`, `medium` or `hard`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Level {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let names = [Self::Easy, Self::Medium, Self::Hard].map(|level| (level.name(), level));
        named(text, &names, "a level (easy, medium or hard)")
    }
}

serde_as_text!(Level);

/// How well the computer plays: a [`Level`], with any of its settings changed.
///
/// ```
/// use go9::{Level, Strength};
///
/// let harder = Strength::from(Level::Hard).with_visits(5000)?;
/// let gentler = Strength::from(Level::Medium).with_mistakes(70)?;
/// # Ok::<(), go9::StrengthError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Strength {
    visits: u32,
    mistakes: u32,
}

/// A setting of [`Strength`] that is out of range.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{setting} {found} is not allowed: use {least} to {most}")]
pub struct StrengthError {
    setting: &'static str,
    found: u32,
    least: u32,
    most: u32,
}

fn within(setting: &'static str, found: u32, least: u32, most: u32) -> Result<u32, StrengthError> {
    if (least..=most).contains(&found) {
        Ok(found)
    } else {
        Err(StrengthError { setting, found, least, most })
    }
}

impl Strength {
    /// The most visits that a search takes.
    pub const MAX_VISITS: u32 = 1_000_000;

    /// How many positions the computer may look at for a move.
    pub const fn visits(self) -> u32 {
        self.visits
    }

    /// How carelessly the computer plays, from 0 (its best) to 100 (a first game).
    pub const fn mistakes(self) -> u32 {
        self.mistakes
    }

    /// Sets the [`visits`](Self::visits). Time and memory grow in proportion.
    ///
    /// # Errors
    /// `visits` is not from 1 to [`MAX_VISITS`](Self::MAX_VISITS).
    pub fn with_visits(self, visits: u32) -> Result<Self, StrengthError> {
        Ok(Self { visits: within("visits", visits, 1, Self::MAX_VISITS)?, ..self })
    }

    /// Sets the [`mistakes`](Self::mistakes).
    ///
    /// # Errors
    /// `mistakes` is over 100.
    pub fn with_mistakes(self, mistakes: u32) -> Result<Self, StrengthError> {
        Ok(Self { mistakes: within("mistakes", mistakes, 0, 100)?, ..self })
    }
}

impl From<Level> for Strength {
    fn from(level: Level) -> Self {
        match level {
            Level::Easy => Self { visits: 1, mistakes: 100 },
            Level::Medium => Self { visits: 1, mistakes: 55 },
            Level::Hard => Self { visits: 1800, mistakes: 0 },
        }
    }
}
