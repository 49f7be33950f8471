//! Finding the fight: which stones are at stake, and where the moves go.

use super::window::{Window, cluster};
use super::{SolveError, Solver};
use crate::board::{Board, ByColor, Color, PointSet};

/// A chain is in doubt if the network's ownership of it, with either side first, is under this.
const SAFE: f64 = 0.6;
/// How many steps from the stones at stake a move may be.
const REACH: usize = 3;
/// A neighbor with no more liberties than this is part of the fight.
const FEW_LIBERTIES: usize = 3;
/// The outside of a problem is at least this share of the board.
const OUTSIDE_SHARE: f64 = 0.2;

#[derive(Clone)]
pub(super) struct Fight {
    pub window: Window,
    /// The stones that the two sides are playing for.
    pub stakes: PointSet,
    /// Whether those are one chain that the caller named, whose capture ends the fight.
    pub is_named: bool,
    /// Where the moves go.
    pub zone: PointSet,
    /// Whether the caller set the zone, so that no move may leave it.
    pub is_fenced: bool,
}

impl Fight {
    pub fn find(board: &Board, solver: &Solver) -> Result<Self, SolveError> {
        let region = solver.region.unwrap_or_default();
        let frame = |stones| Window::around(board, stones | region);
        let (window, stakes) = match solver.target {
            Some(point) => (frame(surroundings(board, board.chain(point))), board.chain(point)),
            None => {
                let near = solver.region.map_or(board.occupied(), |r| r | r.adjacent());
                let mut rest = near & board.occupied();
                let problems = std::iter::from_fn(|| {
                    let stones = cluster(board, rest.first()?.into());
                    rest -= stones;
                    let mut window = frame(stones);
                    let (stakes, doubt) = at_stake(board, stones & near, &mut window);
                    Some((window, stakes, doubt))
                });
                let chosen = problems.max_by(|a, b| a.2.total_cmp(&b.2));
                chosen.map(|(window, stakes, _)| (window, stakes)).ok_or(SolveError::NoFight)?
            }
        };
        let zone = solver.region.unwrap_or_else(|| zone(board, stakes)) & window.points;
        Ok(Self {
            window,
            stakes,
            is_named: solver.target.is_some(),
            zone,
            is_fenced: solver.region.is_some(),
        })
    }
}

/// The stones that bear on `target`. On a crowded board that is all of its cluster, since a group
/// that the window cut through would lose its eyes.
fn surroundings(board: &Board, target: PointSet) -> PointSet {
    let stones = cluster(board, target);
    if !board.is_opening() {
        return stones;
    }
    let zone = zone(board, target);
    (stones & zone.grown(2, board.size().all())) | target
}

/// The stakes among the chains of `stones`, and how much doubt there is about them.
///
/// They are the chains that the network doubts and, since a problem is just what it may misjudge,
/// those that are shut in from the outside.
fn at_stake(board: &Board, stones: PointSet, window: &mut Window) -> (PointSet, f64) {
    let views = Color::ALL.map(|first| window.glance(board, first));
    let outside = ByColor::from_fn(|color| outside(board, color));
    let is_a_problem =
        (outside.black | outside.white).len() as f64 >= OUTSIDE_SHARE * board.size().area() as f64;
    let mut doubts = Vec::new();
    for color in Color::ALL {
        for chain in stones.flood(board.stones(color)).components() {
            let [a, b] = [&views[0], &views[1]].map(|view| view.ownership(color, chain));
            let is_shut_in = is_a_problem && !chain.adjacent().intersects(outside[color]);
            // What is plainly dead is no fight, while there is another.
            let doubt = ((a - b).abs() + 1.0 - a.min(b).abs()) * chain.len() as f64;
            doubts.push((chain, doubt, is_shut_in || a.min(b) < SAFE));
        }
    }
    let total = |stones: PointSet| -> f64 {
        doubts.iter().filter(|(chain, ..)| chain.intersects(stones)).map(|chain| chain.1).sum()
    };
    let doubted =
        doubts.iter().filter(|chain| chain.2).fold(PointSet::EMPTY, |all, chain| all | chain.0);
    let fights: Vec<_> = match (doubted.is_empty(), is_a_problem) {
        (true, _) => doubts.iter().map(|chain| chain.0).collect(),
        (false, true) => vec![doubted],
        (false, false) => {
            (doubted | board.liberties(doubted)).components().map(|f| f & doubted).collect()
        }
    };
    let fights = fights.into_iter().map(|stakes| (stakes, total(stakes)));
    fights.max_by(|a, b| a.1.total_cmp(&b.1)).unwrap_or_default()
}

/// The open ground that `color` can walk to: away from the other side's stones and from the edge,
/// and joined to points that are far from every stone.
fn outside(board: &Board, color: Color) -> PointSet {
    let (all, edge) = (board.size().all(), board.size().edge());
    let inland = all - edge.grown(1, all);
    let far = inland - board.occupied().grown(2, all);
    let free = inland - board.stones(color.opponent()).grown(1, all);
    let ground = far.flood(free | board.stones(color));
    ground | (all - board.occupied().grown(3, all))
}

/// The points near `stakes`, near their friends, and beside the weak chains around them.
fn zone(board: &Board, stakes: PointSet) -> PointSet {
    let mut zone = PointSet::EMPTY;
    for color in Color::ALL {
        let (own, mut group) = (board.stones(color), stakes & board.stones(color));
        for _ in 0..2 {
            group |= group.grown(2, board.empty()).adjacent().flood(own)
                & stakes.grown(6, board.size().all());
        }
        zone |= group.grown(REACH - 1, board.empty()) | (stakes & own).grown(REACH, board.empty());
    }
    for color in Color::ALL {
        for chain in zone.adjacent().flood(board.stones(color)).components() {
            let liberties = board.liberties(chain);
            if liberties.len() <= FEW_LIBERTIES {
                zone |= chain | liberties;
            }
        }
    }
    zone
}
