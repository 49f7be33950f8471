//! The files of a game: its save and its SGF record.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use super::contest::Contest;
use crate::cli::failure::Failure;
use crate::{Game, SaveError, Session};

/// The record's name unless `--sgf` gives one.
const USUAL_RECORD: &str = "go9-game.sgf";

/// The saved session or game of two players, if the file exists. `two_players` only decides which
/// of them a file that is neither has failed to be.
pub(super) fn load(path: &Path, two_players: bool) -> Result<Option<Contest>, Failure> {
    refuse_unless_ordinary(path)?;
    let cause = match Session::load(path) {
        Ok(session) => return Ok(Some(session.into())),
        Err(SaveError::Io(error)) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
        Err(SaveError::NotASession) => match Game::load(path) {
            Ok(game) => return Ok(Some(game.into())),
            Err(cause) if two_players => cause,
            Err(_) => SaveError::NotASession,
        },
        Err(cause) => cause,
    };
    Err(Failure::at(path.display(), format!("{cause} (the file is unchanged)")))
}

pub(super) fn save(path: &Path, contest: &Contest) -> Result<(), Failure> {
    let saved = contest.session().map_or_else(|| contest.game().save(path), |s| s.save(path));
    saved.map_err(|cause| Failure::at(path.display(), format!("cannot save: {cause}")))
}

/// Reading a pipe or a terminal would wait for ever, and neither could be saved to.
fn refuse_unless_ordinary(path: &Path) -> Result<(), Failure> {
    if path.metadata().is_ok_and(|found| !found.is_file()) {
        return Err(Failure::at(path.display(), "not an ordinary file"));
    }
    Ok(())
}

/// Where a game is exported. It replaces nothing but what it has written of the same game.
pub(super) struct RecordFile {
    wanted: PathBuf,
    /// The file and its text.
    written: Option<(PathBuf, String)>,
}

impl RecordFile {
    /// A place that cannot work is refused now, and not after the game.
    pub fn new(wanted: Option<&Path>) -> Result<Self, Failure> {
        if let Some(path) = wanted {
            refuse_unless_ordinary(path)?;
            if !Path::new(".").join(path).parent().is_some_and(Path::is_dir) {
                return Err(Failure::at(path.display(), "there is no such folder"));
            }
        }
        Ok(Self { wanted: wanted.unwrap_or(USUAL_RECORD.as_ref()).to_owned(), written: None })
    }

    pub fn start_another_game(&mut self) {
        self.written = None;
    }

    /// Writes `text` whole or not at all, and tells where.
    pub fn write(&mut self, text: String) -> Result<&Path, Failure> {
        let failure = |cause| Failure::at(self.wanted.display(), format!("cannot write: {cause}"));
        let is_untouched = |(path, text): &&(PathBuf, String)| {
            fs::read(path).is_ok_and(|now| now == text.as_bytes())
        };
        let own = self.written.as_ref().filter(is_untouched).map(|(path, _)| path.clone());
        let is_new = own.is_none();
        let path = own.map_or_else(|| self.claim_name(), Ok).map_err(failure)?;
        if let Err(cause) = crate::files::save(&path, &text, &|_| Ok(())) {
            if is_new {
                let _ = fs::remove_file(&path);
            }
            return Err(failure(cause));
        }
        Ok(&self.written.insert((path, text)).0)
    }

    /// Creates the first of `game.sgf`, `game.2.sgf` and so on that is free.
    fn claim_name(&self) -> Result<PathBuf, SaveError> {
        let extension = self.wanted.extension().unwrap_or("sgf".as_ref()).display();
        let (mut path, mut copy) = (self.wanted.clone(), 1_u64);
        while let Err(cause) = File::create_new(&path) {
            if cause.kind() != io::ErrorKind::AlreadyExists {
                return Err(cause.into());
            }
            copy += 1;
            path = self.wanted.with_extension(format!("{copy}.{extension}"));
        }
        Ok(path)
    }
}
