//! The folder that `--out` names.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::failure::Failure;
use super::games::Place;
use crate::files::new_draft;

pub(super) struct OutputFolder {
    path: PathBuf,
    saved: usize,
}

impl OutputFolder {
    pub(super) fn create(path: &Path) -> Result<Self, Failure> {
        fs::create_dir_all(path).map_err(|cause| Failure::at(path.display(), cause))?;
        Ok(Self { path: path.to_owned(), saved: 0 })
    }

    /// Writes a new file that is named after a game, and returns its path. No file is replaced: a
    /// taken name gets a number. The file appears whole or not at all.
    pub(super) fn save(
        &mut self,
        place: &Place,
        extension: &str,
        text: &str,
    ) -> Result<String, Failure> {
        self.saved += 1;
        let (stem, mut path) = (place.stem(), PathBuf::new());
        // Starting from the file's place in the run keeps many games of one name from colliding.
        let copies = (self.saved..).map(|copy| format!("{stem}.{copy}.{extension}"));
        let mut names = [format!("{stem}.{extension}")].into_iter().chain(copies);
        let saved = new_draft(&self.path).and_then(|(draft, mut file)| {
            let written = file.write_all(text.as_bytes());
            drop(file);
            let mut publish = || loop {
                path = self.path.join(names.next().unwrap_or_default());
                // Renaming would replace a file, so the name is claimed first.
                match File::create_new(&path).map(drop) {
                    Err(cause) if cause.kind() == io::ErrorKind::AlreadyExists => {}
                    Err(cause) => return Err(cause),
                    Ok(()) => {
                        return fs::rename(&draft, &path)
                            .inspect_err(|_| _ = fs::remove_file(&path));
                    }
                }
            };
            written.and_then(|()| publish()).inspect_err(|_| _ = fs::remove_file(&draft))
        });
        let wanted = self.path.join(format!("{stem}.{extension}"));
        saved.map_err(|cause| Failure::at(wanted.display(), cause))?;
        Ok(path.to_string_lossy().into_owned())
    }
}
