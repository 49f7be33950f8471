//! Telling a player's rank from their moves.

use serde::{Deserialize, Serialize};

use crate::board::{Color, Symmetry};
use crate::game::{Game, Step};
use crate::math::{ln, softmax};
use crate::network::{Network, RankRunner, Runner};
use crate::player::Rank;
use crate::simd::Simd;

/// The ranks, counted from 30 kyu, for which each move's chance is worked out. Between them the
/// evidence runs straight.
const PROBED_RANKS: [u8; 9] = [0, 6, 12, 15, 18, 21, 24, 29, 34];

/// The least chance that a move is given, so that one slip of the mouse does not decide.
const SLIP: f64 = 0.0005;

/// A player's moves share their habits, so however many there are, they tell only as much as so
/// many independent ones would. Chosen so that the true rank lies within the uncertainty two times
/// in three, in `benches/src/bin/ranks`.
const MOST_INDEPENDENT_MOVES: f64 = 100.0;

/// A player's likely rank. [`estimate_rank`] makes one.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct RankEstimate {
    rank: Rank,
    uncertainty: f64,
    moves: u32,
}

impl RankEstimate {
    /// The best guess.
    pub const fn rank(&self) -> Rank {
        self.rank
    }

    /// The standard deviation, in ranks. The true rank is this near about two times in three.
    pub const fn uncertainty(&self) -> f64 {
        self.uncertainty
    }

    /// How many moves it rests on.
    pub const fn moves(&self) -> u32 {
        self.moves
    }
}

/// Estimates a player's rank from their moves in some games, each with the colour that they had. It
/// is `None` if they made no move. Who won plays no part.
///
/// It was measured on 9x9, where a game takes about 40 ms and ten games give a fair estimate.
///
/// ```
/// use go9::{Color, Game, estimate_rank};
///
/// let mut game = Game::default();
/// for mv in ["E5", "C3", "G3"] {
///     game.play(mv.parse()?)?;
/// }
/// let estimate = estimate_rank([(&game, Color::Black)]).ok_or("Black has not moved")?;
/// println!("{}, give or take {:.0}", estimate.rank(), estimate.uncertainty());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn estimate_rank<'a>(
    games: impl IntoIterator<Item = (&'a Game, Color)>,
) -> Option<RankEstimate> {
    let (mut evidence, mut moves) = ([0.0; PROBED_RANKS.len()], 0);
    for (game, player) in games {
        let (mut game, mut runner) =
            (game.clone(), Runner::new(Network::embedded(), Simd::detect()));
        while let Some(step) = game.undo() {
            let Step::Move(color, mv) = step else { continue };
            if color != player || color != game.to_play() || game.check(mv).is_err() {
                continue;
            }
            let position = game.position();
            let evaluation = runner.evaluate(&position, Symmetry::from_bits(position.seed(0)));
            let mut ranks = RankRunner::new(&position, &evaluation, Some(&game));
            for (total, rank) in evidence.iter_mut().zip(PROBED_RANKS) {
                let policy = ranks.logits(rank).policy(position.moves(), 1.0);
                let played = policy.iter().find(|&&(other, _)| other == mv);
                *total += ln(SLIP + played.map_or(0.0, |&(_, chance)| chance));
            }
            moves += 1;
        }
    }
    (moves > 0).then(|| weigh(&evidence, moves))
}

/// The mean and the spread of the ranks, each weighted by its log-likelihood in `evidence`.
fn weigh(evidence: &[f64; PROBED_RANKS.len()], moves: u32) -> RankEstimate {
    let knots: Vec<_> = PROBED_RANKS.into_iter().zip(evidence.iter().copied()).collect();
    let steps = Rank::all().map(Rank::steps);
    let likelihoods =
        steps.map(|steps| (f64::from(steps), crate::math::interpolate(&knots, steps)));
    let chances = softmax(likelihoods, 1.0 + f64::from(moves) / MOST_INDEPENDENT_MOVES);
    let mean: f64 = chances.iter().map(|(steps, chance)| steps * chance).sum();
    let variance: f64 =
        chances.iter().map(|(steps, chance)| (steps - mean) * (steps - mean) * chance).sum();
    RankEstimate { rank: Rank::nearest(mean), uncertainty: variance.sqrt(), moves }
}
