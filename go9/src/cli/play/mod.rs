//! `go9 play`: a session on a full-screen board, or line by line when input or output is piped.

mod board;
mod layout;
mod lines;
mod panel;
mod terminal;
mod words;

use std::io::{self, IsTerminal};
use std::path::PathBuf;

pub(super) use lines::diagram;

use super::daily::today;
use super::engine::EngineArgs;
use super::failure::Failure;
use crate::{
    Color, Computer, Date, Komi, Level, Network, Rank, Rules, SaveError, Session, Settings, Setup,
    Size,
};

#[derive(clap::Args)]
#[command(
    after_help = "With piped input, it reads one of E5, pass, undo, play-on, resign or quit a line."
)]
pub(super) struct Args {
    /// easy, medium or hard [default: medium]
    #[arg(long, value_name = "L")]
    level: Option<Level>,
    /// Play against a rank from 30k to 5d, in place of a level
    #[arg(long, value_name = "R", conflicts_with = "level")]
    rank: Option<Rank>,
    /// 2 to 19, or columns and rows as in 13x9 [default: 9]
    #[arg(long, value_name = "N")]
    size: Option<Size>,
    /// chinese, tromp-taylor, aga, new-zealand, japanese or korean [default: chinese]
    #[arg(long, value_name = "R")]
    rules: Option<Rules>,
    /// White's extra points, whole or half [default: the rules' own]
    #[arg(long, value_name = "K", allow_negative_numbers = true)]
    komi: Option<Komi>,
    /// Black's handicap stones: up to 9, or fewer on small and even-sided boards
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = handicap)]
    handicap: Option<usize>,
    /// Play White
    #[arg(long)]
    white: bool,
    /// Another seed gives other answers to the same moves [default: 0]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Play the Daily game of a date (YYYY-MM-DD), or of today in UTC
    #[arg(long, value_name = "DATE")]
    #[arg(conflicts_with_all = ["level", "rank", "size", "rules", "komi", "handicap", "white", "seed", "network"])]
    daily: Option<Option<Date>>,
    /// Save after every move, and resume from FILE if it exists
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    #[command(flatten)]
    engine: EngineArgs,
}

fn handicap(text: &str) -> Result<usize, &'static str> {
    text.parse().map_err(|_| "a handicap is a number of stones from 0 to 9")
}

pub(super) fn run(args: Args) -> Result<(), Failure> {
    let mut model = args.engine.equip(Computer::new(Level::default()))?;
    let file = SaveFile(args.save.clone());
    let (session, notice) = match file.load()? {
        Some(saved) => {
            let notice = args.resuming_notice(&saved)?;
            (saved, notice)
        }
        None => {
            let session = args.new_session()?;
            file.save(&session)?;
            (session, None)
        }
    };
    if session.date().is_some() {
        model = model.with_network(Network::embedded());
    }
    let session = session.equipped_like(&model);
    let is_dumb = std::env::var_os("TERM").is_some_and(|name| name == "dumb");
    if io::stdin().is_terminal() && io::stdout().is_terminal() && !is_dumb {
        terminal::run(session, &file, notice)
    } else {
        lines::run(session, &file, notice)
    }
}

impl Args {
    fn new_session(&self) -> Result<Session, Failure> {
        if let Some(date) = self.daily_date()? {
            return Ok(Session::daily(date));
        }
        let setup = Setup::new()
            .with_size(self.size.unwrap_or_default())
            .with_rules(self.rules.unwrap_or_default())
            .with_handicap(self.handicap.unwrap_or_default());
        let settings = self
            .rank
            .map_or(self.level.unwrap_or_default().into(), Settings::from)
            .with_color(if self.white { Color::White } else { Color::Black })
            .with_seed(self.seed.unwrap_or_default())
            .with_setup(self.komi.map_or(setup, |komi| setup.with_komi(komi)));
        Session::new_unanswered(settings).map_err(Failure::usage)
    }

    fn daily_date(&self) -> Result<Option<Date>, Failure> {
        self.daily.map(|date| date.map_or_else(today, Ok)).transpose()
    }

    /// Names the options that ask for another game than the saved one, which wins.
    fn resuming_notice(&self, saved: &Session) -> Result<Option<String>, Failure> {
        let (settings, game) = (saved.settings(), saved.game());
        let conflicts = [
            ("--level", self.level.is_some_and(|level| settings.strength() != level.into())),
            ("--rank", self.rank.is_some_and(|rank| settings.strength() != rank.into())),
            ("--size", self.size.is_some_and(|size| size != game.size())),
            ("--rules", self.rules.is_some_and(|rules| rules != game.rules())),
            ("--komi", self.komi.is_some_and(|komi| komi != game.komi())),
            ("--handicap", self.handicap.is_some_and(|stones| stones != game.handicap())),
            ("--white", self.white && settings.color() != Color::White),
            ("--seed", self.seed.is_some_and(|seed| seed != settings.seed())),
            ("--network", self.engine.network.is_some() && saved.date().is_some()),
            ("--daily", self.daily_date()?.is_some_and(|date| Some(date) != saved.date())),
        ];
        let ignored: Vec<_> = conflicts.iter().filter(|c| c.1).map(|c| c.0).collect();
        let notice =
            || format!("the saved game keeps its own settings: ignoring {}", ignored.join(", "));
        Ok((!ignored.is_empty()).then(notice))
    }
}

/// Where the session is kept, if anywhere.
struct SaveFile(Option<PathBuf>);

impl SaveFile {
    fn load(&self) -> Result<Option<Session>, Failure> {
        let Some(path) = &self.0 else { return Ok(None) };
        // Reading a pipe or a terminal would wait for ever, and neither could be saved to.
        if path.metadata().is_ok_and(|found| !found.is_file()) {
            return Err(Failure::at(path.display(), "not an ordinary file"));
        }
        match Session::load(path) {
            Ok(session) => Ok(Some(session)),
            Err(SaveError::Io(error)) if error.kind() == io::ErrorKind::NotFound => Ok(None),
            Err(cause) => {
                Err(Failure::at(path.display(), format!("{cause} (the file is unchanged)")))
            }
        }
    }

    fn save(&self, session: &Session) -> Result<(), Failure> {
        let Some(path) = &self.0 else { return Ok(()) };
        session
            .save(path)
            .map_err(|cause| Failure::at(path.display(), format!("cannot save: {cause}")))
    }
}
