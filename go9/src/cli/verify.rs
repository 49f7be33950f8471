//! `go9 verify`.

use std::io::{self, Write};
use std::path::PathBuf;

use serde_json::json;

use super::failure::Failure;
use crate::Session;

#[derive(clap::Args)]
pub(super) struct Args {
    /// A session saved by `go9 play --save`
    file: PathBuf,
    /// Print `points`, `result` and `undos` as JSON
    #[arg(long)]
    json: bool,
}

pub(super) fn run(args: Args) -> Result<(), Failure> {
    let session = Session::verify_file(&args.file)
        .map_err(|cause| Failure::at(args.file.display(), cause))?;
    let (strength, undos) = (session.settings().strength(), session.undos());
    let mut out = io::stdout().lock();
    if args.json {
        let report = json!({
            "points": session.points(),
            "result": session.result(),
            "undos": undos,
            "finished": session.is_over(),
            "level": session.settings().level(),
            "strength": strength,
            "daily": session.date(),
        });
        return Ok(writeln!(out, "{report}")?);
    }
    match session.date() {
        Some(date) => writeln!(out, "Verified: the Daily of {date}")?,
        None => writeln!(out, "Verified: a game against the {strength} computer")?,
    }
    match session.result().zip(session.points()) {
        Some((result, points)) => writeln!(out, "result: {result}\npoints: {points}")?,
        None => writeln!(out, "The game is not over, so it has no result or points yet.")?,
    }
    Ok(writeln!(out, "undos: {undos}")?)
}
