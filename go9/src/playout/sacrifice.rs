//! Telling a sacrifice that kills from a self-atari that only throws a seki away.

use super::boards::Boards;
use super::number::{AtLeast, Number};
use super::pick::Pick;
use super::plane::{Links, Plane};
use super::word::Word;

/// Of the `lanes` in which the stone just placed on `pick` takes liberties from its own chain, those
/// in which it may stay: three liberties are left, or a lone stone is thrown in, or a killing shape
/// is given to chains that have no other liberty.
#[inline(always)]
pub(super) fn is_sound<W: Word, const N: usize>(
    lanes: W,
    pick: &Pick<W, N>,
    boards: &Boards<W, N>,
    links: &Links<W, N>,
    [chain, captors]: &mut [Plane<W, N>; 2],
) -> W {
    let grid = boards.grid;
    for row in grid.rows() {
        for at in row {
            chain[at] = pick.is(at) & lanes;
        }
    }
    links.flood(grid, chain);
    let liberties = count_liberties(boards, chain);
    let (lone, killing) = shape(boards, chain);
    let (sound, killing) = (lone | liberties.three, killing & !liberties.two);
    if !killing.any() {
        return sound;
    }

    for row in grid.rows() {
        for at in row {
            captors[at] = (chain[at] | (boards.enemy[at] & chain.beside(at))) & killing;
        }
    }
    links.flood(grid, captors);
    sound | (killing & !count_liberties(boards, captors).two)
}

#[inline(always)]
fn count_liberties<W: Word, const N: usize>(
    boards: &Boards<W, N>,
    stones: &Plane<W, N>,
) -> AtLeast<W> {
    let mut liberties = AtLeast::zero(stones.none());
    for row in boards.grid.rows() {
        for at in row {
            liberties.increment(boards.empty[at] & stones.beside(at));
        }
    }
    liberties
}

/// The lanes in which `chain` is one stone, and those in which it is a larger shape that leaves
/// room for one eye only once it is captured.
#[inline(always)]
fn shape<W: Word, const N: usize>(boards: &Boards<W, N>, chain: &Plane<W, N>) -> (W, W) {
    let none = chain.none();
    let (mut size, mut large) = (Number::<W, 3>::zero(none), none);
    let (mut fork, mut cross, mut square, mut round_corner) = (none, none, none, none);
    for row in boards.grid.rows() {
        for at in row {
            let (stone, sides @ [left, right, down, up]) = (chain[at], chain.sides(at));
            large = large | size.increment(stone);
            fork = fork | (stone & AtLeast::of(sides).three);
            cross = cross | (stone & left & right & down & up);
            square = square | (stone & right & up & chain[at.up().right()]);
        }
    }
    for at in boards.grid.corners() {
        round_corner = round_corner | (chain[at] & AtLeast::of(chain.sides(at)).two);
    }
    // Bent four in the corner leaves a ko that the attacker takes first, and no threats are left.
    let four = size.equals(4) & (fork | square | round_corner);
    let five = size.equals(5) & (cross | square);
    let six = size.equals(6) & cross & square;
    (size.equals(1) & !large, (size.equals(2) | size.equals(3) | four | five | six) & !large)
}
