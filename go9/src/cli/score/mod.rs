//! `go9 score`: counts the final positions of SGF files.

mod inputs;
mod output;
mod record;

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use rayon::prelude::*;

use super::failure::{Failure, complain};
use crate::sgf::Reader;
use crate::{Komi, Rules};
use inputs::Input;
use output::{Drawing, Printer};
use record::{Place, Record};

#[derive(clap::Args)]
pub(super) struct Args {
    /// SGF files, folders to search for them, or - for standard input [default: -]
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Print one JSON object for each game
    #[arg(long)]
    json: bool,
    /// Count under these rules, whatever the files say
    #[arg(long)]
    rules: Option<Rules>,
    /// Count with this komi, whatever the files say
    #[arg(long, allow_negative_numbers = true)]
    komi: Option<Komi>,
    /// Lift the stones that a file's territory marks (TB, TW) show to be dead
    #[arg(long)]
    marked: bool,
    /// Draw each counted board; SVG of several games needs --out or --json
    #[arg(long, value_name = "FORMAT")]
    draw: Option<Drawing>,
    /// Write the drawings into this folder, as new files named after the games
    #[arg(long, value_name = "FOLDER", requires = "draw")]
    out: Option<PathBuf>,
    /// Refuse a file rather than guess what it means
    #[arg(long)]
    strict: bool,
    /// Count a cut-off or broken game as far as it can be read
    #[arg(long)]
    salvage: bool,
    /// Print no warnings and no progress bar
    #[arg(long, short)]
    quiet: bool,
}

impl Args {
    fn reader(&self) -> Reader {
        let reader = Reader::new().with_strict(self.strict).with_salvage(self.salvage);
        let reader = self.rules.map_or(reader, |rules| reader.with_rules(rules));
        self.komi.map_or(reader, |komi| reader.with_komi(komi))
    }
}

pub(super) fn run(args: Args) -> Result<(), Failure> {
    if args.files.is_empty() && io::stdin().is_terminal() {
        return Err(Failure::new("name an SGF file or a folder, as in `go9 score game.sgf`"));
    }
    let inputs = inputs::find(&args.files);
    let mut scorer = Scorer {
        args: &args,
        printer: Printer::new(&args)?,
        progress: progress_bar(&args, inputs.len()),
        waiting: Vec::new(),
        any_failed: false,
    };
    let outcome = inputs
        .iter()
        .zip(0..)
        .try_for_each(|(input, files_before)| scorer.add_file(input, files_before))
        .and_then(|()| scorer.flush());
    scorer.progress.finish_and_clear();
    outcome.and_then(|()| scorer.printer.finish())?;
    if scorer.any_failed { Err(Failure::Reported) } else { Ok(()) }
}

/// The bar counts in parts of a file, since one file can hold all the games.
const STEPS_PER_FILE: u64 = 1000;

fn progress_bar(args: &Args, files: usize) -> ProgressBar {
    let target =
        if args.quiet { ProgressDrawTarget::hidden() } else { ProgressDrawTarget::stderr() };
    let bar = ProgressBar::with_draw_target(Some(files as u64 * STEPS_PER_FILE), target);
    let style = ProgressStyle::with_template("{wide_bar} {percent}%, {msg} games, {eta} left");
    bar.with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar())).with_message("0")
}

/// Reads on one thread, which is quick, and counts a batch at a time on all of them. That keeps
/// the order, and bounds the memory however many games there are.
struct Scorer<'a> {
    args: &'a Args,
    printer: Printer<'a>,
    progress: ProgressBar,
    /// Games to count and errors to report, each with how far the bar has come by then.
    waiting: Vec<(Result<Record, String>, u64)>,
    any_failed: bool,
}

impl Scorer<'_> {
    fn add_file(&mut self, input: &Input, files_before: u64) -> Result<(), Failure> {
        let reached =
            |part: f64| files_before * STEPS_PER_FILE + (part * STEPS_PER_FILE as f64) as u64;
        let file = input.name();
        let bytes = match input.read() {
            Ok(bytes) => bytes,
            Err(cause) => return self.add(Err(format!("{file}: {cause}")), reached(1.0)),
        };
        let reader = self.args.reader();
        let mut trees = reader.trees(&bytes);
        let mut number = 0;
        while let Some(tree) = trees.next() {
            number += 1;
            let place = Place {
                file: file.clone(),
                number,
                is_alone: number == 1 && trees.progress() == 1.0,
            };
            let record =
                tree.and_then(|tree| Record::read(place.clone(), &tree, &reader, self.args.marked));
            self.add(
                record.map_err(|cause| format!("{place}: {cause}")),
                reached(trees.progress()),
            )?;
        }
        Ok(())
    }

    fn add(&mut self, record: Result<Record, String>, reached: u64) -> Result<(), Failure> {
        const GAMES_PER_THREAD: usize = 32;
        self.waiting.push((record, reached));
        if self.waiting.len() < GAMES_PER_THREAD * rayon::current_num_threads() {
            return Ok(());
        }
        self.flush()
    }

    fn flush(&mut self) -> Result<(), Failure> {
        let batch = std::mem::take(&mut self.waiting);
        let reached = batch.last().map_or(self.progress.position(), |(_, reached)| *reached);
        let count = |(record, _): (Result<Record, String>, u64)| record?.count();
        let counted: Vec<_> = batch.into_par_iter().with_max_len(1).map(count).collect();
        self.progress.suspend(|| {
            counted.into_iter().try_for_each(|game| match game {
                Ok(game) => self.printer.print(game),
                Err(message) => {
                    self.any_failed = true;
                    complain(message);
                    Ok(())
                }
            })
        })?;
        self.progress.set_message(self.printer.games().to_string());
        self.progress.set_position(reached);
        Ok(())
    }
}
