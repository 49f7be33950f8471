//! Counted games as lines, JSON and drawings.

use std::io::{self, Write};

use serde::Serialize;

use super::Args;
use super::record::Record;
use crate::cli::failure::{Failure, complain};
use crate::cli::folder::OutputFolder;
use crate::cli::text::printable;
use crate::draw::Picture;
use crate::{Color, Count, Komi, Outcome, Point, PointSet, Rules, Score, Size};

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub(super) enum Drawing {
    Text,
    Svg,
}

pub(super) struct Printer<'a> {
    args: &'a Args,
    games: usize,
    folder: Option<OutputFolder>,
    /// An SVG document for standard output, held back until it is known to be the only one.
    sole_svg: Option<String>,
}

impl<'a> Printer<'a> {
    pub(super) fn new(args: &'a Args) -> Result<Self, Failure> {
        let folder = args.out.as_deref().map(OutputFolder::create).transpose()?;
        Ok(Self { args, games: 0, folder, sole_svg: None })
    }

    pub(super) fn games(&self) -> usize {
        self.games
    }

    pub(super) fn print(&mut self, (record, count): (Record, Count)) -> Result<(), Failure> {
        self.games += 1;
        let picture = Picture::new(&record.game).with_count(&count);
        let mut drawing = self.args.draw.map(|format| match format {
            Drawing::Text => picture.to_text(),
            Drawing::Svg => picture.to_svg(),
        });
        let is_svg = self.args.draw == Some(Drawing::Svg);
        let mut drawing_file = None;
        if let Some(folder) = &mut self.folder {
            let text = drawing.take().unwrap_or_default();
            drawing_file =
                Some(folder.save(&record.place, if is_svg { "svg" } else { "txt" }, &text)?);
        }
        if self.args.json {
            let row = Row { drawing, drawing_file, ..Row::new(&record, &count) };
            return Ok(writeln!(io::stdout(), "{}", crate::json::printable(&row))?);
        }
        for warning in record.warnings.iter().filter(|_| !self.args.quiet) {
            complain(format_args!("{}: warning: {warning}", record.place));
        }
        let summary = printable(&summary(&record, &count));
        match drawing {
            Some(_) if is_svg && self.games > 1 => {
                return Err(Failure::new(
                    "several games do not fit in one SVG: add --out FOLDER or --json",
                ));
            }
            Some(svg) if is_svg => self.sole_svg = Some(svg),
            Some(text) => writeln!(io::stdout(), "{summary}\n{text}")?,
            None => writeln!(io::stdout(), "{summary}")?,
        }
        Ok(())
    }

    pub(super) fn finish(&mut self) -> Result<(), Failure> {
        Ok(io::stdout().write_all(self.sole_svg.take().unwrap_or_default().as_bytes())?)
    }
}

fn summary(record: &Record, count: &Count) -> String {
    let (black, white) = (count.points(Color::Black), count.points(Color::White));
    let (rules, komi) = (record.game.rules(), record.game.komi());
    let mut line = format!(
        "{}: {} (Black {black}, White {white}; {rules}, komi {komi})",
        record.place,
        count.result()
    );
    if !count.dead().is_empty() {
        line += &format!(", dead: {}", count.dead());
    }
    if !record.game.is_over() {
        line += ", not played to the end";
    } else if !count.unsettled().is_empty() {
        line += &format!(", unsettled: {}", count.unsettled());
    }
    if let (Some(how), Some(result)) = (record.ended_by(), record.result) {
        line += &format!("; the record ended by {how} ({result})");
    }
    line
}

/// In the order in which people look points up: A1, A2, B1.
fn by_column(points: PointSet) -> Vec<Point> {
    let mut points: Vec<_> = points.iter().collect();
    points.sort_by_key(|point| (point.column(), point.row()));
    points
}

#[derive(Serialize)]
struct Row<'a> {
    file: &'a str,
    game: usize,
    size: Size,
    rules: Rules,
    komi: Komi,
    handicap: usize,
    moves: usize,
    black_player: Option<&'a str>,
    white_player: Option<&'a str>,
    black_stones: usize,
    white_stones: usize,
    finished: bool,
    result: Outcome,
    #[serde(skip_serializing_if = "Option::is_none")]
    recorded_result: Option<Outcome>,
    #[serde(skip_serializing_if = "Option::is_none")]
    ended_by: Option<&'static str>,
    black: Score,
    white: Score,
    dead: Vec<Point>,
    seki: Vec<Point>,
    unsettled: Vec<Point>,
    warnings: &'a [String],
    #[serde(skip_serializing_if = "Option::is_none")]
    drawing: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    drawing_file: Option<String>,
}

impl<'a> Row<'a> {
    fn new(record: &'a Record, count: &Count) -> Self {
        let game = &record.game;
        Self {
            file: &record.place.file,
            game: record.place.number,
            size: game.size(),
            rules: game.rules(),
            komi: game.komi(),
            handicap: game.handicap(),
            moves: game.move_count(),
            black_player: record.players.black.as_deref(),
            white_player: record.players.white.as_deref(),
            black_stones: game.board().stones(Color::Black).len(),
            white_stones: game.board().stones(Color::White).len(),
            finished: game.is_over(),
            result: count.result(),
            recorded_result: record.result,
            ended_by: record.ended_by(),
            black: count.points(Color::Black),
            white: count.points(Color::White),
            dead: by_column(count.dead()),
            seki: by_column(count.seki()),
            unsettled: by_column(count.unsettled()),
            warnings: &record.warnings,
            drawing: None,
            drawing_file: None,
        }
    }
}
