//! What a position is worth: the win first, and the margin too.

use std::ops::Neg;

use crate::board::Size;
use crate::network::math::tanh;

/// What a huge gain in points is worth, where a sure win is 1 and a sure loss -1.
const MARGIN_WEIGHT: f64 = 0.35;

/// Figures for one side. Averaging values averages each figure.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Value {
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
    /// The margin counts against the `expected` one, so that a point matters as much when far ahead
    /// or behind as in a close game.
    pub fn new(win: f64, score: f64, expected: f64, size: Size) -> Self {
        let spread = (size.area() as f64).sqrt();
        let utility = win + MARGIN_WEIGHT * tanh((score - expected) / spread);
        Self { win, score, utility, square: utility * utility }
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

    /// A utility that the true one very likely exceeds, after `visits` visits.
    pub fn lower_bound(self, visits: u32) -> f64 {
        const STANDARD_ERRORS: f64 = 4.0;
        let visits = f64::from(visits);
        // A few visits that happen to agree prove little.
        let variance = self.variance() + 1.0 / (visits * visits);
        self.utility - STANDARD_ERRORS * (variance / visits).sqrt()
    }
}

impl Neg for Value {
    type Output = Self;

    fn neg(self) -> Self {
        Self { win: -self.win, score: -self.score, utility: -self.utility, square: self.square }
    }
}
