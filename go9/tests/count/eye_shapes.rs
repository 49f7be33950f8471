//! Every small eye space, on the side and in the centre of each board. `v` is the vital point.

use go9::{Point, PointSet, Size};

use crate::figure::{Figure, sizes};

const TOO_SMALL: [&str; 3] = ["e", "ee", "ee/ee"];
const KILLABLE: [&str; 6] = ["eve", "e /ve", " e /eve", "ee /eve", " e /eve/ e ", " e /eve/ee "];
const ROOMY: [&str; 6] = ["eeee", "e  /eee", "ee / ee", "eeeee", "e e/eee", "eee/eee"];

/// A white group whose only eye space is `shape`, walled in by Black.
struct Group {
    size: Size,
    space: PointSet,
    vital: PointSet,
}

impl Group {
    fn everywhere(shape: &str) -> impl Iterator<Item = Self> {
        sizes().into_iter().zip([0, 5, 0, 2]).map(|(size, bottom)| {
            let marked = |symbols: &str| -> PointSet {
                let rows = shape.split('/').rev().zip(bottom..);
                let cells = rows.flat_map(|(line, row)| {
                    line.chars().zip(2..).map(move |(symbol, column)| (symbol, column, row))
                });
                let cells = cells.filter(|&(symbol, ..)| symbols.contains(symbol));
                cells.map(|(_, column, row)| Point::new(column, row).unwrap()).collect()
            };
            Self { size, space: marked("ev"), vital: marked("v") }
        })
    }

    /// `points` and those around them, diagonals included.
    fn grown(&self, points: PointSet) -> PointSet {
        let near = |a: Point, b: Point| {
            a.column().abs_diff(b.column()) <= 1 && a.row().abs_diff(b.row()) <= 1
        };
        self.size.points().filter(|&a| points.iter().any(|b| near(a, b))).collect()
    }

    fn stones(&self) -> PointSet {
        self.grown(self.space) - self.space
    }

    /// The group drawn with the symbol `white`, and with `intruders` drawn as `black`.
    fn figure(&self, white: char, intruders: PointSet, black: char) -> Figure {
        let (stones, walled) = (self.stones(), self.grown(self.grown(self.space)));
        let symbol = |point: Point| match point {
            _ if intruders.contains(point) => black,
            _ if self.space.contains(point) => '.',
            _ if stones.contains(point) => white,
            _ if walled.contains(point) || point.column() % 2 * (point.row() % 2) == 1 => 'X',
            _ => '.',
        };
        Figure { size: self.size, symbols: self.size.points().map(symbol).collect() }
    }
}

#[test]
fn a_space_too_small_to_divide_is_dead() {
    for group in TOO_SMALL.into_iter().flat_map(Group::everywhere) {
        assert!(group.figure('o', PointSet::EMPTY, 'X').check("chinese").unsettled().is_empty());
    }
}

#[test]
fn a_killing_shape_with_its_vital_point_taken_is_dead() {
    for group in KILLABLE.into_iter().flat_map(Group::everywhere) {
        let count = group.figure('o', group.vital, 'X').check("chinese");
        assert_eq!(count.unsettled(), PointSet::EMPTY, "{:?}", count.board());
    }
}

#[test]
fn a_killing_shape_with_its_vital_point_free_stays_but_is_unsettled() {
    for group in KILLABLE.into_iter().flat_map(Group::everywhere) {
        let count = group.figure('O', PointSet::EMPTY, 'X').check("chinese");
        assert!((group.stones() | group.vital).is_subset(count.unsettled()), "{count:?}");
    }
}

#[test]
fn a_killing_shape_that_is_almost_filled_is_dead() {
    for group in KILLABLE.into_iter().flat_map(Group::everywhere) {
        let top = group.size.points().find(|&point| (group.space - group.vital).contains(point));
        group.figure('o', group.space - top.unwrap().into(), 'X').check("chinese");
    }
}

#[test]
fn a_roomy_space_lives() {
    for group in ROOMY.into_iter().flat_map(Group::everywhere) {
        let count = group.figure('O', PointSet::EMPTY, 'X').check("chinese");
        assert_eq!(count.unsettled(), PointSet::EMPTY, "{:?}", count.board());
    }
}

#[test]
fn intruders_that_could_only_make_a_living_shape_are_in_seki() {
    for shape in ["evve", "evvve", "e  /vve", "e e/vvv", "e   /vvve"] {
        for group in Group::everywhere(shape) {
            // Two stones in a space of four can still become three, which kills.
            let (white, black) = if group.vital.len() == 2 { ('o', 'X') } else { ('W', 'B') };
            group.figure(white, group.vital, black).check("chinese");
        }
    }
}
