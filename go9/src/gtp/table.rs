//! Every command that the engine knows.

use super::analysis::Dialect::{Kata, Leela};
use super::clock::Clock;
use super::command::{Call, DONE, Reply};
use super::{Engine, analysis, moves, params, queries, records, setup};

/// A command's name, the most arguments that it takes, and what it does.
pub(super) type Entry = (&'static str, usize, fn(&mut Engine, &mut Call) -> Reply);

const MANY: usize = usize::MAX;

const TIME_SYSTEMS: &str = "none absolute byoyomi canadian fischer fischer-capped";

/// When this is listed, GoGui closes the open game and starts one of the engine's size.
const FOR_A_RULER: &str = "gogui-rules_board_size";

const COMMANDS: &[Entry] = &[
    // Version 2 of the protocol.
    ("protocol_version", 0, |_, _| Ok("2".into())),
    ("name", 0, |engine, _| Ok(engine.name.clone())),
    ("version", 0, |engine, _| Ok(engine.version.clone())),
    ("known_command", 1, known_command),
    ("list_commands", 0, list_commands),
    ("quit", 0, quit),
    ("boardsize", 2, setup::boardsize),
    ("clear_board", 0, setup::clear_board),
    ("komi", 1, setup::komi),
    ("fixed_handicap", 1, setup::fixed_handicap),
    ("place_free_handicap", 1, setup::place_free_handicap),
    ("set_free_handicap", MANY, setup::set_free_handicap),
    ("play", 2, moves::play),
    ("genmove", 1, moves::genmove),
    ("reg_genmove", 1, moves::reg_genmove),
    ("undo", 0, moves::undo),
    ("time_settings", 3, |engine, call| setup::time(engine, call, Clock::parse_canadian)),
    ("time_left", 3, setup::time_left),
    ("final_score", 0, queries::final_score),
    ("final_status_list", 1, queries::final_status_list),
    ("loadsgf", 2, records::loadsgf),
    ("showboard", 0, queries::showboard),
    // Extensions that many engines share.
    ("rectangular_boardsize", 2, setup::boardsize),
    ("get_komi", 0, |engine, _| Ok(engine.exact_komi.to_string())),
    ("set_random_seed", 1, setup::set_random_seed),
    ("get_random_seed", 0, |engine, _| Ok(engine.computer.seed().to_string())),
    ("printsgf", 1, records::printsgf),
    // KGS.
    ("kgs-rules", 1, setup::rules),
    ("kgs-time_settings", 4, |engine, call| setup::time(engine, call, Clock::parse_named)),
    ("kgs-genmove_cleanup", 1, moves::genmove_cleanup),
    ("kgs-game_over", 0, |_, _| DONE),
    // Leela Zero and KataGo.
    ("lz-analyze", MANY, |engine, call| analysis::analyze(engine, call, Leela)),
    ("lz-genmove_analyze", MANY, |engine, call| analysis::genmove_analyze(engine, call, Leela)),
    ("kata-analyze", MANY, |engine, call| analysis::analyze(engine, call, Kata)),
    ("kata-genmove_analyze", MANY, |engine, call| analysis::genmove_analyze(engine, call, Kata)),
    ("clear_cache", 0, setup::clear_cache),
    // Any line stops an analysis, so this one has nothing left to do.
    ("stop", 0, |_, _| DONE),
    ("set_position", MANY, setup::set_position),
    ("kata-get-rules", 0, |engine, _| Ok(engine.game.rules().to_katago_json())),
    ("kata-set-rules", MANY, setup::rules),
    ("kata-set-rule", 2, setup::one_rule),
    ("kata-list-params", 0, params::list),
    ("kata-get-param", 1, params::get),
    ("kata-set-param", 2, params::set),
    ("kata-list_time_settings", 0, |_, _| Ok(TIME_SYSTEMS.into())),
    ("kata-time_settings", 5, |engine, call| setup::time(engine, call, Clock::parse_named)),
    // GoGui.
    ("gogui-interrupt", 0, |_, _| DONE),
    ("gogui-setup", MANY, setup::gogui_setup),
    ("gogui-setup_player", 1, setup::gogui_setup_player),
    ("gogui-analyze_commands", 0, |_, _| Ok(queries::GOGUI_MENU.into())),
    ("gogui-rules_game_id", 0, |_, _| Ok("Go".into())),
    (FOR_A_RULER, 0, queries::board_size),
    ("gogui-rules_board", 0, queries::board),
    ("gogui-rules_side_to_move", 0, |engine, _| Ok(engine.game.to_play().to_string())),
    ("gogui-rules_legal_moves", 0, queries::legal_moves),
    ("gogui-rules_captured_count", 0, queries::captured_count),
    ("gogui-rules_final_result", 0, queries::final_score),
];

pub(super) fn find(name: &str) -> Option<Entry> {
    COMMANDS.iter().find(|entry| entry.0 == name).copied()
}

fn known_command(_: &mut Engine, call: &mut Call) -> Reply {
    Ok(find(call.arguments.word("a command's name")?).is_some().to_string())
}

fn list_commands(engine: &mut Engine, _: &mut Call) -> Reply {
    let names = COMMANDS.iter().map(|entry| entry.0);
    Ok(names
        .filter(|&name| name != FOR_A_RULER || engine.is_gogui_ruler)
        .collect::<Vec<_>>()
        .join("\n"))
}

fn quit(engine: &mut Engine, _: &mut Call) -> Reply {
    engine.has_quit = true;
    DONE
}
