use std::fmt;
use std::ops::{Add, Neg, Sub};
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::text::{ParseError, quoted};

/// A number of points, exact to the half. It is written `12` or `3.5`; arithmetic saturates.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Score(i32);

impl Score {
    /// No points.
    pub const ZERO: Self = Self(0);

    /// A whole number of points.
    pub const fn from_points(points: i32) -> Self {
        Self(points.saturating_mul(2))
    }

    /// A number of half points: 15 is 7.5.
    pub const fn from_half_points(half_points: i32) -> Self {
        Self(half_points)
    }

    /// Twice the score.
    pub const fn half_points(self) -> i32 {
        self.0
    }

    /// The score as a float, which is exact.
    pub fn to_f64(self) -> f64 {
        f64::from(self.0) / 2.0
    }

    /// The score without its sign.
    #[must_use]
    pub const fn abs(self) -> Self {
        Self(self.0.saturating_abs())
    }

    fn exactly(points: f64) -> Option<Self> {
        let score = Self((points * 2.0) as i32);
        (score.to_f64() == points).then_some(score)
    }
}

impl Add for Score {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

impl Sub for Score {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}

impl Neg for Score {
    type Output = Self;

    fn neg(self) -> Self {
        Self(self.0.saturating_neg())
    }
}

impl From<Score> for f64 {
    fn from(score: Score) -> Self {
        score.to_f64()
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Not through `f64`, whose formatting would add much to a small wasm build.
        let halves = self.0.unsigned_abs();
        let digits = format!("{}{}", halves / 2, if halves % 2 == 1 { ".5" } else { "" });
        f.pad_integral(self.0 >= 0, "", &digits)
    }
}

impl fmt::Debug for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Score {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let score = text.trim().parse().ok().and_then(Self::exactly);
        score.ok_or_else(|| ParseError::new(text, "a whole or half number of points"))
    }
}

impl Serialize for Score {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_f64(self.to_f64())
    }
}

impl<'de> Deserialize<'de> for Score {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let points = f64::deserialize(deserializer)?;
        Self::exactly(points).ok_or_else(|| {
            de::Error::invalid_value(de::Unexpected::Float(points), &"whole or half points")
        })
    }
}

/// The points that White gets for moving second: whole or half, from -1000 to 1000.
///
/// ```
/// assert_eq!(go9::Komi::new(6.5)?.to_string(), "6.5");
/// assert!(go9::Komi::new(6.25).is_err());
/// # Ok::<(), go9::KomiError>(())
/// ```
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(try_from = "f64", into = "f64")]
pub struct Komi(Score);

/// A komi that is out of range, or finer than half a point.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("komi {0} is not allowed: use whole or half points from -1000 to 1000")]
pub struct KomiError(String);

impl Komi {
    /// The largest komi.
    pub const MAX: Self = Self::halves(2000);
    /// The largest reverse komi.
    pub const MIN: Self = Self::halves(-2000);

    /// A komi of `points`.
    ///
    /// # Errors
    /// `points` is not a whole or half number from -1000 to 1000.
    pub fn new(points: f64) -> Result<Self, KomiError> {
        let komi = Score::exactly(points).map(Self);
        komi.filter(|komi| (Self::MIN..=Self::MAX).contains(komi))
            .ok_or_else(|| KomiError(format!("{points:?}")))
    }

    pub(super) const fn halves(half_points: i32) -> Self {
        Self(Score(half_points))
    }

    /// The komi as a score.
    pub const fn score(self) -> Score {
        self.0
    }

    /// The komi as a float, which is exact.
    pub fn to_f64(self) -> f64 {
        self.0.to_f64()
    }
}

impl TryFrom<f64> for Komi {
    type Error = KomiError;

    fn try_from(points: f64) -> Result<Self, KomiError> {
        Self::new(points)
    }
}

impl From<Komi> for Score {
    fn from(komi: Komi) -> Self {
        komi.score()
    }
}

impl From<Komi> for f64 {
    fn from(komi: Komi) -> Self {
        komi.to_f64()
    }
}

impl fmt::Display for Komi {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Komi {
    type Err = KomiError;

    fn from_str(text: &str) -> Result<Self, KomiError> {
        text.trim().parse().map_err(|_| KomiError(quoted(text))).and_then(Self::new)
    }
}
