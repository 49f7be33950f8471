//! `go9.Review`.

use go9::{Color, Grade, ReviewedMove};
use pyo3::prelude::*;
use pyo3::types::{PyTuple, PyType};

use crate::errors::{Fallible, setup_error};
use crate::game::Game;
use crate::pickle::{self, Reduced};
use crate::ranks::rank_estimate;
use crate::sgf::Tree;
use crate::values::{Object, ToPython, Value, imported};

/// Every move of a game, judged. `print` shows it as text, and a notebook draws it.
#[pyclass(module = "go9", frozen, eq)]
#[derive(PartialEq)]
pub struct Review(pub go9::Review);

#[pymethods]
impl Review {
    /// Every move, passes included. Move number 1 comes first.
    #[getter]
    fn moves<'py>(&self, py: Python<'py>) -> PyResult<Vec<Object<'py>>> {
        self.0.moves().iter().map(|reviewed| reviewed_move(py, reviewed)).collect()
    }

    /// How the side of `color` played.
    fn summary<'py>(&self, py: Python<'py>, color: Value<Color>) -> PyResult<Object<'py>> {
        let summary = self.0.summary(color.0);
        imported!(py, "go9", "PlayerSummary")?.call1((
            summary.moves(),
            summary.total_loss(),
            summary.mean_loss(),
            summary.inaccuracies(),
            summary.mistakes(),
            summary.blunders(),
            PyTuple::new(py, summary.key_moves())?,
            summary.rank().map(|estimate| rank_estimate(py, estimate)).transpose()?,
        ))
    }

    /// A copy of the game that was reviewed.
    #[getter]
    fn game(&self) -> Game {
        Game(self.0.game().clone())
    }

    /// The game as the player of move `number` faced it.
    fn game_before(&self, number: Value<usize>) -> Fallible<Game> {
        let (number, last) = (number.0, self.0.moves().len());
        let missing = || setup_error(format!("there is no move {number}: the game has {last}"));
        self.0.game_before(number).map(Game).ok_or_else(missing)
    }

    /// Black's lead in points before the first move.
    #[getter]
    fn start_lead(&self) -> f64 {
        self.0.start_lead()
    }

    /// Black's chance of winning before the first move, from 0 to 1.
    #[getter]
    fn start_win_rate(&self) -> f64 {
        self.0.start_win_rate()
    }

    /// A copy that names a player in its text, its page and its records.
    fn with_player(&self, color: Value<Color>, name: &str) -> Self {
        Self(self.0.clone().with_player(color.0, name))
    }

    /// The name that `with_player` gave, or None.
    fn player(&self, color: Value<Color>) -> Option<&str> {
        self.0.player(color.0)
    }

    /// The review as one line of JSON.
    fn to_json(&self) -> String {
        self.0.to_json()
    }

    /// The game as SGF, with comments, marks and the better lines.
    fn to_sgf(&self) -> String {
        self.0.to_sgf()
    }

    /// Writes the review into the record that its game came from, whose own comments and variations
    /// stay. It raises `SetupError` if the main line has other moves.
    fn annotate(&self, tree: &mut Tree) -> Fallible<()> {
        let other = || setup_error("the record's main line is not the game that was reviewed");
        self.0.annotate(&mut tree.0).then_some(()).ok_or_else(other)
    }

    /// The mistakes that have one clear local answer, as an SGF collection; "" if there are none.
    fn puzzles_to_sgf(&self) -> String {
        self.0.puzzles_to_sgf()
    }

    /// A graph of Black's win rate and of the lead, with a dot for each mistake.
    fn to_svg<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        imported!(py, "go9", "Svg")?.call1((self.0.to_svg(),))
    }

    /// One self-contained page, with the graph and the key positions.
    fn to_html(&self) -> String {
        self.0.to_html()
    }

    fn _repr_html_(&self) -> String {
        self.0.to_html_fragment()
    }

    fn __str__(&self) -> String {
        self.0.to_string().trim_end().to_owned()
    }

    fn __repr__(&self) -> String {
        let [black, white] = Color::ALL.map(|color| self.0.summary(color).total_loss());
        let moves = self.0.moves().len();
        format!("<Review: {moves} moves, Black lost {black:.0} points and White {white:.0}>")
    }

    fn __reduce__<'py>(slf: &Bound<'py, Self>) -> Reduced<'py, String> {
        pickle::reduce_to_json(slf, &slf.get().0)
    }

    #[classmethod]
    fn _restore(_class: &Bound<'_, PyType>, json: &str) -> Fallible<Self> {
        pickle::from_json(json).map(Self)
    }
}

impl ToPython for Grade {
    fn to_python(self, py: Python<'_>) -> PyResult<Object<'_>> {
        imported!(py, "go9", "Grade")?.call1((self.name(),))
    }
}

fn reviewed_move<'py>(py: Python<'py>, reviewed: &ReviewedMove) -> PyResult<Object<'py>> {
    let change = |change: &go9::Change| {
        let fields = (change.kind().name(), Value(change.points()), change.to_string());
        imported!(py, "go9", "Change")?.call1(fields)
    };
    let changes = reviewed.changes().iter().map(change).collect::<PyResult<Vec<_>>>()?;
    let played = (reviewed.number(), Value(reviewed.color()), Value(reviewed.mv()));
    let figures = (reviewed.loss(), reviewed.win_rate_loss(), reviewed.lead(), reviewed.win_rate());
    let judgement = (
        Value(reviewed.grade()),
        Value(reviewed.best()),
        Value(reviewed.line()),
        Value(reviewed.follow_up()),
        PyTuple::new(py, changes)?,
        reviewed.is_puzzle(),
        reviewed.to_string(),
    );
    // PyO3's tuples hold at most twelve.
    let fields = played.into_pyobject(py)?.add(figures)?.add(judgement)?;
    imported!(py, "go9", "ReviewedMove")?.call1(fields.cast_into::<PyTuple>()?)
}
