//! The first moves in a fight that is a plain capture. The network misreads ladders and shortages
//! of liberties, and cannot see past its window.

use crate::board::{Color, Point, PointSet};
use crate::game::Position;
use crate::tactics::Hunt;

/// The moves without an atari that a capture may take: enough for a chain of four liberties.
const QUIET_MOVES: u32 = 2;

/// If `target`, a chain of `owner`, can be captured: the moves in `zone` or on the way of that
/// capture that carry it out soonest, or that prevent it, whichever the side to move wants. Reads
/// about so many `positions`.
pub(super) fn first_moves(
    root: &Position,
    (owner, target): (Color, PointSet),
    zone: PointSet,
    positions: u32,
) -> Option<PointSet> {
    let hunt = |positions| Hunt::new(owner.opponent(), target, owner, positions);
    let threat = |quiet| Some((quiet, hunt(positions / 4).threat(&root.board, target, quiet)?));
    let (quiet, involved) = (0..=QUIET_MOVES).find_map(threat)?;
    let tries = (zone | involved) & root.open;
    let works = |&point: &Point| {
        let (mut board, mut hunt) = (root.board, hunt(positions / tries.len() as u32));
        board.place(root.to_play, point);
        if root.to_play == owner {
            hunt.threat(&board, target, QUIET_MOVES).is_none()
        } else {
            target.is_subset(board.empty()) || hunt.is_hopeless(&board, target, quiet)
        }
    };
    Some(tries.iter().filter(works).collect::<PointSet>()).filter(|moves| !moves.is_empty())
}
