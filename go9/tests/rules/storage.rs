use go9::{Color, Game, IllegalMove, Step};

use crate::support::at;

const FORMAT_1: &str = include_str!("../data/game-format-1.json");

#[test]
fn format_1_opens_whole() {
    let game: Game = serde_json::from_str(FORMAT_1).unwrap();
    let diagram = "
        . X O . .
        X . X O .
        . X O . O";
    assert_eq!(*game.board(), diagram.parse().unwrap());
    assert_eq!(game.rules().to_string(), "aga,suicide=yes");
    assert_eq!((game.komi().to_f64(), game.to_play()), (-2.5, Color::White));
    assert!(game.steps().any(|step| step == Step::Resume));
    assert_eq!(game.check(at("B2")), Err(IllegalMove::Superko));
    assert_eq!(
        serde_json::to_value(&game).unwrap(),
        FORMAT_1.parse::<serde_json::Value>().unwrap()
    );
}

/// With `format_1_opens_whole` and the saved session, this covers every type that serde reads.
#[test]
fn every_stored_value_opens_whole() {
    macro_rules! round_trip {
        ($file:expr, $($type:ident)+) => {$(
            let stored: serde_json::Value = $file.parse().unwrap();
            let written = &stored[stringify!($type)];
            let values: Vec<go9::$type> = serde_json::from_value(written.clone()).unwrap();
            assert_eq!(serde_json::to_value(values).unwrap(), *written);
        )+};
    }
    let first = include_str!("../data/values-1.json");
    round_trip!(first, Action Analysis Board Color Compensation Date Estimate Event Ko Komi);
    round_trip!(first, Level Outcome Rules Scoring Setup Status Tally);
    round_trip!(include_str!("../data/values-2.json"), Rank RankEstimate Strength);
}

#[test]
fn damage_is_named() {
    let error = |from, to| serde_json::from_str::<Game>(&FORMAT_1.replace(from, to)).unwrap_err();
    assert!(error("\"version\": 1", "\"version\": 2").to_string().contains("format 2"));
    let occupied = error("\"black\", \"C2\"", "\"black\", \"B2\"").to_string();
    assert!(occupied.contains("step 2: black B2: the point is occupied"), "{occupied}");
}
