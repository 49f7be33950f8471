//! The life and death of a position whose dead stones are given.

use super::appeal::double_ko_sekis;
use super::life::LifeStatus;
use crate::board::{Board, Color, PointSet};
use crate::rules::Rules;
use crate::tactics::ROOM_FOR_TWO_EYES;

/// The most liberties in one place that the groups of a seki share.
const SHARED_LIBERTIES: usize = 4;

impl LifeStatus {
    /// The status if just the `dead` stones are lifted. Only a seki needs playouts, and most boards
    /// plainly have none.
    pub fn marked(board: &Board, dead: PointSet, rules: Rules) -> Self {
        let living = board.without(dead);
        let seki = may_have_seki(&living).then(|| Self::of(&living, rules, 0).seki);
        let seki = seki.unwrap_or_else(|| double_ko_sekis(&living));
        Self { dead, seki, doubtful: strays(&living) - seki }
    }
}

/// Whether groups of both colours that lack two sure eyes share a few liberties.
fn may_have_seki(living: &Board) -> bool {
    let [black, white] = Color::ALL.map(|color| {
        let false_eyes = living.false_eyes(color, PointSet::EMPTY);
        let lacks_eyes = |&group: &PointSet| {
            let eyes = (group & living.empty()) - false_eyes;
            eyes.len() < ROOM_FOR_TWO_EYES
        };
        let groups = living.area(color) - living.pass_alive(color, false).stones;
        let weak = groups.components().filter(lacks_eyes);
        weak.fold(PointSet::EMPTY, |all, group| all | group).adjacent()
    });
    let is_shared = |region: PointSet| region.intersects(black) && region.intersects(white);
    living.dame().components().any(|region| region.len() <= SHARED_LIBERTIES && is_shared(region))
}

/// The stones that look hopeless, with the regions that they spoil: all their liberties are in a
/// region where the other side has more stones.
fn strays(living: &Board) -> PointSet {
    let mut strays = PointSet::EMPTY;
    for region in living.dame().components().filter(|region| region.len() > SHARED_LIBERTIES) {
        let around = Color::ALL.map(|color| region.adjacent().flood(living.stones(color)));
        let fewer = if around[0].len() < around[1].len() { around[0] } else { around[1] };
        if living.liberties(fewer).is_subset(region) {
            strays |= fewer | region;
        }
    }
    strays
}
