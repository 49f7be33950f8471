//! The public games, one a line in gzipped JSON.

use std::fs::File;
use std::io::{BufRead, BufReader};
use std::path::Path;

use go9::{Board, Game, Komi, Outcome, PointSet, Rules, Setup, Size};
use serde::Deserialize;

use crate::Result;

/// A game that both players passed out of, and that was won or drawn on points.
pub struct Record {
    /// Its name in the file.
    pub id: String,
    /// The game, played to its end.
    pub game: Game,
    /// The result on record.
    pub result: Outcome,
    /// The labelled dead stones, if the file has labels.
    pub dead: Option<PointSet>,
}

#[derive(Deserialize)]
struct Row {
    id: String,
    source: String,
    size: usize,
    rules: Rules,
    komi: f64,
    handicap: usize,
    black: String,
    white: String,
    moves: String,
    result: String,
    dead: Option<String>,
}

/// The counted games of the data set `name`, or `None` if the public data is not here.
///
/// # Errors
/// The file is damaged, or it is missing and the variable `CI` is set.
pub fn load(name: &str) -> Result<Option<Vec<Record>>> {
    let folder = std::env::var_os("GO9_TEST_DATA").unwrap_or_else(|| "../shared/data".into());
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let path = root.join(folder).join(format!("{name}.jsonl.gz"));
    if !path.exists() && std::env::var_os("CI").is_none() {
        return Ok(None);
    }
    let file = File::open(&path).map_err(|error| format!("{}: {error}", path.display()))?;
    let mut records = Vec::new();
    for (index, line) in BufReader::new(flate2::read::GzDecoder::new(file)).lines().enumerate() {
        let parsed = line.map_err(Into::into).and_then(|line| record(serde_json::from_str(&line)?));
        records
            .extend(parsed.map_err(|error| format!("{}:{}: {error}", path.display(), index + 1))?);
    }
    Ok(Some(records))
}

fn record(row: Row) -> Result<Option<Record>> {
    // A few games were played with a komi such as 0.99.
    let Ok(komi) = Komi::new(row.komi) else { return Ok(None) };
    let board =
        Board::from_stones(Size::square(row.size)?, row.black.parse()?, row.white.parse()?)?;
    let setup = Setup::new().with_board(board).with_rules(row.rules).with_komi(komi);
    let mut game = Game::new(setup.with_handicap(row.handicap))?;
    for turn in row.moves.split_whitespace() {
        let (color, mv) = turn.split_once(':').ok_or("a move has no colour")?;
        game.force(color.parse()?, mv.parse()?)?;
    }
    let dead = row.dead.map(|dead| dead.parse()).transpose()?;
    Ok(match row.result.parse() {
        // CGOS counts the board as it stands, whatever its records call the rules.
        Ok(result @ (Outcome::Win { .. } | Outcome::Draw))
            if game.is_over() && row.source != "cgos" =>
        {
            Some(Record { id: row.id, game, result, dead })
        }
        _ => None,
    })
}
