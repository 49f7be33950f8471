//! Benson's algorithm: what a side keeps even if it never moves again.

use crate::board::{Board, Color, PointSet};

/// What no run of the opponent's moves can take away.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct PassAlive {
    /// Stones that cannot be captured.
    pub stones: PointSet,
    /// Points that those stones enclose too tightly for two eyes, with any enemy stones on them.
    pub territory: PointSet,
}

impl PassAlive {
    pub fn area(&self) -> PointSet {
        self.stones | self.territory
    }
}

/// A connected set of points without a stone of the colour under test.
struct Region {
    points: PointSet,
    border: PointSet,
    /// The chains to which this region is an eye.
    vital_to: PointSet,
}

impl Board {
    /// The pass-alive stones and territory of `color`. With `suicide` legal the opponent can clear
    /// its own stones out of an eye, so fewer eyes are safe.
    pub(crate) fn pass_alive(&self, color: Color, suicide: bool) -> PassAlive {
        let own = self.stones(color);
        let touched = own.adjacent();
        let mut regions = Vec::new();
        for points in (self.size().all() - own).components() {
            if (points - touched).has_several()
                && (suicide || !(points & self.empty()).is_subset(touched))
            {
                continue;
            }
            let border = points.adjacent() & own;
            let must_touch = if suicide { points } else { points & self.empty() };
            let mut vital_to = border.flood(own);
            for point in must_touch {
                if vital_to.is_empty() {
                    break;
                }
                vital_to = PointSet::from(point).adjacent().flood(vital_to);
            }
            regions.push(Region { points, border, vital_to });
        }
        loop {
            let (mut one_eye, mut stones) = (PointSet::EMPTY, PointSet::EMPTY);
            for region in &regions {
                stones |= one_eye & region.vital_to;
                one_eye |= region.vital_to;
            }
            let before = regions.len();
            regions.retain(|region| region.border.is_subset(stones));
            if regions.len() == before {
                let territory = regions
                    .iter()
                    .filter(|region| !region.border.is_empty())
                    .fold(PointSet::EMPTY, |territory, region| territory | region.points);
                return PassAlive { stones, territory };
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Size;

    #[test]
    fn suicide_can_empty_an_eye() {
        let board: Board = "
            O . X . X
            . . X X X
            X X X X X"
            .parse()
            .unwrap();
        assert_eq!(board.pass_alive(Color::Black, false).area(), board.size().all());
        assert_eq!(board.pass_alive(Color::Black, true), PassAlive::default());
    }

    #[test]
    fn matches_the_known_totals_on_three_by_three() {
        let size = Size::square(3).unwrap();
        let boards = (0..3usize.pow(9)).map(|mut digits| {
            let mut board = Board::new(size);
            for point in size.points() {
                board.set(point, Color::ALL.get(digits % 3).copied()).unwrap();
                digits /= 3;
            }
            board
        });
        let breathes = |b: &Board| b.occupied().iter().all(|p| !b.liberties(b.chain(p)).is_empty());
        let legal: Vec<Board> = boards.filter(breathes).collect();
        let alive = |suicide| {
            legal.iter().filter(|b| !b.pass_alive(Color::Black, suicide).stones.is_empty()).count()
        };
        assert_eq!((legal.len(), alive(false), alive(true)), (12675, 883, 635));
    }
}
