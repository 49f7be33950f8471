//! The entries, in SQLite.

use std::error::Error;
use std::path::Path;

use go9::{Date, Score};
use rusqlite::{Connection, Result, TransactionBehavior, params};
use serde::Serialize;

use crate::entry::Entry;

// As set in schema.sql.
const APPLICATION_ID: i32 = i32::from_be_bytes(*b"go9l");
const SCHEMA_VERSION: i32 = 1;

/// How many of a day's players are listed.
const LISTED: u32 = 100;

pub struct Store(Connection);

/// A player's place. Equal points share a rank.
#[derive(Serialize)]
pub struct Standing {
    rank: u32,
    nickname: String,
    points: Score,
    result: String,
}

#[derive(Serialize)]
pub struct Ranking {
    date: Date,
    players: u32,
    entries: Vec<Standing>,
}

/// What became of an entry.
pub enum Added {
    Ranked(Standing),
    /// The player already has these points, which are at least as many.
    NotBetterThan(Score),
}

impl Store {
    /// Opens or creates the database. One that is newer, or not ours, is left untouched.
    pub fn open(path: &Path) -> Result<Self, Box<dyn Error>> {
        let mut connection = Connection::open(path)?;
        let creation = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
        let number = |sql| creation.query_row(sql, [], |row| row.get::<_, i32>(0));
        let tables = number("SELECT count(*) FROM sqlite_schema")?;
        match (number("PRAGMA application_id")?, number("PRAGMA user_version")?) {
            (0, 0) if tables == 0 => creation.execute_batch(include_str!("schema.sql"))?,
            (APPLICATION_ID, SCHEMA_VERSION) => {}
            (APPLICATION_ID, found) => {
                Err(format!(
                    "schema version {found}, but this server reads {SCHEMA_VERSION}: upgrade"
                ))?;
            }
            _ => Err("not a go9 leaderboard's database")?,
        }
        creation.commit()?;
        // FULL syncs each commit, so an acknowledged entry survives a power cut too.
        connection.execute_batch("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL")?;
        Ok(Self(connection))
    }

    /// Keeps `entry` if it is its player's best of the day.
    pub fn add(&mut self, entry: &Entry) -> Result<Added> {
        let (day, player) = (entry.day.to_string(), entry.nickname.player());
        let (nickname, result) = (entry.nickname.as_str().to_owned(), entry.result.to_string());
        let (points, session) = (entry.points, entry.session.to_json());
        let changed = self.0.execute(
            "INSERT INTO entries VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7)
             ON CONFLICT DO UPDATE
             SET nickname = ?3, half_points = ?4, result = ?5, submitted = ?6, session = ?7
             WHERE ?4 > half_points",
            params![day, player, nickname, points.half_points(), result, entry.submitted, session],
        )?;
        if changed == 0 {
            let sql = "SELECT half_points FROM entries WHERE day = ? AND player = ?";
            let best = self.0.query_row(sql, [day, player], |row| row.get(0))?;
            return Ok(Added::NotBetterThan(Score::from_half_points(best)));
        }
        let sql = "SELECT count(*) + 1 FROM entries WHERE day = ? AND half_points > ?";
        let rank = self.0.query_row(sql, params![day, points.half_points()], |row| row.get(0))?;
        Ok(Added::Ranked(Standing { rank, nickname, points, result }))
    }

    pub fn ranking(&self, date: Date) -> Result<Ranking> {
        let day = date.to_string();
        let mut best = self.0.prepare(
            "SELECT rank() OVER (ORDER BY half_points DESC), nickname, half_points, result
             FROM (SELECT rowid AS id, nickname, half_points, result, submitted FROM entries
                   WHERE day = ? ORDER BY half_points DESC, submitted, id LIMIT ?)
             ORDER BY half_points DESC, submitted, id",
        )?;
        let entries = best.query_map(params![day, LISTED], |row| {
            let points = Score::from_half_points(row.get(2)?);
            Ok(Standing { rank: row.get(0)?, nickname: row.get(1)?, points, result: row.get(3)? })
        })?;
        let entries = entries.collect::<Result<_>>()?;
        let sql = "SELECT count(*) FROM entries WHERE day = ?";
        Ok(Ranking { date, entries, players: self.0.query_row(sql, [day], |row| row.get(0))? })
    }
}
