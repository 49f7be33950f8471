//! `go9.Game` and `go9.Position`.

use go9::draw::Picture;
use go9::{Color, Komi, Move, Point, PointSet, Rules, Size, Step};
use pyo3::prelude::*;
use pyo3::types::{PyMapping, PyType};

use crate::analysis::Analysis;
use crate::board::Board;
use crate::computer::Cancel;
use crate::count::{Count, Estimate};
use crate::errors::{Fallible, illegal_move, state_error, word};
use crate::legal_moves::LegalMoves;
use crate::pickle::{self, Reduced};
use crate::sgf::Source;
use crate::solver::Solver;
use crate::values::{FromPython, Object, Value, imported, json_bytes, wrong_type};
use crate::{arrays, picture, setup};

/// A game of Go: a start, the rules, and everything that has happened since.
///
/// `size` is a side or (columns, rows), each from 2 to 19. `komi` defaults to the rules' own. From
/// a `handicap` of 2 up, Black's stones go on the fixed points and White moves first. `black` and
/// `white` are stones to start with; if `black` has any, they stand in for the fixed points.
///
/// A call that raises changes nothing. Copies and pickles keep the ko history and undo.
#[pyclass(module = "go9", eq)]
#[derive(PartialEq)]
pub struct Game(pub go9::Game);

/// A copy, so that other threads may play on while the GIL is released.
impl FromPython for go9::Game {
    fn from_python(object: &Object<'_>) -> Fallible<Self> {
        let game = object.cast::<Game>().map_err(|_| wrong_type(object, "a go9.Game"))?;
        Ok(game.borrow().0.clone())
    }
}

/// Works on a copy of the game without the GIL. It is for work of milliseconds: Ctrl-C waits.
fn on_copy<T: Send>(game: &Bound<'_, Game>, work: impl FnOnce(go9::Game) -> T + Send) -> T {
    let copy = game.borrow().0.clone();
    game.py().detach(|| work(copy))
}

#[pymethods]
impl Game {
    #[classattr]
    const MAX_MOVES: usize = go9::Game::MAX_MOVES;

    #[new]
    #[pyo3(
        signature = (
            size = Value::default(), rules = Value::default(), *, komi = None, handicap = Value(0),
            black = Value::default(), white = Value::default(), to_play = None,
        ),
        text_signature = "(size=9, rules='chinese', *, komi=None, handicap=0, black=(), white=(), \
            to_play=None)"
    )]
    fn new(
        size: Value<Size>,
        rules: Value<Rules>,
        komi: Option<Value<Komi>>,
        handicap: Value<usize>,
        black: Value<PointSet>,
        white: Value<PointSet>,
        to_play: Option<Value<Color>>,
    ) -> Fallible<Self> {
        Ok(Self(go9::Game::new(setup::setup(size, rules, komi, handicap, black, white, to_play)?)?))
    }

    /// Starts a game from lines of X (Black), O (White) and . (empty).
    #[classmethod]
    #[pyo3(
        signature = (diagram, rules = Value::default(), *, komi = None, to_play = None),
        text_signature = "($cls, diagram, rules='chinese', *, komi=None, to_play=None)"
    )]
    fn from_diagram(
        _class: &Bound<'_, PyType>,
        diagram: &str,
        rules: Value<Rules>,
        komi: Option<Value<Komi>>,
        to_play: Option<Value<Color>>,
    ) -> Fallible<Self> {
        Ok(Self(go9::Game::new(setup::from_board(diagram.parse()?, rules, komi, to_play))?))
    }

    /// The end of the main line of the first game in an SGF file.
    ///
    /// `source` is the text, the bytes, a `pathlib.Path` or an open file. Raises `SgfError`. For
    /// variations, collections and what had to be guessed, see `go9.sgf`.
    #[classmethod]
    fn from_sgf(class: &Bound<'_, PyType>, source: Value<Source>) -> Fallible<Self> {
        class.py().detach(|| Ok(Self(source.0.first_tree(&go9::sgf::Reader::new())?.game()?)))
    }

    /// Opens a game from `to_json`. Raises `SaveError`.
    #[classmethod]
    fn from_json(_class: &Bound<'_, PyType>, json: &Object<'_>) -> Fallible<Self> {
        Ok(Self(go9::Game::from_json(json_bytes(json)?)?))
    }

    /// Plays `move` for the side to move. Raises `IllegalMove`, whose `reason` names the rule.
    fn play(&mut self, r#move: Value<Move>) -> Fallible<()> {
        self.play_as(Value(self.0.to_play()), r#move)
    }

    /// Plays `move` for `color`, even out of turn.
    fn play_as(&mut self, color: Value<Color>, r#move: Value<Move>) -> Fallible<()> {
        self.0.play_as(color.0, r#move.0).map(drop).map_err(|rule| illegal_move(r#move.0, rule, ""))
    }

    /// Plays a recorded move even if it breaks the ko or suicide rule or comes after the end.
    ///
    /// Returns the `IllegalMove.reason` that it would have had, or None.
    fn force(
        &mut self,
        color: Value<Color>,
        r#move: Value<Move>,
    ) -> Fallible<Option<&'static str>> {
        let broken = self.0.force(color.0, r#move.0);
        Ok(broken.map_err(|rule| illegal_move(r#move.0, rule, ""))?.map(go9::IllegalMove::reason))
    }

    /// Raises what `play` would, without playing.
    fn check(&self, r#move: Value<Move>) -> Fallible<()> {
        self.0.check(r#move.0).map_err(|rule| illegal_move(r#move.0, rule, ""))
    }

    /// Whether the side to move may play `move`.
    fn is_legal(&self, r#move: Value<Move>) -> bool {
        self.0.check(r#move.0).is_ok()
    }

    /// The moves that the side to move may play, with the pass last; none once the game is over.
    fn legal_moves(&self) -> LegalMoves {
        LegalMoves::of(&self.0)
    }

    /// The points where the side to move may place a stone.
    fn legal_points(&self) -> Value<PointSet> {
        Value(self.0.legal_points())
    }

    /// `legal_moves` as a flat bool array: the points from the top left, and then the pass.
    fn legal_mask<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        let size = self.0.size();
        let mut mask = vec![0; size.area() + 1];
        for index in self.0.legal_moves().filter_map(|mv| go9::batch::action_of(size, mv)) {
            mask[index] = 1;
        }
        arrays::array(py, "bool", &[mask.len()], &mask)
    }

    /// Takes back the last step, and returns its move; None if it was a resumption or an edit.
    ///
    /// Raises `StateError` at the start.
    fn undo(&mut self) -> Fallible<Option<Value<Move>>> {
        match self.0.undo() {
            Some(Step::Move(_, mv)) => Ok(Some(Value(mv))),
            Some(_) => Ok(None),
            None => Err(state_error("there is no move to undo", "nothing-to-undo")),
        }
    }

    /// Lets play go on after the end, with the ko history. Raises `StateError` before the end.
    fn resume(&mut self) -> Fallible<()> {
        if self.0.resume() { Ok(()) } else { Err(state_error("the game goes on", "not-over")) }
    }

    /// Replaces the stones and the side to move, as a record's setup does. It can be undone.
    fn edit(&mut self, board: &Board, to_play: Value<Color>) -> Fallible<()> {
        Ok(self.0.edit(board.0, to_play.0)?)
    }

    /// The columns and rows.
    #[getter]
    fn size(&self) -> Value<Size> {
        Value(self.0.size())
    }

    /// The rules. When they are changed, the komi and the moves already played stand.
    #[getter]
    fn rules(&self) -> Value<Rules> {
        Value(self.0.rules())
    }

    #[setter]
    fn set_rules(&mut self, rules: Value<Rules>) {
        self.0.set_rules(rules.0);
    }

    /// White's komi, without any points for handicap stones. It can be changed.
    #[getter]
    fn komi(&self) -> f64 {
        self.0.komi().to_f64()
    }

    #[setter]
    fn set_komi(&mut self, komi: Value<Komi>) {
        self.0.set_komi(komi.0);
    }

    /// Black's handicap; 0 in an even game.
    #[getter]
    fn handicap(&self) -> usize {
        self.0.handicap()
    }

    /// The stones as they stand.
    #[getter]
    fn board(&self) -> Board {
        Board(*self.0.board())
    }

    /// The stones after the first `steps` of the game's steps, or None if it has fewer.
    fn board_at(&self, steps: Value<usize>) -> Option<Board> {
        self.0.board_at(steps.0).copied().map(Board)
    }

    /// The side to move; after the end, the side that would move on resuming.
    #[getter]
    fn to_play(&self) -> Value<Color> {
        Value(self.0.to_play())
    }

    /// Whether the game has ended.
    #[getter]
    fn is_over(&self) -> bool {
        self.0.is_over()
    }

    /// Why the game has ended: "passes", or "cycle" under simple ko. None while it goes on.
    #[getter]
    fn ending(&self) -> Option<String> {
        self.0.ending().map(word)
    }

    /// How many stones `color` has taken off the board.
    fn captures(&self, color: Value<Color>) -> u32 {
        self.0.captures()[color.0]
    }

    /// The prisoners that `color` holds: its captures, and any pass stones.
    fn prisoners(&self, color: Value<Color>) -> u32 {
        self.0.prisoners()[color.0]
    }

    /// The moves in order, each after the side that played it.
    fn moves(&self) -> Vec<(Value<Color>, Value<Move>)> {
        self.0.moves().map(|(color, mv)| (Value(color), Value(mv))).collect()
    }

    /// Everything that has happened, in order: moves, resumptions and edits.
    fn steps<'py>(&self, py: Python<'py>) -> PyResult<Vec<Object<'py>>> {
        let class = imported!(py, "go9", "Step")?;
        let convert = |step| match step {
            Step::Move(color, mv) => class.call1(("move", Value(color), Value(mv))),
            Step::Edit(board, color) => {
                class.call1(("edit", Value(color), py.None(), Board(board)))
            }
            other => class.call1((word(other),)),
        };
        self.0.steps().map(convert).collect()
    }

    /// The number of moves, passes included.
    #[getter]
    fn move_count(&self) -> usize {
        self.0.move_count()
    }

    /// The latest move, or None.
    #[getter]
    fn last_move(&self) -> Option<Value<Move>> {
        self.0.last_move().map(|(_, mv)| Value(mv))
    }

    /// The stones that left the board with the last step, by capture or by suicide.
    #[getter]
    fn last_captured(&self) -> Value<PointSet> {
        Value(self.0.last_captured())
    }

    /// All that a move or a count depends on, as a key for a dict.
    fn position(&self) -> Position {
        Position(self.0.position())
    }

    /// Counts the position: finds the dead stones, and scores by the rules. It need not be over.
    ///
    /// Everyone gets the same count. Another `seed` shows how much of it was luck.
    #[pyo3(signature = (*, seed = Value(0)), text_signature = "($self, *, seed=0)")]
    fn count(slf: &Bound<'_, Self>, seed: Value<u64>) -> Count {
        Count(on_copy(slf, |game| game.count_with_seed(seed.0)))
    }

    /// Counts with the players' marks: the chains at `dead` are lifted. Raises `MarkError`.
    fn count_with_dead(slf: &Bound<'_, Self>, dead: Value<PointSet>) -> Fallible<Count> {
        Ok(Count(on_copy(slf, |game| game.count_with_dead(dead.0))?))
    }

    /// Counts the position with every stone alive.
    fn count_as_it_stands(slf: &Bound<'_, Self>) -> Count {
        Count(on_copy(slf, |game| game.count_as_it_stands()))
    }

    /// How far `color` is ahead in area with every stone alive, after komi and compensation.
    ///
    /// It takes no playouts, so it suits games that are played to the last capture.
    fn area_lead(&self, color: Value<Color>) -> f64 {
        self.0.area_lead(color.0).to_f64()
    }

    /// Forecasts the end of a game in progress. Unlike a count, it shares out the open regions.
    fn estimate(slf: &Bound<'_, Self>) -> Estimate {
        on_copy(slf, |game| Estimate { estimate: game.estimate(), game })
    }

    /// Solves the life and death of a group, as `Solver` does with these options.
    #[pyo3(signature = (target = None, *, region = None, effort = None, cancel = None))]
    fn solve<'py>(
        slf: &Bound<'py, Self>,
        target: Option<Value<Point>>,
        region: Option<Value<PointSet>>,
        effort: Option<Value<u32>>,
        cancel: Option<&Cancel>,
    ) -> Fallible<Object<'py>> {
        Solver::new(target, region, effort).solve(slf.py(), slf.extract()?, cancel)
    }

    /// The stones of `color` whose chains have one liberty left.
    fn in_atari(&self, color: Value<Color>) -> Value<PointSet> {
        Value(self.0.in_atari(color.0))
    }

    /// The stones of `color` that cannot be captured even if it passes for ever.
    fn pass_alive(&self, color: Value<Color>) -> Value<PointSet> {
        Value(self.0.pass_alive(color.0))
    }

    /// The points that those stones enclose too tightly for the other side to live there.
    fn pass_alive_territory(&self, color: Value<Color>) -> Value<PointSet> {
        Value(self.0.pass_alive_territory(color.0))
    }

    /// The moves that capture the chain at `point` in a ladder, or None.
    fn ladder(&self, point: Value<Point>) -> Option<Vec<Value<Move>>> {
        self.0.ladder(point.0).map(|line| line.into_iter().map(Value).collect())
    }

    /// The game as SGF. One that is over carries its result and territory marks.
    fn to_sgf(slf: &Bound<'_, Self>) -> String {
        on_copy(slf, |game| game.to_sgf())
    }

    /// The start and the steps as versioned JSON, which every later go9 opens.
    fn to_json(&self) -> String {
        self.0.to_json()
    }

    /// An int8 array of shape (rows, columns), top row first: 1 for Black, -1 for White, else 0.
    fn to_numpy<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        self.board().to_numpy(py)
    }

    /// Draws the board as SVG, with this position's count, analysis or estimate if one is given.
    ///
    /// `labels` maps points to short texts. `targets` covers each point with an invisible square
    /// for a page to take clicks on, which names it in an attribute: `data-point="E5"`.
    #[pyo3(signature = (
        *, count = None, analysis = None, estimate = None, labels = None, caption = None,
        coordinates = true, move_numbers = false, targets = false,
    ))]
    fn to_svg<'py>(
        &self,
        py: Python<'py>,
        count: Option<&Count>,
        analysis: Option<&Analysis>,
        estimate: Option<&Estimate>,
        labels: Option<&Bound<'py, PyMapping>>,
        caption: Option<&str>,
        coordinates: bool,
        move_numbers: bool,
        targets: bool,
    ) -> PyResult<Object<'py>> {
        let shown = picture::described(&self.0, count, analysis, estimate, labels, caption)?;
        let shown = shown.with_coordinates(coordinates).with_move_numbers(move_numbers);
        picture::svg(py, &shown.with_targets(targets))
    }

    /// Draws the board as lines of text. The options are those of `to_svg`.
    #[pyo3(signature = (
        *, count = None, analysis = None, estimate = None, labels = None, caption = None,
        coordinates = true,
    ))]
    fn to_text(
        &self,
        count: Option<&Count>,
        analysis: Option<&Analysis>,
        estimate: Option<&Estimate>,
        labels: Option<&Bound<'_, PyMapping>>,
        caption: Option<&str>,
        coordinates: bool,
    ) -> PyResult<String> {
        let shown = picture::described(&self.0, count, analysis, estimate, labels, caption)?;
        Ok(shown.with_coordinates(coordinates).to_text().trim_end().to_owned())
    }

    /// A copy with the whole history.
    fn copy(&self) -> Self {
        Self(self.0.clone())
    }

    fn __copy__(&self) -> Self {
        self.copy()
    }

    #[pyo3(signature = (_memo, /))]
    fn __deepcopy__(&self, _memo: &Object<'_>) -> Self {
        self.copy()
    }

    fn __reduce__<'py>(slf: &Bound<'py, Self>) -> Reduced<'py, String> {
        pickle::reduce(slf, "from_json", slf.borrow().to_json())
    }

    fn _repr_svg_(&self) -> String {
        Picture::new(&self.0).to_svg()
    }

    fn __str__(&self) -> String {
        self.0.to_string().trim_end().to_owned()
    }

    fn __repr__(&self) -> String {
        let game = &self.0;
        let (size, rules, komi) = (game.size(), game.rules(), game.komi());
        let turn =
            if game.is_over() { "over".into() } else { format!("{} to play", game.to_play()) };
        format!("<Game {size} {rules}, komi {komi}, after move {}, {turn}>", game.move_count())
    }
}

/// All that a move or a count depends on. Games with equal positions get the same answers.
///
/// It is a key for caches within one process, and does not pickle.
#[pyclass(module = "go9", frozen, eq, hash)]
#[derive(PartialEq, Eq, Hash)]
pub struct Position(go9::Position);

#[pymethods]
impl Position {
    /// The stones.
    #[getter]
    fn board(&self) -> Board {
        Board(*self.0.board())
    }

    /// The side to move.
    #[getter]
    fn to_play(&self) -> Value<Color> {
        Value(self.0.to_play())
    }

    /// The rules.
    #[getter]
    fn rules(&self) -> Value<Rules> {
        Value(self.0.rules())
    }

    /// White's komi.
    #[getter]
    fn komi(&self) -> f64 {
        self.0.komi().to_f64()
    }

    fn __copy__(&self) -> Self {
        Self(self.0)
    }

    #[pyo3(signature = (_memo, /))]
    fn __deepcopy__(&self, _memo: &Object<'_>) -> Self {
        Self(self.0)
    }

    fn __repr__(&self) -> String {
        format!("<Position {}, {} to play>", self.0.board().size(), self.0.to_play())
    }
}
