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

#[test]
fn threads_and_the_size_of_the_cache_change_nothing() {
    let mut game = empty("5", "chinese");
    while !game.is_over() {
        let answers = |computer: Computer| (computer.analyze(&game), computer.choose(&game));
        let expected = answers(reader());
        assert_eq!(answers(reader().with_threads(2)), expected, "{game}");
        assert_eq!(answers(reader().with_threads(5).with_cache_size(0)), expected, "{game}");
        game.play(expected.1).unwrap();
    }
}

#[test]
fn a_search_that_is_advanced_keeps_its_reading_only_where_it_holds() {
    let mut game = Game::default();
    let mut search = reader().search(&game);
    search.run(200);
    let best = search.analysis().candidates()[0].clone();
    game.play(best.mv()).unwrap();
    search.advance(&game);
    assert!((best.visits() / 2..=best.visits()).contains(&search.visits()));
    assert!(game.legal_moves().any(|mv| mv == search.choose()));

    game.set_komi(go9::Komi::new(0.5).unwrap());
    search.advance(&game);
    assert_eq!(search.visits(), 1);
}
