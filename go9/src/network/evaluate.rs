//! Asking the network about a position.

use super::features::{Features, PLANES};
use super::forward::{Forward, Raw, Workspace};
use super::{kernel, math};
use crate::board::{Move, Point, Size, Symmetry};
use crate::game::Position;
use crate::simd::Simd;

/// What 1 is in the network's outputs.
const ONE: f64 = 256.0;

/// Runs the network on positions of one size.
#[derive(Clone)]
pub(crate) struct Evaluator {
    simd: Simd,
    /// For the board upright and on its side, made when first needed.
    workspaces: [Option<Workspace>; 2],
}

/// The network's view of a position if play goes on, for the side to move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Evaluation {
    size: Size,
    symmetry: Symmetry,
    raw: Raw,
}

impl Evaluator {
    pub fn new(simd: Simd) -> Self {
        Self { simd, workspaces: [None, None] }
    }

    /// Shows the network the position turned by `symmetry`. Each gives a slightly different view.
    pub fn evaluate(&mut self, position: &Position, symmetry: Symmetry) -> Evaluation {
        let Features { size, planes, globals, excess_bonus } = Features::new(position);
        let turned = symmetry.size(size);
        let mut points = vec![[0; PLANES]; size.area()];
        for (plane, members) in planes.iter().enumerate() {
            for point in members {
                points[place(size, symmetry, point)][plane] = 1;
            }
        }
        let workspace = self.workspaces[usize::from(turned != size)]
            .get_or_insert_with(|| Workspace::new(turned.columns(), turned.rows()));
        let mut raw = kernel::dispatch(self.simd, Forward { workspace, points: &points, globals });
        raw.score = raw.score.saturating_add(excess_bonus * 128);
        Evaluation { size, symmetry, raw }
    }
}

/// Where `point` comes in reading order on the turned board.
fn place(size: Size, symmetry: Symmetry, point: Point) -> usize {
    symmetry.size(size).index_of(symmetry.point(size, point)).unwrap_or_default()
}

impl Evaluation {
    /// How much the network likes `mv`; probabilities go with the exponential of this.
    pub fn logit(&self, mv: Move) -> f64 {
        let index = mv.point().map_or(self.size.area(), |p| place(self.size, self.symmetry, p));
        f64::from(self.raw.policy[index]) / ONE
    }

    /// From 1 if the side to move will own `point` to -1 if its opponent will.
    pub fn ownership(&self, point: Point) -> f64 {
        math::tanh(f64::from(self.raw.ownership[place(self.size, self.symmetry, point)]) / ONE)
    }

    /// From 1 for a sure win to -1 for a sure loss.
    pub fn win(&self) -> f64 {
        math::tanh(f64::from(self.raw.win_logit) / ONE / 2.0)
    }

    /// The expected margin in points.
    pub fn score(&self) -> f64 {
        f64::from(self.raw.score) / ONE
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Game, Setup};

    #[test]
    fn every_instruction_set_gives_the_same_outputs() {
        for size in ["2x2", "5x3", "9x9", "13x19"] {
            let mut game = Game::new(Setup::new().with_size(size.parse().unwrap())).unwrap();
            let mut evaluators: Vec<_> = Simd::available().map(Evaluator::new).collect();
            for symmetry in Symmetry::all() {
                for _ in 0..game.size().area() / 10 {
                    let open = game.legal_points();
                    let draw = game.position().seed(0) as u32 as usize % open.len().max(1);
                    game.play(open.iter().nth(draw).map_or(Move::Pass, Move::Play)).unwrap();
                }
                let mut views =
                    evaluators.iter_mut().map(|e| e.evaluate(&game.position(), symmetry));
                let portable = views.next().unwrap();
                views.for_each(|view| assert_eq!(view, portable, "{game}"));
            }
        }
    }

    #[test]
    fn sees_a_capture_from_every_side() {
        let game = Game::from_diagram(
            "
            . . . . . . . . .
            . . . . . . . . .
            . . X X X X X . .
            . X O O O O O X .
            . . X X X X . X .
            . O O O O O O O .
            . . . . . . . . .
            . . . . . . . . .
            . . . . . . . . .",
        )
        .unwrap();
        let mut evaluator = Evaluator::new(Simd::detect());
        for symmetry in Symmetry::all() {
            let view = evaluator.evaluate(&game.position(), symmetry);
            let best = game.legal_moves().max_by(|&a, &b| view.logit(a).total_cmp(&view.logit(b)));
            assert_eq!(best, "G5".parse().ok(), "{symmetry:?}");
            assert!(view.ownership("E6".parse().unwrap()) > 0.5, "{symmetry:?}");
        }
    }
}
