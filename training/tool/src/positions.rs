//! Writing positions, as the inputs that go9 itself computes.

use std::error::Error;
use std::path::PathBuf;

use go9::Network;

use crate::dice::Dice;
use crate::{own_games, records, starts};

#[derive(clap::Args)]
pub struct Args {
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
    pub own: bool,
    /// The network that plays those games, in place of the embedded one
    #[arg(long)]
    pub network: Option<PathBuf>,
}

pub fn write(args: &Args, player: Option<&Network>) -> Result<(), Box<dyn Error>> {
    let place = |error| format!("{}: {error}", args.games.display());
    let records = records::read(&args.games).map_err(place)?;
    if records.is_empty() {
        return Err(place("there is no game in it".into()).into());
    }
    let mut dice = Dice::new(args.seed);
    let batches = std::iter::repeat_with(|| {
        if let Some(network) = player {
            return own_games::positions(&records, network, &mut dice);
        }
        let mut game = starts::recorded(&records, &mut dice);
        if dice.percent(40) {
            starts::shift_komi(&mut game, dice.half_points(10));
        }
        vec![game]
    });
    let positions = batches.flatten().take(args.count);
    let words = positions.flat_map(|game| go9::training::record(&game));
    let bytes: Vec<u8> = words.flat_map(i16::to_le_bytes).collect();
    Ok(std::fs::write(&args.output, bytes)?)
}
