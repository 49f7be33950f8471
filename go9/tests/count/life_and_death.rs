use go9::{Board, Color, Game, Point, PointSet, Setup};

use crate::figure::{Figure, check_corner};

#[test]
fn seki_without_eyes() {
    check_corner(
        "X X X X X X X
         W W W W W W X
         . B B B . W X",
    );
    Figure::new(
        ". . O B . W X . .
         . O O B . W X X .
         . . O B B W X . .
         . O O O O X X . X
         . . . . O X . . .",
    )
    .check("chinese");
}

#[test]
fn seki_with_one_eye_each() {
    check_corner(
        "X X X X X X X X
         W W W W W W W X
         B B B W W . W X
         . B . W W W W X",
    );
}

#[test]
fn seki_of_three_groups() {
    Figure::new(
        "W W W B B B W W W
         . W . B B B . W .",
    )
    .check("chinese");
}

#[test]
fn a_seki_stands_with_liberties_outside() {
    check_corner(
        "X X X X X X X X
         . . X X X X X X
         W W W W W W X X
         . B B B . W X X",
    );
}

#[test]
fn a_seki_collapses_when_a_group_beside_it_is_dead() {
    check_corner(
        "X X X X X X X X X X X
         O O O O O X X X X X X
         x x x O O X X X X X X
         . . x O O O O O O O X
         . . x O . x x x . O X",
    );
}

#[test]
fn one_eye_beats_none() {
    Figure::new(
        ". . O x . O . O X . .
         . O O x . O O O X X .
         . . O x x O O X X . .
         . O O O O X X X . X .
         . . . . O X . . . . .",
    )
    .check("chinese");
}

#[test]
fn the_side_with_more_liberties_wins_a_race() {
    Figure::new(
        ". . O . x O . X . .
         . O O x x O . X X .
         . . O x x O . X . .
         . O O O O X X X . X
         . . . . O X . . . .",
    )
    .check("chinese");
}

#[test]
fn a_large_eye_beats_a_small_one() {
    Figure::new(
        ". . O X X X X . o . o X . .
         . O O X . . X o o o o X X .
         . . O X . . X o X X X X . .
         . O O X X X X o X . . X . X
         . . O O O O O X X . X . . .
         . O . . . . O O X . . . X .",
    )
    .check("chinese");
}

#[test]
fn a_false_eye_is_no_second_eye() {
    check_corner(
        "X X X X X X
         o o o o X X
         . o o . o X",
    );
    check_corner(
        "X X X X X X
         X X X o o X
         o o o . o X
         . o o o X X
         o o X X X X",
    );
}

#[test]
fn one_enemy_diagonal_does_not_spoil_an_eye_in_the_centre() {
    check_corner(
        "X X X X X X
         X X X O O X
         O O O . O X
         . O O O O X
         O O X X X X",
    );
}

#[test]
fn bent_four_in_the_corner_is_dead_from_each_of_its_forerunners() {
    check_corner(
        "X X X X X
         o o X X X
         . o X X X
         X o o o X
         X X . o X",
    );
    check_corner(
        "X X X X X X
         o o X X X X
         . o o o o X
         X X X . o X",
    );
    check_corner(
        "X X X X X
         o o X X X
         . o X X X
         X o o o X
         . X . o X",
    );
}

#[test]
fn outside_liberties_do_not_save_bent_four_in_the_corner() {
    check_corner(
        "X X X X X X
         o o . . X X
         . o o o o X
         X X X . o X",
    );
}

#[test]
fn stones_in_a_snapback_are_dead_and_the_bait_is_alive() {
    Figure::new(
        ". . . X O . .
         . X . X O . .
         . . . X O O .
         . X X X O . .
         X o X X O . O
         X o o X O . .
         X . X O O . .",
    )
    .check("japanese");
}

#[test]
fn the_two_headed_dragon_lives() {
    Figure::new(
        ". X X X X X X
         X O O O O O X
         X O . O . O X
         X O O O O O X
         X X X X X X .",
    )
    .check("japanese");
    Figure::new(
        ". X X X X X X X X O . . .
         X O O O O O O O X O O O .
         X O . . . . . O X X O . .
         X O O O O O O O X X O . .
         X X X X X X X X . X O . O
         O O O O O O O X X O O . .
         . . . . . . O O O O . . .",
    )
    .check("japanese");
}

#[test]
fn a_dragon_whose_ring_is_broken_is_dead() {
    Figure::new(
        ". x x x x x x
         x O O O O O x
         x O . O . O x
         x O O O O O x
         x x x O O x .",
    )
    .check("japanese");
}

#[test]
fn a_stone_that_kills_from_inside_is_not_lifted_with_its_victim() {
    check_corner(
        "X X X X X
         o o o X X
         . . o o X
         . X . o X",
    );
}

#[test]
fn a_group_does_not_live_by_capturing_stones_that_can_capture_their_way_out() {
    Figure::new(
        ". . . . . . . . .
         O O O . O . O O .
         . O . O O O O O O
         x x O O x O x O .
         O O x x x x x O O
         . . . . . . O . .",
    )
    .check("chinese");
}

#[test]
fn stones_set_up_without_a_liberty_are_dead() {
    check_corner(
        "X X X
         o o X",
    );
}

#[test]
fn an_opening_loses_no_stone() {
    for moves in ["E5 C3", "E5 C3 G3", "E5 C3 G3 C7 F7", "C3 G7 G3 C7 E4 E6"] {
        let mut game = Game::default();
        crate::support::play(&mut game, &format!("{moves} pass pass"));
        assert_eq!(game.count().dead(), PointSet::EMPTY, "{moves}");
    }
}

#[test]
fn a_mirrored_board_with_the_colours_swapped_gets_the_same_verdict() {
    let mut game = crate::support::empty("9x7", "chinese");
    let mirror = |points: PointSet| -> PointSet {
        points.iter().map(|p| Point::new(p.row(), 8 - p.column()).unwrap()).collect()
    };
    for turn in 0..60 {
        let moves = game.legal_points();
        game.play(moves.iter().nth(turn * 37 % moves.len()).unwrap().into()).unwrap();
        if turn % 10 == 9 {
            let [black, white] = Color::ALL.map(|color| mirror(game.board().stones(color)));
            let board = Board::from_stones("7x9".parse().unwrap(), white, black).unwrap();
            let twin = Game::new(Setup::new().with_board(board)).unwrap().count();
            let count = game.count();
            assert_eq!(
                [count.dead(), count.seki(), count.unsettled()].map(mirror),
                [twin.dead(), twin.seki(), twin.unsettled()]
            );
        }
    }
}

#[test]
fn sekis_with_four_to_six_stones_inside_stay() {
    check_corner(
        "X X X X X X X X
         W W W W W W W X
         . B B B B . W X",
    );
    check_corner(
        "X X X X X X X X
         X W W W W W W X
         X W . B B W W X
         X W B B B . W X",
    );
    check_corner(
        "X X X X X X X X
         X W W W W W W X
         X W B B B . W X
         X W B B B W W X
         X W . W W W X X",
    );
}

#[test]
fn a_group_that_is_open_to_the_centre_survives_an_early_pass() {
    Figure::new(
        ". . . . . . . . .
         . . . . . . . . .
         . . O . O . O . .
         . . . . . . . . .
         . . X . X . . O .
         . X . . . X O . .
         . . X . X O . O .
         . . . . O . . . .
         . . . . . . . . .",
    )
    .check("japanese");
}
