use go9::Color::{Black, White};
use go9::{Game, Komi, Rules, Score};

use crate::SETTLED;
use crate::support::{diagram, empty, play, points};

#[test]
fn a_settled_game_is_estimated_as_it_is_counted() {
    for rules in ["chinese", "japanese", "aga"] {
        let game = diagram(rules, Black, SETTLED);
        let (count, estimate) = (game.count(), game.estimate());
        assert_eq!((estimate.result(), estimate.dead()), (count.result(), count.dead()));
        assert!(game.size().points().all(|point| estimate.owner(point) == count.owner(point)));
    }
}

#[test]
fn an_empty_board_is_close() {
    for size in ["9", "13", "19", "9x13"] {
        let game = empty(size, "chinese");
        let close = Score::from_points(game.size().area() as i32 / 10);
        assert!(game.estimate().lead(Black).abs() <= close, "{size}: {:?}", game.estimate());
    }
}

#[test]
fn open_regions_go_to_the_side_that_nearly_has_them() {
    let open = SETTLED.replacen("X O", ". .", 1);
    for &rules in Rules::PRESETS {
        let game = diagram(rules.name(), Black, &open);
        let estimate = game.estimate();
        assert_eq!(estimate.dead(), points("B6 H5"));
        let owners: Vec<_> = points("A1 J1").iter().map(|point| estimate.owner(point)).collect();
        assert_eq!(owners, [Some(Black), Some(White)]);
        let closed =
            diagram(rules.name(), Black, SETTLED).count_with_dead(points("B6 H5")).unwrap();
        let lead = closed.points(Black) - closed.points(White);
        assert!((estimate.lead(Black) - lead).abs() <= Score::from_points(8), "{estimate:?}");
    }
}

#[test]
fn stones_played_while_the_other_side_passes_give_the_lead() {
    let mut game = Game::default();
    play(&mut game, "pass C3 pass G7 pass C7");
    let estimate = game.estimate();
    assert!(estimate.lead(White) > Score::from_points(15));
    assert_eq!(estimate.lead(Black), -estimate.lead(White));
    assert!(game.size().points().all(|point| estimate.ownership(point).abs() <= 1.0));
}

#[test]
fn komi_moves_the_estimate() {
    let mut game = Game::default();
    play(&mut game, "E5 C3");
    game.set_komi(Komi::new(-100.0).unwrap());
    assert!(game.estimate().lead(Black) > Score::from_points(70));
}
