//! The three ways to count, and what a count reports.

use go9::Color::{Black, White};
use go9::{Count, Game, MarkError, Point, PointSet, Status};

use crate::SETTLED;
use crate::figure::Figure;
use crate::support::points;

fn settled() -> Game {
    Game::from_diagram(SETTLED).unwrap()
}

fn point(text: &str) -> Point {
    text.parse().unwrap()
}

#[test]
fn the_automatic_count_gives_every_point_an_owner_and_every_stone_a_status() {
    let count = settled().count();
    assert_eq!((count.dead(), count.result().to_string()), (points("B6 H5"), "W+6.5".into()));
    let owners = ["A1", "B6", "E5", "F5", "H5", "T19"].map(|p| count.owner(point(p)));
    assert_eq!(owners, [Some(Black), Some(Black), Some(Black), Some(White), Some(White), None]);
    let statuses = ["A1", "B6", "E5"].map(|p| count.status(point(p)));
    assert_eq!(statuses, [None, Some(Status::Dead), Some(Status::Alive)]);
}

#[test]
fn marks_that_agree_with_the_automatic_count_change_nothing() {
    assert_eq!(settled().count_with_dead(points("B6 H5")), Ok(settled().count()));
}

#[test]
fn marks_overrule_the_automatic_count() {
    let count = settled().count_with_dead(points("B6")).unwrap();
    assert_eq!((count.dead(), count.status(point("H5"))), (points("B6"), Some(Status::Alive)));
    assert_eq!(count.territory(White), PointSet::EMPTY);
    assert!(count.unsettled().contains(point("H5")));
}

#[test]
fn marking_a_stone_marks_its_chain() {
    let count = settled().count_with_dead(points("F9")).unwrap();
    assert_eq!(count.dead(), settled().board().chain(point("F9")));
}

#[test]
fn a_mark_on_no_stone_is_refused() {
    for empty in ["A1", "T19"] {
        assert_eq!(settled().count_with_dead(points(empty)), Err(MarkError::NoStone(point(empty))));
    }
}

#[test]
fn marked_games_still_have_no_points_in_seki() {
    let figure = Figure::new(
        "W W W B B B W W W
         . W . B B B . W .",
    );
    let count = figure.game("japanese").count_with_dead(PointSet::EMPTY).unwrap();
    assert_eq!((count.status(point("A2")), count.owner(point("A1"))), (Some(Status::Seki), None));
}

#[test]
fn as_it_stands_a_hopeless_stone_spoils_the_territory_around_it() {
    let count = settled().count_as_it_stands();
    assert_eq!(count.dead() | count.territory(Black) | count.territory(White), PointSet::EMPTY);
    assert_eq!(count, settled().count_with_dead(PointSet::EMPTY).unwrap());
    assert!(points("B6 H5 A1").is_subset(count.unsettled()));
}

#[test]
fn a_count_survives_serde() {
    let count = settled().count();
    assert_eq!(serde_json::from_value::<Count>(serde_json::json!(count)).unwrap(), count);
}
