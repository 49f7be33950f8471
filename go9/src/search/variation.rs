//! The moves that the search is trying, played on from the position alone.

use crate::board::{Color, Move};
use crate::game::{Game, Position};
use crate::rules::Ko;

/// A game that starts at the root. It knows what ko forbids there and nothing else of the past, so
/// the order of the real game's moves cannot reach the search.
#[derive(Clone)]
pub(crate) struct Variation {
    root: Position,
    game: Game,
}

impl Variation {
    pub fn new(root: Position) -> Self {
        // A cycle leads nowhere, so under simple ko too the search does not go round one.
        let ko = if root.rules.ko() == Ko::Simple { Ko::Situational } else { root.rules.ko() };
        let mut game = Game::on(root.board, root.rules.with_ko(ko), root.to_play);
        let barred = game.legal_points() - root.open;
        let mut edit = |board, to_play| {
            game.edit(board, to_play).expect("there are fewer edits than points, all of one size");
        };
        // Each board that a barred move would make goes into the history.
        for point in barred {
            let mut board = root.board;
            board.place(root.to_play, point);
            edit(board, root.to_play.opponent());
        }
        edit(root.board, root.to_play);
        Self { root, game }
    }

    /// The position at the end of the variation, under the real game's rules, komi and prisoners.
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

    /// Plays `mv`, and tells whether superko allowed it here.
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
