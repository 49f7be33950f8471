//! The network's advice on filling neutral points, under rules where a needless stone costs.

use crate::board::{Board, Color, Move, Point, PointSet, Symmetry};
use crate::game::{Game, Position};
use crate::network::{Network, Runner};
use crate::rules::{Komi, Rules};
use crate::simd::Simd;

/// Protective moves no further apart than this are taken to be against the same defect.
const SAME_DEFECT: usize = 3;

pub(super) struct Advisor {
    runner: Runner,
    /// The komi that makes the game even, where the network minds every point.
    even_komi: f64,
}

/// The stones that a side might play, with their chances beside a pass, likeliest first.
pub(super) struct Advice(Vec<(Point, f64)>);

impl Advisor {
    /// For a `board` on which the `living` stones stay.
    pub fn new(board: &Board, living: &Board) -> Self {
        let points = |color| living.area(color).len() as f64 - board.stones(color).len() as f64;
        let runner = Runner::new(Network::embedded(), Simd::detect());
        Self { runner, even_komi: points(Color::Black) - points(Color::White) }
    }

    /// Advises `color`, which may play on `points`. For a second look the board is turned.
    pub fn advise(
        &mut self,
        board: &Board,
        color: Color,
        points: PointSet,
        is_second_look: bool,
    ) -> Advice {
        let komi = Komi::new(self.even_komi.round() - color.sign() / 2.0).unwrap_or_default();
        let position = Position { komi, ..Game::on(*board, Rules::JAPANESE, color).position() };
        let turn = Symmetry::from_bits(position.seed(0) ^ if is_second_look { 7 } else { 0 });
        let evaluation = self.runner.evaluate(&position, turn);
        self.even_komi = komi.to_f64() + color.sign() * evaluation.score();
        let policy =
            evaluation.logits.policy(points.iter().map(Move::Play).chain([Move::Pass]), 1.0);
        Advice(policy.into_iter().filter_map(|(mv, chance)| Some((mv.point()?, chance))).collect())
    }
}

impl Advice {
    pub fn points(&self) -> impl Iterator<Item = Point> {
        self.0.iter().map(|&(point, _)| point)
    }

    /// The likeliest move `among` some, and the chance of a move there or close by.
    pub fn defect(&self, among: PointSet) -> Option<(Point, f64)> {
        let point = self.points().find(|&point| among.contains(point))?;
        Some((point, self.chance_near(point, among)))
    }

    pub fn chance_near(&self, point: Point, among: PointSet) -> f64 {
        let steps = |p: Point| p.column().abs_diff(point.column()) + p.row().abs_diff(point.row());
        let near = self.0.iter().filter(|&&(p, _)| among.contains(p) && steps(p) <= SAME_DEFECT);
        near.map(|(_, chance)| chance).sum()
    }
}
