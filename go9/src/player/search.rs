use std::fmt;

use super::evaluator::NetworkEvaluator;
use super::mistakes::careless_move;
use super::pass_policy::PassPolicy;
use super::{Cancel, Cancelled, Computer, Strength};
use crate::board::{Move, PointSet, mix};
use crate::game::{Game, Position};
use crate::network::Evaluation;
use crate::rules::Komi;
use crate::search::{Edge, Forecast, Tree, Variation, normalize};

/// The utility, about a point's worth, that a move in settled ground has to gain.
const LITTER_PENALTY: f64 = 0.04;

/// How much of its prior a move in settled ground keeps. It is much like a pass, which gets the rest.
const LITTER_PRIOR: f64 = 0.2;

/// The utility that the seed may add to an opening move, so that games differ.
const OPENING_NOISE: f64 = 0.04;

const OPENING_STONES: usize = 6;

/// A search that its caller runs step by step, for live analysis or play under a clock.
///
/// The same calls give the same answers everywhere, but a caller that stops by the clock will not
/// make the same calls twice: such a search is not repeatable.
///
/// ```
/// use std::time::{Duration, Instant};
/// use go9::{Computer, Game, Level};
///
/// let deadline = Instant::now() + Duration::from_millis(50);
/// let mut search = Computer::new(Level::Hard).search(&Game::default());
/// while Instant::now() < deadline {
///     search.run(10);
/// }
/// println!("{} after {} visits", search.choose(), search.visits());
/// ```
#[derive(Clone)]
pub struct Search {
    computer: Computer,
    pub(super) game: Game,
    pub(crate) root: Position,
    evaluator: NetworkEvaluator,
    view: std::sync::Arc<Evaluation>,
    survey: PassPolicy,
    pub(crate) tree: Tree,
    /// Whether a pass ends the game, and the count then gives it to the computer.
    pass_wins: bool,
}

impl Search {
    pub(super) fn new(computer: Computer, game: &Game) -> Self {
        let mut root = game.position();
        let komi = root.komi.score() - game.play_on_correction();
        root.komi = Komi::new(komi.to_f64()).unwrap_or(root.komi);
        let cleanup = computer.cleanup() || !root.rules.lifts_dead() || root.disputed;
        let mut line = Variation::new(root);
        let (cache, seed) = (computer.cache.clone(), computer.seed());
        let mut evaluator = NetworkEvaluator { cache, seed, counted: None };
        let (view, prediction) = (evaluator.evaluation(&root), evaluator.predict(&root));
        let survey = PassPolicy::new(&mut line, &mut evaluator, &view, cleanup);

        let count = (root.passes > 0).then(|| {
            let mut ended = game.clone();
            _ = ended.play(Move::Pass);
            ended.count()
        });
        let lead = count.map(|count| count.lead(root.to_play).to_f64());
        evaluator.counted = lead.map(Forecast::certain);
        let priors = prediction.priors(computer.params.policy_temperature);
        let edges = root_moves(&root, priors, survey.settled, seed);
        let tree = Tree::new(&root, &prediction, edges, computer.params);
        let pass_wins = lead.is_some_and(|lead| lead > 0.0);
        Self { computer, game: game.clone(), root, evaluator, view, survey, tree, pass_wins }
    }

    /// Considers only stones on `points`, and the pass only if `may_pass` or nothing else is left.
    pub fn restrict(&mut self, points: PointSet, may_pass: bool) {
        let may_pass = may_pass || !self.points().intersects(points);
        self.tree.retain(|mv| mv.point().map_or(may_pass, |point| points.contains(point)));
    }

    /// Looks at `visits` more positions, up to [`Strength::MAX_VISITS`] in all.
    pub fn run(&mut self, visits: u32) {
        for _ in 0..visits.min(Strength::MAX_VISITS.saturating_sub(self.visits())) {
            self.tree.visit(&mut self.evaluator);
        }
    }

    pub(crate) fn run_while(
        &mut self,
        cancel: &Cancel,
        unfinished: impl Fn(&Self) -> bool,
    ) -> Result<(), Cancelled> {
        while !cancel.is_cancelled() {
            if !unfinished(self) {
                return Ok(());
            }
            self.run(1);
        }
        Err(Cancelled)
    }

    /// How many positions it has looked at; at least 1.
    pub fn visits(&self) -> u32 {
        self.tree.visits()
    }

    /// Whether searching on to `visits` in all is unlikely to change the move.
    pub fn is_decided_within(&self, visits: u32) -> bool {
        let left = visits.min(Strength::MAX_VISITS).saturating_sub(self.visits());
        self.passes_unread() || self.tree.is_decided(left)
    }

    /// The move that the computer would play now.
    pub fn choose(&self) -> Move {
        if self.takes_the_win() {
            return Move::Pass;
        }
        let best = self.tree.ranked().first().map_or(Move::Pass, |edge| edge.mv);
        let (seed, mistakes) = (self.computer.seed(), self.computer.strength().mistakes());
        let point = match best {
            Move::Play(best) if !self.passes_unread() => {
                careless_move(&self.root, &self.view, self.undecided(), mistakes, seed)
                    .or(Some(best))
            }
            _ => {
                let moves = self.tree.moves().iter().filter_map(|edge| edge.mv.point());
                self.survey.last_work(
                    &self.game,
                    (self.evaluator.clone(), Variation::new(self.root)),
                    moves,
                )
            }
        };
        point.map_or(Move::Pass, Move::Play)
    }

    fn points(&self) -> PointSet {
        self.tree.moves().iter().filter_map(|edge| edge.mv.point()).collect()
    }

    fn undecided(&self) -> PointSet {
        self.points() - self.survey.settled
    }

    fn may_pass(&self) -> bool {
        self.tree.moves().iter().any(|edge| edge.mv == Move::Pass)
    }

    fn takes_the_win(&self) -> bool {
        self.pass_wins && self.may_pass() && !self.survey.needs_cleanup(&self.root)
    }

    /// Whether there is nothing to read: the pass wins, or every point is settled.
    fn passes_unread(&self) -> bool {
        let is_settled = self.undecided().is_empty() && !self.survey.pass_is_risky();
        self.takes_the_win() || (self.may_pass() && is_settled)
    }
}

impl fmt::Debug for Search {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Search")
            .field("computer", &self.computer)
            .field("position", &self.root)
            .field("visits", &self.visits())
            .finish_non_exhaustive()
    }
}

fn root_moves(
    root: &Position,
    mut priors: Vec<(Move, f64)>,
    settled: PointSet,
    seed: u64,
) -> Vec<Edge> {
    let litters = |mv: Move| mv.point().is_some_and(|point| settled.contains(point));
    let litter: f64 = priors.iter().filter(|&&(mv, _)| litters(mv)).map(|&(_, prior)| prior).sum();
    for (mv, prior) in &mut priors {
        if litters(*mv) {
            *prior *= LITTER_PRIOR;
        } else if *mv == Move::Pass {
            *prior += litter * (1.0 - LITTER_PRIOR);
        }
    }
    normalize(&mut priors);
    let bias = |mv: Move| match mv {
        _ if litters(mv) => -LITTER_PENALTY,
        Move::Play(point) if root.board.occupied().len() < OPENING_STONES => {
            let noise = mix(PointSet::from(point).hash_onto(0), root.seed(seed)) % 256;
            OPENING_NOISE * noise as f64 / 256.0
        }
        _ => 0.0,
    };
    priors.into_iter().map(|(mv, prior)| Edge::new(mv, prior, bias(mv))).collect()
}
