//! What can become of a group.

use std::fmt;

use serde::{Deserialize, Serialize};

/// What becomes of a group with best play. The order runs from worst to best for its owner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum GroupStatus {
    /// It is captured, even if its owner has the ko threats.
    Dead,
    /// It goes to the side that has the ko threats.
    Ko,
    /// It cannot be captured, but gets no two eyes.
    Seki,
    /// It gets two eyes or gets away, even if the other side has the ko threats.
    Alive,
}

impl GroupStatus {
    /// `dead`, `ko`, `seki` or `alive`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Dead => "dead",
            Self::Ko => "ko",
            Self::Seki => "seki",
            Self::Alive => "alive",
        }
    }

    /// The next better status for the group's owner.
    pub(super) const fn above(self) -> Option<Self> {
        match self {
            Self::Dead => Some(Self::Ko),
            Self::Ko => Some(Self::Seki),
            Self::Seki => Some(Self::Alive),
            Self::Alive => None,
        }
    }

    /// The next worse one.
    pub(super) const fn below(self) -> Option<Self> {
        match self {
            Self::Dead => None,
            Self::Ko => Some(Self::Dead),
            Self::Seki => Some(Self::Ko),
            Self::Alive => Some(Self::Seki),
        }
    }
}

impl fmt::Display for GroupStatus {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
