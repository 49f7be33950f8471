//! The tactical facts that a game answers at once.

use super::ladder;
use crate::board::{Color, Move, Point, PointSet};
use crate::game::Game;

impl Game {
    /// The stones of `color` whose chains have one liberty left. [`PointSet::components`] gives
    /// the chains one by one.
    pub fn in_atari(&self, color: Color) -> PointSet {
        self.board().in_atari(self.board().stones(color))
    }

    /// The stones of `color` that cannot be captured even if it passes for ever.
    pub fn pass_alive(&self, color: Color) -> PointSet {
        self.board().pass_alive(color, self.rules().suicide()).stones
    }

    /// The points that those stones enclose too tightly for the other side to live there, with any
    /// of its stones on them.
    pub fn pass_alive_territory(&self, color: Color) -> PointSet {
        self.board().pass_alive(color, self.rules().suicide()).territory
    }

    /// The ladder that captures the chain at `point`, move by move up to the capture, if there is
    /// one. Whoever is to play, the attacker starts against two liberties, and the owner starts in
    /// atari. A capture that hangs on a ko is no ladder.
    ///
    /// ```
    /// let game = go9::Game::from_diagram(
    ///     ". . . . .
    ///      . . . . .
    ///      . X O . .
    ///      . . X X .
    ///      . . . . .",
    /// )?;
    /// let ladder = game.ladder("C3".parse()?).expect("nothing is in its way");
    /// assert_eq!(ladder[0].to_string(), "C4");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn ladder(&self, point: Point) -> Option<Vec<Move>> {
        let board = self.board();
        ladder::line(board, board.get(point)?, board.chain(point))
    }
}
