//! The textbook eye shapes. White's group is at stake, and `+` is an outside liberty or Black's.

use go9::GroupStatus::{self, Alive, Dead, Ko, Seki};
use go9::{Color, Solver};

use crate::support::points;
use crate::{in_corner, replay};

/// Checks the statuses with Black and with White first, and Black's first moves, with the first
/// `liberties` of the `+` left empty.
#[track_caller]
fn check(diagram: &str, liberties: usize, statuses: [GroupStatus; 2], attacks: &str) {
    let diagram = diagram.replacen('+', ".", liberties).replace('+', "X");
    let game = in_corner(13, Color::Black, &diagram);
    let group = game.board().chains(Color::White).max_by_key(|chain| chain.len()).unwrap();
    let solution = Solver::new().with_target(group.first().unwrap()).solve(&game).unwrap();
    for (first, status) in Color::ALL.into_iter().zip(statuses) {
        let verdict = solution.verdict_if(first);
        assert_eq!((verdict.status(), verdict.is_proved()), (status, true), "{verdict:?}\n{game}");
        replay(&game, first, verdict.line());
    }
    assert_eq!(solution.verdict().moves(), points(attacks), "\n{game}");
}

#[track_caller]
fn check_with_any_liberties(diagram: &str, statuses: [GroupStatus; 2], attacks: &str) {
    (0..=2).for_each(|liberties| check(diagram, liberties, statuses, attacks));
}

#[test]
fn two_points_and_the_square_four_are_dead() {
    let two = "
        X X X X X X X
        X X + + X X X
        X O O O O X X
        X O . . O X X";
    let square = "
        X X X X X X X
        X X + + X X X
        X O O O O X X
        X O . . O X X
        X O . . O X X";
    check_with_any_liberties(two, [Dead, Dead], "");
    check_with_any_liberties(square, [Dead, Dead], "");
}

#[test]
fn a_killing_shape_goes_to_whoever_takes_its_vital_point() {
    let shapes = [
        ("X O O O O O X\nX O O O O O X\nX O . . . O X", "D1"),
        ("X O O O O O X\nX O . O O O X\nX O . . O O X", "C1"),
        ("X O O O O O X\nX O O . O O X\nX O . . . O X", "D1"),
        ("X O O O O O X\nX O . . O O X\nX O . . . O X", "D1"),
        ("X O O O O O X\nX O O . O O X\nX O . . . O X\nX O O . O O X", "D2"),
        ("X O O O O O X\nX O O . O O X\nX O . . . O X\nX O . . O O X", "D2"),
    ];
    for (shape, vital) in shapes {
        let diagram = format!("X X X X X X X\nX X + + X X X\n{shape}");
        check_with_any_liberties(&diagram, [Dead, Alive], vital);
    }
}

#[test]
fn four_in_a_row_and_the_rectangular_six_on_the_side_live() {
    let four = "
        X X X X X X X X
        X X + + X X X X
        X O O O O O O X
        X O . . . . O X";
    let six = "
        X X X X X X X
        X X + + X X X
        X O O O O O X
        X O . . . O X
        X O . . . O X";
    check_with_any_liberties(four, [Alive, Alive], "");
    check_with_any_liberties(six, [Alive, Alive], "");
}

#[test]
fn the_rectangular_six_in_the_corner_hangs_on_its_outside_liberties() {
    let six = "
        X X X X X
        + + X X X
        O O O O X
        . . . O X
        . . . O X";
    check(six, 0, [Dead, Alive], "B2");
    check(six, 1, [Ko, Alive], "B1");
    check(six, 2, [Alive, Alive], "");
}

#[test]
fn a_bent_four_in_the_corner_is_a_ko_unless_it_has_two_outside_liberties() {
    let bent = "
        X X X X X
        + + X X X
        O O X X X
        . O O O X
        . . . O X";
    check(bent, 0, [Ko, Alive], "B1");
    check(bent, 1, [Ko, Alive], "B1");
    check(bent, 2, [Alive, Alive], "");
}

#[test]
fn three_stones_that_will_make_bent_four_in_the_corner_kill() {
    let forerunner = "
        X X X X X X
        + + X X X X
        O O X X X X
        . O O O O X
        X X X . O X";
    check_with_any_liberties(forerunner, [Dead, Dead], "");
}

#[test]
fn three_stones_in_a_row_of_five_are_a_seki() {
    let seki = "
        X X X X X X X X X
        X X + + X X X X X
        X O O O O O O O X
        X O . X X X . O X";
    check_with_any_liberties(seki, [Seki, Seki], "");
}
