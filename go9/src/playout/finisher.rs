//! The count's way in to the tactical playouts.

use super::dispatch::{Job, dispatch};
use super::tactical::Batch;
use super::word::Word;
use crate::board::{Board, ByColor, Point, PointSet, Size};
use crate::simd::Simd;

/// How many tactical playouts run together, on every instruction set. Black starts the even ones.
pub(super) const BATCH: usize = 256;

/// How often one point ended in each way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Fate {
    /// As each side's stone or territory.
    pub owned: ByColor<u32>,
    /// As a stone with a liberty that neither side dared to fill.
    pub in_seki: u32,
}

/// A batch with the word and the plane size hidden.
pub(super) trait Play {
    /// Plays the playouts numbered from `first`, and adds them to `fates`.
    fn play(&mut self, seed: u64, first: u64, fates: &mut [ByColor<Fate>]);
}

/// Plays one position to the end again and again, and keeps totals.
pub(crate) struct Finisher {
    batch: Box<dyn Play>,
    size: Size,
    fates: Vec<ByColor<Fate>>,
    seed: u64,
    playouts: u32,
}

impl Finisher {
    /// Every chain on `board` must have a liberty. Moves stay within `open`.
    pub fn new(simd: Simd, board: Board, open: PointSet, seed: u64) -> Self {
        let (batch, size) = (dispatch(simd, Arena { board, open }), board.size());
        Self { batch, size, fates: vec![ByColor::default(); size.area()], seed, playouts: 0 }
    }

    /// Plays the seed's next batch, without allocating.
    pub fn play_batch(&mut self) {
        self.batch.play(self.seed, self.playouts.into(), &mut self.fates);
        self.playouts += BATCH as u32;
    }

    /// How many playouts each side has started.
    pub const fn playouts_each(&self) -> u32 {
        self.playouts / 2
    }

    /// The totals for `point`, by the side that started.
    pub fn fate(&self, point: Point) -> ByColor<Fate> {
        self.size.index_of(point).map_or_else(ByColor::default, |index| self.fates[index])
    }
}

struct Arena {
    board: Board,
    open: PointSet,
}

impl Job for Arena {
    type Output = Box<dyn Play>;
    const WIDENS: bool = false;

    fn size(&self) -> Size {
        self.board.size()
    }

    fn run<W: Word, const N: usize>(self, none: W) -> Self::Output {
        debug_assert_eq!(W::LANES, BATCH);
        Box::new(Batch::<W, N>::new(none, &self.board, self.open))
    }
}
