//! The tree search: PUCT over a graph, in which move orders that meet share what they have learned.

use std::collections::BTreeMap;

use super::judge::{Judge, priors};
use super::line::Line;
use super::shape_bias::{ShapeBias, Share};
use super::value::Value;
use crate::board::{Color, Move, mix};
use crate::game::Position;
use crate::network::Evaluation;
use crate::network::math::tanh;

/// How much worse than its position an untried move is taken to be, once the likely ones are tried.
const UNTRIED_PENALTY: f64 = 0.2;

/// Below the root, only this many of the likeliest moves are kept, which keeps a node small.
const MOVES_KEPT: usize = 24;

const ROOT: usize = 0;

#[derive(Clone)]
pub(super) struct Tree {
    judge: Judge,
    line: Line,
    nodes: Vec<Node>,
    known: BTreeMap<u64, u32>,
    shapes: ShapeBias,
    /// The ownership for Black, in reading order, summed over the positions judged.
    ownership: Vec<f64>,
    judged: u32,
}

#[derive(Clone)]
struct Node {
    /// The network's value. Like `value`, it is for the side to move here.
    own: Value,
    /// The mean of `own` and of the moves tried.
    value: Value,
    visits: u32,
    edges: Box<[Edge]>,
    shape: Option<Share>,
}

/// A move from a node.
#[derive(Clone, Copy, Debug)]
pub(super) struct Edge {
    pub mv: Move,
    pub prior: f32,
    /// Added to the move's utility when choosing, but not to the value of the position.
    pub bias: f32,
    pub visits: u32,
    /// No move leads back to the root, so `ROOT` means that there is no node yet.
    child: u32,
}

impl Edge {
    pub fn new(mv: Move, prior: f64, bias: f64) -> Self {
        Self { mv, prior: prior as f32, bias: bias as f32, visits: 0, child: ROOT as u32 }
    }
}

impl Node {
    fn new(own: Value, edges: Box<[Edge]>, shape: Option<Share>) -> Self {
        Self { own, value: own, visits: 1, edges, shape }
    }
}

impl Tree {
    /// `edges` are the root's moves, most likely first. `ending` is the value of passing, if that
    /// ends the game.
    pub fn new(
        judge: Judge,
        line: Line,
        view: &Evaluation,
        edges: Vec<Edge>,
        ending: Option<Value>,
    ) -> Self {
        let root = line.position();
        let mut tree = Self {
            nodes: vec![Node::new(judge.value(&root, view), edges.into(), None)],
            judge,
            line,
            known: BTreeMap::new(),
            shapes: ShapeBias::default(),
            ownership: vec![0.0; root.board.size().area()],
            judged: 0,
        };
        tree.add_ownership(&root, view);
        if let Some(ending) = ending {
            let end = tree.add(Node::new(-ending, Box::default(), None));
            let pass = tree.nodes[ROOT].edges.iter_mut().filter(|edge| edge.mv == Move::Pass);
            pass.for_each(|edge| edge.child = end);
        }
        tree
    }

    pub fn visits(&self) -> u32 {
        self.nodes[ROOT].visits
    }

    pub fn value(&self) -> Value {
        self.nodes[ROOT].value
    }

    pub fn moves(&self) -> &[Edge] {
        &self.nodes[ROOT].edges
    }

    /// Drops the root's moves that `keep` refuses.
    pub fn retain(&mut self, keep: impl Fn(Move) -> bool) {
        let mut edges = std::mem::take(&mut self.nodes[ROOT].edges).into_vec();
        edges.retain(|edge| keep(edge.mv));
        let total: f32 = edges.iter().map(|edge| edge.prior).sum();
        edges.iter_mut().for_each(|edge| edge.prior /= total.max(f32::MIN_POSITIVE));
        self.nodes[ROOT].edges = edges.into();
    }

    /// What a move is worth to the side that plays it, once it has been tried.
    pub fn value_of(&self, edge: &Edge) -> Option<Value> {
        (edge.visits > 0).then(|| -self.nodes[edge.child as usize].value)
    }

    /// The most visited moves, starting with `first`.
    pub fn line_from(&self, first: &Edge) -> Vec<Move> {
        const LONGEST: usize = 30;
        let next = |edge: &&Edge| {
            let replies = self.nodes[edge.child as usize].edges.iter().rev();
            replies.filter(|reply| edge.visits > 0 && reply.visits > 0).max_by_key(|r| r.visits)
        };
        let mut line = self.line.clone();
        let moves = std::iter::successors(Some(first), next).map(|edge| edge.mv);
        // A node that was first reached by another way may go on with a move that superko bars here.
        moves.take(LONGEST).take_while(|&mv| line.play(mv)).collect()
    }

    /// Who owns each point, in reading order, from 1 for Black to -1 for White.
    pub fn ownership(&self) -> Vec<f64> {
        self.ownership.iter().map(|total| total / f64::from(self.judged)).collect()
    }

    /// The means to look at positions near the root, outside the tree.
    pub fn tools(&self) -> (Judge, Line) {
        (self.judge.clone(), self.line.clone())
    }

    /// Walks down to a position that is new or needs no more reading, and updates the way back.
    pub fn visit(&mut self) {
        let mut path: Vec<(usize, usize)> = Vec::new();
        let (mut node, mut previous, mut played) = (ROOT, Move::Pass, 0);
        while let Some(choice) = self.select(node) {
            let Edge { mv, child, visits, .. } = self.nodes[node].edges[choice];
            let ends_game = mv == Move::Pass && previous == Move::Pass && node != ROOT;
            if child as usize == ROOT {
                let child = if ends_game {
                    self.add_ending(node)
                } else if self.line.play(mv) {
                    played += 1;
                    self.node_here(previous, mv)
                } else {
                    self.add(Node::new(-self.nodes[node].value, Box::default(), None))
                };
                self.nodes[node].edges[choice].child = child;
            }
            path.push((node, choice));
            // A node with more visits than this move has had them by other ways: use those first.
            let child = self.nodes[node].edges[choice].child as usize;
            if self.nodes[child].visits > visits || !self.line.play(mv) {
                break;
            }
            (node, previous, played) = (child, mv, played + 1);
        }
        (0..played).for_each(|_| self.line.undo());
        if path.is_empty() {
            self.nodes[ROOT].visits += 1;
        }
        for (node, choice) in path.into_iter().rev() {
            self.nodes[node].edges[choice].visits += 1;
            self.nodes[node].visits += 1;
            self.update(node);
        }
    }

    fn select(&self, node: usize) -> Option<usize> {
        let Node { value, visits, edges, .. } = &self.nodes[node];
        let tried = edges.iter().filter(|edge| edge.visits > 0);
        let tried: f64 = tried.map(|edge| f64::from(edge.prior)).sum();
        let penalty = if node == ROOT { UNTRIED_PENALTY / 2.0 } else { UNTRIED_PENALTY };
        let untried = value.utility - penalty * tried.sqrt();
        let reach = exploration(*value, *visits) * f64::from(*visits).sqrt();
        let urgency = |edge: &Edge| {
            let utility = self.value_of(edge).map_or(untried, |value| value.utility);
            let curiosity = reach * f64::from(edge.prior) / f64::from(edge.visits + 1);
            utility + f64::from(edge.bias) + curiosity
        };
        let urgencies = edges.iter().map(urgency).enumerate().rev();
        urgencies.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(choice, _)| choice)
    }

    /// Makes a node's value the mean of its moves'. Moves that turned out badly were only
    /// exploration, so they count for less than their visits.
    fn update(&mut self, node: usize) {
        let Node { own, visits, mut shape, ref edges, .. } = self.nodes[node];
        let tried = edges.iter().filter_map(|e| Some((self.value_of(e)?, f64::from(e.visits))));
        let plain = Value::mean(tried.clone()).utility;
        let moves = Value::mean(tried.map(|(value, visits)| {
            let standard_errors = (value.utility - plain) * (1.5 * visits.sqrt()).sqrt();
            (value, visits * (0.501 + tanh(0.8 * standard_errors) / 2.0).sqrt())
        }));
        if let Some(share) = &mut shape {
            self.shapes.learn(share, moves.utility - own.utility, visits - 1);
        }
        let both = [(self.corrected(own, shape), 1.0), (moves, f64::from(visits - 1))];
        (self.nodes[node].value, self.nodes[node].shape) = (Value::mean(both.into_iter()), shape);
    }

    fn corrected(&self, own: Value, shape: Option<Share>) -> Value {
        shape.map_or(own, |share| own.shifted(self.shapes.correction(&share)))
    }

    /// The node for the end of the line, where `mv` has just answered `previous`.
    fn node_here(&mut self, previous: Move, mv: Move) -> u32 {
        let position = self.line.position();
        let key = key(&position);
        if let Some(&node) = self.known.get(&key) {
            return node;
        }
        let view = self.judge.remembered_view(&position);
        self.add_ownership(&position, &view);
        let likely = priors(&position, &view).into_iter().enumerate();
        let kept = likely.filter(|&(rank, (mv, _))| rank < MOVES_KEPT || mv == Move::Pass);
        let edges = kept.map(|(_, (mv, prior))| Edge::new(mv, prior, 0.0)).collect();
        let shape = self.shapes.join(&position, previous, mv);
        let mut node = Node::new(self.judge.value(&position, &view), edges, shape);
        node.value = self.corrected(node.own, shape);
        let node = self.add(node);
        self.known.insert(key, node);
        node
    }

    /// The node after a second pass at `node`, which is at the end of the line.
    fn add_ending(&mut self, node: usize) -> u32 {
        let position = Position { passes: 2, ..self.line.position() };
        // A count that lifts stones is too dear for the tree. It should give what playing on would.
        let value = if position.counts_as_it_stands() {
            self.judge.value_as_it_stands(&position)
        } else {
            self.nodes[node].own
        };
        self.add(Node::new(-value, Box::default(), None))
    }

    fn add(&mut self, node: Node) -> u32 {
        self.nodes.push(node);
        self.nodes.len() as u32 - 1
    }

    fn add_ownership(&mut self, position: &Position, view: &Evaluation) {
        let sign = position.to_play.sign();
        for (total, point) in self.ownership.iter_mut().zip(position.board.size().points()) {
            *total += sign * view.ownership(point);
        }
        self.judged += 1;
    }
}

/// How widely to look from a node: more as its visits grow, and more where its lines disagree.
fn exploration(value: Value, visits: u32) -> f64 {
    const USUAL_SPREAD: f64 = 0.4;
    let visits = f64::from(visits);
    let growth = 1.5 * ((1.0 + visits / 500.0).sqrt().sqrt() - 1.0);
    // As if two more visits had shown the usual spread, since the first few show little.
    let variance = (visits * value.variance() + 2.0 * USUAL_SPREAD * USUAL_SPREAD) / (visits + 1.0);
    (1.0 + growth) * (0.15 + 0.85 * variance.sqrt() / USUAL_SPREAD)
}

/// Tells positions apart. A clash would cost a little strength, never a legal move.
fn key(position: &Position) -> u64 {
    let [black, white] = Color::ALL.map(|color| u64::from(position.prisoners[color]));
    let key = mix(position.seed(position.passes.into()), black.wrapping_sub(white));
    position.open.hash_onto(key)
}
