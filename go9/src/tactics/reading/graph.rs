//! A zone as a small graph, whatever the size of the board, and the rules of Go on it.

use super::Zone;
use crate::board::{Board, ByColor, Color, Point, PointSet};
use crate::tactics::ROOM_FOR_TWO_EYES;

/// An empty vertex that nobody may fill. It stands for every liberty outside the zone.
const OUTSIDE: u64 = 1;
/// Leaves room in an `i32` for a bit and a weight for each chain.
const MAX_CHAINS: usize = 20;

/// The vertices whose bits are set.
pub(super) fn vertices(mut set: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(lowest)
    })
}

/// The lowest vertex of `set`, as a set.
pub(super) fn lowest(set: u64) -> u64 {
    set & set.wrapping_neg()
}

/// A chain of the starting position that could be captured.
pub(super) struct Stake {
    pub stones: PointSet,
    pub color: Color,
    vertices: u64,
    /// The enemy stakes that touch it, a bit each.
    rivals: u32,
}

/// Each vertex is a point, or a whole chain that is large or cannot be captured.
pub(super) struct Graph {
    /// The points of each vertex.
    parts: Vec<PointSet>,
    /// A capture of this many stones is taken to leave room to live, and is not played out.
    roomy: usize,
    neighbors: [u64; 64],
    sizes: [u32; 64],
    /// Where each side may play, and where it may only fill an intruder's liberty.
    shared: u64,
    home: ByColor<u64>,
    pub stakes: Vec<Stake>,
    start: ByColor<u64>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct State {
    pub stones: ByColor<u64>,
    /// Empty vertices that nobody may fill.
    pub closed: u64,
    pub ko: u64,
    /// A bit for each stake that has been captured.
    pub lost: u32,
    pub to_play: Color,
    pub just_passed: bool,
}

impl Graph {
    /// The graph of `zone`, unless it is too large.
    pub fn new(board: &Board, zone: &Zone) -> Option<Self> {
        Self::build(board, zone, PointSet::EMPTY, ROOM_FOR_TWO_EYES)
    }

    /// A graph in which `target` is one vertex, and captures of fewer than `roomy` stones are
    /// played out.
    pub fn build(board: &Board, zone: &Zone, target: PointSet, roomy: usize) -> Option<Self> {
        let points = zone.shared | zone.home.black | zone.home.white;
        let mut parts = vec![board.empty() - points];
        let mut chains = Vec::new();
        for color in Color::ALL {
            let reach = zone.shared | zone.home[color.opponent()];
            let nearby = (points | points.adjacent()).flood(board.stones(color));
            for chain in nearby.components() {
                let at_stake =
                    board.liberties(chain).is_subset(reach) && !chain.intersects(zone.safe);
                let first = parts.len();
                if at_stake && chain.len() < roomy && chain != target {
                    parts.extend(chain.iter().map(PointSet::from));
                } else {
                    parts.push(chain);
                }
                chains.push((chain, color, at_stake, first..parts.len()));
            }
        }
        parts.extend((points & board.empty()).iter().map(PointSet::from));
        if parts.len() > 64 {
            return None;
        }

        let touching = |points: PointSet| -> u64 {
            let hits = parts.iter().enumerate().filter(|(_, part)| part.intersects(points));
            hits.map(|(vertex, _)| 1 << vertex).sum()
        };
        let mut graph = Self {
            parts: parts.clone(),
            roomy,
            neighbors: [0; 64],
            sizes: [0; 64],
            shared: touching(zone.shared & board.empty()),
            home: ByColor::from_fn(|color| touching(zone.home[color])),
            stakes: Vec::new(),
            start: ByColor::from_fn(|color| touching(board.stones(color))),
        };
        for (vertex, part) in parts.iter().enumerate().skip(1) {
            graph.neighbors[vertex] = touching(part.adjacent() - *part);
            graph.sizes[vertex] = part.len() as u32;
        }
        // Dame at the boundary lead nowhere that either side could live.
        for vertex in vertices(graph.home.black & graph.home.white) {
            graph.neighbors[vertex] &= !OUTSIDE;
        }
        for (stones, color, at_stake, range) in chains {
            if at_stake {
                let vertices = touching(stones);
                graph.shared |= vertices;
                graph.stakes.push(Stake { stones, color, vertices, rivals: 0 });
            } else {
                graph.neighbors[range.start] |= OUTSIDE;
            }
        }
        if graph.stakes.len() > MAX_CHAINS {
            return None;
        }
        for index in 0..graph.stakes.len() {
            let around = graph.around(graph.stakes[index].vertices);
            graph.stakes[index].rivals = graph.stakes_on(around) & !(1 << index);
        }
        Some(graph)
    }

    pub fn start(&self, to_play: Color) -> State {
        State { stones: self.start, closed: OUTSIDE, ko: 0, lost: 0, to_play, just_passed: false }
    }

    /// The vertices that hold any of `points`.
    pub fn vertices_of(&self, points: PointSet) -> u64 {
        let hits = self.parts.iter().enumerate().filter(|(_, part)| part.intersects(points));
        hits.map(|(vertex, _)| 1 << vertex).sum::<u64>() & !OUTSIDE
    }

    /// Where a stone on `vertex` goes. The outside has no such point.
    pub fn point(&self, vertex: usize) -> Option<Point> {
        self.parts.get(vertex).filter(|_| 1 << vertex != OUTSIDE)?.first()
    }

    #[inline]
    pub fn neighbors(&self, vertex: usize) -> u64 {
        self.neighbors[vertex % 64]
    }

    #[inline]
    fn around(&self, set: u64) -> u64 {
        vertices(set).fold(0, |around, vertex| around | self.neighbors(vertex))
    }

    /// Each connected part of `stones`, with everything beside it.
    #[inline]
    pub fn chains(&self, stones: u64) -> impl Iterator<Item = (u64, u64)> {
        let mut rest = stones;
        std::iter::from_fn(move || {
            let (chain, around) = (rest != 0).then(|| self.flood(lowest(rest), stones))?;
            rest &= !chain;
            Some((chain, around))
        })
    }

    /// The part of `within` that is connected to `seeds`, and everything beside it.
    #[inline]
    pub fn flood(&self, seeds: u64, within: u64) -> (u64, u64) {
        let (mut chain, mut around, mut fresh) = (0, 0, seeds);
        while fresh != 0 {
            chain |= fresh;
            around |= self.around(fresh);
            fresh = around & within & !chain;
        }
        (chain, around)
    }

    fn stakes_on(&self, set: u64) -> u32 {
        let hits = self.stakes.iter().enumerate().filter(|(_, stake)| stake.vertices & set != 0);
        hits.map(|(index, _)| 1 << index).sum()
    }

    /// The vertices that `color` could ever play on.
    #[inline]
    pub fn reach(&self, state: &State, color: Color) -> u64 {
        (self.shared | self.home[color]) & !state.closed
    }

    /// The empty vertices that the side to move might play on. Some may be suicide.
    #[inline]
    pub fn moves(&self, state: &State, intruders: u64) -> u64 {
        let at_home =
            vertices(self.home[state.to_play]).filter(|&v| self.neighbors(v) & intruders != 0);
        let allowed = at_home.fold(self.shared, |allowed, vertex| allowed | 1 << vertex);
        allowed & state.empty() & !state.closed & !state.ko
    }

    /// The stakes whose fate would change if the `stones` were captured, of those not yet lost.
    #[inline]
    pub fn swing(&self, state: &State, stones: u64) -> u32 {
        let captured = self.stakes_on(stones) & !state.lost;
        let rivals =
            vertices(captured.into()).fold(0, |all, index| all | self.stakes[index].rivals);
        captured | (rivals & state.lost)
    }

    /// The state after a stone on `vertex`, unless that is suicide.
    #[inline]
    pub fn play(&self, state: &State, vertex: usize) -> Option<State> {
        let (us, them) = (state.to_play, state.to_play.opponent());
        let mut next = State { to_play: them, ko: 0, just_passed: false, ..*state };
        next.stones[us] |= 1 << vertex;
        let (empty, beside) = (next.empty(), self.neighbors(vertex));
        let (mut captured, mut unchecked) = (0, beside & state.stones[them]);
        while unchecked != 0 {
            let (chain, around) = self.flood(lowest(unchecked), state.stones[them]);
            unchecked &= !chain;
            if around & empty == 0 {
                captured |= chain;
            }
        }
        if captured == 0 {
            let breathes =
                beside & empty != 0 || self.flood(1 << vertex, next.stones[us]).1 & empty != 0;
            return breathes.then_some(next);
        }

        if self.size(captured) == 1 && beside & !state.stones[them] == 0 {
            next.ko = captured;
        }
        // What a large capture leaves is sure to live, and need not be played out.
        for (chain, _) in self.chains(captured) {
            if self.size(chain) as usize >= self.roomy {
                next.closed |= chain;
            }
        }
        self.capture(&mut next, them, captured);
        Some(next)
    }

    /// Takes the `stones` of `color` off the board.
    #[inline]
    pub fn capture(&self, state: &mut State, color: Color, stones: u64) {
        state.stones[color] &= !stones;
        for index in vertices(self.swing(state, stones).into()) {
            // Stones given up for a larger capture beside them were a sacrifice, and end up alive.
            let was_lost = state.lost >> index & 1 == 1;
            if !was_lost || self.size(self.stakes[index].vertices) < self.size(stones) {
                state.lost ^= 1 << index;
            }
        }
    }

    #[inline]
    pub fn size(&self, set: u64) -> u32 {
        vertices(set).map(|vertex| self.sizes[vertex]).sum()
    }

    /// The stones of the stakes that are not yet lost.
    #[inline]
    pub fn at_stake(&self, state: &State) -> u64 {
        let standing = self.stakes.iter().enumerate().filter(|(i, _)| state.lost >> i & 1 == 0);
        standing.fold(0, |all, (_, stake)| all | stake.vertices)
    }
}

impl State {
    #[inline]
    pub fn empty(&self) -> u64 {
        !(self.stones.black | self.stones.white)
    }

    pub fn after_pass(&self) -> Self {
        Self { to_play: self.to_play.opponent(), ko: 0, just_passed: true, ..*self }
    }
}
