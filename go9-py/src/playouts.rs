//! `go9.Playouts` and `go9.simd`.

use go9::playout::Statistics;
use go9::{Color, Simd};
use pyo3::prelude::*;
use pyo3::types::PyType;

use crate::errors::{Fallible, setup_error};
use crate::interrupt::interruptibly;
use crate::pickle::{self, Reduced};
use crate::values::{Object, Value, imported};

/// The work between two looks at the stop flag: enough to keep the vector lanes full.
const PLAYOUTS_AT_ONCE: u64 = 1 << 15;

/// Uniform random playouts from a game's position, hundreds at a time.
///
/// Each turn picks evenly among the legal moves that fill no eye of the mover, under simple ko
/// without suicide. A playout is scored by area, with the game's komi.
#[pyclass(module = "go9", frozen, eq)]
#[derive(PartialEq)]
pub struct Playouts {
    game: go9::Game,
    /// Different seeds give different playouts.
    #[pyo3(get)]
    seed: u64,
}

#[pymethods]
impl Playouts {
    #[new]
    #[pyo3(signature = (game, seed = Value(0)), text_signature = "(game, seed=0)")]
    fn new(game: Value<go9::Game>, seed: Value<u64>) -> Self {
        Self { game: game.0, seed: seed.0 }
    }

    /// Plays so many of the seed's playouts, from number `start` on.
    ///
    /// The statistics of the pieces of a run add up to those of the whole.
    #[pyo3(
        signature = (playouts, *, start = Value(0)),
        text_signature = "($self, playouts, *, start=0)"
    )]
    fn run<'py>(
        &self,
        py: Python<'py>,
        playouts: Value<u64>,
        start: Value<u64>,
    ) -> Fallible<Object<'py>> {
        let too_far = || setup_error("playouts are numbered only up to 2**64 - 1");
        let (mut next, end) = (start.0, start.0.checked_add(playouts.0).ok_or_else(too_far)?);
        let mut runner = go9::playout::Playouts::new(&self.game).with_seed(self.seed);
        let totals = interruptibly(py, None, move |stop| {
            let mut totals = Statistics::default();
            while next < end && !stop.is_cancelled() {
                let piece = next..end.min(next.saturating_add(PLAYOUTS_AT_ONCE));
                next = piece.end;
                totals = totals + runner.run_range(piece);
            }
            totals
        })?;
        let [black_wins, white_wins] = Color::ALL.map(|color| totals.wins(color));
        let fields = (totals.playouts(), totals.moves(), black_wins, white_wins);
        Ok(imported!(py, "go9", "Statistics")?.call1(fields)?)
    }

    fn __repr__(&self) -> String {
        format!("<Playouts {}, seed {}>", self.game.size(), self.seed)
    }

    fn __reduce__<'py>(slf: &Bound<'py, Self>) -> Reduced<'py, String> {
        pickle::reduce_to_json(slf, &(&slf.get().game, slf.get().seed))
    }

    #[classmethod]
    fn _restore(_class: &Bound<'_, PyType>, json: &str) -> Fallible<Self> {
        pickle::from_json(json).map(|(game, seed)| Self { game, seed })
    }
}

/// The instruction set in use, such as "avx2". `GO9_SIMD` caps it. It never changes a result.
#[pyfunction]
pub fn simd() -> &'static str {
    Simd::detect().name()
}
