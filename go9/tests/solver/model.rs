//! Life and death by brute force: every position of a small region, with no knowledge of eyes.

use std::collections::HashMap;

use go9::{Board, Color, GroupStatus, Point, PointSet};

/// A white chain, and the region that black stones which cannot be captured shut it into.
pub struct Model {
    points: Vec<Point>,
    /// For each point, a bit for each of its neighbors.
    neighbors: Vec<u16>,
    /// The points that touch the white chain, and those that touch the wall.
    liberties: u16,
    walled: u16,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct State {
    black: u16,
    white: u16,
    ko: u16,
    to_play: Color,
    threats: u8,
}

impl Model {
    pub fn new(board: &Board, region: PointSet, target: PointSet) -> Self {
        let points: Vec<_> = region.iter().collect();
        let mut model = Self { points, neighbors: Vec::new(), liberties: 0, walled: 0 };
        model.neighbors = region.iter().map(|p| model.bits(PointSet::from(p).adjacent())).collect();
        model.liberties = model.bits(target.adjacent());
        model.walled = model.bits((board.stones(Color::Black) - region).adjacent());
        model
    }

    pub fn status(&self, board: &Board, to_play: Color) -> GroupStatus {
        let [black, white] = Color::ALL.map(|color| self.bits(board.stones(color)));
        let start = State { black, white, ko: 0, to_play, threats: 2 };
        let is_captured = |state: &State| self.is_captured(state);
        let mut safe = HashMap::new();
        if self.can_force(Color::Black, Color::White, start, is_captured) {
            GroupStatus::Dead
        } else if self.can_force(Color::Black, Color::Black, start, is_captured) {
            GroupStatus::Ko
        } else if self.can_force(Color::White, Color::Black, start, |s| self.is_safe(s, &mut safe))
        {
            GroupStatus::Alive
        } else {
            GroupStatus::Seki
        }
    }

    /// Whether `side` can reach a `goal`, when `master` has the ko threats until it passes.
    fn can_force(
        &self,
        side: Color,
        master: Color,
        start: State,
        mut goal: impl FnMut(&State) -> bool,
    ) -> bool {
        let (mut states, mut index) = (vec![start], HashMap::from([(start, 0)]));
        let (mut moves, mut won) = (Vec::<Vec<usize>>::new(), Vec::new());
        while let Some(&state) = states.get(moves.len()) {
            won.push(goal(&state));
            let is_over = won[moves.len()] || self.is_captured(&state);
            let next = if is_over { Vec::new() } else { self.successors(&state, master) };
            let number = |next: State| {
                *index.entry(next).or_insert_with(|| {
                    states.push(next);
                    states.len() - 1
                })
            };
            moves.push(next.into_iter().map(number).collect());
        }
        loop {
            let before = won.clone();
            for (at, next) in moves.iter().enumerate().rev().filter(|(_, next)| !next.is_empty()) {
                let wins = next.iter().filter(|&&next| won[next]).count();
                won[at] = if states[at].to_play == side { wins > 0 } else { wins == next.len() };
            }
            if won[0] || won == before {
                return won[0];
            }
        }
    }

    /// Whether Black cannot capture the chain with any number of moves in a row.
    fn is_safe(&self, state: &State, known: &mut HashMap<(u16, u16), bool>) -> bool {
        if let Some(&is_safe) = known.get(&(state.black, state.white)) {
            return is_safe;
        }
        let state = State { to_play: Color::Black, ..*state };
        let mut next = (0..self.points.len()).filter_map(|at| self.play(&state, at));
        let is_safe = !self.is_captured(&state) && next.all(|next| self.is_safe(&next, known));
        known.insert((state.black, state.white), is_safe);
        is_safe
    }

    fn successors(&self, state: &State, master: Color) -> Vec<State> {
        let threats = if state.to_play == master { 0 } else { state.threats };
        let mut next = vec![State { to_play: state.to_play.opponent(), ko: 0, threats, ..*state }];
        for at in 0..self.points.len() {
            let cost = u8::from(state.ko >> at & 1 == 1);
            if cost == 0 || (state.to_play == master && state.threats > 0) {
                next.extend(self.play(state, at).map(|s| State { threats: s.threats - cost, ..s }));
            }
        }
        next
    }

    fn play(&self, state: &State, at: usize) -> Option<State> {
        let (stone, us) = (1 << at, state.to_play);
        if (state.black | state.white) & stone != 0 {
            return None;
        }
        let mut next = State { to_play: us.opponent(), ko: 0, ..*state };
        *(if us == Color::Black { &mut next.black } else { &mut next.white }) |= stone;
        if us == Color::Black && self.is_captured(&next) {
            return Some(next);
        }
        let captured = self.smothered(&next, us.opponent());
        (next.black, next.white) = (next.black & !captured, next.white & !captured);
        let (enemies, anchors) = match us {
            Color::Black => (state.white, self.walled),
            Color::White => (state.black, self.liberties),
        };
        if captured.count_ones() == 1 && self.neighbors[at] & !enemies == 0 && anchors & stone == 0
        {
            next.ko = captured;
        }
        (self.smothered(&next, us) == 0 && !self.is_captured(&next)).then_some(next)
    }

    fn is_captured(&self, state: &State) -> bool {
        let joined = self.flood(self.liberties, state.white);
        (self.liberties | self.around(joined)) & self.empty(state) == 0
    }

    /// The stones of `color` with no liberty, other than those of the chain and the wall.
    fn smothered(&self, state: &State, color: Color) -> u16 {
        let (stones, anchors) = match color {
            Color::Black => (state.black, self.walled),
            Color::White => (state.white, self.liberties),
        };
        stones & !self.flood(anchors | self.around(self.empty(state)), stones)
    }

    fn empty(&self, state: &State) -> u16 {
        !(state.black | state.white) & ((1 << self.points.len()) - 1)
    }

    fn flood(&self, seeds: u16, within: u16) -> u16 {
        let reached = seeds & within;
        let more = (reached | self.around(reached)) & within;
        if more == reached { reached } else { self.flood(more, within) }
    }

    fn around(&self, set: u16) -> u16 {
        self.neighbors
            .iter()
            .zip(0..)
            .filter(|(_, at)| set >> at & 1 == 1)
            .fold(0, |all, (near, _)| all | near)
    }

    fn bits(&self, set: PointSet) -> u16 {
        self.points.iter().zip(0..).map(|(&point, at)| u16::from(set.contains(point)) << at).sum()
    }
}
