//! How often the count is right on real games, and what it costs beside GNU Go.

use std::time::Duration;

use clap::Parser;
use go9::{Board, Color, Game, Point, PointSet, Setup, Simd};
use go9_benches::gnugo::GnuGo;
use go9_benches::records::{self, Record};
use go9_benches::{Result, timed};

/// Count public games, and compare with their labels and with GNU Go.
#[derive(Parser)]
struct Args {
    /// Data sets in GO9_TEST_DATA
    #[arg(default_values = ["finished-9x9", "finished-19x19"])]
    sets: Vec<String>,
    /// Give GNU Go only every Nth game; 0 leaves it out
    #[arg(long, value_name = "N", default_value_t = 1)]
    gnugo_every: usize,
    /// Count again with another seed and on a turned board
    #[arg(long)]
    stability: bool,
    /// Draw each game whose dead stones are wrong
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
    time: Duration,
    longest: Duration,
}

impl Marks {
    fn add(&mut self, record: &Record, dead: PointSet, right_result: bool, time: Duration) {
        self.games += 1;
        self.labelled += usize::from(record.dead.is_some());
        self.exact += usize::from(record.dead == Some(dead));
        self.results += usize::from(right_result);
        self.time += time;
        self.longest = self.longest.max(time);
    }

    fn print(&self, name: &str) {
        let millis = |time: Duration| time.as_secs_f64() * 1e3;
        println!(
            "  {name:<18} {:>5} {:>16} {:>16} {:>9.2} {:>9.0}",
            self.games,
            share(self.exact, self.labelled),
            share(self.results, self.games),
            millis(self.time) / self.games.max(1) as f64,
            millis(self.longest),
        );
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
    for (index, record) in records.iter().enumerate() {
        let (count, time) = timed(|| record.game.count());
        let (dead, right_result) = (count.dead(), count.result() == record.result);
        ours.add(record, dead, right_result, time);
        unsettled += usize::from(!count.unsettled().is_empty());
        if let Some(label) = record.dead.filter(|&label| args.show && label != dead) {
            let (missed, extra) = (label - dead, dead - label);
            println!("{}: left on {missed:?}, lifted {extra:?}\n{}", record.id, record.game);
        }
        if let Some(gnugo) = gnugo.as_mut().filter(|_| index % args.gnugo_every == 0) {
            ours_beside.add(record, dead, right_result, time);
            let (dead, time) = gnugo.dead_stones(&record.game)?;
            let result = record.game.count_with_dead(dead)?.result();
            theirs.add(record, dead, result == record.result, time);
        }
        if args.stability {
            reseeded += usize::from(record.game.count_with_seed(1).dead() != dead);
            turned += usize::from(changes_when_turned(&record.game, dead)?);
        }
    }

    println!("  {:<18} games      dead stones           result   mean ms    max ms", "");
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
