use std::fmt;
use std::hash::{Hash, Hasher};

use super::{Cancel, Cancelled, Search, Strength};
use crate::board::Move;
use crate::game::Game;
use crate::network::{EvaluationCache, Network};
use crate::search::SearchParams;

/// The computer opponent. One can serve many games and threads.
///
/// Its answer depends only on its settings, the game's [`Position`](crate::Position) and the
/// [`ENGINE_REVISION`](crate::ENGINE_REVISION): never on the machine, a clock or the order of the
/// moves. Keep it from move to move all the same: it and its clones remember a few megabytes of what
/// their searches worked out, which makes the next search quicker.
///
/// ```
/// use go9::{Computer, Game, Level};
///
/// let computer = Computer::new(Level::Medium).with_seed(7);
/// let mut game = Game::default();
/// while !game.is_over() {
///     game.play(computer.choose(&game))?;
/// }
/// # Ok::<(), go9::IllegalMove>(())
/// ```
#[derive(Clone)]
pub struct Computer {
    strength: Strength,
    seed: u64,
    cleanup: bool,
    pub(super) params: SearchParams,
    pub(super) cache: EvaluationCache,
}

impl Computer {
    /// A computer of the given [`Level`](crate::Level) or [`Strength`], with seed 0.
    pub fn new(strength: impl Into<Strength>) -> Self {
        Self {
            strength: strength.into(),
            seed: 0,
            cleanup: false,
            params: SearchParams::default(),
            cache: EvaluationCache::new(Network::embedded()),
        }
    }

    /// Sets the seed. Different seeds give different games.
    #[must_use]
    pub fn with_seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Sets whether it captures every dead stone before it passes. Under rules that lift no stones
    /// it always does.
    #[must_use]
    pub fn with_cleanup(self, cleanup: bool) -> Self {
        Self { cleanup, ..self }
    }

    /// Sets the network that it searches with, in place of the embedded one.
    #[must_use]
    pub fn with_network(self, network: Network) -> Self {
        Self { cache: EvaluationCache::new(network), ..self }
    }

    /// Sets the search's constants, for a match that tunes them.
    #[cfg(feature = "cli")]
    pub(crate) fn with_search_params(self, params: SearchParams) -> Self {
        Self { params, ..self }
    }

    /// The network that it searches with.
    pub const fn network(&self) -> &Network {
        self.cache.network()
    }

    /// The same computer, with nothing remembered.
    #[cfg(feature = "gtp")]
    pub(crate) fn afresh(&self) -> Self {
        Self { cache: EvaluationCache::new(self.network().clone()), ..*self }
    }

    /// How well it plays.
    pub const fn strength(&self) -> Strength {
        self.strength
    }

    /// The seed.
    pub const fn seed(&self) -> u64 {
        self.seed
    }

    /// Whether it was asked to capture every dead stone before it passes.
    pub const fn cleanup(&self) -> bool {
        self.cleanup
    }

    /// Chooses a move for the side to move. A game that is over is taken as one in which the other
    /// side has just passed: [`resume`](Game::resume) it first to get a move for Play on.
    ///
    /// After the other side's pass it passes too if the count gives it the game. Otherwise it plays
    /// where something is undecided, and passes once every point is settled. It never resigns.
    pub fn choose(&self, game: &Game) -> Move {
        self.try_choose(game, &Cancel::new()).expect("nobody else has the flag")
    }

    /// Like [`choose`](Self::choose), but another thread can stop it.
    ///
    /// # Errors
    /// `cancel` was set before the search ended.
    pub fn try_choose(&self, game: &Game, cancel: &Cancel) -> Result<Move, Cancelled> {
        let mut search = self.search(game);
        let budget = self.strength.visits();
        search.run_while(cancel, |search| !search.is_decided_within(budget))?;
        Ok(search.choose())
    }

    /// Starts a search that the caller runs step by step, as under a clock or for live analysis.
    pub fn search(&self, game: &Game) -> Search {
        Search::new(self.clone(), game)
    }

    fn settings(&self) -> (Strength, u64, bool, &Network) {
        (self.strength, self.seed, self.cleanup, self.network())
    }
}

/// Computers are equal when they give the same answers, whatever they remember.
impl PartialEq for Computer {
    fn eq(&self, other: &Self) -> bool {
        self.settings() == other.settings() && self.params == other.params
    }
}

impl Eq for Computer {}

impl Hash for Computer {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.settings().hash(state);
    }
}

impl fmt::Debug for Computer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Computer")
            .field("strength", &self.strength)
            .field("seed", &self.seed)
            .field("cleanup", &self.cleanup)
            .field("network", self.network())
            .finish()
    }
}
