//! The Rust half of training: positions, and checks of the integer network.

mod dice;
mod own_games;
mod positions;
mod records;
mod speed;
mod starts;

use std::error::Error;
use std::io::{Read, Write};
use std::process::ExitCode;

use clap::Parser;
use go9::Simd;
use go9::training::Network;

/// The Rust half of training go9's network.
#[derive(Parser)]
enum Command {
    /// Write positions to label
    Positions(positions::Args),
    /// Turn 9x9 positions on standard input into the embedded network's outputs
    Outputs,
    /// Time the embedded network against the core's multiply-add peak
    Speed,
}

fn write_outputs() -> Result<(), Box<dyn Error>> {
    let mut bytes = Vec::new();
    std::io::stdin().read_to_end(&mut bytes)?;
    let words: Vec<i16> =
        bytes.as_chunks().0.iter().map(|&pair| i16::from_le_bytes(pair)).collect();
    let mut network = Network::new(Simd::detect());
    let outputs = words.as_chunks().0.iter().flat_map(|record| network.outputs(record));
    Ok(std::io::stdout().write_all(&outputs.flat_map(i32::to_le_bytes).collect::<Vec<u8>>())?)
}

fn main() -> ExitCode {
    let outcome = match Command::parse() {
        Command::Positions(args) => positions::write(&args),
        Command::Outputs => write_outputs(),
        Command::Speed => speed::report(),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}
