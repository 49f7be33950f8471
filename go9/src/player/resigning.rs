//! When a game is not worth going on with.

use super::Search;

/// A game is hopeless below this chance of winning.
const HOPELESS_WIN_RATE: f64 = 0.02;
/// A loss by less than this is played out, since the count could still surprise.
const HOPELESS_DEFICIT: f64 = 8.0;

impl Search {
    /// Whether a player who resigns would do so now.
    pub(crate) fn is_hopeless(&self) -> bool {
        let (game, value) = (&self.game, self.tree.value());
        // White starts a handicap game far behind, and has to wait for Black's mistakes.
        let earliest = game.size().area() / 4 + game.handicap() * game.size().rows();
        game.move_count() >= earliest
            && value.win_rate() < HOPELESS_WIN_RATE
            && value.score < -HOPELESS_DEFICIT
    }
}
