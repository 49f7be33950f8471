//! Uniform 9x9 playouts on one core: go9 beside `yardstick.c` and the `goban` crate.

use std::path::Path;
use std::process::Command;

use clap::Parser;
use go9::playout::Playouts;
use go9::{Color, Game, Simd};
use go9_benches::{Result, timed};
use goban::rules::{CHINESE, GobanSizes, IllegalRules, Move};
use rand_pcg::Pcg32;
use rand_pcg::rand_core::{Rng, SeedableRng};
use serde::Deserialize;

/// Time uniform playouts. The programs take turns, and each one's median round is reported.
#[derive(Parser)]
struct Args {
    /// Playouts of the yardstick in a round; go9 plays more and goban fewer
    #[arg(short, default_value_t = 100_000, value_parser = clap::value_parser!(u32).range(50..))]
    n: u32,
    /// How many rounds
    #[arg(long, default_value_t = 5, value_parser = clap::value_parser!(u32).range(1..))]
    rounds: u32,
}

#[derive(Clone, Copy, Deserialize)]
struct Round {
    playouts_per_second: f64,
    mean_moves: f64,
    black_wins: f64,
}

fn main() -> Result<()> {
    let args = Args::parse();
    let folder = tempfile::tempdir()?;
    let yardstick = folder.path().join("yardstick");
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("yardstick.c");
    run(Command::new("cc").args(["-O3", "-march=native", "-o"]).arg(&yardstick).arg(source))?;

    let mut names = vec!["yardstick.c".to_owned(), "goban".to_owned()];
    names.extend(Simd::available().map(|simd| format!("go9, {simd}")));
    let mut rounds = vec![Vec::new(); names.len()];
    for _ in 0..args.rounds {
        rounds[0]
            .push(serde_json::from_slice(&run(Command::new(&yardstick).arg(args.n.to_string()))?)?);
        rounds[1].push(goban_round(args.n / 50));
        for (simd, rounds) in Simd::available().zip(&mut rounds[2..]) {
            rounds.push(go9_round(simd, 5 * u64::from(args.n)));
        }
    }

    let medians: Vec<Round> = rounds.into_iter().map(median).collect();
    println!("              playouts/s  x yardstick  mean moves  Black wins");
    for (name, round) in names.iter().zip(&medians) {
        println!(
            "{name:<13} {:>10.0} {:>12.2} {:>11.2} {:>10.2}%",
            round.playouts_per_second,
            round.playouts_per_second / medians[0].playouts_per_second,
            round.mean_moves,
            100.0 * round.black_wins,
        );
    }
    Ok(())
}

fn median(mut rounds: Vec<Round>) -> Round {
    rounds.sort_by(|a, b| a.playouts_per_second.total_cmp(&b.playouts_per_second));
    rounds[rounds.len() / 2]
}

fn run(command: &mut Command) -> Result<Vec<u8>> {
    let output = command.output().map_err(|error| format!("{command:?}: {error}"))?;
    if !output.status.success() {
        return Err(format!("{command:?}: {}", String::from_utf8_lossy(&output.stderr)).into());
    }
    Ok(output.stdout)
}

fn go9_round(simd: Simd, playouts: u64) -> Round {
    let (statistics, time) = timed(|| Playouts::on(simd, &Game::default()).run(playouts));
    Round {
        playouts_per_second: playouts as f64 / time.as_secs_f64(),
        mean_moves: statistics.mean_moves(),
        black_wins: statistics.win_rate(Color::Black),
    }
}

/// goban has no playouts of its own, so these draw and reject like the yardstick's. They use its
/// own eye rule, which is stricter, and so they are a little longer.
fn goban_round(playouts: u32) -> Round {
    let forbidden = IllegalRules::KO | IllegalRules::SUICIDE | IllegalRules::FILLEYE;
    let mut random = Pcg32::seed_from_u64(0);
    let (mut moves, mut black_wins, mut candidates) = (0, 0, Vec::new());
    let ((), time) = timed(|| {
        for _ in 0..playouts {
            let mut game = goban::rules::game::Game::new(GobanSizes::Nine, CHINESE);
            let limit = moves + 243;
            while !game.is_over() && moves < limit {
                candidates.clear();
                candidates.extend(game.pseudo_legals());
                let mut mv = Move::Pass;
                while mv == Move::Pass && !candidates.is_empty() {
                    let point =
                        candidates.swap_remove(random.next_u32() as usize % candidates.len());
                    if game.check_point_by(point, forbidden).is_none() {
                        mv = point.into();
                    }
                }
                game.play(mv);
                moves += 1;
            }
            let (black, white) = game.calculate_score();
            black_wins += u32::from(black > white);
        }
    });
    Round {
        playouts_per_second: f64::from(playouts) / time.as_secs_f64(),
        mean_moves: f64::from(moves) / f64::from(playouts),
        black_wins: f64::from(black_wins) / f64::from(playouts),
    }
}
