//! What the count says is left to play for.

use go9::{Game, PointSet};

use crate::SETTLED;
use crate::figure::Figure;
use crate::support::points;

#[test]
fn a_finished_game_has_nothing_unsettled() {
    assert_eq!(Game::from_diagram(SETTLED).unwrap().count().unsettled(), PointSet::EMPTY);
}

#[test]
fn neutral_points_are_not_unsettled() {
    let count = Figure::new(
        ". . X . O . .
         . X X . O O .
         . . X X O . .
         . X X O O . O
         . . X . O . .",
    )
    .check("japanese");
    assert_eq!((count.neutral(), count.unsettled()), (points("D1 D4 D5"), PointSet::EMPTY));
}

#[test]
fn territory_with_a_gap_in_its_border_is_unsettled() {
    let count = Figure::new(
        ". . . . O . .
         . X . X O O .
         . . . X O . .
         X X X X O . O
         . . . X O . .
         . X . X O O .
         . . . X O . .",
    )
    .check("chinese");
    assert!(points("D7 A7 A5").is_subset(count.unsettled() & count.neutral()));
    assert!(!points("A1 G1 G7").intersects(count.unsettled()));
}

#[test]
fn stones_that_could_be_saved_or_captured_stay_and_are_unsettled() {
    let count = Figure::new(
        ". . . X O . . .
         . X . X O . O .
         . . X X O . . .
         . X O O . O . .
         . . X X O O . O
         . X . X O . . .
         . . . X O . O .",
    )
    .check("chinese");
    assert!(points("C4 D4 E4").is_subset(count.unsettled()));
    assert!(!points("A1 D1 E1 H1").intersects(count.unsettled()));
}

#[test]
fn a_race_that_the_first_to_move_wins_is_unsettled() {
    let game = Game::from_diagram(
        ". . O . X O . X . .
         . O O . X O . X X .
         . . O O X O X X . .
         . O . O O X X . . X
         . . . . O X . . X .",
    );
    let count = game.unwrap().count();
    assert!(points("E3 E4 E5 F3 F4 F5").is_subset(count.unsettled()), "{count:?}");
}

#[test]
fn a_group_that_lives_by_taking_a_ko_first_is_unsettled() {
    let saved_at_e7 = "
        . X X O . O .
        O X X X O O O
        . O O O X X O
        O O O X X X X
        . O X X X O .
        O O X X X X .
        . O O O X . .";
    let saved_at_a5 = "
        . X O . O X O . .
        X O O O O X O . .
        . X O X X X O . .
        X X X X . X O . .
        O O O O O O O . .";
    for (diagram, group) in [(saved_at_e7, "B6 C6 D6 B7 C7"), (saved_at_a5, "C3 B4 E4 C5 E5")] {
        let count = Game::from_diagram(diagram).unwrap().count();
        assert!(points(group).is_subset(count.unsettled()), "{count:?}");
    }
}

#[test]
fn the_board_is_never_swept_clean() {
    assert_eq!(Game::from_diagram("X .\n. O").unwrap().count().dead(), PointSet::EMPTY);
}

#[test]
fn an_empty_board_is_all_unsettled() {
    let count = Game::default().count();
    assert_eq!(count.unsettled(), count.board().size().all());
    assert_eq!(count.result().to_string(), "W+7.5");
}
