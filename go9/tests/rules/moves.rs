use go9::Color::{Black, White};
use go9::{ByColor, Ending, Game, IllegalMove, Move, Step};

use crate::support::{at, diagram, empty, play, points};

const KO: &str = "
    . X O . .
    X O . O .
    . X O . .";

#[test]
fn a_ko_is_retaken_only_after_a_move_elsewhere() {
    let mut game = diagram("chinese", Black, KO);
    assert_eq!(game.play(at("C2")), Ok(points("B2")));
    assert_eq!(game.play(at("B2")), Err(IllegalMove::Ko));
    play(&mut game, "E3 E1");
    assert_eq!(game.play(at("B2")), Ok(points("C2")));
}

#[test]
fn passes_lift_a_simple_ko_but_not_a_superko() {
    let expected = [
        ("japanese", Ok(())),
        ("chinese", Err(IllegalMove::Superko)),
        ("aga", Err(IllegalMove::Superko)),
    ];
    for (rules, retake) in expected {
        let mut game = diagram(rules, Black, KO);
        play(&mut game, "C2 pass pass");
        assert_eq!(game.check(at("B2")), Err(IllegalMove::GameOver));
        assert!(game.resume());
        assert_eq!((game.to_play(), game.check(at("B2"))), (White, retake), "{rules}");
    }
}

#[test]
fn a_refused_move_names_its_rule_and_changes_nothing() {
    let mut game = diagram("chinese", White, KO);
    let before = game.clone();
    assert_eq!(diagram("chinese", White, ". X\nX .").play(at("A2")), Err(IllegalMove::Suicide));
    assert_eq!(game.play(at("B3")), Err(IllegalMove::Occupied));
    assert_eq!(game.play(at("F1")), Err(IllegalMove::OffBoard));
    assert_eq!(game, before);
}

#[test]
fn suicide_gives_the_stones_to_the_opponent() {
    let corner = "
        O O . .
        X . O .";
    assert_eq!(diagram("chinese", Black, corner).play(at("B1")), Err(IllegalMove::Suicide));
    let mut game = diagram("new-zealand", Black, corner);
    assert_eq!(game.play(at("B1")), Ok(points("")));
    assert_eq!(game.board().stones(Black), points(""));
    assert_eq!(game.captures(), ByColor { black: 0, white: 2 });
}

#[test]
fn a_triple_ko_ends_a_japanese_game_on_its_third_round() {
    let mut game = diagram(
        "japanese",
        Black,
        ". X O . .
         X O . O .
         . X O . .
         . X O . .
         X . X O .
         . X O . .
         . X O . .
         X O . O .
         . X O . .",
    );
    play(&mut game, "C8 B5 C2 B8 C5 B2 C8 B5 C2 B8 C5");
    assert_eq!(game.ending(), None);
    play(&mut game, "B2");
    assert_eq!(game.ending(), Some(Ending::Cycle));
    game.undo();
    assert!(!game.is_over());
}

#[test]
fn an_aga_pass_hands_over_a_stone() {
    let mut game = empty("9", "aga");
    play(&mut game, "pass E5 pass");
    assert_eq!(game.prisoners(), ByColor { black: 0, white: 2 });
    assert_eq!(game.captures(), ByColor::default());
}

#[test]
fn a_record_may_break_the_ko_rule_but_not_play_on_a_stone() {
    let mut game = diagram("chinese", Black, KO);
    assert_eq!(game.force(Black, at("C2")), Ok(None));
    assert_eq!(game.force(White, at("B2")), Ok(Some(IllegalMove::Ko)));
    assert_eq!(game.force(Black, at("B2")), Err(IllegalMove::Occupied));
    assert_eq!(game.board(), game.board_at(0).unwrap());
}

#[test]
fn undo_takes_back_a_resumption_and_then_the_pass() {
    let mut game = Game::default();
    assert!(!game.resume());
    play(&mut game, "pass pass");
    assert_eq!(game.legal_moves().count(), 0);
    game.resume();
    assert_eq!(game.undo(), Some(Step::Resume));
    assert!(game.is_over());
    assert_eq!(game.undo(), Some(Step::Move(White, Move::Pass)));
    assert!(!game.is_over());
}

#[test]
fn a_game_is_full_at_its_limit() {
    let mut game = Game::default();
    for _ in 0..Game::MAX_MOVES {
        game.play(Move::Pass).unwrap();
        game.resume();
    }
    assert_eq!(game.play(at("E5")), Err(IllegalMove::TooManyMoves));
    assert_eq!(game.legal_moves().count(), 0);
}

#[test]
fn only_the_last_step_has_captured() {
    let mut game = diagram("chinese", Black, KO);
    play(&mut game, "C2");
    assert_eq!(game.last_captured(), points("B2"));
    play(&mut game, "pass");
    assert_eq!(game.last_captured(), points(""));
}

#[test]
fn the_area_lead_takes_every_stone_as_alive() {
    let game = diagram("chinese", Black, ". X O . . \n O X O . .");
    assert_eq!(game.area_lead(White).to_string(), "12.5");
    assert_eq!(game.area_lead(Black), -game.area_lead(White));
}

#[test]
fn games_cross_threads() {
    fn shareable<T: Clone + Send + Sync + 'static>() {}
    shareable::<Game>();
    shareable::<go9::Search>();
    let game = Game::default();
    assert_eq!(std::thread::scope(|scope| scope.spawn(|| game.clone()).join().unwrap()), game);
}
