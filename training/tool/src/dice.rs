//! Seeded choices.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::{Rng, SeedableRng};

pub struct Dice(Pcg32);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::seed_from_u64(seed))
    }

    /// A number from 0 up to, but not including, `end`.
    pub fn below(&mut self, end: usize) -> usize {
        ((u64::from(self.0.next_u32()) * end as u64) >> 32) as usize
    }

    pub fn percent(&mut self, chance: usize) -> bool {
        self.below(100) < chance
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    /// One of the `choices`, each as often as its weight says.
    pub fn weighted<T: Copy>(&mut self, choices: &[(T, f64)]) -> Option<T> {
        let total: f64 = choices.iter().map(|(_, weight)| weight).sum();
        let mut left = total * f64::from(self.0.next_u32()) / 2_f64.powi(32);
        let reached = choices.iter().find(|(_, weight)| {
            left -= weight;
            left < 0.0
        });
        reached.map(|&(choice, _)| choice)
    }

    /// A whole or half number within `reach` of zero, most often near it.
    pub fn half_points(&mut self, reach: usize) -> f64 {
        (self.below(2 * reach + 1) as f64 - self.below(2 * reach + 1) as f64) / 2.0
    }
}
