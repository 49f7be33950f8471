//! Playing worse the way people do: on impulse, and by overlooking what is urgent.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::{Rng, SeedableRng};

use crate::board::{Point, PointSet};
use crate::game::Position;
use crate::math::exp;
use crate::network::Evaluation;

/// How far below the best move, in logits, a move may be and still look like a move.
const LEAST_PLAUSIBLE: f64 = 9.0;

/// The ownership above which a point is spoken for.
const OWNED: f64 = 0.4;

/// What a beginner's liking for small, solid moves adds to their logits.
const SOLID_MOVE_BONUS: f64 = 1.5;

/// A move among `points` to play in place of the best one, unless the dice spare this turn.
/// `mistakes` runs from 0 to 100.
pub(super) fn careless_move(
    position: &Position,
    evaluation: &Evaluation,
    points: PointSet,
    mistakes: u32,
    seed: u64,
) -> Option<Point> {
    let mut random = Pcg32::seed_from_u64(position.seed(seed));
    let mut fraction = || f64::from(random.next_u32()) / (f64::from(u32::MAX) + 1.0);
    let carelessness = f64::from(mistakes) / 100.0;
    let (board, us) = (&position.board, position.to_play);
    // Once the board is shared out, nobody should win by pestering until a defence is overlooked.
    let is_shared_out =
        board.size().points().all(|point| evaluation.ownership(point).abs() > OWNED);
    // Not even a beginner overlooks a threat to a group that covers much of the board.
    let is_alarmed = (board.chains(us))
        .any(|chain| chain.len() * 8 > board.size().area() && board.liberties(chain).len() <= 3);
    if fraction() >= 4.0 * carelessness || is_shared_out || is_alarmed {
        return None;
    }
    let logit = |point: Point| evaluation.logits.of(point.into());
    let best = points.iter().max_by(|&a, &b| logit(a).total_cmp(&logit(b)))?;
    let mut natural = points - unnatural(position);
    natural =
        natural.iter().filter(|&point| logit(point) > logit(best) - LEAST_PLAUSIBLE).collect();

    let urgent = board.liberties(board.in_atari(board.occupied())) | best.into();
    let overlooks = fraction() < 0.74 * carelessness * carelessness && !natural.is_subset(urgent);
    let (choices, solid) = if overlooks {
        (natural - urgent, board.stones(us).adjacent())
    } else {
        (natural | best.into(), PointSet::EMPTY)
    };
    let temperature = 0.5 + 1.33 * carelessness;
    let appeal = |point| logit(point) + if solid.contains(point) { SOLID_MOVE_BONUS } else { 0.0 };
    // Far-fetched moves are many, and together would be drawn too often.
    let least = choices.iter().map(appeal).fold(f64::MIN, f64::max) - 2.5 * temperature;
    let weights: Vec<(Point, f64)> = (choices.iter().filter(|&point| appeal(point) >= least))
        .map(|point| (point, exp((appeal(point) - least) / temperature)))
        .collect();
    let mut left = fraction() * weights.iter().map(|&(_, weight)| weight).sum::<f64>();
    let drawn = weights.into_iter().find(|&(_, weight)| {
        left -= weight;
        left < 0.0
    });
    drawn.map(|(point, _)| point)
}

/// Points that not even a beginner plays by mistake: its own eyes, and the edge away from a fight.
fn unnatural(position: &Position) -> PointSet {
    let (board, size) = (&position.board, position.board.size());
    let eyes = board.eyes(position.to_play);
    let stones = board.occupied().len();
    let edge = match stones {
        _ if stones * 16 < size.area() => size.edge() | size.edge().adjacent(),
        _ if stones * 4 < size.area() => size.edge(),
        _ => size.edge() - board.occupied().adjacent(),
    };
    eyes | edge
}
