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

#[test]
fn damage_is_named() {
    let error = |from, to| serde_json::from_str::<Game>(&FORMAT_1.replace(from, to)).unwrap_err();
    assert!(error("\"version\": 1", "\"version\": 2").to_string().contains("format 2"));
    let occupied = error("\"black\", \"C2\"", "\"black\", \"B2\"").to_string();
    assert!(occupied.contains("step 2: black B2: the point is occupied"), "{occupied}");
}
