//! A yes-or-no question about a chain, as a game on a graph: its turns, moves and ends.

use super::graph::{Graph, State, vertices};
use super::safety::{Safety, doomed};
use crate::board::{Color, mix};
use crate::tactics::GroupStatus;

/// The outside vertex stands for the pass.
pub(super) const PASS: usize = 0;

/// The ko threats of the side that has them. Two win any ko that is direct or has one more step,
/// and each one more lets a hopeless side draw out every line.
pub(super) const KO_THREATS: u8 = 2;

/// Whether a chain gets at least some status.
pub(super) struct Question {
    pub graph: Graph,
    target: u64,
    defender: Color,
    /// The side that has to get somewhere: the attacker to a capture, or the defender to safety.
    /// The other wins by going round in circles.
    pub striver: Color,
    ko_master: Color,
}

#[derive(Clone, Copy)]
pub(super) struct Turn {
    pub state: State,
    /// The ko master's.
    threats: u8,
}

/// What can be seen of a turn without reading.
pub(super) enum Sight {
    Won(Color),
    /// The moves, and among them the urgent ones: captures and escapes, then ataris.
    Open {
        moves: u64,
        urgent: [u64; 2],
    },
}

impl Question {
    /// Whether the chain on the vertex `target` gets `status` or better, which is above dead.
    pub fn new(graph: Graph, target: u64, defender: Color, status: GroupStatus) -> Self {
        let attacker = defender.opponent();
        let striver = if status == GroupStatus::Alive { defender } else { attacker };
        let ko_master = if status == GroupStatus::Ko { defender } else { attacker };
        Self { graph, target, defender, striver, ko_master }
    }

    /// The first turn, with the vertices of `ko` barred and so many `threats` for the ko master.
    pub fn start(&self, first: Color, ko: u64, threats: u8) -> Turn {
        Turn { state: State { ko, ..self.graph.start(first) }, threats }
    }

    pub fn look(&self, turn: &Turn) -> Sight {
        let (graph, state, attacker) = (&self.graph, &turn.state, self.defender.opponent());
        let us = state.to_play;
        let retakes = if us == self.ko_master && turn.threats > 0 { state.ko } else { 0 };
        if state.stones[self.defender] & self.target == 0 {
            return self.after_the_capture(state, retakes);
        }
        let defense = Safety::of(graph, state, self.defender);
        if defense.exposed & self.target == 0 {
            return Sight::Won(self.defender);
        }
        let (chain, around) = graph.flood(self.target, state.stones[self.defender]);
        let liberties = around & state.empty();
        let is_lone_stone = chain == self.target && graph.size(chain) == 1;
        if us == attacker && liberties.count_ones() == 1 && !is_lone_stone {
            return Sight::Won(attacker);
        }
        let offense = Safety::of(graph, state, attacker);
        let safeties =
            if attacker == Color::Black { [offense, defense] } else { [defense, offense] };
        if doomed(graph, state, self.defender, &safeties, self.target) != 0 {
            return Sight::Won(attacker);
        }

        let theirs = safeties[us.opponent() as usize];
        let in_play = defense.exposed | offense.exposed | (state.empty() & !state.closed);
        let mut moves =
            (graph.moves(state, theirs.exposed) | retakes) & graph.flood(chain, in_play).0;
        if us == self.defender {
            let own_eyes = vertices(liberties).filter(|&v| graph.neighbors(v) & !chain == 0);
            moves = own_eyes.fold(moves, |moves, eye| moves & !(1 << eye));
        }
        // The striver gains from a pass only if that lifts a ko's ban or wears out the threats.
        if us != self.striver || state.ko != 0 || (us != self.ko_master && turn.threats > 0) {
            moves |= 1 << PASS;
        }
        let last_liberties = defense.last_liberties | offense.last_liberties;
        Sight::Open { moves, urgent: [last_liberties, theirs.scarce_liberties] }
    }

    /// A lone stone comes back if it was the bait of a snapback, or by retaking a ko.
    fn after_the_capture(&self, state: &State, retakes: u64) -> Sight {
        let attacker = self.defender.opponent();
        let comes_back = self.graph.size(self.target) == 1
            && state.ko & !retakes == 0
            && (self.graph.play(state, self.target.trailing_zeros() as usize))
                .is_some_and(|next| next.stones[attacker] != state.stones[attacker]);
        if comes_back {
            Sight::Open { moves: self.target, urgent: [0; 2] }
        } else {
            Sight::Won(attacker)
        }
    }

    /// The turn after one of the moves that [`look`](Self::look) gives, unless it is suicide.
    pub fn play(&self, turn: &Turn, vertex: usize) -> Option<Turn> {
        let Turn { state, threats } = *turn;
        if vertex == PASS {
            // A side that can only wait gives the other time to remove its threats. That is why
            // bent four in the corner is dead.
            let threats = if state.to_play == self.ko_master { 0 } else { threats };
            return Some(Turn { state: state.after_pass(), threats });
        }
        let threats = threats - u8::from(state.ko >> vertex & 1 == 1);
        Some(Turn { state: self.graph.play(&state, vertex)?, threats })
    }
}

impl Turn {
    pub fn key(&self) -> u64 {
        let State { stones, ko, closed, to_play, .. } = self.state;
        let rest = u64::from(self.threats) << 1 | to_play as u64;
        mix(mix(mix(mix(stones.black, 0), stones.white), ko | closed), rest)
    }
}
