//! Games of one size that step together, with their boards and legal moves as flat arrays. It serves
//! the Python package, and is not part of the API.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::{Rng, SeedableRng};

use crate::{Board, Color, Ending, Game, IllegalMove, Move, PointSet, Score, Size};

/// The fewest games that repay starting a thread for one step.
const GAMES_A_THREAD: usize = 512;

/// One game of a batch, and what the arrays show of it.
pub struct Slot {
    /// The game as it stands.
    pub game: Game,
    /// The steps that the game had when it joined.
    pub first_steps: usize,
    /// The moves that it had then.
    pub first_moves: usize,
    /// Whether it has ended and not started again.
    pub done: bool,
    /// The reward, if the latest step ended the game.
    pub last_reward: Option<f32>,
    /// Whether the latest end was the limit on moves.
    pub truncated: bool,
    shown_legal: PointSet,
    shown_board: Board,
}

impl Slot {
    /// A game that joins as it stands.
    pub fn new(game: Game) -> Self {
        let (first_steps, first_moves) = (game.steps().len(), game.move_count());
        Self::joined_at(game, first_steps, first_moves)
    }

    /// A game that joined when it had so many steps and moves.
    pub fn joined_at(game: Game, first_steps: usize, first_moves: usize) -> Self {
        let (shown_legal, shown_board) = (PointSet::EMPTY, Board::new(game.size()));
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
        let limit = self.first_moves.saturating_add(max_moves).min(Game::MAX_MOVES);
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

/// A colour as an `int8`: 1 for Black, -1 for White and 0 for neither.
pub fn sign(color: Option<Color>) -> u8 {
    color.map_or(0_i8, |color| if color == Color::Black { 1 } else { -1 }).cast_unsigned()
}

/// A move's action, which is its place in a legal mask: the points in reading order, then the pass.
pub fn action_of(size: Size, mv: Move) -> Option<usize> {
    mv.point().map_or(Some(size.area()), |point| size.index_of(point))
}

/// The move that an action stands for.
pub fn move_of(size: Size, action: usize) -> Option<Move> {
    if action == size.area() { Some(Move::Pass) } else { size.point_at(action).map(Move::Play) }
}

/// Why games make no batch.
#[derive(Clone, Copy, Debug, thiserror::Error)]
pub enum BatchError {
    /// There are none.
    #[error("a batch needs a game")]
    Empty,
    /// The game at this place has the first size, and game 0 the second.
    #[error("game {0} is {1}, but game 0 is {2}")]
    OtherSize(usize, Size, Size),
    /// No move would be allowed.
    #[error("max_moves 0 is not allowed: use 1 or more")]
    NoMoves,
}

/// An action that cannot be played.
#[derive(Clone, Copy, Debug)]
pub struct IllegalAction {
    /// The place of its game in the batch.
    pub game: usize,
    /// Its move and the rule against it, unless it stands for no move at all.
    pub refused: Option<(Move, IllegalMove)>,
}

/// Games that step together.
pub struct Batch {
    slots: Vec<Slot>,
    size: Size,
    auto_reset: bool,
    max_moves: usize,
    threads: usize,
    stones: Vec<u8>,
    masks: Vec<u8>,
}

impl Batch {
    /// A game ends by the rules or after `max_moves` more moves. With `auto_reset` it then starts
    /// again from where it joined. A step uses at most so many `threads`.
    ///
    /// # Errors
    /// There is no game, the sizes differ, or `max_moves` is 0.
    pub fn new(
        slots: Vec<Slot>,
        auto_reset: bool,
        max_moves: usize,
        threads: usize,
    ) -> Result<Self, BatchError> {
        let size = slots.first().ok_or(BatchError::Empty)?.game.size();
        if let Some(at) = slots.iter().position(|slot| slot.game.size() != size) {
            return Err(BatchError::OtherSize(at, slots[at].game.size(), size));
        }
        if max_moves == 0 {
            return Err(BatchError::NoMoves);
        }
        let threads = threads.min(slots.len() / GAMES_A_THREAD).max(1);
        let stones = vec![0; slots.len() * size.area()];
        let masks = vec![0; slots.len() * (size.area() + 1)];
        let mut batch = Self { slots, size, auto_reset, max_moves, threads, stones, masks };
        batch.change_each(|_, _| {});
        Ok(batch)
    }

    /// Plays one action in each game that is not done. There must be one for every game.
    ///
    /// # Errors
    /// The first action that is illegal. None has then been played.
    pub fn step(&mut self, actions: &[i64]) -> Result<(), IllegalAction> {
        let moves = self.checked_moves(actions)?;
        let (auto_reset, max_moves) = (self.auto_reset, self.max_moves);
        self.change_each(|at, slot| slot.step(moves[at], max_moves, auto_reset));
        Ok(())
    }

    /// Takes the games at the `chosen` places back to where they joined.
    pub fn reset(&mut self, chosen: impl Fn(usize) -> bool + Sync) {
        self.change_each(|at, slot| {
            if chosen(at) {
                slot.restart();
            }
        });
    }

    /// A legal action for each game, drawn evenly.
    pub fn random_actions(&self, seed: u64) -> impl Iterator<Item = usize> {
        let mut dice = Pcg32::seed_from_u64(seed);
        self.slots.iter().map(move |slot| {
            let choices = slot.shown_legal.len() as u64 + 1;
            let drawn = (u64::from(dice.next_u32()) * choices) >> 32;
            let point = slot.shown_legal.iter().nth(drawn as usize);
            point.and_then(|point| self.size.index_of(point)).unwrap_or(self.size.area())
        })
    }

    /// The games.
    pub fn slots(&self) -> &[Slot] {
        &self.slots
    }

    /// The size of every board.
    pub const fn size(&self) -> Size {
        self.size
    }

    /// Whether a game that ends starts again.
    pub const fn auto_reset(&self) -> bool {
        self.auto_reset
    }

    /// The moves after which a game is cut short.
    pub const fn max_moves(&self) -> usize {
        self.max_moves
    }

    /// The [`sign`] of each point, game by game.
    pub fn stones(&self) -> &[u8] {
        &self.stones
    }

    /// 1 for each legal action and 0 for the rest, game by game.
    pub fn masks(&self) -> &[u8] {
        &self.masks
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
    fn checked_moves(&self, actions: &[i64]) -> Result<Vec<Option<Move>>, IllegalAction> {
        let mut moves = vec![None; actions.len()];
        for (game, slot) in self.slots.iter().enumerate().filter(|(_, slot)| !slot.done) {
            let action = usize::try_from(actions[game]).unwrap_or(usize::MAX);
            let mv = move_of(self.size, action).ok_or(IllegalAction { game, refused: None })?;
            if self.masks[game * (self.size.area() + 1) + action] == 0 {
                let refusal = |rule| IllegalAction { game, refused: Some((mv, rule)) };
                slot.game.check(mv).map_err(refusal)?;
            }
            moves[game] = Some(mv);
        }
        Ok(moves)
    }
}
