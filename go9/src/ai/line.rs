//! The moves that the search is trying, played on from the position alone.

use crate::board::{Color, Move};
use crate::game::{Game, Position, Setup};
use crate::rules::Ko;

/// A game that starts at the root. It knows what ko forbids there and nothing else of the past, so
/// the order of the real game's moves cannot reach the search.
#[derive(Clone)]
pub(super) struct Line {
    root: Position,
    game: Game,
}

impl Line {
    pub fn new(root: Position) -> Self {
        // A cycle leads nowhere, so under simple ko too the search does not go round one.
        let ko = if root.rules.ko() == Ko::Simple { Ko::Situational } else { root.rules.ko() };
        let setup = Setup::new().with_board(root.board).with_rules(root.rules.with_ko(ko));
        let mut game = Game::new(setup.with_to_play(root.to_play)).unwrap_or_default();
        // Each board that a barred move would make goes into the history. No edit can fail: the
        // boards have the game's size, and there are fewer of them than points.
        for barred in game.legal_points() - root.open {
            let mut board = root.board;
            board.place(root.to_play, barred);
            _ = game.edit(board, root.to_play.opponent());
        }
        _ = game.edit(root.board, root.to_play);
        Self { root, game }
    }

    /// The position at the end of the line, under the real game's rules, komi and prisoners.
    pub fn position(&self) -> Position {
        let here = self.game.position();
        let mut prisoners = here.prisoners;
        for color in Color::ALL {
            prisoners[color] += self.root.prisoners[color];
        }
        let Position { board, to_play, open, passes, .. } = here;
        let disputed = self.root.disputed && board == self.root.board;
        Position { board, to_play, open, passes, prisoners, disputed, ..self.root }
    }

    /// Plays `mv`, and tells whether superko allowed it on this line.
    pub fn play(&mut self, mv: Move) -> bool {
        self.game.play(mv).is_ok()
    }

    pub fn undo(&mut self) {
        self.game.undo();
    }

    /// The position that `mv` leads to, if it is legal.
    pub fn after(&mut self, mv: Move) -> Option<Position> {
        self.play(mv).then(|| {
            let position = self.position();
            self.undo();
            position
        })
    }
}
