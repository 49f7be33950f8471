//! Which ground is settled, so that the computer neither litters it nor passes too soon.

use super::judge::Judge;
use super::line::Line;
use crate::board::{ByColor, Color, Move, Point, PointSet};
use crate::game::{Game, Position};
use crate::network::{Evaluation, scores_like_area};

/// The ownership above which a point is no longer in play.
const SURE: f64 = 0.8;

/// The ownership above which a side can expect a point.
const LIKELY: f64 = 0.4;

/// How many moves are examined before a pass.
const MOST_TRIES: usize = 12;

/// The network's view of the root, both if the computer moves and if it passes.
#[derive(Clone)]
pub(super) struct Survey {
    /// Points that are enclosed and will stay their owner's, whoever moves.
    pub settled: PointSet,
    /// What each side can expect, whoever moves.
    expected: ByColor<PointSet>,
    /// The computer's margin and chances if it passes and the other side plays on.
    score_after_pass: f64,
    win_after_pass: f64,
    /// Whether dead stones have to be captured.
    cleanup: bool,
}

impl Survey {
    pub fn new(line: &mut Line, judge: &mut Judge, view: &Evaluation, cleanup: bool) -> Self {
        let root = line.position();
        let (board, us) = (&root.board, root.to_play);
        let reply = judge.view(&line.after(Move::Pass).unwrap_or(root));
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

        let mut living = *board;
        for color in Color::ALL.into_iter().filter(|&color| !cleanup || color == us) {
            living = living.without(sure[color.opponent()].flood(board.stones(color)));
        }
        let [black, white] = Color::ALL.map(|color| sure[color] & living.area(color));
        // However large a handicap, the game has to start before it can be over.
        let has_started = board.occupied().len() * 5 > board.size().area();
        Self {
            settled: if has_started { black | white } else { PointSet::EMPTY },
            expected,
            score_after_pass: -reply.score(),
            win_after_pass: -reply.win(),
            cleanup,
        }
    }

    /// Whether the computer still has dead stones to capture before it may pass.
    pub fn needs_cleanup(&self, root: &Position) -> bool {
        let enemy = root.board.stones(root.to_play.opponent());
        self.cleanup && enemy.intersects(self.expected[root.to_play])
    }

    /// A move to make before passing, so that the count gives the computer what is its own: it closes
    /// a border, takes a neutral point, or captures stones that the count would leave standing.
    /// `moves` are those allowed, most likely first.
    pub fn last_work(
        &self,
        game: &Game,
        (mut judge, mut line): (Judge, Line),
        moves: impl Iterator<Item = Point> + Clone,
    ) -> Option<Point> {
        let root = line.position();
        let (board, us, them) = (&root.board, root.to_play, root.to_play.opponent());
        let lifted = game.count().dead();
        let living = board.without(if self.cleanup { lifted & board.stones(us) } else { lifted });
        let doomed = living.stones(them) & (self.expected[us] | lifted);
        let claims = (self.expected[us] | doomed) - living.area(us);
        let neutral = living.empty() - living.area(us) - living.area(them) - self.expected[them];
        let work = (neutral & living.stones(them).adjacent())
            | doomed.flood(board.stones(them)).adjacent();
        // A capture may need an approach move or a connection first.
        let eyes = board.empty() - (board.size().all() - board.stones(us)).adjacent();
        let needed_eyes = eyes - board.in_atari(board.stones(us)).adjacent();
        let preparing = if doomed.is_empty() {
            PointSet::EMPTY
        } else {
            self.expected[us] - needed_eyes - work
        };

        // Under territory scoring such a move may cost a point, which only a claim is worth.
        let may_cost = !claims.is_empty() && !scores_like_area(&root);
        let tolerance = if may_cost { 2.0 } else { 1.0 };
        let among = |points: PointSet| moves.clone().filter(move |&point| points.contains(point));
        let mut tries = among(work).take(MOST_TRIES).chain(among(preparing).take(MOST_TRIES / 3));
        tries.find(|&point| {
            line.after(point.into()).is_some_and(|next| {
                let reply = judge.view(&next);
                let keeps_game = !claims.is_empty() || -reply.win() > self.win_after_pass - 0.4;
                keeps_game && -reply.score() > self.score_after_pass - tolerance
            })
        })
    }
}
