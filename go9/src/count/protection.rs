//! The threats on a board whose neutral points are being filled, and the moves that answer them.

use std::cmp::Reverse;

use super::life::LifeStatus;
use crate::board::{Board, ByColor, Color, Point, PointSet};
use crate::tactics::Hunt;

/// A region is still open ground, and is not filled, if it has more points than this that touch
/// both sides, or half as many that lie open to both.
const WIDEST_BORDER: usize = 12;
/// Filling can call for a protective move only so many steps from a chain with so few liberties.
const NEAR: usize = 3;
const FEW_LIBERTIES: usize = 4;

/// How hard a threat is looked for.
#[derive(Clone, Copy)]
pub(super) struct Depth {
    /// The attacker's moves without an atari.
    pub quiet_moves: u32,
    pub positions: u32,
}

/// A board with its dead stones, which take up liberties until they are captured.
#[derive(Clone, Copy)]
pub(super) struct Borders {
    pub board: Board,
    dead: PointSet,
    /// The neutral points that were there to be filled.
    field: PointSet,
    /// The points that would be each side's if it closed the neutral points in front of them.
    behind: ByColor<PointSet>,
    /// Stones that are not defended, because they are in seki or no one move saves them.
    pub ignored: PointSet,
}

/// What a side has to do about its chains.
pub(super) enum Answer {
    NotNeeded,
    /// A stone on a neutral point if that will do, and else in its own territory.
    Play(Point),
    /// No one move saves these stones.
    Missing(PointSet),
}

impl Borders {
    pub fn new(board: &Board, LifeStatus { dead, seki, doubtful }: LifeStatus) -> Self {
        let living = board.without(dead);
        let (dame, touched) = (living.dame(), ByColor::from_fn(|c| living.stones(c).adjacent()));
        let reach =
            ByColor::from_fn(|color| touched[color].flood(dame - touched[color.opponent()]));
        let behind = ByColor::from_fn(|color| reach[color] - reach[color.opponent()]);
        let between = touched.black & touched.white;
        let is_closing = |&region: &PointSet| {
            (region & between).len() <= WIDEST_BORDER
                && 2 * (region - between - behind.black - behind.white).len() <= WIDEST_BORDER
                && !(region.adjacent() & living.occupied()).is_subset(seki)
                && (region.is_subset(between) || !region.is_subset(doubtful))
        };
        let field =
            dame.components().filter(is_closing).fold(PointSet::EMPTY, |all, more| all | more);
        Self { board: *board, dead, field, behind, ignored: seki }
    }

    pub fn living(&self) -> Board {
        self.board.without(self.dead)
    }

    /// The neutral points that are left.
    pub fn dame(&self) -> PointSet {
        self.living().dame() & self.field & self.board.empty()
    }

    /// The empty points of the territory of `color`.
    pub fn inside(&self, color: Color) -> PointSet {
        self.living().enclosed(color) & self.board.empty()
    }

    /// The points that are not yet territory of `color`, but that the other side has not reached.
    pub fn sheltered(&self, color: Color) -> PointSet {
        self.behind[color] - self.living().stones(color.opponent()).adjacent()
    }

    /// The chains of `color` near `point` that are short of liberties, at the border.
    pub fn pressed_near(&self, color: Color, point: Point) -> PointSet {
        let near = PointSet::from(point).grown(NEAR, self.board.size().all());
        let chains = near.flood(self.prey(color)).components();
        let short = chains.filter(|&chain| self.board.liberties(chain).len() <= FEW_LIBERTIES);
        short.fold(PointSet::EMPTY, |all, chain| all | chain)
    }

    /// The board after a stone, unless that is suicide, or changes which stones are dead.
    pub fn after(&self, color: Color, point: Point) -> Option<Self> {
        let mut board = self.board;
        let removed = board.place(color, point);
        let keeps_statuses = removed.captured.is_subset(self.dead)
            && !PointSet::from(point).adjacent().intersects(self.dead & board.stones(color));
        (removed.suicided.is_empty() && keeps_statuses).then(|| Self {
            board,
            dead: self.dead - removed.captured,
            ..*self
        })
    }

    /// The chains that `color` has to keep. Those deep in its own territory can be given up.
    pub fn prey(&self, color: Color) -> PointSet {
        let living = self.living();
        let (own, outside) = (living.stones(color), living.stones(color.opponent()) | self.field);
        (outside | outside.adjacent()).flood(own) - self.ignored.flood(own)
    }

    /// Whether the other side could capture a chain of `color` at `points`.
    pub fn is_exposed(&self, color: Color, points: PointSet, depth: Depth) -> bool {
        self.threat(color, points, depth).is_some()
    }

    /// Whether `color` can play on `point` and then keep that stone and its chains at `points`.
    pub fn is_safe(&self, color: Color, point: Point, points: PointSet, depth: Depth) -> bool {
        let after = self.after(color, point);
        after.is_some_and(|after| !after.is_exposed(color, points | point.into(), depth))
    }

    /// The cheapest way to keep the chains of `color` at `points`.
    pub fn answer(&self, color: Color, points: PointSet, depth: Depth) -> Answer {
        let Some((pursued, defenses)) = self.threat(color, points, depth) else {
            return Answer::NotNeeded;
        };
        let defended = |point: Point| {
            let after = self.after(color, point)?;
            (!after.is_exposed(color, pursued | point.into(), depth)).then_some((point, after))
        };
        let dame = self.dame();
        if let Some((point, _)) = (defenses & dame).iter().find_map(defended) {
            return Answer::Play(point);
        }
        let inside = defenses & self.inside(color);
        let working: Vec<_> = inside.iter().filter_map(defended).collect();
        let near = pursued | defenses.adjacent();
        let best = match &working[..] {
            [only] => Some(only),
            several => several.iter().max_by_key(|(point, after)| {
                let liberties = after.board.liberties(after.board.chain(*point)).len();
                (Reverse(after.defects(color, near, dame, depth)), liberties)
            }),
        };
        best.map_or(Answer::Missing(pursued), |&(point, _)| Answer::Play(point))
    }

    /// How many chains of `color` at `points` would be exposed if the other side had their `dame`.
    fn defects(&self, color: Color, points: PointSet, dame: PointSet, depth: Depth) -> usize {
        let chains = points.flood(self.prey(color));
        let pressed = (self.board.liberties(chains) & dame).iter().fold(*self, |so_far, point| {
            let is_safe = |after: &Self| after.board.in_atari(point.into()).is_empty();
            so_far.after(color.opponent(), point).filter(is_safe).unwrap_or(so_far)
        });
        chains.components().filter(|&chain| pressed.is_exposed(color, chain, depth)).count()
    }

    /// If the other side could capture a chain of `color` at `points`: the chains that are short of
    /// liberties there, and the points where the capture might be prevented.
    fn threat(&self, color: Color, points: PointSet, depth: Depth) -> Option<(PointSet, PointSet)> {
        let is_short =
            |&chain: &PointSet| self.board.liberties(chain).len() as u32 <= 2 + depth.quiet_moves;
        let chains = points.flood(self.board.stones(color) - self.dead).components();
        let short = chains.filter(is_short).reduce(|all, chain| all | chain)?;
        let prey = self.prey(color);
        let mut hunt = Hunt::new(color.opponent(), prey, color.opponent(), depth.positions);
        // A preparation in its own territory would cost the attacker as much as it could force.
        hunt.too_dear = self.inside(color.opponent());
        Some((short & prey, hunt.threat(&self.board, short & prey, depth.quiet_moves)?))
    }
}
