//! The evaluation cache. The next move's search meets many of the same positions again.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::{Evaluation, Network, Runner};
use crate::board::Symmetry;
use crate::game::Position;
use crate::simd::Simd;

/// Evaluations in one generation: a hard search's worth. Each takes 1 kB on 9x9 and 3 kB on 19x19.
const GENERATION: usize = 1900;

/// With the network, everything that an evaluation depends on, so that a hit changes no answer.
type Key = (Position, Symmetry);

/// A network with its latest evaluations. Clones share them, and another network needs another cache.
pub(crate) struct EvaluationCache {
    network: Network,
    generations: Arc<Mutex<Generations>>,
    /// Made at the first miss, so that a clone costs nothing.
    runner: Option<Runner>,
}

#[derive(Default)]
struct Generations {
    recent: HashMap<Key, Arc<Evaluation>>,
    older: HashMap<Key, Arc<Evaluation>>,
}

impl EvaluationCache {
    pub fn new(network: Network) -> Self {
        Self { network, generations: Arc::default(), runner: None }
    }

    pub const fn network(&self) -> &Network {
        &self.network
    }

    pub fn evaluate(&mut self, position: &Position, symmetry: Symmetry) -> Arc<Evaluation> {
        let key = (*position, symmetry);
        let hit = self.lock().find(&key);
        // With the lock released, so that other threads do not wait for the network.
        let evaluation = hit.unwrap_or_else(|| {
            let new = || Runner::new(self.network.clone(), Simd::detect());
            Arc::new(self.runner.get_or_insert_with(new).evaluate(position, symmetry))
        });
        self.lock().keep(key, Arc::clone(&evaluation));
        evaluation
    }

    fn lock(&self) -> MutexGuard<'_, Generations> {
        self.generations.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Clone for EvaluationCache {
    fn clone(&self) -> Self {
        Self { network: self.network.clone(), generations: self.generations.clone(), runner: None }
    }
}

impl Generations {
    fn find(&self, key: &Key) -> Option<Arc<Evaluation>> {
        self.recent.get(key).or_else(|| self.older.get(key)).cloned()
    }

    fn keep(&mut self, key: Key, evaluation: Arc<Evaluation>) {
        if self.recent.len() >= GENERATION {
            self.older = std::mem::take(&mut self.recent);
        }
        self.recent.insert(key, evaluation);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Game;
    use crate::rules::Komi;

    #[test]
    fn keeps_the_latest_evaluations_and_forgets_the_rest() {
        let position = Game::from_diagram(". .\n. .").unwrap().position();
        let mut cache = EvaluationCache::new(Network::embedded());
        let mut evaluate = |number: usize| {
            let komi = Komi::new(number as f64 / 2.0 - 1000.0).unwrap();
            cache.evaluate(&Position { komi, ..position }, Symmetry::from_bits(0))
        };
        let first: Vec<_> = (0..=2 * GENERATION).map(&mut evaluate).collect();
        let mut is_kept = |number: usize| Arc::ptr_eq(&evaluate(number), &first[number]);
        assert!(is_kept(2 * GENERATION) && is_kept(GENERATION));
        assert!(!is_kept(0));
    }
}
