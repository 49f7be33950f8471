//! The network as the search's evaluator.

use std::sync::Arc;

use crate::board::Symmetry;
use crate::game::Position;
use crate::network::{Evaluation, EvaluationCache};
use crate::search::{Evaluator, Forecast, Prediction};

#[derive(Clone)]
pub(super) struct NetworkEvaluator {
    pub cache: EvaluationCache,
    pub seed: u64,
}

impl NetworkEvaluator {
    /// The seed picks which way round the network sees each position, which varies the games.
    pub fn evaluation(&mut self, position: &Position) -> Arc<Evaluation> {
        self.cache.evaluate(position, Symmetry::from_bits(position.seed(self.seed)))
    }

    pub fn predict(&mut self, position: &Position) -> Prediction {
        let evaluation = self.evaluation(position);
        Prediction {
            forecast: Forecast { win: evaluation.win(), score: evaluation.score() },
            logits: position.moves().map(|mv| (mv, evaluation.logits.of(mv))).collect(),
            ownership: position.board.size().points().map(|p| evaluation.ownership(p)).collect(),
        }
    }
}

impl Evaluator for NetworkEvaluator {
    fn evaluate(&mut self, batch: &[Position]) -> Vec<Prediction> {
        batch.iter().map(|position| self.predict(position)).collect()
    }

    /// A count that lifts stones is too dear for the tree. It should give what playing on would.
    fn final_forecast(&mut self, position: &Position) -> Option<Forecast> {
        Position { passes: 2, ..*position }.counts_as_it_stands().then(|| {
            let area = |color| position.board.area(color).len() as f64;
            let lead = area(position.to_play) - area(position.to_play.opponent());
            Forecast::certain(lead + position.bonus(position.to_play).to_f64())
        })
    }
}
