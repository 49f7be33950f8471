//! How often the count is right on real games, and what it costs beside GNU Go.

use std::time::Duration;

use clap::Parser;
use go9::{Board, Color, Count, Game, Outcome, Point, PointSet, Setup, Simd, Status};
use go9_benches::gnugo::GnuGo;
use go9_benches::records::{self, Record};
use go9_benches::{Result, timed};

/// Count public games, and compare with their labels and with GNU Go.
#[derive(Parser)]
struct Args {
    /// Data sets in GO9_TEST_DATA
    #[arg(default_values = ["finished-9x9", "finished-19x19", "counted-pro"])]
    sets: Vec<String>,
    /// Take only every Nth game
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..))]
    every: u16,
    /// Give GNU Go only every Nth game taken; 0 leaves it out
    #[arg(long, value_name = "N", default_value_t = 1)]
    gnugo_every: usize,
    /// Count again with another seed and on a turned board
    #[arg(long)]
    stability: bool,
    /// Draw each game whose dead stones are wrong, or whose result is if it has no labels
    #[arg(long)]
    show: bool,
}

/// One program's work on some games.
#[derive(Default)]
struct Marks {
    games: usize,
    labelled: usize,
    exact: usize,
    results: usize,
    wrong_winners: usize,
    time: Duration,
    longest: Duration,
}

impl Marks {
    fn add(&mut self, record: &Record, dead: PointSet, result: Outcome, time: Duration) {
        self.games += 1;
        self.labelled += usize::from(record.dead.is_some());
        self.exact += usize::from(record.dead == Some(dead));
        self.results += usize::from(result == record.result);
        self.wrong_winners += usize::from(result.winner() != record.result.winner());
        self.time += time;
        self.longest = self.longest.max(time);
    }

    fn print(&self, name: &str) {
        let millis = |time: Duration| time.as_secs_f64() * 1e3;
        println!(
            "  {name:<18} {:>5} {:>16} {:>16} {:>14} {:>9.2} {:>9.0}",
            self.games,
            share(self.exact, self.labelled),
            share(self.results, self.games),
            share(self.wrong_winners, self.games),
            millis(self.time) / self.games.max(1) as f64,
            millis(self.longest),
        );
    }
}

/// A result that differs from the record's.
struct Miss {
    points: f64,
    is_flagged: bool,
}

impl Miss {
    fn of(record: &Record, count: &Count) -> Self {
        let black_lead = |result: Outcome| {
            let margin = result.margin().to_f64();
            if result.winner() == Some(Color::White) { -margin } else { margin }
        };
        let points = (black_lead(count.result()) - black_lead(record.result)).abs();
        Self { points, is_flagged: !count.unsettled().is_empty() }
    }
}

fn share(part: usize, whole: usize) -> String {
    match whole {
        0 => "-".into(),
        _ => format!("{:.2}% ({part})", 100.0 * part as f64 / whole as f64),
    }
}

fn main() -> Result<()> {
    let args = Args::parse();
    for name in &args.sets {
        match records::load(name)? {
            Some(records) => {
                println!("{name}, on {}", Simd::detect());
                let records: Vec<_> = records.into_iter().step_by(args.every.into()).collect();
                compare(&records, &args)?;
            }
            None => println!("skipped {name}: the public data is missing (set GO9_TEST_DATA)"),
        }
    }
    Ok(())
}

fn compare(records: &[Record], args: &Args) -> Result<()> {
    let mut gnugo = (args.gnugo_every > 0).then(GnuGo::start).transpose()?;
    let (mut ours, mut ours_beside, mut theirs) = <(Marks, Marks, Marks)>::default();
    let (mut unsettled, mut reseeded, mut turned) = (0, 0, 0);
    let mut misses = Vec::new();
    for (index, record) in records.iter().enumerate() {
        let (count, time) = timed(|| record.game.count());
        let (dead, result) = (count.dead(), count.result());
        ours.add(record, dead, result, time);
        unsettled += usize::from(!count.unsettled().is_empty());
        if result != record.result {
            misses.push(Miss::of(record, &count));
            if args.show && record.dead.is_none() {
                println!(
                    "{}: {result} for {}, unsettled {:?}",
                    record.id,
                    record.result,
                    count.unsettled()
                );
                println!("{}", diagram(&count));
            }
        }
        if let Some(label) = record.dead.filter(|&label| args.show && label != dead) {
            let (missed, extra) = (label - dead, dead - label);
            println!("{}: left on {missed:?}, lifted {extra:?}\n{}", record.id, record.game);
        }
        if let Some(gnugo) = gnugo.as_mut().filter(|_| index % args.gnugo_every == 0) {
            ours_beside.add(record, dead, result, time);
            let (dead, time) = gnugo.dead_stones(&record.game)?;
            let result = match record.dead {
                Some(_) => record.game.count_with_dead(dead)?.result(),
                None => gnugo.japanese_result(&record.game)?,
            };
            theirs.add(record, dead, result, time);
        }
        if args.stability {
            reseeded += usize::from(record.game.count_with_seed(1).dead() != dead);
            turned += usize::from(changes_when_turned(&record.game, dead)?);
        }
    }

    println!(
        "  {:<18} games      dead stones           result   wrong winner   mean ms    max ms",
        ""
    );
    ours.print("go9");
    if gnugo.is_some() {
        if args.gnugo_every > 1 {
            ours_beside.print("go9, same games as");
        }
        theirs.print("GNU Go");
        println!(
            "  go9 takes 1/{:.1} of GNU Go's CPU time",
            theirs.time.div_duration_f64(ours_beside.time)
        );
    }
    println!("  something is unsettled in {}", share(unsettled, records.len()));
    let among =
        |test: fn(&Miss) -> bool| share(misses.iter().filter(|m| test(m)).count(), misses.len());
    println!("  and in {} of the missed results", among(|miss| miss.is_flagged));
    println!("  {} of those results are off by one point", among(|miss| miss.points <= 1.0));
    println!("  {} are off by more than three", among(|miss| miss.points > 3.0));
    if args.stability {
        println!("  another seed changes the dead stones in {}", share(reseeded, records.len()));
        println!("  a quarter turn changes them in {}", share(turned, records.len()));
    }
    Ok(())
}

/// Whether a quarter turn of the square board lifts other stones than `dead`.
fn changes_when_turned(game: &Game, dead: PointSet) -> Result<bool> {
    let last = game.size().columns() - 1;
    let turn = |points: PointSet| -> PointSet {
        points.iter().filter_map(|point| Point::new(point.row(), last - point.column())).collect()
    };
    let [black, white] = Color::ALL.map(|color| turn(game.board().stones(color)));
    let board = Board::from_stones(game.size(), black, white)?;
    let turned = Game::new(Setup::new().with_board(board).with_rules(game.rules()))?;
    Ok(turned.count().dead() != turn(dead))
}

/// The board with dead stones in lower case, those in seki as `B` and `W`, and `-` on neutral points.
fn diagram(count: &Count) -> String {
    let symbol = |point: Point| match (count.board().get(point), count.status(point)) {
        (Some(color), Some(Status::Seki)) => color.letter(),
        (Some(Color::Black), status) => {
            if status == Some(Status::Dead) {
                'x'
            } else {
                'X'
            }
        }
        (Some(Color::White), status) => {
            if status == Some(Status::Dead) {
                'o'
            } else {
                'O'
            }
        }
        (None, _) => {
            if count.owner(point).is_some() {
                '.'
            } else {
                '-'
            }
        }
    };
    let symbols: Vec<_> = count.board().size().points().map(symbol).collect();
    let rows = symbols.chunks(count.board().size().columns());
    rows.map(|row| row.iter().flat_map(|&symbol| [' ', symbol]).chain(['\n']).collect::<String>())
        .collect()
}
