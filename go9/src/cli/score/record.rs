//! One game on its way from a file to its count.

use std::fmt;

use crate::sgf::{self, Reader, Tree};
use crate::{ByColor, Count, Game, PointSet};

/// Where a game comes from.
#[derive(Clone)]
pub(super) struct Place {
    pub(super) file: String,
    /// Its place in the file, from 1.
    pub(super) number: usize,
    pub(super) is_alone: bool,
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.file)?;
        if self.is_alone { Ok(()) } else { write!(f, " (game {})", self.number) }
    }
}

pub(super) struct Record {
    pub(super) place: Place,
    pub(super) game: Game,
    pub(super) players: ByColor<Option<String>>,
    pub(super) warnings: Vec<String>,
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
        Ok(Self { place, game, players, warnings, marked_dead })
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
