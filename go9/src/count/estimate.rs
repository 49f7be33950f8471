//! A forecast for a game in progress.

use serde::{Deserialize, Serialize};

use crate::board::{Color, Point, PointSet, Size};
use crate::game::Game;
use crate::rules::{Outcome, Score};

/// The ownership of a point that is surely Black's.
const SURE: i8 = 100;

/// How a game in progress is likely to end. [`Game::estimate`] makes one.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Estimate {
    size: Size,
    /// In hundredths, for Black, in the order of `Size::points`.
    ownership: Vec<i8>,
    dead: PointSet,
    black_lead: Score,
}

impl Estimate {
    /// The likely result under the game's rules.
    pub fn result(&self) -> Outcome {
        Outcome::from_black_lead(self.black_lead)
    }

    /// How far `color` is ahead, komi included; negative if it is behind.
    pub fn lead(&self, color: Color) -> Score {
        if color == Color::Black { self.black_lead } else { -self.black_lead }
    }

    /// From 1 if `point` will surely be Black's to -1 if it will surely be White's. Off the board
    /// it is 0.
    pub fn ownership(&self, point: Point) -> f64 {
        let value = self.size.index_of(point).and_then(|index| self.ownership.get(index));
        value.map_or(0.0, |&value| f64::from(value) / f64::from(SURE))
    }

    /// The side that is at least three times as likely as the other to get `point`.
    pub fn owner(&self, point: Point) -> Option<Color> {
        let value = self.ownership(point);
        (value.abs() >= 0.5).then_some(if value > 0.0 { Color::Black } else { Color::White })
    }

    /// The stones that will probably be captured.
    pub const fn dead(&self) -> PointSet {
        self.dead
    }
}

impl Game {
    /// Forecasts the end of a game in progress. Unlike [`count`](Self::count), it shares out the
    /// regions that are still open.
    pub fn estimate(&self) -> Estimate {
        let count = self.count();
        let value = |color| if color == Color::Black { SURE } else { -SURE };
        Estimate {
            size: self.size(),
            ownership: self.size().points().map(|p| count.owner(p).map_or(0, value)).collect(),
            dead: count.dead(),
            black_lead: count.points(Color::Black) - count.points(Color::White),
        }
    }
}
