//! Play on under Japanese-style scoring, where proving stones dead must cost nothing.

use super::territory::territory;
use crate::board::{Board, ByColor, Color, PointSet};
use crate::game::Game;
use crate::rules::Score;

impl Game {
    /// What to add to Black's lead by territory and prisoners to get the count's lead.
    pub(crate) fn play_on_correction(&self) -> Score {
        if self.stones_played_on().is_empty() {
            return Score::ZERO;
        }
        let count = self.count();
        let [black, white] = Color::ALL.map(|color| count.tally(color).refund as i32);
        Score::from_points(black - white)
    }

    /// The points that each side gets back: one for every stone played since Play on that was lost,
    /// or that filled a point of its own territory. A stone on a neutral point cost nothing.
    pub(super) fn refunds(&self, living: &Board, seki: PointSet) -> ByColor<u32> {
        let mut refunds = ByColor::default();
        // Going backwards, this holds the stones that were there and will live to the end.
        let mut survivors = *living;
        for (color, point) in self.stones_played_on().into_iter().rev() {
            let was_lost = survivors.get(point) != Some(color);
            survivors = survivors.without(point.into());
            if was_lost || territory(&survivors, seki, self.rules())[color].contains(point) {
                refunds[color] += 1;
            }
        }
        refunds
    }
}
