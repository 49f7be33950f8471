//! `go9.Batch`.

use go9::{Color, Ending, Move, PointSet, Score, Size};
use pyo3::exceptions::PyIndexError;
use pyo3::prelude::*;
use pyo3::types::{PyIterator, PyList, PyType};
use rand_pcg::Pcg32;
use rand_pcg::rand_core::{Rng, SeedableRng};

use crate::arrays::{self, array, sign};
use crate::errors::{Fallible, IllegalMove, illegal_move, setup_error};
use crate::game::Game;
use crate::pickle::{self, Reduced};
use crate::setup::thread_count;
use crate::values::{FromPython, Object, Value, imported};

/// The fewest games that repay starting a thread for one step.
const GAMES_A_THREAD: usize = 512;

/// One game of a batch, and what the arrays show of it.
struct Slot {
    game: go9::Game,
    /// The steps and the moves that the game had when it joined.
    first_steps: usize,
    first_moves: usize,
    done: bool,
    /// The reward, if the latest step ended the game.
    last_reward: Option<f32>,
    /// Whether the latest end was the limit on moves.
    truncated: bool,
    shown_legal: PointSet,
    shown_board: go9::Board,
}

impl Slot {
    fn new(game: go9::Game) -> Self {
        let (first_steps, first_moves) = (game.steps().len(), game.move_count());
        let (shown_legal, shown_board) = (PointSet::EMPTY, go9::Board::new(game.size()));
        Self {
            game,
            first_steps,
            first_moves,
            done: false,
            last_reward: None,
            truncated: false,
            shown_legal,
            shown_board,
        }
    }

    fn has_ended(&self, max_moves: usize) -> bool {
        let limit = self.first_moves.saturating_add(max_moves).min(go9::Game::MAX_MOVES);
        self.game.is_over() || self.game.move_count() >= limit
    }

    fn step(&mut self, mv: Option<Move>, max_moves: usize, auto_reset: bool) {
        self.last_reward = None;
        self.truncated = self.done && !self.game.is_over();
        let (Some(mv), mover) = (mv, self.game.to_play()) else { return };
        self.game.play(mv).expect("the move was checked");
        if self.has_ended(max_moves) {
            self.last_reward = Some(self.reward(mover));
            self.truncated = !self.game.is_over();
            if auto_reset {
                self.restart();
            }
        }
    }

    /// Undoing keeps the history's memory, so a batch that has warmed up allocates no more.
    fn restart(&mut self) {
        let steps = self.game.steps().len();
        for _ in self.first_steps..steps {
            self.game.undo();
        }
    }

    fn reward(&self, color: Color) -> f32 {
        let is_void = self.game.ending() == Some(Ending::Cycle);
        if is_void { 0.0 } else { f32::from(self.game.area_lead(color).cmp(&Score::ZERO) as i8) }
    }

    /// Brings the game's rows of the arrays up to date. A move changes few points, so only those
    /// are written.
    fn show(&mut self, max_moves: usize, stones: &mut [u8], mask: &mut [u8]) {
        self.done = self.has_ended(max_moves);
        let (size, board) = (self.game.size(), self.game.board());
        let legal = if self.done { PointSet::EMPTY } else { self.game.legal_points() };
        for index in (legal ^ self.shown_legal).iter().filter_map(|point| size.index_of(point)) {
            mask[index] ^= 1;
        }
        mask[size.area()] = u8::from(!self.done);
        let [black, white] = Color::ALL.map(|c| board.stones(c) ^ self.shown_board.stones(c));
        for point in black | white {
            size.index_of(point).inspect(|&index| stones[index] = sign(board.get(point)));
        }
        (self.shown_legal, self.shown_board) = (legal, *board);
    }
}

/// Games of one size that step together, for reinforcement learning. It needs NumPy.
///
/// It takes copies of `games`, as in `Batch([Game()] * 256)`. An action is an index into a row of
/// `legal_mask`. A game ends by the rules or after `max_moves` more moves. With `auto_reset` it
/// then starts again from where it joined; without, it ignores its actions until `reset`.
///
/// From 1,024 games up, a step is shared among all cores or so many `threads`. One Python thread at
/// a time may use a batch.
#[pyclass(module = "go9", eq, sequence)]
pub struct Batch {
    slots: Vec<Slot>,
    size: Size,
    auto_reset: bool,
    max_moves: usize,
    threads: usize,
    stones: Vec<u8>,
    masks: Vec<u8>,
}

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
        let size = slots.first().ok_or_else(|| setup_error("a batch needs a game"))?.game.size();
        if let Some(at) = slots.iter().position(|slot| slot.game.size() != size) {
            let other = slots[at].game.size();
            return Err(setup_error(format!("game {at} is {other}, but game 0 is {size}")));
        }
        if max_moves == 0 {
            return Err(setup_error("max_moves 0 is not allowed: use 1 or more"));
        }
        let threads = thread_count(threads)?.min(slots.len() / GAMES_A_THREAD).max(1);
        let stones = vec![0; slots.len() * size.area()];
        let masks = vec![0; slots.len() * (size.area() + 1)];
        let mut batch = Self { slots, size, auto_reset, max_moves, threads, stones, masks };
        batch.change_each(|_, _| {});
        Ok(batch)
    }

    fn stored(&self) -> Stored<&go9::Game> {
        let games = self.slots.iter().map(|slot| (&slot.game, slot.first_steps, slot.first_moves));
        (games.collect(), self.auto_reset, self.max_moves)
    }

    fn change_each(&mut self, change: impl Fn(usize, &mut Slot) + Sync) {
        let (area, max_moves) = (self.size.area(), self.max_moves);
        let work = &|first: usize, slots: &mut [Slot], stones: &mut [u8], masks: &mut [u8]| {
            let rows = stones.chunks_mut(area).zip(masks.chunks_mut(area + 1));
            for ((slot, (stones, mask)), at) in slots.iter_mut().zip(rows).zip(first..) {
                change(at, slot);
                slot.show(max_moves, stones, mask);
            }
        };
        let (games, share) = (self.slots.len(), self.slots.len().div_ceil(self.threads));
        let rows =
            self.stones.chunks_mut(share * area).zip(self.masks.chunks_mut(share * (area + 1)));
        let shares = self.slots.chunks_mut(share).zip(rows).zip((0..).step_by(share));
        std::thread::scope(|scope| {
            for ((slots, (stones, masks)), first) in shares {
                if first + share < games {
                    scope.spawn(move || work(first, slots, stones, masks));
                } else {
                    work(first, slots, stones, masks);
                }
            }
        });
    }

    /// Each game's move, if all are legal. A game that is done has none.
    fn checked_moves(&self, actions: &[i64]) -> Fallible<Vec<Option<Move>>> {
        let area = self.size.area();
        let mut moves = vec![None; actions.len()];
        for (at, slot) in self.slots.iter().enumerate().filter(|(_, slot)| !slot.done) {
            let index = usize::try_from(actions[at]).unwrap_or(usize::MAX);
            let Some(mv) = arrays::move_at(self.size, index) else {
                let message =
                    format!("action {} for game {at} is not from 0 to {area}", actions[at]);
                return Err(IllegalMove::new_err((message, "off-board")).into());
            };
            if self.masks[at * (area + 1) + index] == 0 {
                let refusal = |rule| illegal_move(mv, rule, &format!(" in game {at}"));
                slot.game.check(mv).map_err(refusal)?;
            }
            moves[at] = Some(mv);
        }
        Ok(moves)
    }

    fn each<'py>(
        &self,
        py: Python<'py>,
        dtype: &str,
        byte: fn(&Slot) -> u8,
    ) -> PyResult<Object<'py>> {
        let bytes: Vec<u8> = self.slots.iter().map(byte).collect();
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
        let games = self.slots.len();
        let moves = self.checked_moves(&arrays::integers(actions, games)?)?;
        let (auto_reset, max_moves) = (self.auto_reset, self.max_moves);
        py.detach(|| self.change_each(|at, slot| slot.step(moves[at], max_moves, auto_reset)));
        let reward = |slot: &Slot| slot.last_reward.unwrap_or_default().to_ne_bytes();
        let rewards: Vec<_> = self.slots.iter().map(reward).collect();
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
        let chosen = r#where.map(|flags| arrays::flags(flags, self.slots.len())).transpose()?;
        self.change_each(|at, slot| {
            if chosen.as_ref().is_none_or(|chosen| chosen[at]) {
                slot.restart();
            }
        });
        Ok(())
    }

    /// A legal action for each game, drawn evenly. The same `seed` draws the same.
    fn random_actions<'py>(&self, py: Python<'py>, seed: Value<u64>) -> PyResult<Object<'py>> {
        let mut dice = Pcg32::seed_from_u64(seed.0);
        let draw = |slot: &Slot| {
            let choices = slot.shown_legal.len() as u64 + 1;
            let drawn = (u64::from(dice.next_u32()) * choices) >> 32;
            let point = slot.shown_legal.iter().nth(drawn as usize);
            let index = point.and_then(|point| self.size.index_of(point));
            (index.unwrap_or(self.size.area()) as i64).to_ne_bytes()
        };
        let actions: Vec<_> = self.slots.iter().map(draw).collect();
        array(py, "int64", &[actions.len()], actions.as_flattened())
    }

    /// Each game's `to_numpy`, in an int8 array of shape (games, rows, columns).
    fn to_numpy<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        array(py, "int8", &[self.slots.len(), self.size.rows(), self.size.columns()], &self.stones)
    }

    /// Each game's `legal_mask`, in a bool array of shape (games, points + 1).
    fn legal_mask<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        array(py, "bool", &[self.slots.len(), self.size.area() + 1], &self.masks)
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
        Value(self.size)
    }

    fn __len__(&self) -> usize {
        self.slots.len()
    }

    fn __getitem__(&self, index: isize) -> PyResult<Game> {
        let origin = if index < 0 { self.slots.len() } else { 0 };
        let slot = origin.checked_add_signed(index).and_then(|at| self.slots.get(at));
        let slot = slot.ok_or_else(|| PyIndexError::new_err("the batch has no such game"))?;
        Ok(Game(slot.game.clone()))
    }

    fn __iter__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyIterator>> {
        PyList::new(py, self.slots.iter().map(|slot| Game(slot.game.clone())))?.try_iter()
    }

    fn __repr__(&self) -> String {
        format!("<Batch of {} games, {}>", self.slots.len(), self.size)
    }

    fn __reduce__<'py>(slf: &Bound<'py, Self>) -> Reduced<'py, String> {
        pickle::reduce_to_json(slf, &slf.try_borrow()?.stored())
    }

    #[classmethod]
    fn _restore(_class: &Bound<'_, PyType>, json: &str) -> Fallible<Self> {
        let (games, auto_reset, max_moves): Stored<go9::Game> = pickle::from_json(json)?;
        let slot =
            |(game, first_steps, first_moves)| Slot { first_steps, first_moves, ..Slot::new(game) };
        Self::of(games.into_iter().map(slot).collect(), auto_reset, max_moves, None)
    }
}
