//! The score under each rule set.

use go9::Color::{Black, White};
use go9::{
    Color, Compensation, Count, Game, Ko, Komi, Move, Outcome, PointSet, Rules, Score, Scoring,
    Setup, Size, Step,
};
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;

use crate::SETTLED;
use crate::figure::Figure;
use crate::support::{diagram, play, points};

fn result(game: &Game) -> String {
    game.count().result().to_string()
}

fn lead(count: &Count) -> Score {
    count.points(Black) - count.points(White)
}

/// `SETTLED` after two passes, Black's first.
fn passed_out(rules: &str) -> Game {
    let mut game = diagram(rules, Black, SETTLED);
    play(&mut game, "pass pass");
    game
}

#[test]
fn each_preset_scores_the_same_board_in_its_own_way() {
    let results: Vec<_> = Rules::PRESETS.iter().map(|r| result(&passed_out(r.name()))).collect();
    assert_eq!(results, ["W+6.5", "W+7.5", "W+6.5", "W+6", "W+5.5", "W+5.5"]);
}

#[test]
fn options_combine() {
    assert_eq!(result(&passed_out("tromp-taylor,lifts-dead=yes")), "W+6.5");
    assert_eq!(result(&passed_out("japanese,scoring=area")), "W+5.5");
    assert_eq!(result(&passed_out("japanese,lifts-dead=no")), "W+6.5");
}

#[test]
fn an_option_has_the_same_text_alone_as_in_a_rule_set() {
    assert_eq!("situational".parse(), Ok(Ko::Situational));
    assert_eq!(Scoring::Territory.to_string(), "territory");
    assert_eq!(serde_json::json!(Compensation::PerExtraStone), "n-1");
    assert!("super".parse::<Ko>().unwrap_err().to_string().contains("simple, positional"));
}

#[test]
fn any_komi_in_half_points_counts_and_a_tie_is_a_draw() {
    let mut game = passed_out("chinese");
    for (komi, expected) in [(1.0, "0"), (0.5, "B+0.5"), (-3.0, "B+4"), (1000.0, "W+999")] {
        game.set_komi(Komi::new(komi).unwrap());
        assert_eq!(result(&game), expected);
        assert_eq!(game.count().winner().is_none(), expected == "0");
    }
}

#[test]
fn each_preset_compensates_for_a_fixed_or_free_handicap() {
    // Black has the whole board: 81 points of area, or 77 of territory.
    let expected = ["B+76.5", "B+80.5", "B+77.5", "B+81", "B+76.5", "B+76.5"];
    for (&rules, expected) in Rules::PRESETS.iter().zip(expected) {
        let setup = Setup::new().with_rules(rules);
        for setup in [setup.with_handicap(4), setup.with_free_handicap(points("C3 D7 G6 F3"))] {
            let mut game = Game::new(setup).unwrap();
            play(&mut game, "pass pass");
            assert_eq!(result(&game), expected, "{rules}");
        }
    }
}

#[test]
fn eyes_in_seki_score_except_under_japanese_and_korean_rules() {
    let figure = Figure::new(
        "W W W B B B W W W
         . W . B B B . W .",
    );
    for rules in Rules::PRESETS.iter().map(|rules| rules.name()) {
        let eyes = if ["japanese", "korean"].contains(&rules) { "" } else { "A1 J1" };
        assert_eq!(figure.check(rules).territory(White), points(eyes), "{rules}");
    }
}

#[test]
fn a_false_eye_that_must_be_filled_is_no_japanese_territory() {
    let figure = Figure::new(
        ". . . X O . .
         . X . X O O .
         . . . X O . .
         X X X X O . O
         . . . X O . .
         . X X X O O O
         . . X . X . O",
    );
    let d1 = points("D1");
    assert!(d1.is_subset(figure.check("chinese").territory(Black)));
    assert!(d1.is_subset(figure.check("aga").territory(Black)));
    assert!(d1.is_subset(figure.check("japanese").neutral()));
}

#[test]
fn filling_a_neutral_point_gains_under_area_scoring_only() {
    for (rules, gain) in [("chinese", 1), ("aga", 1), ("japanese", 0)] {
        let mut game = diagram(
            rules,
            Black,
            ". . X . O . .
             . X X X O O .
             . . X O O . .
             . X X O . . O
             . . X O O . .",
        );
        let before = lead(&game.count());
        play(&mut game, "D5");
        assert_eq!(lead(&game.count()) - before, Score::from_points(gain), "{rules}");
    }
}

#[test]
fn a_japanese_dead_stone_is_a_prisoner_and_a_point() {
    let count = passed_out("japanese").count();
    let tally = count.tally(Black);
    assert_eq!((tally.stones, tally.territory, tally.prisoners), (0, 28, 1));
    assert!(points("B6").is_subset(count.territory(Black)));
}

#[test]
fn capturing_dead_stones_costs_japanese_points_before_the_end_but_not_after_play_on() {
    let capture = "A6 pass B7 pass B5 pass C6 pass pass";
    let mut early = diagram("japanese", Black, SETTLED);
    play(&mut early, capture);
    assert_eq!(result(&early), "W+9.5");

    for rules in ["japanese", "korean"] {
        let mut game = passed_out(rules);
        game.resume();
        play(&mut game, capture);
        assert_eq!((result(&game), game.count().tally(Black).refund), ("W+5.5".into(), 4));
    }
}

#[test]
fn games_that_count_differently_have_different_positions() {
    let capture = "A6 pass B7 pass B5 pass C6 pass pass";
    let (mut early, mut late) = (diagram("japanese", Black, SETTLED), passed_out("japanese"));
    late.resume();
    play(&mut early, capture);
    play(&mut late, capture);
    assert_eq!((early.board(), early.to_play()), (late.board(), late.to_play()));
    assert_ne!(early.position(), late.position());
}

#[test]
fn a_struggle_after_japanese_play_on_changes_nothing_if_the_stones_die() {
    let mut game = passed_out("japanese");
    game.resume();
    play(&mut game, "B7 B5 B4 A5 A4 C6 D6 C7 C8 A7 A8 pass A6 pass pass");
    assert_eq!(result(&game), "W+5.5", "{game:?}");
}

#[test]
fn a_long_cycle_has_no_result() {
    for rules in ["japanese", "korean"] {
        let kos = ". X O . .\nX O . O .\n. X O . .\n. X O . .\nX . X O .\n. X O . .
                   . X O . .\nX O . O .\n. X O . .";
        let mut game = diagram(rules, Black, kos);
        play(&mut game, &"C8 B5 C2 B8 C5 B2 ".repeat(2));
        assert_eq!((game.count().result(), game.count().winner()), (Outcome::NoResult, None));
    }
}

#[test]
fn tromp_taylor_lifts_nothing_so_dead_stones_must_be_captured() {
    let mut game = diagram("tromp-taylor", Black, SETTLED);
    assert_eq!(game.count(), game.count_as_it_stands());
    play(&mut game, "A6 G5 B7 H6 B5 H4 C6 J5 pass pass");
    assert_eq!(result(&game), "W+6.5");
}

#[test]
fn aga_white_passes_last() {
    let prisoners = |first: Color| {
        let mut game = Game::new(Setup::new().with_rules(Rules::AGA)).unwrap();
        play(&mut game, if first == Black { "pass pass" } else { "E5 pass pass" });
        Color::ALL.map(|color| game.count().tally(color).prisoners)
    };
    assert_eq!(prisoners(Black), [1, 1]);
    assert_eq!(prisoners(White), [2, 1]);
}

#[test]
fn an_aga_dispute_is_played_out_without_changing_the_score() {
    let mut game = passed_out("aga");
    let agreed = game.count();
    game.resume();
    play(&mut game, "A6 pass B7 pass B5 pass C6 pass pass");
    assert_eq!(game.count().result(), agreed.result());
    assert_eq!(game.count().tally(Black).territory, agreed.tally(Black).territory - 4);
}

#[test]
fn four_aga_passes_in_a_row_leave_every_stone_alive() {
    let mut game = passed_out("aga");
    game.resume();
    assert_eq!(game.count().dead(), points("B6 H5"));
    play(&mut game, "pass pass");
    assert_eq!(game.count().dead(), PointSet::EMPTY);
}

/// Plays the chosen moves, resuming after each end, and then passes the game out.
fn random_game(setup: Setup, choices: Vec<Index>) -> Game {
    let mut game = Game::new(setup).unwrap();
    for choice in choices {
        game.resume();
        let moves: Vec<Move> = game.legal_moves().collect();
        game.play(*choice.get(&moves)).unwrap();
    }
    while !game.is_over() {
        game.play(Move::Pass).unwrap();
    }
    game
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 60,
        rng_seed: RngSeed::Fixed(9),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn aga_territory_and_prisoners_equal_the_area_count(
        (columns, rows) in (3..=8usize, 3..=8usize),
        handicap in prop_oneof![Just(""), Just("A1 B2"), Just("A3 B2 C1 C3")],
        choices in prop::collection::vec(any::<Index>(), 0..120),
    ) {
        let setup = Setup::new().with_size(Size::new(columns, rows).unwrap());
        let game = random_game(setup.with_rules(Rules::AGA).with_free_handicap(points(handicap)), choices);
        let count = game.count();

        let living = game.board().without(count.dead());
        let area = |color| living.area(color).len() as i32;
        let extra_stones = game.handicap().saturating_sub(1) as i32;
        let by_area = Score::from_points(area(Black) - area(White) - extra_stones);
        prop_assert_eq!(lead(&count), by_area - game.komi().score());

        for color in Color::ALL {
            let other = color.opponent();
            let passes = game.steps().filter(|&step| step == Step::Move(other, Move::Pass)).count();
            let last_pass = usize::from(color == Black && game.to_play() == White);
            let lifted = (count.dead() & game.board().stones(other)).len();
            let prisoners = game.captures()[color] + (lifted + passes + last_pass) as u32;
            prop_assert_eq!((count.tally(color).stones, count.tally(color).prisoners), (0, prisoners));
        }
    }

    #[test]
    fn every_count_makes_sense(
        (columns, rows) in (2..=10usize, 2..=10usize),
        rules in prop::sample::select(Rules::PRESETS),
        choices in prop::collection::vec(any::<Index>(), 0..160),
    ) {
        let setup = Setup::new().with_size(Size::new(columns, rows).unwrap());
        let game = random_game(setup.with_rules(rules), choices);
        let (count, board) = (game.count(), game.board());
        prop_assert!(!count.dead().intersects(count.seki()));
        prop_assert!(!count.territory(Black).intersects(count.territory(White)));
        for point in board.occupied() {
            prop_assert!(board.chain(point).iter().all(|p| count.status(p) == count.status(point)));
            let is_lifted = count.dead().contains(point);
            prop_assert_eq!(count.owner(point) != board.get(point), is_lifted, "{:?}", count);
        }
    }
}
