//! One game on its way from a file to its count.

use crate::cli::games::Place;
use crate::sgf::{self, Reader, Tree};
use crate::{ByColor, Count, Game, Outcome, PointSet};

pub(super) struct Record {
    pub(super) place: Place,
    pub(super) game: Game,
    pub(super) players: ByColor<Option<String>>,
    pub(super) warnings: Vec<String>,
    /// What the record says, which the count ignores.
    pub(super) result: Option<Outcome>,
    marked_dead: Option<PointSet>,
}

impl Record {
    pub(super) fn read(
        place: Place,
        tree: &Tree,
        reader: &Reader,
        use_marks: bool,
    ) -> Result<Self, sgf::Error> {
        let end = tree.end();
        let replay = reader.replay(end)?;
        let mut warnings: Vec<_> = replay.warnings().iter().map(ToString::to_string).collect();
        let game = replay.into_game();
        let marked_dead = if use_marks { end.marked_dead(&game)? } else { None };
        if use_marks && marked_dead.is_none() {
            warnings.push(
                "the record has no territory marks; the dead stones were found automatically"
                    .into(),
            );
        }
        let players = ByColor { black: tree.info("PB"), white: tree.info("PW") };
        Ok(Self { place, game, players, warnings, result: tree.result(), marked_dead })
    }

    /// What ended the game in place of a count, by the record's word.
    pub(super) fn ended_by(&self) -> Option<&'static str> {
        match self.result? {
            Outcome::Resignation { .. } => Some("resignation"),
            Outcome::Timeout { .. } => Some("time"),
            Outcome::Forfeit { .. } => Some("forfeit"),
            _ => None,
        }
    }

    pub(super) fn count(self) -> Result<(Self, Count), String> {
        let count = match self.marked_dead {
            Some(dead) => self
                .game
                .count_with_dead(dead)
                .map_err(|cause| format!("{}: {cause}", self.place))?,
            None => self.game.count(),
        };
        Ok((self, count))
    }
}
