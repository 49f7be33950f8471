//! Reading the recorded games that positions start from.

use std::error::Error;
use std::fs;
use std::path::Path;

use go9::Game;
use go9_benches::records::Row;

/// The games of a `.jsonl.gz` file, or of every SGF file in and below a folder.
pub fn read(path: &Path) -> Result<Vec<Game>, Box<dyn Error>> {
    if path.is_dir() {
        return sgf_folder(path);
    }
    let game = |(row, line): (Row, usize)| {
        Ok(row.game().map_err(|error| format!("line {line}: {error}"))?)
    };
    go9_benches::records::read(path)?.into_iter().zip(1..).map(game).collect()
}

fn sgf_folder(folder: &Path) -> Result<Vec<Game>, Box<dyn Error>> {
    let mut entries = fs::read_dir(folder)?.collect::<Result<Vec<_>, _>>()?;
    entries.sort_by_key(fs::DirEntry::path);
    let mut games = Vec::new();
    for entry in entries {
        let path = entry.path();
        if entry.file_type()?.is_dir() {
            games.extend(sgf_folder(&path)?);
        } else if path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("sgf")) {
            match Game::from_sgf(fs::read(&path)?) {
                Ok(game) => games.push(game),
                Err(error) => eprintln!("skipped {}: {error}", path.display()),
            }
        }
    }
    Ok(games)
}
