//! Capturing stones that are short of liberties, anywhere on the board: ladders, nets, snapbacks,
//! double ataris and small races.
//!
//! The attacker plays only threats, and the defender only the answers that a threat's own moves
//! suggest. That is quick and needs no zone, but it is no proof.

use super::ladder::escapes_from_atari;
use crate::board::{Board, Color, Point, PointSet};
use crate::sort::sort_by_key;

/// Keeps the recursion within a small stack, and is enough for a ladder across 19x19.
const MAX_DEPTH: u32 = 80;

/// An attack on some stones, which succeeds by capturing any of them.
pub(crate) struct Hunt {
    attacker: Color,
    prey: PointSet,
    /// The side that has a ko threat.
    ko_master: Color,
    /// The positions that may still be read. An attack that runs out of them fails.
    budget: u32,
    /// Where the attacker plays only to capture or to give atari.
    pub too_dear: PointSet,
}

#[derive(Clone, Copy)]
struct Chase {
    board: Board,
    /// The prey that the attack has touched so far.
    pursued: PointSet,
    ko: PointSet,
    has_threat: bool,
    /// The moves without an atari that the attacker may still play.
    quiet_moves: u32,
    depth: u32,
}

impl Hunt {
    pub fn new(attacker: Color, prey: PointSet, ko_master: Color, budget: u32) -> Self {
        Self { attacker, prey, ko_master, budget, too_dear: PointSet::EMPTY }
    }

    /// If the attacker, moving first against `pursued` with so many `quiet_moves`, captures any
    /// prey: the points where the defender might have prevented it.
    pub fn threat(
        &mut self,
        board: &Board,
        pursued: PointSet,
        quiet_moves: u32,
    ) -> Option<PointSet> {
        (0..=quiet_moves).find_map(|quiet_moves| {
            let chase = Chase::new(board, pursued, quiet_moves);
            self.attack(&chase).map(|played| self.defenses(&chase, played))
        })
    }

    /// Whether prey is captured although the defender moves first.
    pub fn is_hopeless(&mut self, board: &Board, pursued: PointSet, quiet_moves: u32) -> bool {
        (0..=quiet_moves).any(|quiet| self.defend(&Chase::new(board, pursued, quiet)).is_some())
    }

    /// With the attacker to move: the points that a successful attack plays on.
    fn attack(&mut self, chase: &Chase) -> Option<PointSet> {
        let board = &chase.board;
        let [mut captures, mut ataris, mut quiet] = [PointSet::EMPTY; 3];
        for chain in self.pursued_chains(chase) {
            let liberties = board.liberties(chain);
            match liberties.len() as u32 {
                1 => captures |= liberties,
                2 => ataris |= liberties,
                more if more > 2 + chase.quiet_moves => continue,
                _ => {}
            }
            if chase.quiet_moves > 0 {
                quiet |= liberties | self.preparations(chase, chain, liberties);
            }
        }
        let is_gain = |&point: &Point| self.captures_for_good(chase, point);
        if let Some(capture) = captures.iter().find(is_gain) {
            return Some(capture.into());
        }
        let quiet = (quiet - ataris - captures - self.too_dear).iter().map(|point| (point, 1));
        for (point, cost) in by_room(board, ataris - captures).map(|p| (p, 0)).chain(quiet) {
            let Some(mut next) = self.play(chase, self.attacker, point) else { continue };
            next.quiet_moves -= cost;
            next.pursued |=
                PointSet::from(point).adjacent().flood(self.defenders(&next)) & self.prey;
            if let Some(played) = self.defend(&next) {
                return Some(played | point.into());
            }
        }
        None
    }

    /// With the defender to move: the points that the attack plays on, if no defence works.
    fn defend(&mut self, chase: &Chase) -> Option<PointSet> {
        let mut played = self.attack(&Chase { ko: PointSet::EMPTY, ..*chase })?;
        for point in by_room(&chase.board, self.defenses(chase, played)) {
            if let Some(next) = self.play(chase, self.attacker.opponent(), point) {
                played |= self.attack(&next)? | point.into();
            }
        }
        (self.budget > 0 && chase.depth < MAX_DEPTH).then_some(played)
    }

    /// The moves that might stop an attack that plays on `played`.
    fn defenses(&self, chase: &Chase, played: PointSet) -> PointSet {
        let (board, defender) = (&chase.board, self.attacker.opponent());
        let mut defenses = played;
        for chain in self.pursued_chains(chase).filter(|chain| chain.adjacent().intersects(played))
        {
            let liberties = board.liberties(chain);
            if !liberties.has_several() && played == liberties {
                defenses |= escapes_from_atari(board, defender, chain);
            } else if liberties.len() as u32 <= 2 + chase.quiet_moves {
                let racing = short_chains(board, self.attacker, chain | played, liberties.len());
                defenses |= liberties | liberties.adjacent() | board.liberties(racing);
            }
        }
        defenses & board.empty()
    }

    /// The quiet moves against `chain` away from its `liberties`: nets, approach moves, and
    /// the rescue of attackers that would lose a race.
    fn preparations(&self, chase: &Chase, chain: PointSet, liberties: PointSet) -> PointSet {
        let (board, defender) = (&chase.board, self.attacker.opponent());
        let weak = short_chains(board, self.attacker, chain | liberties, 2);
        let nets = if liberties.len() as u32 <= 1 + chase.quiet_moves {
            let helpers = short_chains(board, defender, liberties, 2);
            board.liberties(liberties | helpers)
        } else {
            PointSet::EMPTY
        };
        nets | board.liberties(weak | short_chains(board, defender, weak, 1))
    }

    /// Whether a capture at `point` is more than the bait of a snapback, or a ko that is lost.
    fn captures_for_good(&self, chase: &Chase, point: Point) -> bool {
        let mut board = chase.board;
        let captured = board.place(self.attacker, point).captured;
        let captor = board.chain(point);
        if captured.has_several() || board.liberties(captor).has_several() {
            return true;
        }
        let may_take = !chase.ko.contains(point) || chase.has_threat;
        !captor.has_several() && self.ko_master == self.attacker && may_take
    }

    /// The chase after a stone, unless that is illegal, takes prey only to lose it again, or is
    /// beyond the budget.
    fn play(&mut self, chase: &Chase, color: Color, point: Point) -> Option<Chase> {
        self.budget = self.budget.checked_sub(1)?;
        let mut next = Chase { ko: PointSet::EMPTY, depth: chase.depth + 1, ..*chase };
        if chase.ko.contains(point) {
            if color != self.ko_master || !chase.has_threat {
                return None;
            }
            next.has_threat = false;
        }
        let removed = next.board.place(color, point);
        let stone = PointSet::from(point);
        if removed.captured.len() == 1
            && !stone.adjacent().intersects(next.board.stones(color))
            && next.board.liberties(stone) == removed.captured
        {
            next.ko = removed.captured;
        }
        next.pursued -= removed.captured;
        (removed.suicided.is_empty() && chase.depth < MAX_DEPTH).then_some(next)
    }

    fn defenders(&self, chase: &Chase) -> PointSet {
        chase.board.stones(self.attacker.opponent())
    }

    fn pursued_chains(&self, chase: &Chase) -> impl Iterator<Item = PointSet> + use<> {
        chase.pursued.flood(self.defenders(chase)).components()
    }
}

impl Chase {
    fn new(board: &Board, pursued: PointSet, quiet_moves: u32) -> Self {
        Self {
            board: *board,
            pursued,
            ko: PointSet::EMPTY,
            has_threat: true,
            quiet_moves,
            depth: 0,
        }
    }
}

/// The chains of `color` beside `points` that have at most so many `liberties`.
fn short_chains(board: &Board, color: Color, points: PointSet, liberties: usize) -> PointSet {
    let chains = points.adjacent().flood(board.stones(color)).components();
    let short = chains.filter(|&chain| board.liberties(chain).len() <= liberties);
    short.fold(PointSet::EMPTY, |all, chain| all | chain)
}

/// `points`, with those that capture or have the most empty neighbors first.
fn by_room(board: &Board, points: PointSet) -> impl Iterator<Item = Point> + use<> {
    let mut ordered: Vec<_> = points.iter().collect();
    if points.has_several() {
        let urgent = board.liberties(board.in_atari(points.adjacent()));
        sort_by_key(&mut ordered, |&point| {
            // Urgency outweighs the four neighbors.
            -((5 * usize::from(urgent.contains(point)) + board.liberties(point.into()).len())
                as f64)
        });
    }
    ordered.into_iter()
}
