//! Play on under Japanese-style scoring, where proving stones dead must cost nothing.

use super::Count;
use super::closing::Closing;
use super::life::LifeStatus;
use super::territory::territory;
use crate::board::{Board, ByColor, Color, Move, Point, PointSet};
use crate::game::{Game, Step};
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
    ///
    /// The protective moves that a side owed when play resumed are still owed, and no others.
    pub(super) fn refunds(
        &self,
        living: &Board,
        seki: PointSet,
        closing: &Closing,
    ) -> ByColor<u32> {
        let Some((then, first)) = self.board_at_play_on() else { return ByColor::default() };
        let kept = Color::ALL.map(|color| then.stones(color) & living.stones(color));
        let dead = then.occupied() - kept[0] - kept[1];
        let life = LifeStatus { dead, seki: seki & then.occupied(), doubtful: PointSet::EMPTY };
        let owed = Closing::of(then, life, self.rules(), first).protective_moves;

        let mut refunds = closing.protective_moves;
        for stone in self.fates_since_play_on(*living) {
            let territory = || territory(&stone.survivors_before, seki, self.rules())[stone.color];
            refunds[stone.color] += u32::from(stone.was_lost || territory().contains(stone.point));
        }
        ByColor::from_fn(|color| refunds[color].saturating_sub(owed[color]))
    }

    /// The board before the first stone that may be refunded, and the side that played that stone.
    fn board_at_play_on(&self) -> Option<(&Board, Color)> {
        let stones = self.stones_played_on();
        let is_stone = |(_, step): &(usize, Step)| matches!(step, Step::Move(_, Move::Play(_)));
        let mut latest_first = self.steps().enumerate().rev().filter(is_stone);
        let (place, _) = latest_first.nth(stones.len().checked_sub(1)?)?;
        Some((self.board_at(place)?, stones[0].0))
    }

    /// How many refunded stones, of either side, were captured or lifted by `count`.
    pub(crate) fn stones_lost_playing_on(&self, count: &Count) -> i32 {
        let living = count.board().without(count.dead());
        self.fates_since_play_on(living).filter(|stone| stone.was_lost).count() as i32
    }

    /// The stones played since Play on, latest first, if those on the `living` board are left.
    fn fates_since_play_on(&self, living: Board) -> impl Iterator<Item = PlayedOn> {
        self.stones_played_on().into_iter().rev().scan(living, |survivors, (color, point)| {
            let was_lost = survivors.get(point) != Some(color);
            *survivors = survivors.without(point.into());
            Some(PlayedOn { color, point, was_lost, survivors_before: *survivors })
        })
    }
}

/// A stone that was played after Play on.
struct PlayedOn {
    color: Color,
    point: Point,
    was_lost: bool,
    /// The stones that were there before it and will live to the end.
    survivors_before: Board,
}
