//! Which ground is settled, so that the computer neither litters it nor passes too soon.

use super::evaluator::NetworkEvaluator;
use crate::board::{Board, ByColor, Color, Move, Point, PointSet};
use crate::game::{Game, Position};
use crate::network::Evaluation;
use crate::search::{Forecast, Variation};

/// The ownership above which a point is no longer in play.
const SURE: f64 = 0.8;

/// The ownership above which a side can expect a point.
const LIKELY: f64 = 0.4;

/// The loss of winning chances, on the scale from -1 to 1, that is worth a move to prevent.
const RISK: f64 = 0.1;

/// How many moves are examined before a pass.
const MOST_TRIES: usize = 12;

/// The network's view of the root, both if the computer moves and if it passes.
#[derive(Clone)]
pub(super) struct PassPolicy {
    /// Points that are enclosed and will stay their owner's, whoever moves.
    pub settled: PointSet,
    /// What each side can expect, whoever moves.
    expected: ByColor<PointSet>,
    /// The part of the computer's ground that is not pass-alive. No other can need defending.
    exposed: PointSet,
    if_moving: Forecast,
    /// If the computer passes and the other side plays on.
    if_passing: Forecast,
    /// Whether dead stones have to be captured.
    cleanup: bool,
}

impl PassPolicy {
    pub fn new(
        line: &mut Variation,
        judge: &mut NetworkEvaluator,
        view: &Evaluation,
        cleanup: bool,
    ) -> Self {
        let root = line.position();
        let (board, us) = (&root.board, root.to_play);
        let reply = judge.evaluation(&line.after(Move::Pass).unwrap_or(root));
        let owned = |color: Color, least: f64| -> PointSet {
            let sign = if color == us { 1.0 } else { -1.0 };
            let holds = |&point: &Point| {
                (sign * view.ownership(point)).min(-sign * reply.ownership(point)) > least
            };
            board.size().points().filter(holds).collect()
        };
        let safe = ByColor::from_fn(|color| board.pass_alive(color, root.rules.suicide()).area());
        let sure = ByColor::from_fn(|c| safe[c] | (owned(c, SURE) - safe[c.opponent()]));
        let expected = ByColor::from_fn(|c| safe[c] | (owned(c, LIKELY) - safe[c.opponent()]));
        let cleanup = cleanup || is_overrun(&root, expected[us], safe[us]);

        let mut living = *board;
        for color in Color::ALL.into_iter().filter(|&color| !cleanup || color == us) {
            living = living.without(sure[color.opponent()].flood(board.stones(color)));
        }
        let [black, white] = Color::ALL.map(|color| sure[color] & living.area(color));
        Self {
            settled: if has_started(board) { black | white } else { PointSet::EMPTY },
            expected,
            exposed: expected[us] - safe[us],
            if_moving: Forecast { win: view.win(), score: view.score() },
            if_passing: for_opponent(&reply),
            cleanup,
        }
    }

    /// Whether the computer still has dead stones to capture before it may pass.
    pub fn needs_cleanup(&self, root: &Position) -> bool {
        let enemy = root.board.stones(root.to_play.opponent());
        self.cleanup && enemy.intersects(self.expected[root.to_play])
    }

    /// A move to make before passing, so that the count gives the computer what is its own: it closes
    /// a border, takes a neutral point, captures stones that the count would leave standing, or defends.
    /// `moves` are those allowed, most likely first.
    pub fn last_work(
        &self,
        game: &Game,
        (mut judge, mut line): (NetworkEvaluator, Variation),
        moves: impl Iterator<Item = Point> + Clone,
    ) -> Option<Point> {
        let root = line.position();
        let (board, us, them) = (&root.board, root.to_play, root.to_play.opponent());
        let lifted = game.count().dead();
        let living = board.without(if self.cleanup { lifted & board.stones(us) } else { lifted });
        let doomed = living.stones(them) & (self.expected[us] | lifted);
        let claims = (self.expected[us] | doomed) - living.area(us);
        let neutral = living.empty() - living.area(us) - living.area(them) - self.expected[them];
        // A gap in a border need not touch a stone.
        let claimed = claims & living.empty();
        let gaps =
            (claimed.adjacent() - claimed) | (claimed & (living.empty() - claimed).adjacent());
        let opening = if has_started(board) { PointSet::EMPTY } else { board.empty() };
        let work = (neutral & (living.stones(them).adjacent() | gaps))
            | opening
            | doomed.flood(board.stones(them)).adjacent();
        // A capture may need an approach move or a connection first.
        let eyes = board.eyes(us);
        let needed_eyes = eyes - board.in_atari(board.stones(us)).adjacent();
        let preparing = if doomed.is_empty() {
            PointSet::EMPTY
        } else {
            self.expected[us] - needed_eyes - work
        };

        let among = |points: PointSet| moves.clone().filter(move |&point| points.contains(point));
        let mut outlook = |point: Point| {
            line.after(point.into()).map(|next| for_opponent(&judge.evaluation(&next)))
        };

        // The network's figures wobble by about a point, which a claim is worth risking. Under
        // territory scoring, making good a claim may cost a point too.
        let may_cost = !claims.is_empty() && root.rules.filling_costs();
        let tolerance = 1.0 + f64::from(may_cost) + claims.len() as f64 / 4.0;
        let least_score = self.if_passing.score.min(self.if_moving.score) - tolerance;
        let least_win = if claims.is_empty() { self.if_passing.win - 0.4 } else { -2.0 };
        let mut tries = among(work).take(MOST_TRIES).chain(among(preparing).take(MOST_TRIES / 3));
        let tidying = tries.find(|&point| {
            outlook(point).is_some_and(|after| after.score > least_score && after.win > least_win)
        });
        tidying.or_else(|| {
            let defenses = if self.pass_is_risky() { self.exposed } else { PointSet::EMPTY };
            among(defenses).take(MOST_TRIES / 3).find(|&point| {
                outlook(point).is_some_and(|after| after.win > self.if_passing.win + RISK)
            })
        })
    }

    /// Whether a pass would put the game in some danger. Ground that is almost surely the computer's
    /// can still be worth a move to secure.
    pub fn pass_is_risky(&self) -> bool {
        !self.exposed.is_empty() && self.if_moving.win > self.if_passing.win + RISK
    }
}

/// However small the board or large the handicap, a game has to start before it can be over.
fn has_started(board: &Board) -> bool {
    board.occupied().len() * 5 > board.size().area()
}

/// Whether the other side plays on and on in the `ground` of the side to move. Dead stones that are
/// left to pile up end in capturing races that the network misjudges, so they are captured early.
fn is_overrun(root: &Position, ground: PointSet, safe: PointSet) -> bool {
    let board = &root.board;
    let invaders = (ground - safe) & board.stones(root.to_play.opponent());
    // Under territory scoring each stone spent on them costs a point.
    let share = if root.rules.filling_costs() { 5 } else { 10 };
    root.passes == 0 && invaders.len() > (board.size().area() / share).max(6)
}

fn for_opponent(view: &Evaluation) -> Forecast {
    Forecast { win: -view.win(), score: -view.score() }
}
