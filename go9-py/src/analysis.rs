//! `go9.Analysis` and `go9.Search`.

use std::time::Instant;

use go9::draw::Picture;
use go9::{Color, Move, Point, PointSet, Size, Strength};
use pyo3::prelude::*;
use pyo3::types::PyType;

use crate::errors::Fallible;
use crate::interrupt::LOOK_EVERY;
use crate::pickle::{self, Reduced};
use crate::values::{Object, Value, imported};
use crate::{arrays, picture};

/// The computer's view of a position. Win rates and leads are for the side to move, unless it
/// comes from `for_color`.
#[pyclass(module = "go9", frozen, eq)]
pub struct Analysis {
    pub analysis: go9::Analysis,
    pub game: go9::Game,
}

impl PartialEq for Analysis {
    fn eq(&self, other: &Self) -> bool {
        self.analysis == other.analysis && self.game.position() == other.game.position()
    }
}

impl Analysis {
    fn picture(&self) -> Picture<'_> {
        Picture::new(&self.game).with_analysis(&self.analysis)
    }
}

fn candidate<'py>(py: Python<'py>, candidate: &go9::Candidate) -> PyResult<Object<'py>> {
    imported!(py, "go9", "Candidate")?.call1((
        Value(candidate.mv()),
        candidate.visits(),
        candidate.win_rate(),
        candidate.score_lead(),
        candidate.prior(),
        Value(candidate.line()),
        candidate.lcb(),
    ))
}

#[pymethods]
impl Analysis {
    /// The size of the board that was analysed.
    #[getter]
    fn size(&self) -> Value<Size> {
        Value(self.analysis.size())
    }

    /// The side to move.
    #[getter]
    fn to_play(&self) -> Value<Color> {
        Value(self.analysis.to_play())
    }

    /// How many positions the search looked at.
    #[getter]
    fn visits(&self) -> u32 {
        self.analysis.visits()
    }

    /// The chance of winning, from 0 to 1. A draw counts as half.
    #[getter]
    fn win_rate(&self) -> f64 {
        self.analysis.win_rate()
    }

    /// The expected margin in points, komi included; negative when behind.
    #[getter]
    fn score_lead(&self) -> f64 {
        self.analysis.score_lead()
    }

    /// The moves worth considering, best first.
    #[getter]
    fn candidates<'py>(&self, py: Python<'py>) -> PyResult<Vec<Object<'py>>> {
        self.analysis.candidates().iter().map(|found| candidate(py, found)).collect()
    }

    /// The candidate for `move`, or None if it is not listed.
    fn candidate<'py>(
        &self,
        py: Python<'py>,
        r#move: Value<Move>,
    ) -> PyResult<Option<Object<'py>>> {
        self.analysis.candidate(r#move.0).map(|found| candidate(py, found)).transpose()
    }

    /// The side for which the win rates and the leads speak.
    #[getter]
    fn color(&self) -> Value<Color> {
        Value(self.analysis.color())
    }

    /// The same analysis with its win rates and leads for `color`, whoever is to move.
    fn for_color(&self, color: Value<Color>) -> Self {
        Self { analysis: self.analysis.for_color(color.0), game: self.game.clone() }
    }

    /// Who will own `point`: from 1 (Black) to -1 (White).
    fn ownership(&self, point: Value<Point>) -> f64 {
        self.analysis.ownership(point.0)
    }

    /// Each point's `ownership`, as a float array of shape (rows, columns), top row first.
    fn to_numpy<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        arrays::figures(py, self.analysis.size(), |point| self.analysis.ownership(point))
    }

    /// Draws the best moves, and the ownership as a heat map. `Game.to_svg` has more options.
    fn to_svg<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        picture::svg(py, &self.picture())
    }

    fn _repr_svg_(&self) -> String {
        self.picture().to_svg()
    }

    fn __str__(&self) -> String {
        self.picture().to_text().trim_end().to_owned()
    }

    fn __repr__(&self) -> String {
        let (side, share) = (self.analysis.color(), 100.0 * self.win_rate());
        let (lead, visits) = (self.score_lead(), self.visits());
        format!("<Analysis: {side} wins {share:.0}%, lead {lead:+.1}, {visits} visits>")
    }

    fn __reduce__<'py>(slf: &Bound<'py, Self>) -> Reduced<'py, String> {
        pickle::reduce_to_json(slf, &(&slf.get().analysis, &slf.get().game))
    }

    #[classmethod]
    fn _restore(_class: &Bound<'_, PyType>, json: &str) -> Fallible<Self> {
        pickle::from_json(json).map(|(analysis, game)| Self { analysis, game })
    }
}

/// A search that its caller runs step by step, on one thread at a time. It does not pickle.
///
/// The same calls give the same answers, but a search that is stopped by a clock cannot be
/// repeated.
#[pyclass(module = "go9")]
pub struct Search {
    pub search: go9::Search,
    pub game: go9::Game,
}

#[pymethods]
impl Search {
    /// Looks at `visits` more positions, up to 1,000,000 in all. Ctrl-C keeps what it has found.
    fn run(&mut self, py: Python<'_>, visits: Value<u32>) -> PyResult<()> {
        let mut left = visits.0.min(Strength::MAX_VISITS);
        while left > 0 {
            py.detach(|| {
                let started = Instant::now();
                while left > 0 && started.elapsed() < LOOK_EVERY {
                    self.search.run(1);
                    left -= 1;
                }
            });
            py.check_signals()?;
        }
        Ok(())
    }

    /// Turns to the position of `game`, and keeps what it has read below it. Its move then depends on
    /// what it read before, and may differ from that of `Computer.choose`.
    fn advance(&mut self, py: Python<'_>, game: Value<go9::Game>) {
        py.detach(|| self.search.advance(&game.0));
        self.game = game.0;
    }

    /// Considers only stones on `points`, and the pass only if `may_pass` or nothing else is left.
    #[pyo3(signature = (points, *, may_pass = true))]
    fn restrict(&mut self, points: Value<PointSet>, may_pass: bool) {
        self.search.restrict(points.0, may_pass);
    }

    /// How many positions it has looked at; at least 1.
    #[getter]
    fn visits(&self) -> u32 {
        self.search.visits()
    }

    /// Whether it has read as far as `Computer.choose` would. That is further than a weak
    /// computer's own visits in the ending, where every one takes up to 256.
    #[getter]
    fn is_decided(&self) -> bool {
        self.search.is_decided()
    }

    /// Whether searching on to `visits` in all is unlikely to change the move.
    fn is_decided_within(&self, visits: Value<u32>) -> bool {
        self.search.is_decided_within(visits.0)
    }

    /// The move that the computer would play now.
    fn choose(&self, py: Python<'_>) -> Value<Move> {
        Value(py.detach(|| self.search.choose()))
    }

    /// Like `choose`, but it may return "resign", as `Computer.decide` does.
    fn decide(&self, py: Python<'_>) -> Value<go9::Decision> {
        Value(py.detach(|| self.search.decide()))
    }

    /// What the search has found so far.
    fn analysis(&self, py: Python<'_>) -> Analysis {
        py.detach(|| Analysis { analysis: self.search.analysis(), game: self.game.clone() })
    }

    fn __repr__(&self) -> String {
        format!("<Search: {} visits>", self.visits())
    }
}
