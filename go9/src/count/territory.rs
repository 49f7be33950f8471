//! Which empty points score, once the dead stones are off the board.

use crate::board::{Board, ByColor, Color, PointSet};
use crate::rules::Rules;

/// The empty points that score for each side on a board of `living` stones.
pub(super) fn territory(living: &Board, seki: PointSet, rules: Rules) -> ByColor<PointSet> {
    ByColor::from_fn(|color| {
        let mut points = enclosed(living, color);
        if !rules.seki_points() {
            points -= seki.adjacent().flood(points);
        }
        if rules.filling_costs() {
            points -= connections(living, color, seki);
        }
        points
    })
}

fn enclosed(living: &Board, color: Color) -> PointSet {
    living.area(color) - living.stones(color)
}

/// The false eyes that `color` will have to fill when the neutral points are gone.
fn connections(living: &Board, color: Color, seki: PointSet) -> PointSet {
    let inside = enclosed(living, color);
    let mut filled = PointSet::EMPTY;
    loop {
        let (stones, open) = ((living.stones(color) - seki) | filled, inside - filled);
        // A chain joined to nothing by its last liberty has one eye, not a false one.
        let forced = stones.components().find_map(|chain| {
            let liberty = chain.adjacent() & open;
            (liberty.len() == 1 && liberty.adjacent().intersects(stones - chain)).then_some(liberty)
        });
        match forced {
            Some(liberty) => filled |= liberty,
            None => return filled,
        }
    }
}

/// The regions that touch both colours or neither, and in which there is territory left to make.
pub(super) fn open_regions(living: &Board, seki: PointSet) -> PointSet {
    let neutral = living.empty() - enclosed(living, Color::Black) - enclosed(living, Color::White);
    let touched = ByColor::from_fn(|color| living.stones(color).adjacent());
    let one_move_encloses = |region: PointSet, color: Color| {
        let contested = region & touched[color.opponent()];
        region.iter().any(|point| {
            let rest = region - point.into();
            let mut after = *living;
            after.place(color, point);
            !(rest - contested.flood(rest)).is_subset(connections(&after, color, seki))
        })
    };
    let is_open = |&region: &PointSet| {
        !region.is_subset(touched.black | touched.white)
            || (!(region.adjacent() & living.occupied()).is_subset(seki)
                && Color::ALL.into_iter().any(|color| one_move_encloses(region, color)))
    };
    neutral.components().filter(is_open).fold(PointSet::EMPTY, |all, region| all | region)
}
