//! The seam between the search and the network: a position in, a view of it out.

use std::sync::Arc;

use super::Computer;
use super::memory::Memory;
use super::value::Value;
use crate::board::{Color, Move, Symmetry};
use crate::game::Position;
use crate::network::math::exp;
use crate::network::{Evaluation, Evaluator, bonus_half_points};
use crate::simd::Simd;

/// Above 1, so that the search also tries moves that the network doubts.
const POLICY_TEMPERATURE: f64 = 1.15;

#[derive(Clone)]
pub(super) struct Judge {
    evaluator: Evaluator,
    memory: Memory,
    seed: u64,
    /// The margin that Black expects at the root.
    black_expects: f64,
}

impl Judge {
    /// A judge for searches from `root`, and its view of `root`.
    pub fn new(root: &Position, computer: &Computer) -> (Self, Evaluation) {
        let evaluator = Evaluator::new(Simd::detect());
        let (memory, seed) = (computer.memory.clone(), computer.seed());
        let mut judge = Self { evaluator, memory, seed, black_expects: 0.0 };
        let view = judge.view(root);
        judge.black_expects = for_side(root.to_play, view.score());
        (judge, view)
    }

    pub fn view(&mut self, position: &Position) -> Evaluation {
        self.evaluator.evaluate(position, self.symmetry(position))
    }

    /// The same view, for a position in the tree, which a later search may meet again.
    pub fn remembered_view(&mut self, position: &Position) -> Arc<Evaluation> {
        let symmetry = self.symmetry(position);
        self.memory.recall((*position, symmetry), || self.evaluator.evaluate(position, symmetry))
    }

    /// The seed picks which way round the network sees each position, which varies the games.
    fn symmetry(&self, position: &Position) -> Symmetry {
        Symmetry::from_bits(position.seed(self.seed))
    }

    pub fn value(&self, position: &Position, view: &Evaluation) -> Value {
        self.value_of(position, view.win(), view.score())
    }

    /// The value of a game that has ended with `lead` points for the side to move.
    pub fn final_value(&self, position: &Position, lead: f64) -> Value {
        self.value_of(position, if lead == 0.0 { 0.0 } else { lead.signum() }, lead)
    }

    /// The value of ending here with every stone alive.
    pub fn value_as_it_stands(&self, position: &Position) -> Value {
        let area = |color| position.board.area(color).len() as f64;
        let lead = area(position.to_play) - area(position.to_play.opponent());
        self.final_value(position, lead + f64::from(bonus_half_points(position)) / 2.0)
    }

    fn value_of(&self, position: &Position, win: f64, score: f64) -> Value {
        Value::new(
            win,
            score,
            for_side(position.to_play, self.black_expects),
            position.board.size(),
        )
    }
}

/// Turns a figure for Black into one for `color`, or back.
fn for_side(color: Color, figure: f64) -> f64 {
    if color == Color::Black { figure } else { -figure }
}

/// Every legal move with the share of the search that it starts with, most likely first.
pub(super) fn priors(position: &Position, view: &Evaluation) -> Vec<(Move, f64)> {
    let moves = position.open.iter().map(Move::Play).chain([Move::Pass]);
    let mut priors: Vec<_> =
        moves.map(|mv| (mv, exp(view.logit(mv) / POLICY_TEMPERATURE))).collect();
    rank(&mut priors);
    priors
}

/// Scales the weights to add up to 1, and puts the largest first.
pub(super) fn rank(weights: &mut [(Move, f64)]) {
    let total: f64 = weights.iter().map(|&(_, weight)| weight).sum();
    weights.iter_mut().for_each(|(_, weight)| *weight /= total);
    weights.sort_by(|a, b| b.1.total_cmp(&a.1));
}
