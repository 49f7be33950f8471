//! Which empty points score, once the dead stones are off the board.

use crate::board::{Board, ByColor, Color, PointSet};
use crate::rules::Rules;

/// The empty points that each side surrounds on a board of `living` stones, and that may score.
pub(super) fn territory(living: &Board, seki: PointSet, rules: Rules) -> ByColor<PointSet> {
    ByColor::from_fn(|color| {
        let mut points = living.enclosed(color);
        if !rules.seki_points() {
            points -= seki.adjacent().flood(points);
        }
        points
    })
}

/// The regions that touch both colours or neither, and in which there is territory left to make.
pub(super) fn open_regions(living: &Board, seki: PointSet) -> PointSet {
    let touched = ByColor::from_fn(|color| living.stones(color).adjacent());
    let one_move_encloses = |region: PointSet, color: Color| {
        let contested = region & touched[color.opponent()];
        region.iter().any(|point| {
            let rest = region - point.into();
            let mut after = *living;
            after.place(color, point);
            !(rest - contested.flood(rest)).is_subset(after.false_eyes(color, seki))
        })
    };
    let is_open = |&region: &PointSet| {
        !region.is_subset(touched.black | touched.white)
            || (!(region.adjacent() & living.occupied()).is_subset(seki)
                && Color::ALL.into_iter().any(|color| one_move_encloses(region, color)))
    };
    living.dame().components().filter(is_open).fold(PointSet::EMPTY, |all, region| all | region)
}
