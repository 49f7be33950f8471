//! Reading ladders: chains that a run of ataris captures.

use crate::board::{Board, Color, Move, Point, PointSet};

/// Moves tried for one chain before it is taken to escape. A ladder across 19x19 needs about 150.
const MOVE_BUDGET: u32 = 400;

/// Keeps the recursion within a small stack.
const MAX_DEPTH: u32 = 90;

/// The first moves that capture `chain`, which has two liberties, in a ladder.
pub(crate) fn capturing_moves(board: &Board, color: Color, chain: PointSet) -> PointSet {
    let Some(mut ladder) = Ladder::new(color, chain) else { return PointSet::EMPTY };
    board.liberties(chain).iter().filter(|&atari| ladder.atari_works(board, atari, 0)).collect()
}

/// Whether `chain`, which is in atari, is captured even if its owner moves first.
pub(crate) fn is_caught(board: &Board, color: Color, chain: PointSet) -> bool {
    Ladder::new(color, chain).is_some_and(|mut ladder| !ladder.escapes(board, 0))
}

/// The moves of the ladder that captures `chain`, up to the capture. With two liberties the
/// attacker starts, and with one the defender, who runs for as long as it may.
pub(super) fn line(board: &Board, color: Color, chain: PointSet) -> Option<Vec<Move>> {
    let (stone, mut board, mut line) = (chain.first()?, *board, Vec::new());
    let mut is_defenders_turn = board.liberties(chain).len() == 1;
    if is_defenders_turn && !is_caught(&board, color, chain) {
        return None;
    }
    while board.get(stone).is_some() && line.len() < MOVE_BUDGET as usize {
        let chain = board.chain(stone);
        let liberties = board.liberties(chain);
        let (mover, point) = if is_defenders_turn {
            let liberties_after = |&point: &Point| {
                let mut next = board;
                next.place(color, point);
                next.liberties(next.chain(stone)).len()
            };
            let escapes = escapes_from_atari(&board, color, chain).iter();
            (color, escapes.max_by_key(liberties_after).filter(|run| liberties_after(run) > 0))
        } else {
            let ataris = match liberties.len() {
                1 => liberties,
                2 => capturing_moves(&board, color, chain),
                _ => return None,
            };
            (color.opponent(), Some(ataris.first()?))
        };
        if let Some(point) = point {
            board.place(mover, point);
        }
        line.push(point.map_or(Move::Pass, Move::Play));
        is_defenders_turn = !is_defenders_turn;
    }
    board.get(stone).is_none().then_some(line)
}

/// The moves that might save `chain` from atari: its liberty, and the captures beside it.
pub(super) fn escapes_from_atari(board: &Board, color: Color, chain: PointSet) -> PointSet {
    let attackers = chain.adjacent() & board.stones(color.opponent());
    board.liberties(chain | board.in_atari(attackers))
}

struct Ladder {
    defender: Color,
    stone: Point,
    moves_left: u32,
}

impl Ladder {
    fn new(defender: Color, chain: PointSet) -> Option<Self> {
        Some(Self { defender, stone: chain.first()?, moves_left: MOVE_BUDGET })
    }

    fn atari_works(&mut self, board: &Board, atari: Point, depth: u32) -> bool {
        if self.moves_left == 0 || depth >= MAX_DEPTH {
            return false;
        }
        self.moves_left -= 1;
        let mut next = *board;
        let removed = next.place(self.defender.opponent(), atari);
        // A capture that hangs on a ko is no sure one.
        let takes_ko = removed.captured.len() == 1
            && next.chain(atari).len() == 1
            && next.liberties(atari.into()) == removed.captured;
        removed.suicided.is_empty() && !takes_ko && !self.escapes(&next, depth + 1)
    }

    fn escapes(&mut self, board: &Board, depth: u32) -> bool {
        let chain = board.chain(self.stone);
        if board.liberties(chain).has_several() {
            return true;
        }
        let defenses = escapes_from_atari(board, self.defender, chain);
        defenses.iter().any(|defense| self.defense_works(board, defense, depth))
    }

    fn defense_works(&mut self, board: &Board, defense: Point, depth: u32) -> bool {
        self.moves_left = self.moves_left.saturating_sub(1);
        let mut next = *board;
        if !next.place(self.defender, defense).suicided.is_empty() {
            return false;
        }
        let liberties = next.liberties(next.chain(self.stone));
        match liberties.len() {
            0 | 1 => false,
            2 => !liberties.iter().any(|atari| self.atari_works(&next, atari, depth + 1)),
            _ => true,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ways_to_capture_c3(diagram: &str) -> String {
        let board: Board = diagram.parse().unwrap();
        capturing_moves(&board, Color::White, board.chain("C3".parse().unwrap())).to_string()
    }

    #[test]
    fn a_ladder_works_in_one_direction() {
        let diagram = "
            . . . . . . . .
            . . . . . . . .
            . . . . . . . .
            . . . . . . . .
            . . . . . . . .
            . X O . . . . .
            . . X X . . . .
            . . . . . . . .";
        assert_eq!(ways_to_capture_c3(diagram), "C4");
    }

    #[test]
    fn a_stone_in_its_path_breaks_a_ladder() {
        let diagram = "
            . . . . . . . .
            . . . . . . O .
            . . . . . . . .
            . . . . . . . .
            . . . . . . . .
            . X O . . . . .
            . . X X . . . .
            . . . . . . . .";
        assert_eq!(ways_to_capture_c3(diagram), "");
    }
}
