//! Sessions in files.

use std::path::Path;

use super::{Session, VerifyError};
use crate::files;
use crate::json::SaveError;
use crate::player::Cancel;

impl Session {
    /// Writes the session to `path` as [JSON](Self::to_json), atomically: whenever the process or
    /// the machine stops, the file holds the old session or the new one.
    ///
    /// It replaces an earlier session or an empty file, and nothing else. A symbolic link is
    /// followed, and the file keeps its permissions.
    ///
    /// # Errors
    /// The file system refuses, or the file is damaged, newer or not a session.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<(), SaveError> {
        files::save(path.as_ref(), &self.to_json(), &|old| Self::load(old).map(drop))
    }

    /// Opens the session saved at `path`, as [`from_json`](Self::from_json) does.
    ///
    /// # Errors
    /// The file cannot be read, or is damaged, too large, newer or not a session.
    pub fn load(path: impl AsRef<Path>) -> Result<Self, SaveError> {
        Self::from_json(files::read(path.as_ref(), Self::MAX_JSON_BYTES)?)
    }

    /// Opens the session saved at `path`, as [`verify_json`](Self::verify_json) does.
    ///
    /// # Errors
    /// The file cannot be read, or does not verify.
    pub fn verify_file(path: impl AsRef<Path>) -> Result<Self, VerifyError> {
        Self::try_verify_file(path, &Cancel::new())
    }

    /// Like [`verify_file`](Self::verify_file), but another thread can stop it.
    ///
    /// # Errors
    /// As for that, or [`VerifyError::Cancelled`].
    pub fn try_verify_file(path: impl AsRef<Path>, cancel: &Cancel) -> Result<Self, VerifyError> {
        Self::try_verify_json(files::read(path.as_ref(), Self::MAX_JSON_BYTES)?, cancel)
    }
}
