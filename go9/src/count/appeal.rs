//! Proofs that overrule the playouts, for the groups that they misjudge whole: those that can live
//! or make a seki by exact play, and those in a double ko.

use super::life::LifeStatus;
use super::lifting::RACING_STONES;
use crate::board::{Board, Color, PointSet};
use crate::tactics::{Budget, GroupStatus, Hints, Prover};

/// A lifted chain of fewer stones is no group, and gets no appeal.
const FEWEST_STONES: usize = 4;
/// The most empty points, and positions, for one proof.
pub(super) const MAX_ROOM: usize = 12;
const POSITIONS: u32 = 12_000;

impl LifeStatus {
    /// Puts back each lifted group that provably stays if its owner moves first, unless that is
    /// by winning a race with another group.
    pub fn after_appeals(mut self, board: &Board) -> Self {
        for color in Color::ALL {
            let lifted = self.dead & board.stones(color);
            for space in lifted.flood(lifted | board.empty()).components() {
                self.appeal(board, color, space);
            }
        }
        self.keep_as_seki(board, double_ko_sekis(board));
        self
    }

    /// Hears the lifted group of `color` that has `space` to itself.
    fn appeal(&mut self, board: &Board, color: Color, space: PointSet) {
        let group = space & board.occupied();
        let largest = group.components().max_by_key(PointSet::len);
        let Some(chain) = largest.filter(|chain| chain.len() >= FEWEST_STONES) else { return };
        let neighbors = space.adjacent().flood(board.stones(color.opponent())).components();
        let inside = neighbors.filter(|&rival| board.liberties(rival).is_subset(space));
        let rivals = inside.fold(PointSet::EMPTY, |all, rival| all | rival);
        // A rival can gain liberties by capturing other lifted stones, so those are read too.
        let lifted = self.dead & board.stones(color);
        let region = space | (rivals.adjacent() & lifted).flood(lifted | board.empty());
        let status = |first| prove(board, chain, region, first);
        match status(color) {
            Some(GroupStatus::Seki) if status(color.opponent()) == Some(GroupStatus::Seki) => {
                self.keep_as_seki(board, group | rivals);
            }
            Some(GroupStatus::Seki | GroupStatus::Alive) if rivals.len() < RACING_STONES => {
                self.dead -= group;
                self.doubtful |= space;
            }
            _ => {}
        }
    }

    fn keep_as_seki(&mut self, board: &Board, stones: PointSet) {
        self.dead -= stones;
        self.seki |= stones;
        self.doubtful -= stones | board.liberties(stones);
    }
}

/// The stones of groups that hold each other off with two kos. Playouts go round those for ever.
pub(super) fn double_ko_sekis(board: &Board) -> PointSet {
    let lone = |color| board.stones(color) - board.stones(color).adjacent();
    let in_ko = |color| board.in_atari(lone(color)) & board.eyes(color).adjacent();
    let kos = in_ko(Color::Black) | in_ko(Color::White);
    if !kos.has_several() {
        return PointSet::EMPTY;
    }
    let kos_beside = |chain: PointSet| {
        let touches =
            |stone: &PointSet| (*stone | board.liberties(*stone)).adjacent().intersects(chain);
        kos.iter()
            .map(PointSet::from)
            .filter(touches)
            .fold(PointSet::EMPTY, |all, stone| all | stone)
    };
    let contenders =
        |color| (board.stones(color) - kos).components().map(|chain| (chain, kos_beside(chain)));
    let mut sekis = PointSet::EMPTY;
    for (black, ours) in contenders(Color::Black).filter(|(_, kos)| !kos.is_empty()) {
        for (white, theirs) in contenders(Color::White)
            .filter(|&(_, theirs)| (ours | theirs).has_several() && ours.intersects(theirs))
        {
            let spaces = board.liberties(black | white | ours | theirs);
            let [black_group, white_group] =
                [(black, Color::Black), (white, Color::White)].map(|(chain, color)| {
                    chain.flood(board.stones(color) | (board.enclosed(color) & spaces))
                        & board.occupied()
                });
            let stones = black_group | white_group;
            let region = stones | board.liberties(stones).flood(board.empty());
            let is_seki = |chain| {
                Color::ALL
                    .into_iter()
                    .all(|first| prove(board, chain, region, first) == Some(GroupStatus::Seki))
            };
            if !stones.is_subset(sekis) && is_seki(black) && is_seki(white) {
                sekis |= stones;
            }
        }
    }
    sekis
}

/// The status of `chain` if both sides keep to `region`, where that is small enough to prove.
fn prove(board: &Board, chain: PointSet, region: PointSet, first: Color) -> Option<GroupStatus> {
    let (stone, hints) = (chain.first()?, Hints::default());
    let prover = Prover::new(board, stone, Some(region), &hints)
        .filter(|_| (region & board.empty()).len() <= MAX_ROOM)?;
    let mut budget = Budget::new(POSITIONS, &|| false);
    prover
        .hypothetical()
        .prove(first, PointSet::EMPTY, GroupStatus::Dead, &mut budget)
        .map(|proof| proof.status)
}
