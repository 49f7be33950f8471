//! The zones in which a chain's status may be proved, from the smallest up.

use super::Zone;
use crate::board::{Board, ByColor, Color, PointSet};

/// An attacker's chain is a wall, and is taken to hold, if it has this many liberties outside...
const WALL_LIBERTIES: usize = 4;
/// ...and they lead to this many empty points that the defender does not touch.
const WALL_ROOM: usize = 10;
/// With more empty points than this, a proof is out of reach at any effort.
const MAX_ROOM: usize = 26;
/// A board with no more empty points than this is read whole, and nothing is taken to hold.
const SMALL_BOARD_ROOM: usize = 12;

/// Where the moves of a proof may go, and what it takes to be safe.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Enclosure {
    points: PointSet,
    safe: PointSet,
    /// The empty points just outside.
    rim: PointSet,
}

impl Enclosure {
    /// Ever larger enclosures of the chain `target`.
    pub fn around(board: &Board, defender: Color, target: PointSet) -> Vec<Self> {
        let [black, white] = Color::ALL.map(|color| board.pass_alive(color, false).stones);
        let pass_alive = black | white;
        if board.empty().len() <= SMALL_BOARD_ROOM {
            return vec![Self::within(board, board.size().all(), pass_alive)];
        }
        let friends = board.stones(defender) - pass_alive;
        let whole = target.flood(board.empty() | friends | target);
        let (mut enclosures, mut inside) = (Vec::<Self>::new(), target);
        // A fight that is walled in tightly is read whole at once.
        if (whole & board.empty()).len() <= SMALL_BOARD_ROOM {
            inside = whole;
        }
        loop {
            let before = inside;
            inside |= board.liberties(inside);
            inside |= inside.adjacent().flood(friends);
            let enclosure = Self::of(board, defender, inside, pass_alive);
            if (enclosure.points & board.empty()).len() > MAX_ROOM {
                return enclosures;
            }
            if enclosures.last() != Some(&enclosure) {
                enclosures.push(enclosure);
            }
            if inside == before {
                return enclosures;
            }
        }
    }

    /// The enclosure of a caller who allows moves on `points` alone, so that a chain with a liberty
    /// elsewhere is safe.
    pub fn within(board: &Board, points: PointSet, safe: PointSet) -> Self {
        Self { points: points & board.size().all(), safe, rim: PointSet::EMPTY }
    }

    /// `inside`, with the attacker's chains on it that are no walls, and all their liberties.
    fn of(board: &Board, defender: Color, mut inside: PointSet, pass_alive: PointSet) -> Self {
        let attackers = board.stones(defender.opponent());
        // The space behind the stones inside belongs to the fight, if it is too small to be a way out.
        let pockets = inside.adjacent().flood(board.empty() - inside).components();
        inside = pockets.filter(|pocket| pocket.len() <= 3).fold(inside, |all, more| all | more);

        let open = board.empty() - inside - board.stones(defender).adjacent();
        let is_wall = |chain: PointSet| {
            let liberties = board.liberties(chain) - inside;
            liberties.len() >= WALL_LIBERTIES && liberties.flood(open).len() >= WALL_ROOM
        };
        let walls = attackers.components().filter(|&chain| is_wall(chain));
        let safe = walls.fold(pass_alive, |all, wall| all | wall);
        let weak = inside.adjacent().flood(attackers - safe);
        let points = inside | weak | board.liberties(weak);

        let beside = points | points.adjacent();
        let [black, white] = Color::ALL.map(|color| beside.flood(board.stones(color) - safe));
        Self {
            points: points | black | white,
            safe,
            rim: board.liberties(points | black | white) - points,
        }
    }

    /// Whether both sides get the same [`zone`](Self::zone).
    pub fn is_closed(&self) -> bool {
        self.rim.is_empty()
    }

    /// The zone in which a win for `claimant` holds on the whole board: the rim is the other side's,
    /// so that its stones are safe once they reach it and the claimant's are not.
    pub fn zone(&self, claimant: Color) -> Zone {
        let home =
            ByColor::from_fn(|side| if side == claimant { PointSet::EMPTY } else { self.rim });
        Zone { shared: self.points, home, safe: self.safe }
    }
}
