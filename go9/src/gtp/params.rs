//! KataGo's commands for the settings of a search.

use std::time::Duration;

use super::Engine;
use super::command::{Call, DONE, Failure, Reply};
use crate::Strength;
use crate::text::quoted;

/// Settings that go9's search lacks. Controllers read and set them as a matter of course, so they
/// are accepted, and stay at the value that turns them off.
const FIXED: [&str; 3] = ["analysisWideRootNoise", "wideRootNoise", "playoutDoublingAdvantage"];

/// What KataGo gives for a time without limit.
const NO_LIMIT: f64 = 1e20;

fn unknown(name: &str) -> Failure {
    Failure::new("unknown parameter", format_args!("{}: see kata-list-params", quoted(name)))
}

pub(super) fn list(_: &mut Engine, _: &mut Call) -> Reply {
    Ok(format!("maxVisits maxPlayouts maxTime numSearchThreads {}", FIXED.join(" ")))
}

pub(super) fn get(engine: &mut Engine, call: &mut Call) -> Reply {
    Ok(match call.arguments.word("a parameter")? {
        "maxVisits" | "maxPlayouts" => engine.computer.strength().visits().to_string(),
        "maxTime" => engine.max_time.map_or(NO_LIMIT, |time| time.as_secs_f64()).to_string(),
        "numSearchThreads" => engine.computer.threads().to_string(),
        name if FIXED.contains(&name) => "0.0".into(),
        name => return Err(unknown(name)),
    })
}

pub(super) fn set(engine: &mut Engine, call: &mut Call) -> Reply {
    let (name, value) = (call.arguments.word("a parameter")?, call.arguments.float("a number")?);
    let computer = engine.computer.clone();
    match name {
        "maxVisits" | "maxPlayouts" => {
            // Controllers ask for a huge number to lift the limit.
            let visits = (value as u32).min(Strength::MAX_VISITS);
            let strength = computer.strength().with_visits(visits).map_err(Failure::syntax)?;
            engine.set_computer(computer.with_strength(strength));
        }
        "maxTime" => engine.max_time = Duration::try_from_secs_f64(value.max(0.0)).ok(),
        "numSearchThreads" => engine.set_computer(computer.with_threads(value as usize)),
        _ if FIXED.contains(&name) => {}
        _ => return Err(unknown(name)),
    }
    DONE
}
