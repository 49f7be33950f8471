//! The parts of the board where the playouts disagree with each other.

use super::ownership::OwnershipMap;
use crate::board::{ByColor, Color, PointSet};
use crate::sort::sort_by_key;
use crate::tactics::Zone;

/// A point that one side gets this often, in thousandths, is not fought over.
const UNCONTESTED: u32 = 850;
/// A neighboring chain with no more liberties than this could be caught up in the fight.
const FEW_LIBERTIES: usize = 3;
/// An empty region of up to this many points belongs to a fight whole, since it may be an eye space.
const EYE_SPACE: usize = 8;

/// The most rings of neighboring chains that a fight takes in.
pub(super) const WIDEST: usize = 2;

/// Chains in doubt, and the part of the board that decides their fate.
pub(super) struct Fight {
    pub doubtful: PointSet,
    pub zone: Zone,
}

impl Fight {
    /// The fights that the `doubtful` stones are in, with the fewest empty points first. Each takes
    /// in `width` rings of neighbors that seem safe but are short of liberties.
    pub fn around(doubtful: PointSet, map: &OwnershipMap, width: usize) -> Vec<Self> {
        let OwnershipMap { board, open, .. } = map;
        let sure = ByColor::from_fn(|color| -> PointSet {
            open.iter().filter(|&point| map.owned(point.into(), color) >= UNCONTESTED).collect()
        });
        let hopeless =
            (board.stones(Color::Black) & sure.white) | (board.stones(Color::White) & sure.black);
        let unsure = (*open - sure.black - sure.white) | doubtful;

        let (mut fights, mut rest) = (Vec::new(), doubtful);
        while let Some(point) = rest.first() {
            let mut core = PointSet::from(point);
            let shared = loop {
                core = core.flood(unsure);
                let widen = |points, few| surroundings(points, hopeless | doubtful, few, map);
                let shared = match width {
                    0 => widen(core, 0),
                    _ => (0..width).fold(core, |points, _| widen(points, FEW_LIBERTIES)),
                };
                if (shared & unsure).is_subset(core) {
                    break shared;
                }
                core |= shared & unsure;
            };
            rest -= core;
            let reach = (shared & board.empty()) | shared.adjacent().flood(hopeless);
            let rim = board.liberties(reach) - shared;
            let home = ByColor::from_fn(|color| rim - sure[color.opponent()]);
            fights.push(Self {
                doubtful: core & doubtful,
                zone: Zone { shared, home, safe: board.occupied() - *open },
            });
        }
        sort_by_key(&mut fights, |fight| (fight.zone.shared & board.empty()).len() as f64);
        fights
    }

    /// Whether no move in the fight touches a stone outside it that could ever be captured.
    pub fn is_sealed(&self, OwnershipMap { board, open, .. }: &OwnershipMap) -> bool {
        let touched = (self.zone.shared & board.empty()).adjacent();
        (touched & board.occupied() & *open).is_subset(self.zone.shared)
    }
}

/// `core` with its liberties and eye spaces, and with the neighboring chains that are `weak` or
/// have no more than `few` liberties.
fn surroundings(core: PointSet, weak: PointSet, few: usize, map: &OwnershipMap) -> PointSet {
    let OwnershipMap { board, open, .. } = map;
    let mut points = core | board.liberties(core & board.occupied());
    for space in points.flood(board.empty() & *open).components() {
        if space.len() <= EYE_SPACE {
            points |= space;
        }
    }
    let beside = points | points.adjacent();
    for (_, chain) in map.chains().filter(|(_, chain)| chain.intersects(beside)) {
        let liberties = board.liberties(chain);
        if liberties.len() <= few || chain.intersects(weak) {
            points |= chain | liberties;
        }
    }
    points
}
