//! Sessions in files.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use super::{Session, VerifyError};
use crate::json::SaveError;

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
        let path = behind_links(path.as_ref());
        let permissions = match fs::metadata(&path) {
            Ok(old) => Some(check_replaceable(&path, old)?),
            Err(error) if error.kind() == io::ErrorKind::NotFound => None,
            Err(error) => return Err(error.into()),
        };
        Ok(replace(&path, self.to_json().as_bytes(), permissions)?)
    }

    /// Opens the session saved at `path`, as [`from_json`](Self::from_json) does.
    ///
    /// # Errors
    /// The file cannot be read, or is damaged, too large, newer or not a session.
    pub fn load(path: impl AsRef<Path>) -> Result<Self, SaveError> {
        Self::from_json(read(path.as_ref())?)
    }

    /// Opens the session saved at `path`, as [`verify_json`](Self::verify_json) does.
    ///
    /// # Errors
    /// The file cannot be read, or does not verify.
    pub fn verify_file(path: impl AsRef<Path>) -> Result<Self, VerifyError> {
        Self::verify_json(read(path.as_ref())?)
    }
}

/// Reads at most one byte more than a session may have.
fn read(path: &Path) -> Result<Vec<u8>, SaveError> {
    let mut bytes = Vec::new();
    File::open(path)?.take(Session::MAX_JSON_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Where `path` leads, even if nothing is there yet.
fn behind_links(path: &Path) -> PathBuf {
    let follow = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    // A loop of links is left for the system to report.
    std::iter::successors(Some(path.to_owned()), follow).take(64).last().unwrap_or_default()
}

fn check_replaceable(path: &Path, old: fs::Metadata) -> Result<fs::Permissions, SaveError> {
    if !old.is_file() {
        return Err(io::Error::new(io::ErrorKind::InvalidInput, "not an ordinary file").into());
    }
    if old.permissions().readonly() {
        return Err(io::Error::new(io::ErrorKind::PermissionDenied, "the file is read-only").into());
    }
    if old.len() > 0 {
        Session::load(path).map_err(|cause| SaveError::WouldOverwrite(Box::new(cause)))?;
    }
    Ok(old.permissions())
}

fn replace(path: &Path, bytes: &[u8], permissions: Option<fs::Permissions>) -> io::Result<()> {
    let folder = path.parent().filter(|p| !p.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let (name, mut draft) = new_draft(folder)?;
    let written = (permissions.map_or(Ok(()), |permissions| draft.set_permissions(permissions)))
        .and_then(|()| draft.write_all(bytes))
        .and_then(|()| draft.sync_all());
    drop(draft);
    written.and_then(|()| fs::rename(&name, path)).inspect_err(|_| _ = fs::remove_file(&name))?;
    // This makes the rename last too. Not every system can open a folder, and the file is whole anyway.
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}

/// A new file under the first free name. Random names, as `tempfile` makes them, would leave memory
/// on a C program's main thread that leak checkers report.
pub(crate) fn new_draft(folder: &Path) -> io::Result<(PathBuf, File)> {
    let mut number = 0_u64;
    loop {
        let name = folder.join(format!(".go9-{number}.tmp"));
        match File::create_new(&name) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => number += 1,
            created => return Ok((name, created?)),
        }
    }
}
