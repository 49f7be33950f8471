//! Ataris, pass-alive stones and ladders.

use go9::Color::{Black, White};
use go9::{Game, PointSet};

use crate::support::{at, points};
use crate::{in_corner, replay};

const LADDER: &str = "
    . . . .
    . X O .
    . . X X
    . . . .";

#[test]
fn chains_in_atari_are_listed_by_colour() {
    let game = Game::from_diagram("O X . . X\n. . . O O\nX X O . .").unwrap();
    assert_eq!((game.in_atari(White), game.in_atari(Black)), (points("A3"), points("E3")));
}

#[test]
fn pass_alive_stones_have_two_eyes_whatever_is_in_them() {
    let game = Game::from_diagram(". X O . X . O\nX X X X X . O\n. . . . . . O").unwrap();
    assert_eq!(game.pass_alive(Black), game.board().stones(Black));
    assert_eq!(game.pass_alive_territory(Black), points("A3 C3 D3"));
    assert_eq!(game.pass_alive(White), PointSet::EMPTY);
}

#[test]
fn a_ladder_runs_to_the_capture() {
    let stone = "C3".parse().unwrap();
    for side in [9, 19] {
        let mut game = in_corner(side, Black, LADDER);
        let ladder = game.ladder(stone).unwrap();
        assert!(replay(&game, Black, &ladder).contains(stone));
        game.play(at("C4")).unwrap();
        assert_eq!(game.ladder(stone).unwrap(), ladder[1..]);
    }
}

#[test]
fn there_is_no_ladder_past_a_breaker_or_against_three_liberties() {
    let mut game = in_corner(9, White, LADDER);
    game.play(at("G7")).unwrap();
    for point in ["C3", "C2", "A1", "T19"] {
        assert_eq!(game.ladder(point.parse().unwrap()), None, "{point}");
    }
}
