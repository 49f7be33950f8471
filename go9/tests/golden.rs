//! Pinned moves and counts. The C, Python and wasm builds are held to the same file.
//!
//! After a change that alters an answer, raise `ENGINE_REVISION` and run this test with
//! `GO9_BLESS=1`, which writes the new answers.

use go9::{
    Computer, ENGINE_REVISION, Game, Komi, Level, Move, Outcome, PointSet, Rules, Setup, Size,
};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
struct Golden {
    revision: u32,
    games: Vec<Pinned>,
}

/// After the `given` moves, the computer plays `answers` for both sides; then comes the count.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Pinned {
    size: Size,
    rules: Rules,
    komi: Komi,
    handicap: usize,
    level: Level,
    seed: u64,
    given: String,
    most_answers: usize,
    answers: String,
    result: Outcome,
    dead: String,
    seki: String,
    unsettled: String,
}

fn replayed(pinned: &Pinned) -> Pinned {
    let setup = Setup::new().with_size(pinned.size).with_rules(pinned.rules);
    let mut game = Game::new(setup.with_komi(pinned.komi).with_handicap(pinned.handicap)).unwrap();
    for mv in pinned.given.split_whitespace() {
        game.play(mv.parse().unwrap()).unwrap();
    }
    let computer = Computer::new(pinned.level).with_seed(pinned.seed);
    let mut answers: Vec<Move> = Vec::new();
    while !game.is_over() && answers.len() < pinned.most_answers {
        answers.push(computer.choose(&game));
        game.play(*answers.last().unwrap()).unwrap();
    }
    let count = game.count();
    let [dead, seki, unsettled] =
        [count.dead(), count.seki(), count.unsettled()].map(|set: PointSet| set.to_string());
    let answers = answers.iter().map(Move::to_string).collect::<Vec<_>>().join(" ");
    Pinned { answers, result: count.result(), dead, seki, unsettled, ..pinned.clone() }
}

#[test]
fn moves_and_counts_are_as_pinned() {
    let golden: Golden = serde_json::from_str(include_str!("data/golden.json")).unwrap();
    let games: Vec<Pinned> = golden.games.iter().map(replayed).collect();
    if std::env::var_os("GO9_BLESS").is_some() {
        assert!(golden.revision < ENGINE_REVISION, "new answers need a higher ENGINE_REVISION");
        let text = serde_json::to_string_pretty(&Golden { revision: ENGINE_REVISION, games });
        let path = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/golden.json");
        return std::fs::write(path, text.unwrap() + "\n").unwrap();
    }
    assert_eq!(golden.revision, ENGINE_REVISION);
    for (game, pinned) in games.iter().zip(&golden.games) {
        assert_eq!(game, pinned);
    }
}
