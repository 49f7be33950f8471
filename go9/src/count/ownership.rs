//! The ownership map: how often each point ends as each side's in the playouts.

use crate::board::{Board, ByColor, Color, PointSet, mix};
use crate::playout::{Fate, Finisher, playable};
use crate::simd::Simd;

/// Shares and chances are in thousandths.
pub(super) const ALWAYS: u32 = 1000;

pub(super) struct OwnershipMap {
    /// The position without the stones that are dead beyond any doubt: those in pass-alive
    /// territory, and those set up with no liberty.
    pub board: Board,
    /// The points that are not pass-alive for either side.
    pub open: PointSet,
    finisher: Finisher,
}

impl OwnershipMap {
    /// Plays one batch of playouts.
    pub fn new(board: &Board, suicide: bool, seed: u64) -> Self {
        let board = playable(board);
        let [black, white] = Color::ALL.map(|color| board.pass_alive(color, suicide));
        let open = board.size().all() - black.area() - white.area();
        let board = board.without(black.territory | white.territory);
        let mut finisher =
            Finisher::new(Simd::detect(), board, open, mix(board.stable_hash(), seed));
        finisher.play_batch();
        Self { board, open, finisher }
    }

    /// Plays more, for a position in doubt. Large boards get fewer, since theirs take longer.
    pub fn play_more(&mut self) {
        for _ in 0..(256 / self.board.size().area()).clamp(1, 3) {
            self.finisher.play_batch();
        }
    }

    /// The chains that are not pass-alive.
    pub fn chains(&self) -> impl Iterator<Item = (Color, PointSet)> + use<> {
        let (board, open) = (self.board, self.open);
        let of =
            move |color| (board.stones(color) & open).components().map(move |chain| (color, chain));
        Color::ALL.into_iter().flat_map(of)
    }

    /// The stones of those [`chains`](Self::chains) that pass a test.
    pub fn stones_where(&self, test: impl Fn(Color, PointSet) -> bool) -> PointSet {
        let passed = self.chains().filter(|&(color, chain)| test(color, chain));
        passed.fold(PointSet::EMPTY, |all, (_, chain)| all | chain)
    }

    /// The share of `points` that ended as `color`'s.
    pub fn owned(&self, points: PointSet, color: Color) -> u32 {
        self.share(points, |fate| fate.black.owned[color] + fate.white.owned[color]) / 2
    }

    /// The share of `points` that ended as `color`'s when `first` moved first.
    pub fn owned_if(&self, first: Color, points: PointSet, color: Color) -> u32 {
        self.share(points, |fate| fate[first].owned[color])
    }

    /// The share of `points` that ended as stones in seki.
    pub fn in_seki(&self, points: PointSet) -> u32 {
        self.share(points, |fate| fate.black.in_seki + fate.white.in_seki) / 2
    }

    /// A total over `points`, as a share of the playouts that one side started.
    fn share(&self, points: PointSet, hits: impl Fn(ByColor<Fate>) -> u32) -> u32 {
        let total: u32 = points.iter().map(|point| hits(self.finisher.fate(point))).sum();
        ALWAYS * total / (points.len() as u32 * self.finisher.playouts_each()).max(1)
    }
}
