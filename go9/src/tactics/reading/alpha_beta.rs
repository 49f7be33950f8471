//! Alpha-beta search with a transposition table, for the most stones saved and captured.

use super::graph::{Graph, State, vertices};
use super::safety::{Safety, doomed};
use crate::board::{ByColor, Color, PointSet, mix};

const TABLE_SIZE: usize = 1 << 14;
const PASS: u8 = 0;
/// The depth of a result that no horizon has touched.
const TO_THE_END: u8 = u8::MAX;
const DEPTHS: [u8; 7] = [4, 8, 12, 16, 22, 30, 48];
/// Kos and sacrifices can go on and on. What has not been captured in this many turns will not be.
const DEEP_ENOUGH: u8 = 22;

/// Iterative deepening, with each side first.
pub(super) fn deepen(graph: &Graph, budget: &mut u32) -> Option<ByColor<PointSet>> {
    let mut solver = AlphaBeta::new(graph, budget);
    let (mut captured, mut is_final) = (ByColor::default(), ByColor::<bool>::default());
    for depth in DEPTHS {
        let before = *solver.budget;
        for first in Color::ALL {
            if !is_final[first] {
                let Some(result) = solver.search(&graph.start(first), depth, -i32::MAX, i32::MAX)
                else {
                    return (depth > DEEP_ENOUGH).then_some(captured);
                };
                (captured[first], is_final[first]) = (solver.captured(result.0), result.1);
            }
        }
        let (spent, left) = (before - *solver.budget, *solver.budget);
        // Each round costs more than the last, so a hopeless reading can be given up early.
        if depth < DEEP_ENOUGH
            && spent * u32::from(DEEP_ENOUGH - depth) / 2 > left
            && !(is_final.black && is_final.white)
        {
            return None;
        }
    }
    Some(captured)
}

#[derive(Clone, Copy, Default)]
struct TableEntry {
    key: u64,
    lower: i32,
    upper: i32,
    depth: u8,
    best: u8,
}

struct AlphaBeta<'a> {
    graph: &'a Graph,
    /// The stones of each stake, above a bit that names it: a value tells which stakes were lost.
    weights: Vec<i32>,
    black_stakes: u32,
    table: Vec<TableEntry>,
    path: Vec<u64>,
    /// The earliest place on the path that a line has come back to, since this was last reset.
    repeated: usize,
    /// The history heuristic: how often each side's move on each vertex has settled a question.
    history: [[u32; 64]; 2],
    budget: &'a mut u32,
}

impl<'a> AlphaBeta<'a> {
    fn new(graph: &'a Graph, budget: &'a mut u32) -> Self {
        let stakes = || graph.stakes.iter().enumerate();
        let weight =
            |index, stones: PointSet| (stones.len() as i32) << graph.stakes.len() | 1 << index;
        Self {
            graph,
            weights: stakes().map(|(index, stake)| weight(index, stake.stones)).collect(),
            black_stakes: stakes()
                .map(|(i, stake)| u32::from(stake.color == Color::Black) << i)
                .sum(),
            table: vec![TableEntry::default(); TABLE_SIZE],
            path: Vec::new(),
            repeated: usize::MAX,
            history: [[0; 64]; 2],
            budget,
        }
    }

    /// The stones that are lost in an ending worth `value`.
    fn captured(&self, value: i32) -> PointSet {
        let lost = (value.unsigned_abs() ^ self.black_stakes) & ((1 << self.weights.len()) - 1);
        vertices(lost.into()).fold(PointSet::EMPTY, |all, i| all | self.graph.stakes[i].stones)
    }

    /// The value to `color` of a fight that ends with `lost` captured.
    #[inline]
    fn value(&self, color: Color, lost: u32) -> i32 {
        let for_black = vertices((lost ^ self.black_stakes).into()).map(|i| self.weights[i]).sum();
        if color == Color::Black { for_black } else { -for_black }
    }

    /// The value for the side to move and whether it would stand at any depth, or `None` once the
    /// budget is spent. A value outside the window is only a bound.
    fn search(&mut self, state: &State, depth: u8, alpha: i32, beta: i32) -> Option<(i32, bool)> {
        *self.budget = self.budget.checked_sub(1)?;
        let us = state.to_play;
        let standing = self.value(us, state.lost);
        if state.just_passed && standing >= beta {
            return Some((standing, true));
        }
        let key = key(state);
        // Going round in a circle gains nothing.
        if let Some(place) = self.path.iter().position(|&earlier| earlier == key) {
            self.repeated = self.repeated.min(place);
            return Some((standing, true));
        }
        let slot = (key % TABLE_SIZE as u64) as usize;
        let known = Some(self.table[slot]).filter(|entry| entry.key == key);
        if let Some(entry) = known.filter(|entry| entry.depth >= depth) {
            if entry.lower >= beta || entry.lower == entry.upper {
                return Some((entry.lower, entry.depth == TO_THE_END));
            } else if entry.upper <= alpha {
                return Some((entry.upper, entry.depth == TO_THE_END));
            }
        }
        let safeties = Color::ALL.map(|color| Safety::of(self.graph, state, color));
        for color in Color::ALL {
            let region = doomed(self.graph, state, color, &safeties, u64::MAX);
            if region != 0 {
                let mut next = State { closed: state.closed | region, ..*state };
                self.graph.capture(&mut next, color, region & state.stones[color]);
                return self.search(&next, depth, alpha, beta);
            }
        }
        let (ours, theirs) = (safeties[us as usize], safeties[us.opponent() as usize]);
        let [worst, best] = [ours, theirs]
            .map(|side| self.value(us, state.lost ^ self.graph.swing(state, side.exposed)));
        if worst >= beta || worst == best {
            return Some((worst, true));
        } else if best <= alpha {
            return Some((best, true));
        } else if depth == 0 {
            return Some((standing, false));
        }

        let mut moves = [(0, PASS); 64];
        let count =
            self.order_moves(state, &ours, &theirs, known.map(|entry| entry.best), &mut moves);
        let (mut value, mut choice, mut is_final) = (-i32::MAX, PASS, true);
        let repeated_before = std::mem::replace(&mut self.repeated, usize::MAX);
        self.path.push(key);
        for &(_, mv) in &moves[..count] {
            let next = match mv {
                PASS => Some(state.after_pass()),
                _ => self.graph.play(state, mv.into()),
            };
            let Some(next) = next else { continue };
            let (reply, reply_is_final) = if mv == PASS && state.just_passed {
                (-standing, true)
            } else {
                self.search(&next, depth - 1, -beta, -alpha.max(value))?
            };
            is_final &= reply_is_final;
            if -reply > value {
                (value, choice) = (-reply, mv);
            }
            if value >= beta.min(best) {
                self.history[us as usize][usize::from(mv)] += u32::from(depth);
                is_final = reply_is_final;
                break;
            }
        }
        self.path.pop();
        // A value that rests on a repetition further up holds only for this path. Keep just its move.
        let holds = self.repeated >= self.path.len();
        self.repeated = self.repeated.min(repeated_before);
        self.table[slot] = TableEntry {
            key,
            lower: if holds && value > alpha { value } else { worst },
            upper: if holds && value < beta { value } else { best },
            depth: if is_final { TO_THE_END } else { depth },
            best: choice,
        };
        Some((value, is_final))
    }

    /// Fills `moves` with the likeliest first, and returns how many there are.
    fn order_moves(
        &self,
        state: &State,
        ours: &Safety,
        theirs: &Safety,
        best_before: Option<u8>,
        moves: &mut [(u32, u8); 64],
    ) -> usize {
        let exposed = ours.exposed | theirs.exposed;
        let in_play = exposed | (state.empty() & !state.closed);
        let (relevant, _) = self.graph.flood(exposed & self.graph.at_stake(state), in_play);
        let mut count = 0;
        // Filling an eye of a single chain never helps. The outside vertex stands for the pass.
        for vertex in
            vertices(self.graph.moves(state, theirs.exposed) & relevant & !ours.eyes | 1 << PASS)
        {
            let among = |set: u64| (set >> vertex & 1) as u32;
            let room = (self.graph.neighbors(vertex) & state.empty()).count_ones();
            let urgency = 8 * among(theirs.last_liberties)
                + 4 * among(ours.last_liberties)
                + 2 * among(theirs.scarce_liberties)
                + among(theirs.liberties)
                + room;
            let rank = if best_before == Some(vertex as u8) {
                u32::MAX
            } else {
                (urgency + 1) * (self.history[state.to_play as usize][vertex] / 4 + 64)
            };
            moves[count] = (rank, vertex as u8);
            count += 1;
        }
        moves[..count].sort_unstable_by(|a, b| b.cmp(a));
        count
    }
}

fn key(state: &State) -> u64 {
    let turn =
        u64::from(state.lost) << 2 | (state.to_play as u64) << 1 | u64::from(state.just_passed);
    mix(mix(mix(state.stones.black, 0), state.stones.white), state.ko | state.closed) ^ mix(turn, 1)
}
