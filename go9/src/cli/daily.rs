//! `go9 daily`.

use std::io::{self, Write};
use std::time::{SystemTime, UNIX_EPOCH};

use super::failure::Failure;
use crate::draw::Picture;
use crate::{Daily, Date, Session};

#[derive(clap::Args)]
pub(super) struct Args {
    /// A date as YYYY-MM-DD [default: today in UTC]
    date: Option<Date>,
    /// Print `date`, `black` and `white` as JSON
    #[arg(long)]
    json: bool,
}

pub(super) fn run(args: Args) -> Result<(), Failure> {
    let date = args.date.map_or_else(today, Ok)?;
    let daily = Daily::new(date);
    let mut out = io::stdout().lock();
    if args.json {
        writeln!(out, "{}", serde_json::to_string(&daily)?)?;
    } else {
        writeln!(out, "The Daily of {date}: black {}, white {}\n", daily.black(), daily.white())?;
        writeln!(out, "{}", Picture::new(Session::daily(date).game()).to_text())?;
        writeln!(out, "Play it with: go9 play --daily {date}")?;
    }
    Ok(())
}

/// The date in UTC.
pub(super) fn today() -> Result<Date, Failure> {
    let seconds = SystemTime::now().duration_since(UNIX_EPOCH)?.as_secs();
    Ok(Date::from_unix_time(seconds.try_into()?)?)
}
