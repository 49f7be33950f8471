//! `go9.Batch`.

use go9::Size;
use go9::batch::{IllegalAction, Slot, sign};
use pyo3::exceptions::PyIndexError;
use pyo3::prelude::*;
use pyo3::types::{PyIterator, PyList, PyType};

use crate::arrays::{self, array};
use crate::errors::{Fallible, IllegalMove, illegal_move, setup_error};
use crate::game::Game;
use crate::pickle::{self, Reduced};
use crate::setup::thread_count;
use crate::values::{FromPython, Object, Value, imported};

/// Games of one size that step together, for reinforcement learning. It needs NumPy.
///
/// It takes copies of `games`, as in `Batch([Game()] * 256)`. An action is an index into a row of
/// `legal_mask`. A game ends by the rules or after `max_moves` more moves. With `auto_reset` it
/// then starts again from where it joined; without, it ignores its actions until `reset`.
///
/// From 1,024 games up, a step is shared among all cores or so many `threads`. One Python thread at
/// a time may use a batch.
#[pyclass(module = "go9", eq, sequence)]
pub struct Batch(go9::batch::Batch);

type Stored<G> = (Vec<(G, usize, usize)>, bool, usize);

impl PartialEq for Batch {
    fn eq(&self, other: &Self) -> bool {
        self.stored() == other.stored()
    }
}

impl Batch {
    fn of(
        slots: Vec<Slot>,
        auto_reset: bool,
        max_moves: usize,
        threads: Option<Value<usize>>,
    ) -> Fallible<Self> {
        let batch = go9::batch::Batch::new(slots, auto_reset, max_moves, thread_count(threads)?);
        batch.map(Self).map_err(|cause| setup_error(cause.to_string()))
    }

    fn stored(&self) -> Stored<&go9::Game> {
        let games =
            self.0.slots().iter().map(|slot| (&slot.game, slot.first_steps, slot.first_moves));
        (games.collect(), self.0.auto_reset(), self.0.max_moves())
    }

    fn each<'py>(
        &self,
        py: Python<'py>,
        dtype: &str,
        byte: fn(&Slot) -> u8,
    ) -> PyResult<Object<'py>> {
        let bytes: Vec<u8> = self.0.slots().iter().map(byte).collect();
        array(py, dtype, &[bytes.len()], &bytes)
    }
}

#[pymethods]
impl Batch {
    #[new]
    #[pyo3(signature = (games, *, auto_reset = true, max_moves = None, threads = None))]
    fn new(
        games: &Object<'_>,
        auto_reset: bool,
        max_moves: Option<Value<usize>>,
        threads: Option<Value<usize>>,
    ) -> Fallible<Self> {
        let slots = games.try_iter()?.map(|game| go9::Game::from_python(&game?).map(Slot::new));
        let max_moves = max_moves.map_or(go9::Game::MAX_MOVES, |most| most.0);
        Self::of(slots.collect::<Fallible<_>>()?, auto_reset, max_moves, threads)
    }

    /// Plays one action in each game, and returns what an agent needs for the next.
    ///
    /// If any action is illegal, it raises `IllegalMove` and plays none.
    fn step<'py>(&mut self, py: Python<'py>, actions: &Object<'py>) -> Fallible<Object<'py>> {
        let games = self.0.slots().len();
        let actions = arrays::integers(actions, games)?;
        if let Err(IllegalAction { game, refused }) = py.detach(|| self.0.step(&actions)) {
            let (action, area) = (actions[game], self.0.size().area());
            return Err(match refused {
                Some((mv, rule)) => illegal_move(mv, rule, &format!(" in game {game}")),
                None => {
                    let message =
                        format!("action {action} for game {game} is not from 0 to {area}");
                    IllegalMove::new_err((message, "off-board")).into()
                }
            });
        }
        let reward = |slot: &Slot| slot.last_reward.unwrap_or_default().to_ne_bytes();
        let rewards: Vec<_> = self.0.slots().iter().map(reward).collect();
        Ok(imported!(py, "go9", "Transition")?.call1((
            self.to_numpy(py)?,
            self.legal_mask(py)?,
            self.to_play(py)?,
            array(py, "float32", &[games], rewards.as_flattened())?,
            self.each(py, "bool", |slot| (slot.done || slot.last_reward.is_some()).into())?,
            self.each(py, "bool", |slot| slot.truncated.into())?,
        ))?)
    }

    /// Takes games back to where they joined: all, or those for which the bools `where` are true.
    #[pyo3(signature = (r#where = None))]
    fn reset(&mut self, r#where: Option<&Object<'_>>) -> PyResult<()> {
        let chosen = r#where.map(|flags| arrays::flags(flags, self.0.slots().len())).transpose()?;
        self.0.reset(|at| chosen.as_ref().is_none_or(|chosen| chosen[at]));
        Ok(())
    }

    /// A legal action for each game, drawn evenly. The same `seed` draws the same.
    fn random_actions<'py>(&self, py: Python<'py>, seed: Value<u64>) -> PyResult<Object<'py>> {
        let drawn = self.0.random_actions(seed.0);
        let actions: Vec<_> = drawn.map(|action| (action as i64).to_ne_bytes()).collect();
        array(py, "int64", &[actions.len()], actions.as_flattened())
    }

    /// Each game's `to_numpy`, in an int8 array of shape (games, rows, columns).
    fn to_numpy<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        array(
            py,
            "int8",
            &[self.0.slots().len(), self.0.size().rows(), self.0.size().columns()],
            self.0.stones(),
        )
    }

    /// Each game's `legal_mask`, in a bool array of shape (games, points + 1).
    fn legal_mask<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        array(py, "bool", &[self.0.slots().len(), self.0.size().area() + 1], self.0.masks())
    }

    /// Each game's side to move, as an int8 array: 1 for Black and -1 for White.
    #[getter]
    fn to_play<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        self.each(py, "int8", |slot| sign(Some(slot.game.to_play())))
    }

    /// Which games have ended and not started again, as a bool array.
    #[getter]
    fn is_over<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        self.each(py, "bool", |slot| slot.done.into())
    }

    /// The size of every board.
    #[getter]
    fn size(&self) -> Value<Size> {
        Value(self.0.size())
    }

    fn __len__(&self) -> usize {
        self.0.slots().len()
    }

    fn __getitem__(&self, index: isize) -> PyResult<Game> {
        let origin = if index < 0 { self.0.slots().len() } else { 0 };
        let slot = origin.checked_add_signed(index).and_then(|at| self.0.slots().get(at));
        let slot = slot.ok_or_else(|| PyIndexError::new_err("the batch has no such game"))?;
        Ok(Game(slot.game.clone()))
    }

    fn __iter__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyIterator>> {
        PyList::new(py, self.0.slots().iter().map(|slot| Game(slot.game.clone())))?.try_iter()
    }

    fn __repr__(&self) -> String {
        format!("<Batch of {} games, {}>", self.0.slots().len(), self.0.size())
    }

    fn __reduce__<'py>(slf: &Bound<'py, Self>) -> Reduced<'py, String> {
        pickle::reduce_to_json(slf, &slf.try_borrow()?.stored())
    }

    #[classmethod]
    fn _restore(_class: &Bound<'_, PyType>, json: &str) -> Fallible<Self> {
        let (games, auto_reset, max_moves): Stored<go9::Game> = pickle::from_json(json)?;
        let slot =
            |(game, first_steps, first_moves)| Slot::joined_at(game, first_steps, first_moves);
        Self::of(games.into_iter().map(slot).collect(), auto_reset, max_moves, None)
    }
}
