//! One board a lane, seen from the side to move in that lane.

use super::number::AtLeast;
use super::plane::{Cell, Grid, Plane};
use super::word::Word;
use crate::board::{Board, Color};

pub(super) struct Boards<W, const N: usize> {
    pub grid: Grid<N>,
    pub own: Plane<W, N>,
    pub enemy: Plane<W, N>,
    pub empty: Plane<W, N>,
    /// The ko point, and the moves that were tried and refused this turn.
    pub banned: Plane<W, N>,
    /// The first line of the board.
    pub edge: Plane<W, N>,
    pub white_to_play: W,
}

impl<W: Word, const N: usize> Boards<W, N> {
    /// `board` in every lane, with Black to play.
    pub fn new(none: W, board: &Board) -> Self {
        let size = board.size();
        Self {
            grid: Grid::new(size),
            own: Plane::of(none, board.stones(Color::Black)),
            enemy: Plane::of(none, board.stones(Color::White)),
            empty: Plane::of(none, board.empty()),
            banned: Plane::new(none),
            edge: Plane::of(none, size.edge()),
            white_to_play: none,
        }
    }

    /// Copies `start` into `lanes`.
    #[inline(always)]
    pub fn reset(&mut self, lanes: W, start: &Self) {
        for row in self.grid.rows() {
            for at in row {
                self.own[at] = lanes.select(start.own[at], self.own[at]);
                self.enemy[at] = lanes.select(start.enemy[at], self.enemy[at]);
                self.empty[at] = lanes.select(start.empty[at], self.empty[at]);
                self.banned[at] = lanes.select(start.banned[at], self.banned[at]);
            }
        }
        self.white_to_play = lanes.select(start.white_to_play, self.white_to_play);
    }

    /// Gives the turn to the other side in `lanes`.
    pub fn hand_over(&mut self, lanes: W) {
        for at in self.grid.rows().flatten() {
            (self.own[at], self.enemy[at]) = swapped(lanes, self.own[at], self.enemy[at]);
        }
        self.white_to_play = self.white_to_play ^ lanes;
    }

    /// The lanes in which `spoilers` hold enough diagonals of `at` to make an eye there false.
    #[inline(always)]
    pub fn is_false(&self, at: Cell, spoilers: &Plane<W, N>) -> W {
        let diagonals = AtLeast::of(spoilers.corners(at));
        diagonals.two | (diagonals.one & self.edge[at])
    }
}

/// `board` without its chains that have no liberty, which a set-up position can hold.
pub(crate) fn playable(board: &Board) -> Board {
    let breathing = board.empty().adjacent();
    let [black, white] = Color::ALL.map(|color| breathing.flood(board.stones(color)));
    board.without(board.occupied() - black - white)
}

/// `a` and `b`, exchanged in `lanes`.
#[inline(always)]
pub(super) fn swapped<W: Word>(lanes: W, a: W, b: W) -> (W, W) {
    let change = (a ^ b) & lanes;
    (a ^ change, b ^ change)
}
