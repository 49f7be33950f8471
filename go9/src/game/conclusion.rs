//! Ends that the players bring about: a resignation, a loss on time, agreed dead stones.

use super::{Ending, Game, Step};
use crate::board::{Color, Point, PointSet};
use crate::rules::Outcome;

/// Why a game cannot be given a result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum EndError {
    /// It has a declared or agreed result. [`Game::undo`] takes that back.
    #[error("the game already has a result")]
    Concluded,
    /// A point that is marked as dead is empty or off the board.
    #[error("{0} is marked dead, but there is no stone on it")]
    NoStone(Point),
    /// The margin of a win is zero, negative or beyond any score.
    #[error("a win on points needs a margin above zero")]
    Margin,
}

impl EndError {
    /// A fixed word for programs to match: `game-over`, `no-stone` or `margin`.
    pub const fn reason(self) -> &'static str {
        match self {
            Self::Concluded => "game-over",
            Self::NoStone(_) => "no-stone",
            Self::Margin => "margin",
        }
    }
}

/// A game's last step, if that gave it a result. It leaves the position as it was, so it has no
/// turn in the history.
#[derive(Clone, Copy)]
pub(crate) struct Conclusion {
    pub result: Outcome,
    /// The dead stones, if the result comes from the players' count.
    pub dead: Option<PointSet>,
}

impl Conclusion {
    pub(super) fn step(self) -> Step {
        self.dead.map_or(Step::Declare(self.result), |dead| Step::Agree(self.result, dead))
    }

    pub(super) fn ending(self) -> Ending {
        match self.result {
            _ if self.dead.is_some() => Ending::Agreement,
            Outcome::Resignation { .. } => Ending::Resignation,
            Outcome::Timeout { .. } => Ending::Timeout,
            _ => Ending::Declaration,
        }
    }
}

impl Game {
    /// Ends the game because `loser` gives up, at any time. [`undo`](Self::undo) takes that back.
    ///
    /// ```
    /// use go9::{Color, Ending, Game};
    ///
    /// let mut game = Game::default();
    /// game.resign(Color::White)?;
    /// assert_eq!(game.ending(), Some(Ending::Resignation));
    /// assert_eq!(game.result(), "B+R".parse().ok());
    /// # Ok::<(), go9::EndError>(())
    /// ```
    ///
    /// # Errors
    /// The game already has a declared or agreed result.
    pub fn resign(&mut self, loser: Color) -> Result<(), EndError> {
        self.declare(Outcome::Resignation { winner: loser.opponent() })
    }

    /// Ends the game because `loser` has run out of time. The caller keeps the clocks.
    ///
    /// # Errors
    /// The game already has a declared or agreed result.
    pub fn time_out(&mut self, loser: Color) -> Result<(), EndError> {
        self.declare(Outcome::Timeout { winner: loser.opponent() })
    }

    /// Ends the game with any result, such as a forfeit or a referee's decision.
    ///
    /// # Errors
    /// The game already has a declared or agreed result, or `result` is a win by no margin.
    pub fn declare(&mut self, result: Outcome) -> Result<(), EndError> {
        self.conclude(Conclusion { result, dead: None })
    }

    /// The dead stones that the players have [agreed](Self::agree), if they have.
    pub fn agreed_dead(&self) -> Option<PointSet> {
        self.conclusion?.dead
    }

    pub(crate) fn conclude(&mut self, conclusion: Conclusion) -> Result<(), EndError> {
        if self.conclusion.is_some() {
            return Err(EndError::Concluded);
        }
        let marked = conclusion.dead.unwrap_or_default();
        if let Some(point) = (marked - self.board().occupied()).first() {
            return Err(EndError::NoStone(point));
        }
        // A result is stored as its text, which must be read again.
        if conclusion.result.to_string().parse() != Ok(conclusion.result) {
            return Err(EndError::Margin);
        }
        self.conclusion = Some(conclusion);
        Ok(())
    }
}
