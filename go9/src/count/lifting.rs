//! From each chain's chance of living to a set of dead stones that makes sense as a whole.

use super::appeal::MAX_ROOM;
use super::odds::ChainOdds;
use crate::board::{Board, Color, PointSet};
use crate::sort::sort_by_key;

/// A chain is lifted if its chance of living is below this, in thousandths. It is under a half so
/// that a chain stays if it lives by moving first.
const EVEN: u32 = 400;
/// How much of that chance is outweighed by each point that a reading leaves to nobody.
const PER_DAME: u32 = 50;
/// A chance this far from even cannot be outweighed.
const DECIDED: u32 = 350;
/// Fewer stones than this that a group would capture on its way to life make no race.
pub(super) const RACING_STONES: usize = 3;

/// The stones to lift from `board`.
///
/// Players pass when they think the borders closed. So where the playouts are divided, a reading
/// that leaves fewer points to nobody is preferred.
pub(super) fn dead_stones(board: &Board, odds: &[ChainOdds]) -> PointSet {
    let stones_if = |keep: &dyn Fn(&ChainOdds) -> bool| {
        odds.iter().filter(|p| keep(p)).fold(PointSet::EMPTY, |all, p| all | p.stones)
    };
    let mut dead = stones_if(&|p| p.lives() < EVEN);
    let divided = stones_if(&|p| p.lives().abs_diff(EVEN) < DECIDED);

    for region in divided.flood(divided | dead | board.empty()).components() {
        let chains: Vec<_> =
            odds.iter().filter(|p| p.stones.intersects(region & divided)).collect();
        // A reading lifts the chains of each colour that are weaker than some bar.
        let bars = |color| {
            let mut bars: Vec<_> =
                chains.iter().filter(|p| p.color == color).map(|p| p.lives() + 1).collect();
            sort_by_key(&mut bars, |&bar| f64::from(bar));
            std::iter::once(0).chain(bars)
        };
        let readings = bars(Color::Black).flat_map(|b| bars(Color::White).map(move |w| [b, w]));
        let judged = readings.map(|bar| {
            let (mut lifted, mut surprise) = (dead - (region & divided), 0);
            for chain in &chains {
                let is_lifted = chain.lives() < bar[chain.color as usize];
                if is_lifted {
                    lifted |= chain.stones;
                }
                if is_lifted != (chain.lives() < EVEN) {
                    surprise = surprise.max(chain.lives().abs_diff(EVEN));
                }
            }
            let living = board.without(lifted);
            let dame = region - living.area(Color::Black) - living.area(Color::White);
            let [black, white] = Color::ALL.map(|color| lifted & region & board.stones(color));
            // Each of two touching chains could only be dead if the other lived.
            let absurd = black.adjacent().intersects(white);
            ((absurd, surprise + PER_DAME * dame.len() as u32), lifted)
        });
        dead = judged.min_by_key(|&(cost, _)| cost).map_or(dead, |(_, lifted)| lifted);
    }
    dead -= saved_by_moving_first(board, odds, dead);
    // If nothing lives, nothing is there to capture the rest.
    if dead == board.occupied() { PointSet::EMPTY } else { dead - sacrifices(board, dead) }
}

/// The `dead` stones that would lie in their own side's territory. They were given up to kill the
/// stones around them, and need not be.
fn sacrifices(board: &Board, dead: PointSet) -> PointSet {
    let living = board.without(dead);
    let [black, white] = Color::ALL.map(|color| living.area(color) & board.stones(color));
    dead & (black | white)
}

/// The `dead` stones that can save themselves, in a space too large for an appeal to prove it. Only
/// a race, which either side would win by moving first, may go to the side that closes the borders.
fn saved_by_moving_first(board: &Board, odds: &[ChainOdds], dead: PointSet) -> PointSet {
    let is_in_a_race = |chain: &ChainOdds| {
        let lifted = dead & board.stones(chain.color);
        let group = chain.stones.grown(2, lifted | board.empty()).flood(lifted);
        let rivals = odds.iter().filter(|rival| rival.is_threatened && rival.color != chain.color);
        let touching = rivals.filter(|rival| (rival.stones - dead).intersects(group.adjacent()));
        touching.map(|rival| rival.stones.len()).sum::<usize>() >= RACING_STONES
    };
    let is_open = |chain: &ChainOdds| {
        let space = chain.stones.flood((dead & board.stones(chain.color)) | board.empty());
        (space & board.empty()).len() > MAX_ROOM
    };
    let saved =
        odds.iter().filter(|chain| chain.can_save_itself && is_open(chain) && !is_in_a_race(chain));
    saved.fold(PointSet::EMPTY, |all, chain| all | chain.stones)
}
