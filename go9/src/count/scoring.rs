//! The ways to count a game, and the score under each rule set.

use super::closing::Closing;
use super::life::LifeStatus;
use super::{Count, Tally};
use crate::board::{ByColor, Color, Point, PointSet};
use crate::game::{Ending, Game, Position};
use crate::rules::{Outcome, Scoring};

/// A list of dead stones that does not fit the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MarkError {
    /// The point is empty or off the board.
    #[error("{0} is marked dead, but there is no stone on it")]
    NoStone(Point),
}

impl Game {
    /// Counts the position, finding the dead stones by itself if the rules lift any.
    ///
    /// The game need not be over; [`Count::unsettled`] tells what is left to play for. The same
    /// position gets the same count on every machine.
    ///
    /// ```
    /// let game = go9::Game::from_diagram(
    ///     ". . X O .
    ///      . O X O .
    ///      . . X O .
    ///      . . X O .
    ///      . . X O .",
    /// )?;
    /// let count = game.count();
    /// assert_eq!(count.dead().to_string(), "B4");
    /// assert_eq!(count.result().to_string(), "W+2.5");
    /// # Ok::<(), go9::BoardError>(())
    /// ```
    pub fn count(&self) -> Count {
        self.count_with_seed(0)
    }

    /// [`count`](Self::count) with other playouts, to see how much of it was luck.
    pub fn count_with_seed(&self, seed: u64) -> Count {
        let life = LifeStatus::of(self.board(), self.rules(), seed);
        let as_it_stands = self.position().counts_as_it_stands();
        self.score(if as_it_stands { life.lifting_nothing(self.board()) } else { life })
    }

    /// The count if both sides passed now, and the stones that are dead, lifted or not.
    pub(crate) fn count_after_passes(&self) -> (Count, PointSet) {
        let life = LifeStatus::of(self.board(), self.rules(), 0);
        let as_it_stands = Position { passes: 2, ..self.position() }.counts_as_it_stands();
        (
            self.score(if as_it_stands { life.lifting_nothing(self.board()) } else { life }),
            life.dead,
        )
    }

    /// Counts the position with the dead stones that the players have marked. Marking a stone
    /// marks its whole chain. Nothing is played out unless there may be a seki, so
    /// [`Count::unsettled`] holds only what can be seen at a glance.
    ///
    /// # Errors
    /// A marked point has no stone.
    pub fn count_with_dead(&self, marked: PointSet) -> Result<Count, MarkError> {
        let board = self.board();
        if let Some(point) = (marked - board.occupied()).first() {
            return Err(MarkError::NoStone(point));
        }
        let [black, white] = Color::ALL.map(|color| marked.flood(board.stones(color)));
        Ok(self.score(LifeStatus::marked(board, black | white, self.rules())))
    }

    /// Counts the position with every stone alive, as [`count_with_dead`](Self::count_with_dead)
    /// does with no marks.
    pub fn count_as_it_stands(&self) -> Count {
        self.score(LifeStatus::marked(self.board(), PointSet::EMPTY, self.rules()))
    }

    fn score(&self, life: LifeStatus) -> Count {
        let (rules, board) = (self.rules(), *self.board());
        let living = board.without(life.dead);
        let closing = Closing::of(&board, life, rules, self.to_play());
        let territory = closing.territory;
        let stones = ByColor::from_fn(|color| living.stones(color).len() as u32);
        let compensation = self.compensation();

        let mut tally = ByColor::from_fn(|color| Tally {
            territory: territory[color].len() as u32,
            ..Tally::default()
        });
        tally.white.komi = self.komi().score();
        if rules.scoring() == Scoring::Area {
            (tally.black.stones, tally.white.stones) = (stones.black, stones.white);
            tally.white.compensation = compensation;
        } else {
            let mut prisoners = ByColor::from_fn(|color| {
                let lifted = life.dead & board.stones(color.opponent());
                self.prisoners()[color] + lifted.len() as u32
            });
            if rules.pass_stones() {
                // Each turn leaves a stone on the board or among the prisoners. Whoever has had
                // fewer turns passes until they are level, which is why White passes last.
                let black_turns = stones.black + prisoners.white;
                let white_turns = stones.white + prisoners.black + compensation;
                prisoners.black += black_turns.saturating_sub(white_turns);
                prisoners.white += white_turns.saturating_sub(black_turns);
            }
            let refunds = self.refunds(&living, life.seki, &closing);
            for color in Color::ALL {
                (tally[color].prisoners, tally[color].refund) = (prisoners[color], refunds[color]);
            }
        }

        let result = match self.ending_on_board() {
            Some(Ending::Cycle) => Outcome::NoResult,
            _ => Outcome::from_black_lead(tally.black.total() - tally.white.total()),
        };
        let LifeStatus { dead, seki, doubtful } = life;
        let unsettled = doubtful | closing.unsettled;
        Count { board, dead, seki, unsettled, territory, tally, result }
    }
}
