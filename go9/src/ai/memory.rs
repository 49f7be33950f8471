//! The network's latest views. The next move's search meets many of the same positions again.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::board::Symmetry;
use crate::game::Position;
use crate::network::Evaluation;

/// Views in one generation: a hard search's worth. Each takes 1 kB on 9x9 and 3 kB on 19x19.
const GENERATION: usize = 1900;

/// Everything that a view depends on, so that recalling one is the same as working it out.
type Question = (Position, Symmetry);

/// Clones share their views.
#[derive(Clone, Default)]
pub(super) struct Memory(Arc<Mutex<Generations>>);

#[derive(Default)]
struct Generations {
    recent: HashMap<Question, Arc<Evaluation>>,
    older: HashMap<Question, Arc<Evaluation>>,
}

impl Memory {
    /// The view that answers `question`, from `evaluate` unless it is remembered.
    pub fn recall(
        &self,
        question: Question,
        evaluate: impl FnOnce() -> Evaluation,
    ) -> Arc<Evaluation> {
        let known = self.lock().find(&question);
        // With the lock released, so that other threads do not wait for the network.
        let view = known.unwrap_or_else(|| Arc::new(evaluate()));
        self.lock().keep(question, Arc::clone(&view));
        view
    }

    fn lock(&self) -> MutexGuard<'_, Generations> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Generations {
    fn find(&self, question: &Question) -> Option<Arc<Evaluation>> {
        self.recent.get(question).or_else(|| self.older.get(question)).cloned()
    }

    fn keep(&mut self, question: Question, view: Arc<Evaluation>) {
        if self.recent.len() >= GENERATION {
            self.older = std::mem::take(&mut self.recent);
        }
        self.recent.insert(question, view);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Game;
    use crate::network::Evaluator;
    use crate::rules::Komi;
    use crate::simd::Simd;

    #[test]
    fn keeps_the_latest_views_and_forgets_the_rest() {
        let (memory, position) = (Memory::default(), Game::default().position());
        let view = Evaluator::new(Simd::detect()).evaluate(&position, Symmetry::from_bits(0));
        let is_new = |number: usize| {
            let komi = Komi::new(number as f64 / 2.0 - 1000.0).unwrap();
            let mut evaluated = false;
            memory.recall((Position { komi, ..position }, Symmetry::from_bits(0)), || {
                evaluated = true;
                view.clone()
            });
            evaluated
        };
        assert!((0..=2 * GENERATION).all(is_new));
        assert!(!is_new(2 * GENERATION) && !is_new(GENERATION));
        assert!(is_new(0));
    }
}
