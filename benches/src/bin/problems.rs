//! How often the solver finds a problem's first move, beside GNU Go.

use std::collections::BTreeMap;
use std::time::Duration;

use clap::Parser;
use go9::{Board, Color, Game, Move, Point, Setup, Size, Solver};
use go9_benches::gnugo::GnuGo;
use go9_benches::{Result, records, share, timed};
use serde::Deserialize;

/// Solve the public problems, and compare the first moves with the listed answers.
#[derive(Parser)]
struct Args {
    /// The books to take, such as gokyo-shumyo; all by default
    sources: Vec<String>,
    /// Take only every Nth problem of each book
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..))]
    every: u16,
    /// Start at this problem of each book, from 0
    #[arg(long, value_name = "N", default_value_t = 0)]
    from: usize,
    /// The solver's effort
    #[arg(long, default_value_t = Solver::DEFAULT_EFFORT)]
    effort: u32,
    /// Give GNU Go only every Nth of the problems taken; 0 leaves it out
    #[arg(long, value_name = "N", default_value_t = 1)]
    gnugo_every: usize,
    /// List each problem that the solver misses
    #[arg(long)]
    show: bool,
}

#[derive(Deserialize)]
struct Problem {
    id: String,
    source: String,
    size: usize,
    black: String,
    white: String,
    to_play: String,
    answers: Vec<Move>,
    target: Option<Point>,
}

impl Problem {
    fn game(&self) -> Result<Game> {
        let size = Size::square(self.size)?;
        let board = Board::from_stones(size, self.black.parse()?, self.white.parse()?)?;
        let to_play: Color = self.to_play.parse()?;
        Ok(Game::new(Setup::new().with_board(board).with_to_play(to_play))?)
    }
}

/// One program's work on some problems.
#[derive(Default)]
struct Marks {
    problems: usize,
    right: usize,
    time: Duration,
}

impl Marks {
    fn add(&mut self, is_right: bool, time: Duration) {
        self.problems += 1;
        self.right += usize::from(is_right);
        self.time += time;
    }

    fn print(&self, name: &str) {
        let each = self.time.as_secs_f64() / self.problems.max(1) as f64;
        println!("  {name:<12} {:>20}, {each:.2} s each", share(self.right, self.problems));
    }
}

fn main() -> Result<()> {
    let args = Args::parse();
    let Some(problems) = records::public_lines::<Problem>("problems")? else {
        println!("skipped: the public data is missing (set GO9_TEST_DATA)");
        return Ok(());
    };
    let mut books = BTreeMap::<_, Vec<_>>::new();
    for problem in &problems {
        books.entry(&problem.source).or_default().push(problem);
    }
    if let Some(unknown) = args.sources.iter().find(|name| !books.contains_key(name)) {
        return Err(format!("{unknown:?} is not one of {:?}", books.keys()).into());
    }
    books.retain(|name, _| args.sources.is_empty() || args.sources.contains(name));
    for (name, book) in books {
        println!("{name}");
        compare(book.into_iter().skip(args.from).step_by(args.every.into()), &args)?;
    }
    Ok(())
}

fn compare<'a>(problems: impl Iterator<Item = &'a Problem>, args: &Args) -> Result<()> {
    let mut gnugo = (args.gnugo_every > 0).then(GnuGo::start).transpose()?;
    let (mut ours, mut proved, mut theirs) = <(Marks, Marks, Marks)>::default();
    for (index, problem) in problems.enumerate() {
        let (game, solver) = (problem.game()?, Solver::new().with_effort(args.effort));
        let solver = problem.target.map_or(solver, |point| solver.with_target(point));
        let (solution, time) = timed(|| solver.solve(&game));
        let solution = solution.map_err(|error| format!("{}: {error}", problem.id))?;
        let verdict = solution.verdict();
        let is_right = problem.answers.contains(&verdict.best_move());
        ours.add(is_right, time);
        if verdict.is_proved() {
            proved.add(is_right, time);
        }
        if args.show && !is_right {
            let otherwise = solution.verdict_if(game.to_play().opponent()).status();
            println!(
                "  {}: not {:?} but {:?}, for {:?} {} ({}) or else {otherwise}",
                problem.id,
                problem.answers,
                verdict.line(),
                solution.target(),
                verdict.status(),
                if verdict.is_proved() { "proved" } else { "judged" },
            );
        }
        if let Some(gnugo) = gnugo.as_mut().filter(|_| index % args.gnugo_every == 0) {
            let is_tactical = problem.source == "gnugo-reading";
            let (mv, time) = gnugo.first_move(&game, problem.target, is_tactical)?;
            theirs.add(problem.answers.contains(&mv), time);
        }
    }
    ours.print("go9");
    proved.print("when proved");
    if gnugo.is_some() {
        theirs.print("GNU Go");
    }
    Ok(())
}
