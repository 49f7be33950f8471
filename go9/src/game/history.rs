//! The turns of a game, indexed so that a repetition is found without scanning them all.

use super::turn::Turn;
use crate::board::ByColor;

const BUCKETS: usize = 256;

/// Never empty: the first turn is the starting position.
#[derive(Clone)]
pub(super) struct History {
    turns: Vec<IndexedTurn>,
    /// For each bucket, one more than the place of its latest turn.
    latest: Box<[u16; BUCKETS]>,
}

#[derive(Clone)]
struct IndexedTurn {
    turn: Turn,
    /// What `latest` held for this turn's bucket before it.
    earlier: u16,
}

/// Boards hash by their numbers of stones. Every quiet move then lands in the same bucket, so one
/// look settles superko for all of them.
fn bucket(stones: ByColor<u16>) -> usize {
    (usize::from(stones.black) * 23 + usize::from(stones.white)) % BUCKETS
}

impl History {
    pub fn new(first: Turn) -> Self {
        let mut history = Self { turns: Vec::new(), latest: Box::new([0; BUCKETS]) };
        history.push(first);
        history
    }

    #[inline]
    pub fn push(&mut self, turn: Turn) {
        let latest = &mut self.latest[bucket(turn.stones)];
        self.turns.push(IndexedTurn { turn, earlier: *latest });
        // A game holds at most `MAX_MOVES` each of moves, resumptions and edits, so this fits.
        *latest = self.turns.len() as u16;
    }

    #[cfg(feature = "sgf")]
    pub fn reserve(&mut self, turns: usize) {
        self.turns.reserve(turns);
    }

    /// Takes off the latest turn, unless it is the start.
    pub fn pop(&mut self) -> Option<Turn> {
        self.previous()?;
        let entry = self.turns.pop()?;
        self.latest[bucket(entry.turn.stones)] = entry.earlier;
        Some(entry.turn)
    }

    #[inline]
    pub fn now(&self) -> &Turn {
        &self.turns[self.turns.len() - 1].turn
    }

    #[inline]
    pub fn previous(&self) -> Option<&Turn> {
        self.get(self.turns.len().checked_sub(2)?)
    }

    #[inline]
    pub fn get(&self, index: usize) -> Option<&Turn> {
        self.turns.get(index).map(|entry| &entry.turn)
    }

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &Turn> + ExactSizeIterator + Clone {
        self.turns.iter().map(|entry| &entry.turn)
    }

    /// The turns with just these numbers of stones, latest first. Callers compare the boards.
    #[inline]
    pub fn with_stones(&self, stones: ByColor<u16>) -> impl Iterator<Item = &Turn> {
        let entry = |link: u16| self.turns.get(usize::from(link).checked_sub(1)?);
        std::iter::successors(entry(self.latest[bucket(stones)]), move |e| entry(e.earlier))
            .map(|entry| &entry.turn)
            .filter(move |turn| turn.stones == stones)
    }
}
