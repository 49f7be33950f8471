//! Which living stones are in seki.

use super::ownership::OwnershipMap;
use crate::board::{Board, Color, PointSet};

/// A seki that ends fewer playouts than this, in thousandths, is an accident of theirs.
const RARE: u32 = 60;

/// The stones in seki on the board of `living` stones.
pub(super) fn seki(living: &Board, map: &OwnershipMap) -> PointSet {
    let enclosed = Color::ALL.map(|color| living.enclosed(color));
    let dame = living.empty() - enclosed[0] - enclosed[1];
    let chains: Vec<_> =
        map.chains().filter(|(_, chain)| chain.is_subset(living.occupied())).collect();

    let mut seki = PointSet::EMPTY;
    for &(color, chain) in &chains {
        // Playouts may kill a chain that reading has saved, so only those that it survived count.
        let share = map.in_seki(chain);
        if share < RARE || 2 * share <= map.owned(chain, color) {
            continue;
        }
        let shared = chain.adjacent().flood(dame).adjacent();
        for &(other, partner) in &chains {
            if other != color && partner.intersects(shared) && 2 * map.in_seki(partner) >= share {
                seki |= chain | partner;
            }
        }
    }
    // Chains that share an eye with these are part of the same groups.
    for color in Color::ALL {
        let groups = (living.stones(color) | enclosed[color as usize]) & map.open;
        seki |= seki.flood(groups) & living.stones(color);
    }
    seki
}
