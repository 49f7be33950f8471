//! `go9 gtp`.

use std::io::{self, BufReader};

use super::failure::Failure;
use crate::gtp::Engine;
use crate::{Computer, Level, Rules, Strength};

#[derive(clap::Args)]
pub(super) struct Args {
    /// How well it plays: easy, medium or hard
    #[arg(long, value_name = "L", default_value_t = Level::Hard)]
    level: Level,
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
    let mut strength = Strength::from(args.level);
    if let Some(visits) = args.visits {
        strength = strength.with_visits(visits).map_err(Failure::usage)?;
    }
    if let Some(mistakes) = args.mistakes {
        strength = strength.with_mistakes(mistakes).map_err(Failure::usage)?;
    }
    let computer = Computer::new(strength).with_seed(args.seed).with_cleanup(args.cleanup);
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
