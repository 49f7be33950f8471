//! Reading the recorded games that positions start from.

use std::error::Error;
use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::path::Path;

use flate2::read::GzDecoder;
use go9::{Board, Game, Komi, Rules, Setup, Size};
use serde::Deserialize;

/// The games of a `.jsonl.gz` file, or of every SGF file in and below a folder.
pub fn read(path: &Path) -> Result<Vec<Game>, Box<dyn Error>> {
    if path.is_dir() {
        return sgf_folder(path);
    }
    let lines = BufReader::new(GzDecoder::new(File::open(path)?)).lines();
    let game = |line: String| serde_json::from_str::<Row>(&line)?.game();
    (lines.zip(1..))
        .map(|(line, number)| Ok(game(line?).map_err(|error| format!("line {number}: {error}"))?))
        .collect()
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

#[derive(Deserialize)]
struct Row {
    size: usize,
    rules: Rules,
    komi: f64,
    handicap: usize,
    black: String,
    white: String,
    moves: String,
}

impl Row {
    fn game(&self) -> Result<Game, Box<dyn Error>> {
        let size = Size::square(self.size)?;
        let board = Board::from_stones(size, self.black.parse()?, self.white.parse()?)?;
        let komi = Komi::new((2.0 * self.komi).round() / 2.0)?;
        let setup = Setup::new().with_board(board).with_rules(self.rules).with_komi(komi);
        let mut game = Game::new(setup.with_handicap(self.handicap))?;
        for turn in self.moves.split_whitespace() {
            let (color, mv) = turn.split_once(':').ok_or("a move should read like B:E5")?;
            game.force(color.parse()?, mv.parse()?)?;
        }
        Ok(game)
    }
}
