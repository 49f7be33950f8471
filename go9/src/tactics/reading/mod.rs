//! The local reader. On one small graph of a zone, it finds which stones are captured with best
//! play, and proves the status of a chain.

mod alpha_beta;
mod enclosure;
mod graph;
mod proof_number;
mod prover;
mod question;
mod safety;

use self::graph::Graph;
pub(crate) use self::prover::{Budget, Hints, Prover};
use crate::board::{Board, ByColor, PointSet};

/// The part of a board that is read. A chain with a liberty outside it is taken to be safe.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Zone {
    /// Where either side may play.
    pub shared: PointSet,
    /// Empty points just outside, where only their owner may play. Without them an intruder at the
    /// boundary would have liberties that nobody could fill.
    pub home: ByColor<PointSet>,
    /// Stones known to be safe, such as pass-alive ones.
    pub safe: PointSet,
}

/// The stones that are captured in `zone` with best play, by the side that moves first. `None` if
/// the zone is too large, or needs more positions than `budget`, which is reduced by those searched.
///
/// There are no ko threats outside the zone, as in the hypothetical play of Japanese rules.
pub(crate) fn read(board: &Board, zone: &Zone, budget: &mut u32) -> Option<ByColor<PointSet>> {
    alpha_beta::deepen(&Graph::new(board, zone)?, budget)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// What is captured in `region` if Black moves first, and if White does.
    fn captured(diagram: &str, region: &str, mut budget: u32) -> Option<[String; 2]> {
        let zone = Zone { shared: region.parse().unwrap(), ..Zone::default() };
        let captured = read(&diagram.parse().unwrap(), &zone, &mut budget)?;
        Some([captured.black, captured.white].map(|stones| stones.to_string()))
    }

    const THREE_IN_A_ROW: &str = "
        . . . . . .
        X X X X X .
        O O O O X .
        . . . O X .";

    #[test]
    fn three_points_in_a_row_go_to_whoever_moves_first() {
        let found = captured(THREE_IN_A_ROW, "A1 B1 C1", 1000).unwrap();
        assert_eq!(found, ["D1 A2 B2 C2 D2", ""]);
    }

    #[test]
    fn a_seki_stands_whoever_moves_first() {
        let seki = "
            . . . . . . . .
            X X X X X X X .
            O O O O O O X .
            . X X X . O X .";
        assert_eq!(captured(seki, "A1 E1", 1000).unwrap(), ["", ""]);
    }

    #[test]
    fn a_spent_budget_gives_no_answer() {
        assert_eq!(captured(THREE_IN_A_ROW, "A1 B1 C1", 3), None);
    }
}
