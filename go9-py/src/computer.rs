//! `go9.Computer` and `go9.Cancel`.

use go9::{Level, Move, Strength};
use pyo3::prelude::*;
use pyo3::types::PyType;

use crate::analysis::{Analysis, Search};
use crate::errors::Fallible;
use crate::interrupt::interruptibly;
use crate::pickle::{self, Reduced};
use crate::values::Value;

/// The computer opponent. One can serve many games and threads.
///
/// `level` is "easy", "medium" or "hard". `visits` (1 to 1,000,000) and `mistakes` (0 to 100)
/// replace the level's own. Its answers depend only on these, the position and `ENGINE_REVISION`.
/// Keep it from move to move all the same: what it remembers makes the next search quicker.
#[pyclass(module = "go9", frozen, eq, hash)]
#[derive(PartialEq, Eq, Hash)]
pub struct Computer(pub go9::Computer);

#[pymethods]
impl Computer {
    #[new]
    #[pyo3(
        signature = (
            level = Value::default(), seed = Value(0), *, visits = None, mistakes = None,
            cleanup = false,
        ),
        text_signature = "(level='medium', seed=0, *, visits=None, mistakes=None, cleanup=False)"
    )]
    fn new(
        level: Value<Level>,
        seed: Value<u64>,
        visits: Option<Value<u32>>,
        mistakes: Option<Value<u32>>,
        cleanup: bool,
    ) -> Fallible<Self> {
        let strength = Strength::from(level.0);
        let strength = visits.map_or(Ok(strength), |visits| strength.with_visits(visits.0))?;
        let strength = mistakes.map_or(Ok(strength), |share| strength.with_mistakes(share.0))?;
        Ok(Self(go9::Computer::new(strength).with_seed(seed.0).with_cleanup(cleanup)))
    }

    /// The level that has its visits and mistakes, or None.
    #[getter]
    fn level(&self) -> Option<Value<Level>> {
        Level::ALL.iter().copied().find(|&level| self.0.strength() == level.into()).map(Value)
    }

    /// Different seeds give different games.
    #[getter]
    fn seed(&self) -> u64 {
        self.0.seed()
    }

    /// How many positions it may look at for a move.
    #[getter]
    fn visits(&self) -> u32 {
        self.0.strength().visits()
    }

    /// How carelessly it plays, from 0 (its best) to 100 (a first game).
    #[getter]
    fn mistakes(&self) -> u32 {
        self.0.strength().mistakes()
    }

    /// Whether it was asked to capture every dead stone before it passes.
    #[getter]
    fn cleanup(&self) -> bool {
        self.0.cleanup()
    }

    /// Chooses a move for the side to move, and does not play it. It never resigns.
    ///
    /// A game that is over is taken as one in which the other side has just passed: `resume` it
    /// first to get a move for Play on.
    #[pyo3(signature = (game, *, cancel = None))]
    fn choose(
        &self,
        py: Python<'_>,
        game: Value<go9::Game>,
        cancel: Option<&Cancel>,
    ) -> Fallible<Value<Move>> {
        let (computer, game) = (self.0.clone(), game.0);
        Ok(Value(interruptibly(py, flag(cancel), move |stop| computer.try_choose(&game, stop))??))
    }

    /// Judges the position with all of its visits. Mistakes play no part in it.
    #[pyo3(signature = (game, *, cancel = None))]
    fn analyze(
        &self,
        py: Python<'_>,
        game: Value<go9::Game>,
        cancel: Option<&Cancel>,
    ) -> Fallible<Analysis> {
        let (computer, game) = (self.0.clone(), game.0);
        Ok(interruptibly(py, flag(cancel), move |stop| {
            computer.try_analyze(&game, stop).map(|analysis| Analysis { analysis, game })
        })??)
    }

    /// Starts a search that the caller runs step by step, as under a clock or for live analysis.
    fn search(&self, py: Python<'_>, game: Value<go9::Game>) -> Search {
        py.detach(|| Search { search: self.0.search(&game.0), game: game.0 })
    }

    fn __repr__(&self) -> String {
        let strength = match self.level() {
            Some(level) => format!("'{}'", level.0),
            None => format!("visits={}, mistakes={}", self.visits(), self.mistakes()),
        };
        let cleanup = if self.cleanup() { ", cleanup=True" } else { "" };
        format!("Computer({strength}, seed={}{cleanup})", self.seed())
    }

    /// A level is stored by its name, so that it stays that level when a release retunes it.
    fn __reduce__<'py>(slf: &Bound<'py, Self>) -> Reduced<'py, String> {
        let this = slf.get();
        let level = this.level().map(|level| level.0);
        let own = level.is_none().then(|| (this.visits(), this.mistakes()));
        pickle::reduce_to_json(slf, &(level, own, this.seed(), this.cleanup()))
    }

    #[classmethod]
    fn _restore(_class: &Bound<'_, PyType>, json: &str) -> Fallible<Self> {
        let (level, own, seed, cleanup): (Option<Level>, Option<(u32, u32)>, _, _) =
            pickle::from_json(json)?;
        let (level, (visits, mistakes)) = (level.unwrap_or_default(), own.unzip());
        Self::new(Value(level), Value(seed), visits.map(Value), mistakes.map(Value), cleanup)
    }
}

/// A flag with which another thread stops the calls that were given it as `cancel`.
///
/// Those calls raise `Cancelled`, and change nothing. Once set, it stays set.
#[pyclass(module = "go9", frozen)]
pub struct Cancel(go9::Cancel);

pub fn flag(cancel: Option<&Cancel>) -> Option<&go9::Cancel> {
    cancel.map(|cancel| &cancel.0)
}

#[pymethods]
impl Cancel {
    #[new]
    fn new() -> Self {
        Self(go9::Cancel::new())
    }

    /// Stops every call that watches this flag, now or later.
    fn cancel(&self) {
        self.0.cancel();
    }

    /// Whether the flag is set.
    #[getter]
    fn is_cancelled(&self) -> bool {
        self.0.is_cancelled()
    }
}
