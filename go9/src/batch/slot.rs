//! One game of a batch.

use super::sign;
use crate::{Board, Color, Ending, Game, Move, PointSet, Score};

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
    /// The game that the latest step ended, if it has started again since.
    pub finished: Option<Box<Game>>,
    pub(super) shown_legal: PointSet,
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
            finished: None,
            shown_legal,
            shown_board,
        }
    }

    /// A copy that has not been shown in any arrays.
    pub fn copy(&self) -> Self {
        Self::joined_at(self.game.clone(), self.first_steps, self.first_moves)
    }

    /// The game as it stands, or if `final_position`, as the latest step left it before any restart.
    pub fn game(&self, final_position: bool) -> &Game {
        self.finished.as_deref().filter(|_| final_position).unwrap_or(&self.game)
    }

    /// Becomes `other`. The arrays still show the old game, so that is remembered.
    pub(super) fn replace(&mut self, other: Self) {
        *self = Self { shown_legal: self.shown_legal, shown_board: self.shown_board, ..other };
    }

    fn has_ended(&self, max_moves: usize) -> bool {
        let limit = self.first_moves.saturating_add(max_moves).min(Game::MAX_MOVES);
        self.game.is_over() || self.game.move_count() >= limit
    }

    pub(super) fn step(&mut self, mv: Option<Move>, max_moves: usize, auto_reset: bool) {
        (self.last_reward, self.finished) = (None, None);
        self.truncated = self.done && !self.game.is_over();
        let (Some(mv), mover) = (mv, self.game.to_play()) else { return };
        self.game.play(mv).expect("the move was checked");
        if self.has_ended(max_moves) {
            let reward = self.reward(mover);
            self.truncated = !self.game.is_over();
            if auto_reset {
                let finished = Box::new(self.game.clone());
                self.restart();
                self.finished = Some(finished);
            }
            self.last_reward = Some(reward);
        }
    }

    /// Undoing keeps the history's memory, so the next game does not grow it again.
    pub(super) fn restart(&mut self) {
        (self.last_reward, self.finished) = (None, None);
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
    pub(super) fn show(&mut self, max_moves: usize, stones: &mut [u8], mask: &mut [u8]) {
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
