//! The entries, in SQLite. Another engine revision is another opponent, so each has its own ranking.

use std::error::Error;
use std::path::Path;

use go9::{Date, ENGINE_REVISION, Score};
use rusqlite::{Connection, OptionalExtension, Result, Row, TransactionBehavior, params};
use serde::Serialize;

use crate::entry::Entry;
use crate::nickname::Nickname;

const SCHEMA: &str = include_str!("schema.sql");
// As set in schema.sql.
const APPLICATION_ID: i32 = i32::from_be_bytes(*b"go9l");
const SCHEMA_VERSION: i32 = 2;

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
    engine_revision: u32,
    /// All that have entries on this day.
    engine_revisions: Vec<u32>,
    players: u32,
    entries: Vec<Standing>,
    /// The player who was asked about, listed or not.
    own: Option<Standing>,
}

/// What became of an entry.
pub enum Added {
    Ranked(Standing),
    /// The player already has these points, which are at least as many.
    NotBetterThan(Score),
}

impl Store {
    /// Opens, creates or migrates the database. One that is newer, or not ours, is left untouched.
    pub fn open(path: &Path) -> Result<Self, Box<dyn Error>> {
        let mut connection = Connection::open(path)?;
        let creation = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
        let number = |sql| creation.query_row(sql, [], |row| row.get::<_, i32>(0));
        let tables = number("SELECT count(*) FROM sqlite_schema")?;
        match (number("PRAGMA application_id")?, number("PRAGMA user_version")?) {
            (0, 0) if tables == 0 => creation.execute_batch(SCHEMA)?,
            (APPLICATION_ID, 1) => migrate_version_1(&creation)?,
            (APPLICATION_ID, SCHEMA_VERSION) => {}
            (APPLICATION_ID, found) => {
                Err(format!(
                    "schema version {found}, but this server reads 1 to {SCHEMA_VERSION}: upgrade"
                ))?;
            }
            _ => Err("not a go9 leaderboard's database")?,
        }
        creation.commit()?;
        // FULL syncs each commit, so an acknowledged entry survives a power cut too.
        connection.execute_batch("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL")?;
        Ok(Self(connection))
    }

    /// Keeps `entry`, which this engine has verified, if it is its player's best of the day.
    pub fn add(&mut self, entry: &Entry) -> Result<Added> {
        let (day, nickname) = (entry.day.to_string(), &entry.nickname);
        let changed = self.0.execute(
            "INSERT INTO entries VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8)
             ON CONFLICT DO UPDATE
             SET nickname = ?4, half_points = ?5, result = ?6, submitted = ?7, session = ?8
             WHERE ?5 > half_points",
            params![
                day,
                ENGINE_REVISION,
                nickname.player(),
                nickname.as_str(),
                entry.points.half_points(),
                entry.result.to_string(),
                entry.submitted,
                entry.session.to_json(),
            ],
        )?;
        let best = self.standing(&day, ENGINE_REVISION, nickname)?;
        Ok(if changed == 0 { Added::NotBetterThan(best.points) } else { Added::Ranked(best) })
    }

    /// The ranking under `revision`. Without one, it is this engine's, unless only others have
    /// entries: then it is the latest of those.
    pub fn ranking(
        &self,
        date: Date,
        revision: Option<u32>,
        asked: Option<&Nickname>,
    ) -> Result<Ranking> {
        let day = date.to_string();
        let sql = "SELECT DISTINCT engine_revision FROM entries WHERE day = ? ORDER BY 1";
        let engine_revisions: Vec<u32> =
            self.0.prepare(sql)?.query_map([&day], |row| row.get(0))?.collect::<Result<_>>()?;
        let other =
            engine_revisions.last().filter(|_| !engine_revisions.contains(&ENGINE_REVISION));
        let engine_revision = revision.or(other.copied()).unwrap_or(ENGINE_REVISION);

        let mut best = self.0.prepare(
            "SELECT rank() OVER (ORDER BY half_points DESC), nickname, half_points, result
             FROM (SELECT rowid AS id, nickname, half_points, result, submitted FROM entries
                   WHERE day = ? AND engine_revision = ?
                   ORDER BY half_points DESC, submitted, id LIMIT ?)
             ORDER BY half_points DESC, submitted, id",
        )?;
        let entries = best.query_map(params![day, engine_revision, LISTED], Standing::from_row)?;
        let entries = entries.collect::<Result<_>>()?;
        let sql = "SELECT count(*) FROM entries WHERE day = ? AND engine_revision = ?";
        let players = self.0.query_row(sql, params![day, engine_revision], |row| row.get(0))?;
        let own = match asked {
            Some(nickname) => self.standing(&day, engine_revision, nickname).optional()?,
            None => None,
        };
        Ok(Ranking { date, engine_revision, engine_revisions, players, entries, own })
    }

    fn standing(&self, day: &str, revision: u32, nickname: &Nickname) -> Result<Standing> {
        self.0.query_row(
            "SELECT (SELECT count(*) + 1 FROM entries
                     WHERE day = ?1 AND engine_revision = ?2 AND half_points > own.half_points),
                    nickname, half_points, result
             FROM entries AS own WHERE day = ?1 AND engine_revision = ?2 AND player = ?3",
            params![day, revision, nickname.player()],
            Standing::from_row,
        )
    }
}

impl Standing {
    fn from_row(row: &Row<'_>) -> Result<Self> {
        let points = Score::from_half_points(row.get(2)?);
        Ok(Self { rank: row.get(0)?, nickname: row.get(1)?, points, result: row.get(3)? })
    }
}

/// Version 1 had no revisions. Its players stay as they were told apart, so that none is lost, and
/// so do its row numbers, which order ties.
fn migrate_version_1(database: &Connection) -> Result<()> {
    database.execute_batch("DROP INDEX ranking; ALTER TABLE entries RENAME TO version_1")?;
    database.execute_batch(SCHEMA)?;
    database.execute_batch(
        "INSERT INTO entries
             (rowid, day, engine_revision, player, nickname, half_points, result, submitted, session)
         SELECT rowid, day,
                coalesce(iif(json_valid(session), session ->> 'engine_revision', NULL), 1),
                player, nickname, half_points, result, submitted, session
         FROM version_1;
         DROP TABLE version_1",
    )
}
