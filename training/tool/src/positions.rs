//! Writing positions, as the inputs that go9 itself computes.

use std::error::Error;
use std::path::PathBuf;

use crate::dice::Dice;
use crate::{own_games, records, starts};

/// The recorded positions for each game or fight of go9's own. They make about a sixth of all.
const RECORDED: usize = 6;

#[derive(clap::Args)]
pub struct Args {
    /// The file to write
    output: PathBuf,
    /// Folders of SGF files, or .jsonl.gz files of games. With none, go9 plays all games from the start
    games: Vec<PathBuf>,
    /// How many positions to write
    #[arg(long)]
    count: usize,
    /// Picks the positions
    #[arg(long)]
    seed: u64,
    /// Take recorded positions alone, which needs no network
    #[arg(long, requires = "games")]
    recorded_only: bool,
    /// How many in a hundred of go9's games are not on 9x9
    #[arg(long, default_value_t = 12)]
    other_sizes: usize,
}

pub fn write(args: &Args) -> Result<(), Box<dyn Error>> {
    let mut records = Vec::new();
    for path in &args.games {
        let games = records::read(path).map_err(|error| format!("{}: {error}", path.display()))?;
        if games.is_empty() {
            return Err(format!("{}: there is no game in it", path.display()).into());
        }
        records.extend(games);
    }
    let mut dice = Dice::new(args.seed);
    let batches = std::iter::repeat_with(|| {
        let mut batch = if args.recorded_only {
            Vec::new()
        } else {
            own_games::positions(&records, args.other_sizes, &mut dice)
        };
        for _ in 0..RECORDED.min(records.len()) {
            let mut game = starts::recorded(&records, &mut dice);
            if dice.percent(40) {
                starts::shift_komi(&mut game, dice.half_points(10));
            }
            batch.push(game);
        }
        batch
    });
    let positions = batches.flatten().take(args.count);
    let words = positions.flat_map(|game| go9::training::record(&game));
    let bytes: Vec<u8> = words.flat_map(i16::to_le_bytes).collect();
    Ok(std::fs::write(&args.output, bytes)?)
}
