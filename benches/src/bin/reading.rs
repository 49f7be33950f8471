//! Reading and replaying SGF on one core: go9 beside sgfmill.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use clap::Parser;
use go9::Game;
use go9::sgf::Tree;
use go9_benches::{Result, records, timed};
use serde::Deserialize;

/// Time the way from a file's bytes to the end of its first game. The programs take turns, and
/// each one's best round is reported.
#[derive(Parser)]
struct Args {
    /// A Python that has sgfmill
    #[arg(long, default_value = "python3")]
    python: PathBuf,
    /// How many rounds
    #[arg(long, default_value_t = 5, value_parser = clap::value_parser!(u32).range(1..))]
    rounds: u32,
    /// Folders of SGF files to time, besides the public games
    folders: Vec<PathBuf>,
}

/// What `sgfmill_replay.py` prints.
#[derive(Deserialize)]
struct PeerRound {
    seconds: f64,
    /// Each file that sgfmill could replay, with the number of stones at its end.
    stones: Vec<(PathBuf, usize)>,
}

/// go9 goes through the files this often in a round, since once can be too short to time.
const PASSES: u32 = 10;

fn main() -> Result<()> {
    let args = Args::parse();
    println!("{:<16} files  same end  sgfmill µs  go9 µs  ratio", "");
    for name in ["finished-9x9", "finished-19x19"] {
        let Some(records) = records::load(name)? else {
            println!("{name:<16} skipped: set GO9_TEST_DATA");
            continue;
        };
        let folder = tempfile::tempdir()?;
        for (number, record) in records.iter().enumerate() {
            let text = Tree::from_game(&record.game).to_string();
            fs::write(folder.path().join(format!("{number}.sgf")), text)?;
        }
        compare(name, folder.path(), &args)?;
    }
    args.folders.iter().try_for_each(|folder| {
        compare(&folder.file_name().unwrap_or_default().to_string_lossy(), folder, &args)
    })
}

fn compare(name: &str, folder: &Path, args: &Args) -> Result<()> {
    let (mut ours, mut theirs) = (f64::INFINITY, f64::INFINITY);
    let (mut count, mut same) = (0, 0);
    for _ in 0..args.rounds {
        let peer = sgfmill_round(folder, &args.python)?;
        let files = peer.stones.iter().map(|(path, _)| fs::read(path));
        let files = files.collect::<std::io::Result<Vec<_>>>()?;
        let stones_at_end = |file| Game::from_sgf(file).map(|game| game.board().occupied().len());
        let pass = |_| files.iter().map(stones_at_end).collect::<Vec<_>>();
        let (passes, time) = timed(|| (0..PASSES).map(pass).collect::<Vec<_>>());
        (ours, theirs) = (ours.min((time / PASSES).as_secs_f64()), theirs.min(peer.seconds));
        let stones = &passes[0];
        count = files.len();
        same = stones.iter().zip(&peer.stones).filter(|(our, their)| **our == Ok(their.1)).count();
    }
    let each = |seconds: f64| 1e6 * seconds / count as f64;
    let (ratio, ours, theirs) = (theirs / ours, each(ours), each(theirs));
    println!("{name:<16} {count:>5} {same:>9} {theirs:>11.0} {ours:>7.1} {ratio:>6.1}");
    Ok(())
}

fn sgfmill_round(folder: &Path, python: &Path) -> Result<PeerRound> {
    let script = Path::new(env!("CARGO_MANIFEST_DIR")).join("sgfmill_replay.py");
    let output = Command::new(python).arg(script).arg(folder).stderr(Stdio::inherit()).output();
    let output = output.map_err(|error| format!("{}: {error}", python.display()))?;
    if !output.status.success() {
        return Err("sgfmill failed: is it installed (pip install sgfmill)?".into());
    }
    Ok(serde_json::from_slice(&output.stdout)?)
}
