//! Making an [`Analysis`] from a search.

use super::{Analysis, Candidate};
use crate::game::Game;
use crate::player::{Cancel, Cancelled, Computer, Search};
use crate::search::Edge;

/// An unvisited move with a lower prior than this is not a candidate.
const LEAST_LISTED_PRIOR: f32 = 0.01;

impl Computer {
    /// Judges the position with all of the strength's visits. Mistakes and ranks play no part in it.
    pub fn analyze(&self, game: &Game) -> Analysis {
        let mut search = self.at_its_best().search(game);
        search.run(self.strength().visits().saturating_sub(search.visits()));
        search.analysis()
    }

    /// Like [`analyze`](Self::analyze), but another thread can stop it.
    ///
    /// # Errors
    /// `cancel` was set before the search ended.
    pub fn try_analyze(&self, game: &Game, cancel: &Cancel) -> Result<Analysis, Cancelled> {
        let mut search = self.at_its_best().search(game);
        search.run_while(cancel, |search| search.visits() < self.strength().visits())?;
        Ok(search.analysis())
    }
}

impl Search {
    /// What the search has found so far.
    pub fn analysis(&self) -> Analysis {
        let (tree, value) = (&self.tree, self.tree.value());
        let candidate = |edge: &Edge| {
            let value = tree.value_of(edge).unwrap_or(value);
            Candidate {
                mv: edge.mv,
                visits: edge.visits,
                win_rate: value.win_rate(),
                score_lead: value.score,
                prior: edge.prior.into(),
                line: tree.principal_variation(edge),
            }
        };
        let listed = |&(place, edge): &(usize, &Edge)| {
            place == 0 || edge.visits > 0 || edge.prior >= LEAST_LISTED_PRIOR
        };
        let ranked = tree.ranked().into_iter().enumerate();
        Analysis {
            size: self.root.board.size(),
            to_play: self.root.to_play,
            visits: self.visits(),
            win_rate: value.win_rate(),
            score_lead: value.score,
            ownership: tree.ownership(),
            candidates: ranked.filter(listed).map(|(_, edge)| candidate(edge)).collect(),
        }
    }
}
