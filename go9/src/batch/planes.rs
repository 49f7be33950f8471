//! A game as the input planes of a network.

use super::Symmetry;
use crate::{Board, Color, Game, Size};

/// The layout of one game's planes: for each point in reading order, a byte from each plane.
///
/// Planes `2k` and `2k + 1` are the stones of the side to move and of its opponent `k` steps ago,
/// and are empty before the start. The last plane is 1 if White is to move.
#[derive(Clone, Copy)]
pub struct Planes {
    size: Size,
    history: usize,
}

/// A length of history that is out of range.
#[derive(Clone, Copy, Debug, thiserror::Error)]
#[error("history {0} is not allowed: use 1 to {MOST_HISTORY}")]
pub struct HistoryError(usize);

const MOST_HISTORY: usize = 64;
const USUAL_HISTORY: usize = 8;

/// A stone that has stood for the whole history: the mover's from byte 1, and the other's from 0.
const STANDING: [u8; 2 * MOST_HISTORY + 1] = {
    let (mut bytes, mut at) = ([0; 2 * MOST_HISTORY + 1], 1);
    while at < bytes.len() {
        bytes[at] = 1;
        at += 2;
    }
    bytes
};

impl Planes {
    /// Planes for the last `history` boards of games of `size`.
    ///
    /// # Errors
    /// `history` is out of range.
    pub fn new(size: Size, history: usize) -> Result<Self, HistoryError> {
        let planes = (1..=MOST_HISTORY).contains(&history).then_some(Self { size, history });
        planes.ok_or(HistoryError(history))
    }

    /// The rows, columns and planes.
    pub fn shape(self) -> [usize; 3] {
        [self.size.rows(), self.size.columns(), 2 * self.history + 1]
    }

    /// The bytes of one game.
    pub fn bytes(self) -> usize {
        self.shape().iter().product()
    }

    /// Writes `game` into `out`, which holds [`bytes`](Self::bytes) zeros.
    pub fn write(self, game: &Game, symmetry: Symmetry<'_>, out: &mut [u8]) {
        // With a constant length, a stone's planes are one vector store.
        if self.history == USUAL_HISTORY {
            write(USUAL_HISTORY, game, symmetry, out);
        } else {
            write(self.history, game, symmetry, out);
        }
    }
}

/// Draws each stone as if it had always stood, and then undoes the few changes of each step.
#[inline(always)]
fn write(history: usize, game: &Game, Symmetry(places): Symmetry<'_>, out: &mut [u8]) {
    let (depth, mover) = (2 * history + 1, game.to_play());
    if mover == Color::White {
        out.chunks_exact_mut(depth).for_each(|point| point[depth - 1] = 1);
    }
    let sides = [mover, mover.opponent()];
    for (side, color) in sides.into_iter().enumerate() {
        let standing = &STANDING[1 - side..][..depth - 1];
        for stone in game.board().stones(color) {
            out[places.of(stone) * depth..][..depth - 1].copy_from_slice(standing);
        }
    }
    let (before_the_start, mut later) = (Board::new(game.size()), game.board());
    let earlier = game.boards_back().skip(1).chain([&before_the_start]);
    for (age, board) in (1..history).zip(earlier) {
        for (side, color) in sides.into_iter().enumerate() {
            for changed in board.stones(color) ^ later.stones(color) {
                let planes = &mut out[places.of(changed) * depth..][..depth - 1];
                planes[2 * age..].chunks_exact_mut(2).for_each(|pair| pair[side] ^= 1);
            }
        }
        later = board;
    }
}
