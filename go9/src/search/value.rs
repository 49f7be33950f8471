//! What a position is worth: the win first, and the margin too.

use std::ops::Neg;

use super::{Forecast, SearchParams};
use crate::board::Size;
use crate::math::tanh;

/// Figures for one side. Averaging values averages each figure.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Value {
    /// From 1 for a sure win to -1 for a sure loss.
    pub win: f64,
    /// The margin in points.
    pub score: f64,
    /// What the search makes as large as it can.
    pub utility: f64,
    /// The mean square of the utility, which tells how sure it is.
    pub square: f64,
}

impl Value {
    /// KataGo's dynamic score utility. The margin counts against the `expected` one, so that a
    /// point matters as much when far ahead or behind as in a close game.
    pub fn new(forecast: Forecast, expected: f64, size: Size, params: &SearchParams) -> Self {
        let (Forecast { win, score }, spread) = (forecast, SearchParams::score_spread(size));
        let utility =
            params.win_utility * win + params.score_utility * tanh((score - expected) / spread);
        Self { win, score, utility, square: utility * utility }
    }

    /// The chance of winning, from 0 to 1.
    pub fn win_rate(self) -> f64 {
        (self.win + 1.0) / 2.0
    }

    #[must_use]
    pub fn shifted(self, by: f64) -> Self {
        let utility = self.utility + by;
        Self { utility, square: utility * utility, ..self }
    }

    pub fn mean(weighted: impl Iterator<Item = (Self, f64)>) -> Self {
        let (mut sum, mut total) = (Self::default(), 0.0);
        for (value, weight) in weighted {
            sum.win += weight * value.win;
            sum.score += weight * value.score;
            sum.utility += weight * value.utility;
            sum.square += weight * value.square;
            total += weight;
        }
        let Self { win, score, utility, square } = sum;
        Self {
            win: win / total,
            score: score / total,
            utility: utility / total,
            square: square / total,
        }
    }

    /// The variance of the utilities that were averaged.
    pub fn variance(self) -> f64 {
        (self.square - self.utility * self.utility).max(0.0)
    }

    /// The lower confidence bound: a utility that the true one very likely exceeds.
    pub fn lcb(self, visits: u32, params: &SearchParams) -> f64 {
        let visits = f64::from(visits);
        // A few visits that happen to agree prove little.
        let variance = self.variance() + 1.0 / (visits * visits);
        self.utility - params.lcb_stdevs * (variance / visits).sqrt()
    }
}

impl Neg for Value {
    type Output = Self;

    fn neg(self) -> Self {
        Self { win: -self.win, score: -self.score, utility: -self.utility, square: self.square }
    }
}
