//! The result of a game, whether the players or the count gave it.

use super::{Count, MarkError};
use crate::board::PointSet;
use crate::game::{Conclusion, EndError, Game};
use crate::rules::Outcome;

impl Game {
    /// Ends the game with the dead stones that the players have agreed, and returns their
    /// [count](Self::count_with_dead). The game keeps the stones and the result, whatever a later
    /// engine would count. [`undo`](Self::undo) takes the agreement back.
    ///
    /// ```
    /// let mut game = go9::Game::from_diagram(
    ///     ". . X O .
    ///      . O X O .
    ///      . . X O .",
    /// )?;
    /// game.agree("B2".parse()?)?;
    /// assert_eq!(game.result(), "W+4.5".parse().ok());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// A marked point has no stone, or the game already has a declared or agreed result.
    pub fn agree(&mut self, dead: PointSet) -> Result<Count, EndError> {
        let count = self.count_with_dead(dead);
        let count = count.map_err(|MarkError::NoStone(point)| EndError::NoStone(point))?;
        self.conclude(Conclusion { result: count.result(), dead: Some(count.dead()) })?;
        Ok(count)
    }

    /// The result, once the game is over: the one that was declared or agreed, or else that of the
    /// automatic [`count`](Self::count), which this then makes.
    pub fn result(&self) -> Option<Outcome> {
        let given = self.conclusion.map(|conclusion| conclusion.result);
        given.or_else(|| self.is_over().then(|| self.count().result()))
    }
}
