//! The Rust half of training: positions, and checks of the integer network.

mod dice;
mod own_games;
mod positions;
mod ranked_moves;
mod records;
mod speed;
mod starts;

use std::error::Error;
use std::io::{Read, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::Parser;
use go9::training::RecordRunner;
use go9::{Network, Simd};

/// The Rust half of training go9's network.
#[derive(Parser)]
enum Command {
    /// Write positions to label
    Positions(positions::Args),
    /// Write moves of ranked players, with the rank network's inputs
    RankedMoves(ranked_moves::Args),
    /// Turn 9x9 positions on standard input into a network's outputs
    Outputs { network: PathBuf },
    /// Time a network, or the embedded one, against the core's multiply-add peak
    Speed { network: Option<PathBuf> },
}

/// The network in a file, or else the embedded one.
fn network(path: Option<&Path>) -> Result<Network, Box<dyn Error>> {
    let Some(path) = path else { return Ok(Network::embedded()) };
    let read = || -> Result<_, Box<dyn Error>> { Ok(Network::from_bytes(&std::fs::read(path)?)?) };
    Ok(read().map_err(|error| format!("{}: {error}", path.display()))?)
}

fn write_outputs(network: &Network) -> Result<(), Box<dyn Error>> {
    let mut bytes = Vec::new();
    std::io::stdin().read_to_end(&mut bytes)?;
    let words: Vec<i16> =
        bytes.as_chunks().0.iter().map(|&pair| i16::from_le_bytes(pair)).collect();
    let mut runner = RecordRunner::new(network, Simd::detect());
    let outputs = words.as_chunks().0.iter().flat_map(|record| runner.outputs(record));
    Ok(std::io::stdout().write_all(&outputs.flat_map(i32::to_le_bytes).collect::<Vec<u8>>())?)
}

fn run(command: Command) -> Result<(), Box<dyn Error>> {
    match command {
        Command::Positions(args) => {
            // Recorded positions need no network, so they can make the first one for new inputs.
            let player = args.own.then(|| network(args.network.as_deref())).transpose()?;
            positions::write(&args, player.as_ref())
        }
        Command::RankedMoves(args) => ranked_moves::write(&args),
        Command::Outputs { network: path } => write_outputs(&network(Some(&path))?),
        Command::Speed { network: path } => speed::report(&network(path.as_deref())?),
    }
}

fn main() -> ExitCode {
    match run(Command::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}
