//! How like people the ranks are. `docs/ranks.md` has the method.

mod ladder;
mod people;
mod style;

use clap::{Parser, Subcommand};
use go9::{Rank, Strength};
use go9_benches::{Result, records};

/// Measure the ranks against people whom training never saw, and against each other.
#[derive(Parser)]
struct Args {
    #[command(subcommand)]
    measure: Measure,
    /// How many games to take for each figure, or for the estimate how many players
    #[arg(long, global = true, default_value_t = 100)]
    games: usize,
}

#[derive(Subcommand)]
enum Measure {
    /// How often the likeliest move is the one that a person played
    Guesses,
    /// How far the estimate from ten games is from a person's rank
    Estimates,
    /// Habits of play, beside those of people
    Style {
        /// Ranks or levels
        #[arg(default_values = ["20k", "10k", "1k"])]
        strengths: Vec<Strength>,
    },
    /// How often each rank or level beats the one before it
    Ladder {
        /// Ranks or levels, weakest first
        #[arg(default_values = ["30k", "25k", "20k", "15k", "10k", "5k", "1d", "5d"])]
        strengths: Vec<Strength>,
    },
    /// How often the weaker rank wins with the suggested handicap
    Handicap { weaker: Rank, stronger: Rank },
}

fn main() -> Result<()> {
    let Args { measure, games } = Args::parse();
    let with_people =
        |measure: &dyn Fn(&[records::Row]) -> Result<()>| match records::rows("ranked-9x9")? {
            Some(rows) => measure(&rows),
            None => {
                println!("skipped: the public data is missing (set GO9_TEST_DATA)");
                Ok(())
            }
        };
    match measure {
        Measure::Guesses => with_people(&|rows| people::guesses(rows, games)),
        Measure::Estimates => with_people(&|rows| people::estimates(rows, games)),
        Measure::Style { strengths } => {
            with_people(&|rows| style::compare(rows, &strengths, games))
        }
        Measure::Ladder { strengths } => ladder::climb(&strengths, games),
        Measure::Handicap { weaker, stronger } => ladder::handicap(weaker, stronger, games),
    }
}
