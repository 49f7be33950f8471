//! Writes positions for training go9's network, as the inputs that go9 itself computes.

mod dice;
mod own_games;
mod records;
mod starts;

use std::error::Error;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;

use dice::Dice;

/// Writes positions for training go9's network.
#[derive(Parser)]
struct Args {
    /// A folder of SGF files, or a .jsonl.gz file of games
    games: PathBuf,
    /// The file to write
    output: PathBuf,
    /// How many positions to write
    #[arg(long)]
    count: usize,
    /// Picks the positions
    #[arg(long)]
    seed: u64,
    /// Go on with go9's own games, rather than take recorded positions as they are
    #[arg(long)]
    own: bool,
}

fn write_positions(args: &Args) -> Result<(), Box<dyn Error>> {
    let place = |error| format!("{}: {error}", args.games.display());
    let records = records::read(&args.games).map_err(place)?;
    if records.is_empty() {
        return Err(place("there is no game in it".into()).into());
    }
    let mut dice = Dice::new(args.seed);
    let batches = std::iter::repeat_with(|| {
        if args.own {
            return own_games::positions(&records, &mut dice);
        }
        let mut game = starts::recorded(&records, &mut dice);
        if dice.percent(40) {
            starts::shift_komi(&mut game, dice.half_points(10));
        }
        vec![game]
    });
    let positions = batches.flatten().take(args.count);
    let bytes: Vec<u8> = positions.flat_map(|game| go9::training_record(&game)).collect();
    Ok(std::fs::write(&args.output, bytes)?)
}

fn main() -> ExitCode {
    match write_positions(&Args::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}
