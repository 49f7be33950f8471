//! The server as a process, on a port of loopback that the system picks.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc;
use std::time::{SystemTime, UNIX_EPOCH};

use go9::{Date, Level, Move, Session};
use rusqlite::Connection;
use serde_json::{Value, json};

const UNLIMITED: &[&str] = &["--rate", "100000"];

struct Server {
    process: Child,
    address: String,
}

fn command(folder: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_go9-leaderboard"));
    command.current_dir(folder).args(["--listen", "127.0.0.1:0"]);
    command
}

impl Server {
    fn start(folder: impl AsRef<Path>, args: &[&str]) -> Self {
        let mut command = command(folder.as_ref());
        let mut process =
            command.args(args).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let mut line = String::new();
        BufReader::new(process.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
        Self {
            process,
            address: line.split('/').nth(2).expect("the server did not start").to_owned(),
        }
    }

    fn submit(&self, nickname: &str, session: &Value) -> (u16, Value) {
        submit(&self.address, nickname, session).unwrap()
    }

    /// The day's ranking, as in `"1 Ada"`.
    fn ranking(&self, day: &str) -> Vec<String> {
        let (_, ranking) =
            request(&self.address, &format!("GET /api/rankings/{day}"), "", "").unwrap();
        let row =
            |entry: &Value| format!("{} {}", entry["rank"], entry["nickname"].as_str().unwrap());
        ranking["entries"].as_array().unwrap().iter().map(row).collect()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }
}

/// The status and the body, unless the server goes away first.
fn request(address: &str, line: &str, headers: &str, body: &str) -> Option<(u16, Value)> {
    let mut stream = TcpStream::connect(address).ok()?;
    let text = format!("{line} HTTP/1.0\r\n{headers}Content-Length: {}\r\n\r\n{body}", body.len());
    stream.write_all(text.as_bytes()).ok()?;
    let mut reply = Vec::new();
    // A server that refuses before reading everything may reset the connection after its reply.
    let _ = stream.read_to_end(&mut reply);
    let (head, body) = str::from_utf8(&reply).ok()?.split_once("\r\n\r\n")?;
    Some((head.split(' ').nth(1)?.parse().ok()?, body.parse().ok()?))
}

fn submit(address: &str, nickname: &str, session: &Value) -> Option<(u16, Value)> {
    let body = json!({ "nickname": nickname, "session": session });
    request(address, "POST /api/entries", "", &body.to_string())
}

fn day(from_today: i64) -> Date {
    let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap().as_secs().cast_signed();
    Date::from_unix_time(now + from_today * 86_400).unwrap()
}

fn resigned(mut session: Session) -> Value {
    session.resign().unwrap();
    json!(session)
}

/// A Daily in which the person copies the medium computer, and so holds some points.
fn played(date: Date) -> Value {
    let mut session = Session::daily(date);
    for seed in 0.. {
        while !session.is_over() {
            session
                .play(go9::Computer::new(Level::Medium).with_seed(seed).choose(session.game()))
                .unwrap();
        }
        if session.points() > Some(go9::Score::ZERO) {
            break;
        }
        session = Session::daily(date);
    }
    json!(session)
}

#[track_caller]
fn assert_refused((status, body): (u16, Value), expected: u16, cause: &str) {
    assert!(
        status == expected && body["error"].as_str().unwrap().contains(cause),
        "{status} {body}"
    );
}

#[test]
fn each_player_is_ranked_by_their_best_game() {
    let (folder, today) = (tempfile::tempdir().unwrap(), day(0));
    let server = Server::start(&folder, UNLIMITED);
    let (poor, good) = (resigned(Session::daily(today)), played(today));
    for nickname in ["Zoé", "<b>x');--", "碁"] {
        assert_eq!(server.submit(nickname, &poor).0, 201);
    }
    assert_refused(server.submit("Zoé", &poor), 409, "already has 0 points");
    let standing =
        json!({"rank": 1, "nickname": "ZOÉ", "points": good["points"], "result": good["result"]});
    assert_eq!(server.submit(" ZOE\u{301} ", &good), (201, standing));
    assert_refused(server.submit("zoé", &good), 409, "only its best game counts");
    assert_refused(server.submit("zoé", &poor), 409, "only its best game counts");
    assert_eq!(server.ranking(&today.to_string()), ["1 ZOÉ", "2 <b>x');--", "2 碁"]);
    assert!(server.ranking(&day(-5).to_string()).is_empty());
}

#[test]
fn forged_and_oversized_submissions_are_refused_with_the_reason() {
    let (folder, today) = (tempfile::tempdir().unwrap(), day(0));
    let server = Server::start(&folder, UNLIMITED);
    let honest = resigned(Session::daily(today));
    let with = |edits: &[(&str, Value)]| {
        let mut session = honest.clone();
        for (pointer, value) in edits {
            *session.pointer_mut(pointer).unwrap() = value.clone();
        }
        session
    };
    let (pass, undo) = (json!({"person": "pass"}), json!({"person": "undo"}));
    let many = [pass, undo].into_iter().cycle().take(1000).chain([json!({"person": "resign"})]);
    let mut answered = Session::daily(today);
    let answer = answered.play("A1".parse().unwrap()).unwrap();
    let other = if answer == Some(Move::Pass) { "J9" } else { "pass" };
    let false_answer = json!([{"person": "A1"}, {"computer": other}, {"person": "resign"}]);

    for (session, cause) in [
        (with(&[("/points", json!(181))]), "points: the record has 181"),
        (with(&[("/events", false_answer)]), "does not verify: event 2"),
        (with(&[("/settings/level", json!("easy"))]), "against the medium computer"),
        (with(&[("/engine_revision", json!(0))]), "engine revision 0"),
        (with(&[("/events", many.collect()), ("/undos", json!(500))]), "at most 1000 moves"),
        (resigned(Session::new(Level::Easy).unwrap()), "only Daily games"),
        (resigned(Session::daily(day(-2))), "is not open"),
        (resigned(Session::daily(day(2))), "is not open"),
        (json!(answered), "not over yet"),
        (json!("text"), "not a saved go9 session"),
    ] {
        assert_refused(server.submit("Eve", &session), 422, cause);
    }
    for nickname in
        ["", "  ", "\u{301}", "\u{3164}", "a\0", "a\u{202e}b", "a\u{200b}", &"x".repeat(25)]
    {
        assert_refused(server.submit(nickname, &honest), 422, "a nickname");
    }
    assert_refused(server.submit(&"x".repeat(66_000), &honest), 413, "at most 64 KiB");
    assert_refused(
        request(&server.address, "POST /api/entries", "", "{").unwrap(),
        400,
        "send JSON",
    );
    assert_refused(
        request(&server.address, "GET /api/rankings/soon", "", "").unwrap(),
        400,
        "YYYY-MM-DD",
    );
    assert!(server.ranking(&today.to_string()).is_empty());
}

#[test]
fn the_rate_is_limited_and_only_a_proxy_can_name_the_client() {
    for (args, expected) in [
        (&["--rate", "1"][..], [400, 429, 429]),
        (&["--rate", "1", "--behind-proxy"], [400, 429, 400]),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let server = Server::start(&folder, args);
        let statuses = ["192.0.2.1", "192.0.2.9, 192.0.2.1", "192.0.2.2"].map(|clients| {
            let header = format!("X-Forwarded-For: {clients}\r\n");
            request(&server.address, "POST /api/entries", &header, "").unwrap().0
        });
        assert_eq!(statuses, expected);
    }
}

#[test]
fn no_accepted_entry_is_lost_when_the_server_is_killed_under_load() {
    let (folder, today) = (tempfile::tempdir().unwrap(), day(0));
    let session = resigned(Session::daily(today));
    let mut accepted = Vec::new();
    for round in 0..10 {
        let server = Server::start(&folder, UNLIMITED);
        let (address, (sender, receiver)) = (server.address.clone(), mpsc::channel());
        std::thread::scope(|scope| {
            for client in 0..8 {
                let (sender, address, session) = (sender.clone(), &address, &session);
                scope.spawn(move || {
                    for nickname in (0..200).map(|number| format!("{round}-{client}-{number}")) {
                        let Some((status, _)) = submit(address, &nickname, session) else { break };
                        assert_eq!(status, 201);
                        sender.send(nickname).unwrap();
                    }
                });
            }
            drop(sender);
            accepted.extend(receiver.iter().take(30 + round));
            drop(server);
        });
        accepted.extend(receiver);
    }
    assert!(accepted.len() >= 300);
    let server = Server::start(&folder, UNLIMITED);
    for nickname in accepted {
        assert_refused(server.submit(&nickname, &session), 409, "already has");
    }
}

#[test]
fn version_1_opens_and_other_databases_are_left_alone() {
    let version_1 = include_str!("leaderboard-v1.sql");
    let folder_with = |sql: &str| {
        let folder = tempfile::tempdir().unwrap();
        Connection::open(folder.path().join("leaderboard.sqlite"))
            .unwrap()
            .execute_batch(sql)
            .unwrap();
        folder
    };
    let folder = folder_with(version_1);
    assert_eq!(Server::start(&folder, &[]).ranking("2026-01-01"), ["1 Ada"]);

    for (sql, cause) in [
        (format!("{version_1} PRAGMA user_version = 99;"), "schema version 99"),
        ("CREATE TABLE recipes (name)".to_owned(), "not a go9 leaderboard"),
    ] {
        let folder = folder_with(&sql);
        let bytes = || std::fs::read(folder.path().join("leaderboard.sqlite")).unwrap();
        let (before, output) = (bytes(), command(folder.path()).output().unwrap());
        assert!(
            !output.status.success() && str::from_utf8(&output.stderr).unwrap().contains(cause)
        );
        assert!(bytes() == before);
    }
}
