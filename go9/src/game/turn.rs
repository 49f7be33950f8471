//! One state of a game, and the step that leads to the next.

use serde::{Deserialize, Serialize};

use crate::board::{Board, ByColor, Color, Move, PointSet, Removed};

/// One thing that happened in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Step {
    /// A side played a stone or passed.
    Move(Color, Move),
    /// Play went on after the game had ended.
    Resume,
    /// The board was replaced, with the given side to move.
    Edit(Board, Color),
}

/// A [`Step`] without the board of an edit, which its turn holds already.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Cause {
    Move(Color, Move),
    Resume,
    Edit,
}

/// The state of a game after a step.
#[derive(Clone, Copy, Debug)]
pub(super) struct Turn {
    pub cause: Cause,
    pub board: Board,
    pub to_play: Color,
    /// Kept from move to move, so that legal moves take a few set operations. Replaying a record
    /// asks for none, and leaves it unknown.
    pub in_atari: Option<PointSet>,
    /// How many stones each side has on the board.
    pub stones: ByColor<u16>,
    /// How many stones each side has captured.
    pub captures: ByColor<u32>,
    /// How often each side has passed.
    pub passes: ByColor<u16>,
    /// Passes in a row since the last stone, edit or resumption.
    pub recent_passes: u8,
    /// Whether no stone has been played since a resumption.
    pub just_resumed: bool,
    /// Whether the board has come round a third time with no pass between.
    pub cycled: bool,
    pub moves: u16,
    pub edits: u16,
}

impl Turn {
    pub fn first(board: Board, to_play: Color) -> Self {
        Self {
            cause: Cause::Edit,
            board,
            to_play,
            in_atari: None,
            stones: ByColor::from_fn(|color| board.stones(color).len() as u16),
            captures: ByColor::default(),
            passes: ByColor::default(),
            recent_passes: 0,
            just_resumed: false,
            cycled: false,
            moves: 0,
            edits: 0,
        }
    }

    pub fn step(&self) -> Step {
        match self.cause {
            Cause::Move(color, mv) => Step::Move(color, mv),
            Cause::Resume => Step::Resume,
            Cause::Edit => Step::Edit(self.board, self.to_play),
        }
    }

    pub fn after_edit(&self, board: Board, to_play: Color) -> Self {
        let Self { captures, passes, moves, edits, .. } = *self;
        Self { captures, passes, moves, edits: edits + 1, ..Self::first(board, to_play) }
    }

    pub fn after_resuming(&self) -> Self {
        Self { cause: Cause::Resume, recent_passes: 0, just_resumed: true, cycled: false, ..*self }
    }

    /// The turn after `mv`, whose point is empty, with `in_atari` left for `refresh_ataris`.
    #[inline]
    pub fn after_move(&self, color: Color, mv: Move) -> (Self, Removed) {
        let mut next = Self {
            cause: Cause::Move(color, mv),
            to_play: color.opponent(),
            cycled: false,
            moves: self.moves + 1,
            ..*self
        };
        let Move::Play(point) = mv else {
            next.passes[color] += 1;
            next.recent_passes = self.recent_passes.saturating_add(1);
            return (next, Removed { captured: PointSet::EMPTY, suicided: PointSet::EMPTY });
        };
        (next.recent_passes, next.just_resumed) = (0, false);
        let removed = next.board.place(color, point);
        next.stones[color] += 1;
        for (loser, lost) in [(color.opponent(), removed.captured), (color, removed.suicided)] {
            if !lost.is_empty() {
                next.stones[loser] -= lost.len() as u16;
                next.captures[loser.opponent()] += lost.len() as u32;
            }
        }
        (next, removed)
    }

    /// Looks again at the chains beside the points that a move changed.
    #[inline]
    pub fn refresh_ataris(&mut self, changed: PointSet) {
        let Some(mut in_atari) = self.in_atari else {
            self.in_atari = Some(self.ataris());
            return;
        };
        let near = changed | changed.adjacent();
        if in_atari.intersects(near) {
            for color in Color::ALL {
                in_atari -= near.flood(in_atari & self.board.stones(color));
            }
            in_atari -= changed;
        }
        self.in_atari = Some(in_atari | self.board.in_atari(near));
    }

    /// The stones in atari.
    #[inline]
    pub fn ataris(&self) -> PointSet {
        self.in_atari.unwrap_or_else(|| self.board.in_atari(self.board.occupied()))
    }
}
