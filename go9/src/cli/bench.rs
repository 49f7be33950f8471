//! `go9 bench`.

use std::io::{self, Write};
use std::time::Instant;

use serde::Serialize;

use super::failure::Failure;
use crate::playout::Playouts;
use crate::{Color, Game};

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(subcommand)]
    benchmark: Benchmark,
}

#[derive(clap::Subcommand)]
enum Benchmark {
    /// Time uniform 9x9 playouts on one thread
    Playouts {
        /// How many to play
        #[arg(short, default_value_t = 1_000_000, value_parser = clap::value_parser!(u64).range(1..=1_000_000_000_000))]
        n: u64,
        /// Print one JSON object
        #[arg(long)]
        json: bool,
    },
}

#[derive(Serialize)]
struct Report {
    simd: &'static str,
    playouts: u64,
    playouts_per_second: u64,
    mean_moves: f64,
    black_wins: f64,
}

pub(super) fn run(args: Args) -> Result<(), Failure> {
    let Benchmark::Playouts { n, json } = args.benchmark;
    let mut playouts = Playouts::new(&Game::default());
    let started = Instant::now();
    let statistics = playouts.run(n);
    let report = Report {
        simd: playouts.simd().name(),
        playouts: n,
        playouts_per_second: (n as f64 / started.elapsed().as_secs_f64().max(1e-9)) as u64,
        mean_moves: statistics.mean_moves(),
        black_wins: statistics.win_rate(Color::Black),
    };

    let mut out = io::stdout().lock();
    if json {
        writeln!(out, "{}", serde_json::to_string(&report)?)?;
    } else {
        writeln!(out, "Instruction set    {}", report.simd)?;
        writeln!(out, "Playouts           {}", report.playouts)?;
        writeln!(out, "Playouts a second  {}", report.playouts_per_second)?;
        writeln!(out, "Mean moves         {:.2}", report.mean_moves)?;
        writeln!(out, "Black wins         {:.2}%", 100.0 * report.black_wins)?;
    }
    Ok(())
}
