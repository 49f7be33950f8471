//! Uniform playouts one board at a time, with the same random draws as the vector path.

use go9::{Color, Game, Ko, Move, Point, PointSet, Score};
use rand_pcg::Pcg64Mcg;
use rand_pcg::rand_core::{Rng, SeedableRng};

struct Dice(u64);

impl Dice {
    fn new(seed: u64, playout: u64) -> Self {
        let base = Pcg64Mcg::seed_from_u64(seed).next_u64();
        Self(Pcg64Mcg::seed_from_u64(base.wrapping_add(playout)).next_u64().max(1))
    }

    fn choose(&mut self, points: PointSet) -> Move {
        self.0 ^= self.0 << 13;
        self.0 ^= self.0 >> 7;
        self.0 ^= self.0 << 17;
        let rank = ((self.0 >> 48) as usize * points.len()) >> 16;
        points.iter().nth(rank).map_or(Move::Pass, Move::Play)
    }
}

/// The number of turns in playout number `playout` from `start`, and its winner.
pub fn play_out(start: &Game, seed: u64, playout: u64) -> (u64, Option<Color>) {
    let (mut game, mut dice) = (start.clone(), Dice::new(seed, playout));
    game.set_rules(start.rules().with_ko(Ko::Simple).with_suicide(false));
    let mut banned = start.board().empty() - start.legal_points();
    let (mut turns, mut passes) = (0, 0);
    while passes < 2 && turns < 3 * game.size().area() as u64 {
        let (color, before) = (game.to_play(), *game.board());
        let candidates = (before.empty() - banned).iter().filter(|&p| !is_eye(&game, p)).collect();
        let mv = dice.choose(candidates);
        // A long cycle does not end a playout, so the moves are forced.
        game.force(color, mv).unwrap();
        banned = match mv.point() {
            Some(point) if game.board().get(point).is_none() => {
                game.undo();
                banned.insert(point);
                continue;
            }
            Some(point) => {
                let captured = before.occupied() - game.board().occupied();
                let around = PointSet::from(point).adjacent() & game.size().all();
                let is_ko =
                    captured.len() == 1 && around.is_subset(before.stones(color.opponent()));
                if is_ko { captured } else { PointSet::EMPTY }
            }
            None => PointSet::EMPTY,
        };
        (turns, passes) = (turns + 1, if mv == Move::Pass { passes + 1 } else { 0 });
    }
    let area = |color| game.board().area(color).len() as i32;
    let compensation = game.rules().compensation().points(game.handicap()) as i32;
    let lead = Score::from_points(area(Color::Black) - area(Color::White) - compensation);
    (turns, go9::Outcome::from_black_lead(lead - game.komi().score()).winner())
}

fn is_eye(game: &Game, point: Point) -> bool {
    let (board, size) = (game.board(), game.size());
    let around = PointSet::from(point).adjacent() & size.all();
    let is_diagonal =
        |p: &Point| p.column().abs_diff(point.column()) == 1 && p.row().abs_diff(point.row()) == 1;
    around.is_subset(board.stones(game.to_play()))
        && board.stones(game.to_play().opponent()).iter().filter(is_diagonal).count()
            < if size.edge().contains(point) { 1 } else { 2 }
}
