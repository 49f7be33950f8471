//! Setting a search up: whether the game is in its ending, and which moves to read.

use super::ending::{Claim, Ledger, ending_params};
use super::evaluator::NetworkEvaluator;
use super::ground::Ground;
use super::style::natural_moves;
use super::{Computer, middle_game};
use crate::board::{Color, Move, PointSet};
use crate::game::{Game, Position};
use crate::search::{Edge, Evaluator, Prediction, SearchParams, Tree};

pub(super) struct Plan {
    pub tree: Tree,
    /// Present in the ending.
    pub ledger: Option<Ledger>,
    /// A move that is played whatever the search finds: the only one that came to mind, or a pass
    /// that needs no reading.
    pub foregone: Option<Move>,
}

impl Plan {
    pub fn new(
        computer: &Computer,
        game: &Game,
        root: &Position,
        evaluator: &mut NetworkEvaluator,
    ) -> Self {
        let (prediction, ground) = (evaluator.predict(root), Ground::new(root, evaluator));
        let (strength, seed, params) = (computer.strength(), computer.seed(), computer.params);
        let mut priors = prediction.priors(params.policy_temperature);
        let settled = ground.settled(&root.board);
        let evaluation = evaluator.evaluation(root);
        let seki = seki_liberties(game);
        let playable = root.open - settled - seki;
        let natural = natural_moves(game, (root, &evaluation), playable, strength, seed);

        // A pass that comes to mind is a claim that the game is over, which the ending checks.
        let first_thought = natural.first().copied().unwrap_or(priors[0].0);
        let is_ending = root.passes > 0
            || playable.is_empty()
            || (first_thought == Move::Pass && !root.board.is_opening())
            || ground.is_shared_out(&root.board, root.to_play);
        if is_ending || root.first_pass.is_some() {
            let claim = Claim::new(game, root, ground, computer.cleanup());
            // At full strength, the search of the middle game is the better one while that lasts.
            if is_ending || strength.holds_back() || !claim.is_premature() {
                return Self::ending(computer, root, &claim, prediction);
            }
        }
        priors.retain(|(mv, _)| mv.point().is_none_or(|point| !seki.contains(point)));
        if natural.len() > 1 {
            priors.retain(|(mv, _)| natural.contains(mv));
        }
        let moves = middle_game::root_moves(root, priors, settled, seed);
        let foregone = (natural.len() == 1).then_some(first_thought);
        Self { tree: tree(root, &prediction, moves, params), ledger: None, foregone }
    }

    fn ending(computer: &Computer, root: &Position, claim: &Claim, prediction: Prediction) -> Self {
        let (ledger, params) = (Ledger::new(claim), ending_params(computer.params));
        let corrected = ledger.correct(root, prediction.clone());
        let spared = computer.strength().holds_back().then(|| claim.spared());
        let moves = claim.moves(&ledger, &corrected, spared.unwrap_or_default(), &params);
        let foregone = (claim.accepts_the_end() || moves.len() == 1).then_some(Move::Pass);
        let with_every_move = Prediction { logits: prediction.logits, ..corrected };
        Self { tree: tree(root, &with_every_move, moves, params), ledger: Some(ledger), foregone }
    }
}

/// The liberties that settled sekis share, which the network would fill. The count is dear, so it
/// is asked only where chains of both sides are down to two liberties and share one.
fn seki_liberties(game: &Game) -> PointSet {
    let board = game.board();
    let [black, white] = Color::ALL.map(|color| {
        let liberties =
            board.chains(color).filter(PointSet::has_several).map(|c| board.liberties(c));
        liberties.filter(|points| points.len() == 2).fold(PointSet::EMPTY, |all, two| all | two)
    });
    if !black.intersects(white) {
        return PointSet::EMPTY;
    }
    black & white & game.count().settled_sekis()
}

/// A tree for reading `moves`. The other legal moves are shelved, since a caller may yet restrict
/// the search to them.
fn tree(
    root: &Position,
    prediction: &Prediction,
    mut moves: Vec<Edge>,
    params: SearchParams,
) -> Tree {
    let read: Vec<Move> = moves.iter().map(|edge| edge.mv).collect();
    let rest = prediction.priors(params.policy_temperature).into_iter();
    let rest = rest.filter(|(mv, _)| !read.contains(mv));
    moves.extend(rest.map(|(mv, prior)| Edge::shelved(mv, prior)));
    Tree::new(root, prediction, moves, params)
}
