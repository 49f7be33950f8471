//! `go9 gtp`.

use std::fs::File;
use std::io::{self, BufReader, Read};
use std::path::{Path, PathBuf};

use super::failure::Failure;
use crate::gtp::Engine;
use crate::search::SearchParams;
use crate::{Computer, Level, Network, Rank, Rules, Strength};

#[derive(clap::Args)]
pub(super) struct Args {
    /// How well it plays: easy, medium or hard
    #[arg(long, value_name = "L", default_value_t = Level::Hard)]
    level: Level,
    /// Play like a person of this rank, from 30k to 5d, in place of a level
    #[arg(long, value_name = "R", conflicts_with = "level")]
    rank: Option<Rank>,
    /// Positions to search for each move, in place of the level's number
    #[arg(long, value_name = "N")]
    visits: Option<u32>,
    /// How carelessly it plays, from 0 to 100, in place of the level's number
    #[arg(long, value_name = "N")]
    mistakes: Option<u32>,
    /// The rules until the controller sets others: chinese, tromp-taylor, aga, new-zealand,
    /// japanese or korean
    #[arg(long, value_name = "R", default_value_t = Rules::CHINESE)]
    rules: Rules,
    /// Different seeds give different games
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// A network file to search with, in place of the embedded network
    #[arg(long, value_name = "FILE")]
    network: Option<PathBuf>,
    /// Changes a constant of the search, for tuning. The names change with the engine
    #[arg(long, value_name = "NAME=VALUE", hide = true)]
    search: Vec<String>,
    /// Resign hopeless games
    #[arg(long)]
    resign: bool,
    /// Capture all dead stones before passing, as CGOS requires
    #[arg(long)]
    cleanup: bool,
    /// Refuse `loadsgf`, for a controller that you do not trust
    #[arg(long)]
    no_files: bool,
    /// The reply to `name`
    #[arg(long, value_name = "TEXT")]
    engine_name: Option<String>,
    /// The reply to `version`
    #[arg(long, value_name = "TEXT")]
    engine_version: Option<String>,
}

pub(super) fn run(args: Args) -> Result<(), Failure> {
    let mut strength = args.rank.map_or(args.level.into(), Strength::from);
    if let Some(visits) = args.visits {
        strength = strength.with_visits(visits).map_err(Failure::usage)?;
    }
    if let Some(mistakes) = args.mistakes {
        strength = strength.with_mistakes(mistakes).map_err(Failure::usage)?;
    }
    let mut params = SearchParams::default();
    args.search.iter().try_for_each(|setting| params.set(setting)).map_err(Failure::usage)?;
    let network = args.network.as_deref().map(read_network).transpose()?.unwrap_or_default();
    let computer = Computer::new(strength)
        .with_seed(args.seed)
        .with_cleanup(args.cleanup)
        .with_network(network)
        .with_search_params(params);
    let mut engine = Engine::new(computer)
        .with_rules(args.rules)
        .with_resignation(args.resign)
        .with_files(!args.no_files);
    if let Some(name) = args.engine_name {
        engine = engine.with_name(name);
    }
    if let Some(version) = args.engine_version {
        engine = engine.with_version(version);
    }
    Ok(engine.serve(BufReader::new(io::stdin()), io::stdout().lock())?)
}

fn read_network(path: &Path) -> Result<Network, Failure> {
    // More than the format's largest network, so that an endless file is refused.
    const MOST_BYTES: u64 = 1 << 30;
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|file| file.take(MOST_BYTES).read_to_end(&mut bytes));
    read.map_err(|cause| Failure::at(path.display(), cause))?;
    Network::from_bytes(&bytes).map_err(|cause| Failure::at(path.display(), cause))
}
