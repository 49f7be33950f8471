//! `go9.Computer` and `go9.Cancel`.

use go9::{Decision, Level, Move, Rank, Strength};
use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyDict, PyType};
use serde::{Deserialize, Serialize};

use crate::analysis::{Analysis, Search};
use crate::errors::Fallible;
use crate::interrupt::interruptibly;
use crate::pickle::{self, Reduced};
use crate::setup::strength;
use crate::values::Value;

/// The computer opponent. One can serve many games and threads.
///
/// `level` is "easy", "medium" or "hard". With a `rank` in its place, such as "12k" or "2d", it plays
/// like a person of that rank. `visits` (1 to 1,000,000) and `mistakes` (0 to 100) replace their
/// own. Its answers depend only on these, the position and `ENGINE_REVISION`, and for a rank on the
/// last four moves. Keep it from move to move all the same: what it remembers makes the next search
/// quicker.
#[pyclass(module = "go9", frozen, eq, hash)]
#[derive(PartialEq, Eq, Hash)]
pub struct Computer(pub go9::Computer);

#[pymethods]
impl Computer {
    #[new]
    #[pyo3(
        signature = (
            level = None, seed = Value(0), *, rank = None, visits = None, mistakes = None,
            cleanup = false, resignation = false,
        ),
        text_signature = "(level='medium', seed=0, *, rank=None, visits=None, mistakes=None, \
            cleanup=False, resignation=False)"
    )]
    fn new(
        level: Option<Value<Level>>,
        seed: Value<u64>,
        rank: Option<Value<Rank>>,
        visits: Option<Value<u32>>,
        mistakes: Option<Value<u32>>,
        cleanup: bool,
        resignation: bool,
    ) -> Fallible<Self> {
        let strength = strength(level, rank, visits, mistakes)?;
        Ok(Stored { strength, seed: seed.0, cleanup, resignation }.into())
    }

    /// The level that has its visits and mistakes, or None.
    #[getter]
    fn level(&self) -> Option<Value<Level>> {
        self.0.strength().level().map(Value)
    }

    /// The rank that it plays like, or None.
    #[getter]
    fn rank(&self) -> Option<Value<Rank>> {
        self.0.strength().rank().map(Value)
    }

    /// Whether `decide` may resign.
    #[getter]
    fn resignation(&self) -> bool {
        self.0.resignation()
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

    /// Chooses a move for the side to move, and does not play it. For resigning, see `decide`.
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

    /// Like `choose`, but with `resignation` it returns "resign" once its chance is under 2% and it
    /// is more than 8 points behind.
    #[pyo3(signature = (game, *, cancel = None))]
    fn decide(
        &self,
        py: Python<'_>,
        game: Value<go9::Game>,
        cancel: Option<&Cancel>,
    ) -> Fallible<Value<Decision>> {
        let (computer, game) = (self.0.clone(), game.0);
        Ok(Value(interruptibly(py, flag(cancel), move |stop| computer.try_decide(&game, stop))??))
    }

    /// The chance of each legal move before any search, likeliest first.
    ///
    /// For a rank, it is the chance that a person of that rank plays it. Otherwise it is the
    /// network's own.
    fn policy<'py>(&self, py: Python<'py>, game: Value<go9::Game>) -> PyResult<Bound<'py, PyDict>> {
        let policy = py.detach(|| self.0.policy(&game.0));
        policy.into_iter().map(|(mv, chance)| (Value(mv), chance)).into_py_dict(py)
    }

    /// Judges the position with all of its visits. Mistakes and ranks play no part in it.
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
        let changes = format!("visits={}, mistakes={}", self.visits(), self.mistakes());
        let strength = match (self.level(), self.0.strength().rank()) {
            (Some(level), _) => format!("'{}'", level.0),
            (_, Some(rank)) if self.0.strength() == rank.into() => format!("rank='{rank}'"),
            (_, Some(rank)) => format!("rank='{rank}', {changes}"),
            (None, None) => changes,
        };
        let cleanup = if self.cleanup() { ", cleanup=True" } else { "" };
        let resignation = if self.resignation() { ", resignation=True" } else { "" };
        format!("Computer({strength}, seed={}{cleanup}{resignation})", self.seed())
    }

    fn __reduce__<'py>(slf: &Bound<'py, Self>) -> Reduced<'py, String> {
        let this = &slf.get().0;
        let (strength, seed) = (this.strength(), this.seed());
        let (cleanup, resignation) = (this.cleanup(), this.resignation());
        pickle::reduce_to_json(slf, &Stored { strength, seed, cleanup, resignation })
    }

    #[classmethod]
    fn _restore(_class: &Bound<'_, PyType>, json: &str) -> Fallible<Self> {
        if !json.starts_with('[') {
            return pickle::from_json::<Stored>(json).map(Self::from);
        }
        // Version 1 is a list, with either a level or the visits and mistakes.
        let (level, own, seed, cleanup): (Option<Level>, Option<(u32, u32)>, _, _) =
            pickle::from_json(json)?;
        let (visits, mistakes) = own.unzip();
        let strength = strength(level.map(Value), None, visits.map(Value), mistakes.map(Value))?;
        Ok(Stored { strength, seed, cleanup, resignation: false }.into())
    }
}

/// A level or a rank is stored by its name, so that it stays itself when a release retunes it.
#[derive(Serialize, Deserialize)]
struct Stored {
    strength: Strength,
    seed: u64,
    cleanup: bool,
    resignation: bool,
}

impl From<Stored> for Computer {
    fn from(stored: Stored) -> Self {
        let computer = go9::Computer::new(stored.strength).with_seed(stored.seed);
        Self(computer.with_cleanup(stored.cleanup).with_resignation(stored.resignation))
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
