//! The handicap of a game that a controller sends as bare stones and moves.

use super::{Game, Step};
use crate::board::{Board, Color, Move, PointSet};

impl Game {
    /// Whether White answers the opening black stones with two of its own, which shows that they
    /// all set up a position.
    fn opens_with_setup(&self) -> bool {
        let mut after_black = self.moves().skip_while(|&(color, _)| color == Color::Black);
        matches!(
            [after_black.next(), after_black.next()],
            [Some((Color::White, Move::Play(_))), Some((Color::White, _))]
        )
    }

    /// The same game with no handicap, if what was given as one is part of a position.
    pub(crate) fn without_false_handicap(&self) -> Option<Self> {
        let is_false = self.handicap() > 0 && self.opens_with_setup();
        is_false.then(|| self.restarted(PointSet::EMPTY, 0, 0))?
    }

    /// The same game with Black's opening stones as its handicap, if it has none and they make one.
    /// They may be set up, or played with nothing but White's passes between them.
    pub(crate) fn with_implied_handicap(&self) -> Option<Self> {
        let start = self.board_at(0)?;
        let (mut stones, mut steps) = (start.stones(Color::Black), 0);
        for (step, number) in self.steps().zip(1..) {
            match step {
                Step::Move(Color::Black, Move::Play(point)) => {
                    stones.insert(point);
                    steps = number;
                }
                Step::Move(Color::White, Move::Pass) => {}
                _ => break,
            }
        }
        let is_handicap = self.handicap() == 0
            && stones.has_several()
            && start.stones(Color::White).is_empty()
            && !self.opens_with_setup();
        is_handicap.then(|| self.restarted(stones, stones.len(), steps))?
    }

    /// The game with more `black` stones at its start in place of its first `steps`.
    fn restarted(&self, black: PointSet, handicap: usize, steps: usize) -> Option<Self> {
        let start = self.board_at(0)?;
        let black = black | start.stones(Color::Black);
        let board = Board::from_stones(self.size(), black, start.stones(Color::White)).ok()?;
        let to_play = if steps == 0 { self.setup().to_play() } else { Color::White };
        let setup = self.setup().with_komi(self.komi()).with_board(board);
        let mut game = Self::new(setup.with_handicap(handicap).with_to_play(to_play)).ok()?;
        self.steps().skip(steps).try_for_each(|step| game.apply(step)).ok()?;
        Some(game)
    }
}
