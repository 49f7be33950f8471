use std::collections::BTreeSet;

use go9::{Computer, Game, Level, Move};

use crate::support::{at, diagram, empty, play};
use crate::{players, reader};

#[test]
fn the_order_of_the_moves_changes_nothing() {
    for seed in 0..6 {
        let opener = Computer::new(Level::Medium).with_seed(seed);
        let mut game = empty("9", ["chinese", "japanese"][seed as usize % 2]);
        let mut shuffled = game.clone();
        for _ in 0..8 {
            game.play(opener.choose(&game)).unwrap();
        }
        let moves: Vec<Move> = game.moves().map(|(_, mv)| mv).collect();
        for index in [6, 3, 2, 7, 0, 1, 4, 5] {
            shuffled.play(at("pass")).unwrap();
            shuffled.undo();
            shuffled.play(moves[index]).unwrap();
        }
        assert_eq!(shuffled.position(), game.position());
        assert_eq!(reader().analyze(&shuffled), reader().analyze(&game));
        assert_eq!(shuffled.count(), game.count());
        let answers = |game| players().map(|player| player.with_seed(seed).choose(game));
        assert_eq!(answers(&shuffled), answers(&game));
    }
}

#[test]
fn what_a_computer_remembers_changes_nothing() {
    let veteran = reader();
    for (rules, seed) in [("chinese", 0), ("japanese", 0), ("chinese", 1)] {
        let (mut game, veteran) = (empty("7", rules), veteran.clone().with_seed(seed));
        while !game.is_over() {
            assert_eq!(veteran.analyze(&game), reader().with_seed(seed).analyze(&game));
            game.play(veteran.choose(&game)).unwrap();
        }
    }
}

#[test]
fn what_ko_forbids_is_part_of_the_position() {
    let before = "
        . . X O . .
        . X O . O .
        . . X O . .
        . . X O . .
        . . X O . .";
    let mut game = diagram("chinese", go9::Color::Black, before);
    play(&mut game, "D4");
    let fresh = diagram("chinese", go9::Color::White, &game.to_string());
    assert_ne!(game.position(), fresh.position());
    let offers_retake = |game: &Game| {
        reader().analyze(game).candidates().iter().any(|candidate| candidate.mv() == at("C4"))
    };
    assert!(offers_retake(&fresh) && !offers_retake(&game));
}

#[test]
fn seeds_vary_the_games() {
    for player in players() {
        let opening = |seed| {
            let mut game = Game::default();
            for _ in 0..4 {
                game.play(player.clone().with_seed(seed).choose(&game)).unwrap();
            }
            game.to_string()
        };
        assert!((0..8).map(opening).collect::<BTreeSet<_>>().len() >= 5, "{player:?}");
    }
}
