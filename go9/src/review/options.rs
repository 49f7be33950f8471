use crate::player::{Level, Rank, Strength, StrengthError};

/// How a game is to be [reviewed](crate::Computer::try_review).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ReviewOptions {
    visits: u32,
    pupil: Option<Rank>,
}

impl ReviewOptions {
    /// The default effort, and no pupil.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets the [`visits`](Self::visits). Time grows in proportion.
    ///
    /// # Errors
    /// `visits` is not from 1 to [`Strength::MAX_VISITS`].
    pub fn with_visits(self, visits: u32) -> Result<Self, StrengthError> {
        Strength::from(Level::Hard).with_visits(visits).map(|_| Self { visits, ..self })
    }

    /// Prefers, as key moves, the mistakes whose better move someone a little stronger than `rank`
    /// would have found. It changes no figure.
    #[must_use]
    pub fn with_pupil(self, rank: Rank) -> Self {
        Self { pupil: Some(rank), ..self }
    }

    /// How far every position is searched. Those around the largest swings get several times as much.
    pub const fn visits(&self) -> u32 {
        self.visits
    }

    /// The rank that the lessons are chosen for.
    pub const fn pupil(&self) -> Option<Rank> {
        self.pupil
    }
}

impl Default for ReviewOptions {
    fn default() -> Self {
        // As many as let a 9x9 game take less time than ten hard moves.
        Self { visits: 28, pupil: None }
    }
}
