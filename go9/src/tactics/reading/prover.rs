//! Proving the status of a chain, with its first moves and a main line.

use super::enclosure::Enclosure;
use super::graph::{Graph, vertices};
use super::proof_number::ProofNumberSearch;
use super::question::{KO_THREATS, Question, Turn};
use crate::board::{Board, ByColor, Color, Move, Point, PointSet};
use crate::sort::sort_by_key;
use crate::tactics::{GroupStatus, ROOM_FOR_TWO_EYES};

/// The positions that may still be read.
pub(crate) struct Budget<'a> {
    left: u32,
    is_cancelled: &'a dyn Fn() -> bool,
}

impl<'a> Budget<'a> {
    pub fn new(positions: u32, is_cancelled: &'a dyn Fn() -> bool) -> Self {
        Self { left: positions, is_cancelled }
    }

    pub fn left(&self) -> u32 {
        self.left
    }

    pub(super) fn spend(&mut self, positions: u32) -> Option<()> {
        let left = self.left.checked_sub(positions).filter(|_| !(self.is_cancelled)());
        self.left = left.unwrap_or(0);
        left.map(|_| ())
    }
}

/// How likely each side is to play on each point, from 0 to 1. It only orders the search.
pub(crate) type Hints = ByColor<Vec<(Point, f64)>>;

/// The wins in the search's history that a sure move is worth at the start.
const HINT_WEIGHT: f64 = 400.0;

/// The status of a chain with one side moving first.
pub(crate) struct Proof {
    pub status: GroupStatus,
    /// The search in which the first side gets that status, or else in which it gets no better.
    search: ProofNumberSearch,
    start: Turn,
}

/// Proves what becomes of one chain.
pub(crate) struct Prover<'a> {
    board: &'a Board,
    target: PointSet,
    defender: Color,
    enclosures: Vec<Enclosure>,
    hints: &'a Hints,
    roomy: usize,
    threats: u8,
}

impl<'a> Prover<'a> {
    /// For the chain at `stone`. With a `region`, both sides play there alone.
    pub fn new(
        board: &'a Board,
        stone: Point,
        region: Option<PointSet>,
        hints: &'a Hints,
    ) -> Option<Self> {
        let (defender, target) = (board.get(stone)?, board.chain(stone));
        let enclosures = match region {
            Some(region) => vec![Enclosure::within(board, region | target, PointSet::EMPTY)],
            None => Enclosure::around(board, defender, target),
        };
        Some(Self {
            board,
            target,
            defender,
            enclosures,
            hints,
            roomy: usize::MAX,
            threats: KO_THREATS,
        })
    }

    /// Reads as [`read`](super::read) does: nobody has ko threats, and whoever captures a large
    /// chain is taken to live in its place.
    pub fn hypothetical(self) -> Self {
        Self { roomy: ROOM_FOR_TWO_EYES, threats: 0, ..self }
    }

    /// The status with `first` to move and the points of `ko` barred. A good `guess` saves work.
    pub fn prove(
        &self,
        first: Color,
        ko: PointSet,
        guess: GroupStatus,
        budget: &mut Budget,
    ) -> Option<Proof> {
        // What shows that the chain gets `status`, and what shows that it gets no more.
        let (mut status, mut floor, mut ceiling) = (guess, None, None);
        while let Some(worse) = status.below().filter(|_| floor.is_none()) {
            match self.gets(status, true, first, ko, budget)? {
                (true, evidence) => floor = Some(evidence),
                (false, evidence) => (status, ceiling) = (worse, Some(evidence)),
            }
        }
        while let Some(better) = status.above().filter(|_| ceiling.is_none()) {
            match self.gets(better, false, first, ko, budget)? {
                (true, evidence) => (status, floor) = (better, Some(evidence)),
                (false, evidence) => ceiling = Some(evidence),
            }
        }
        let evidence = if first == self.defender { floor.or(ceiling) } else { ceiling.or(floor) };
        evidence.map(|(search, start)| Proof { status, search, start })
    }

    /// Whether the chain gets at least `status`. The `expected` answer is tried first.
    fn gets(
        &self,
        status: GroupStatus,
        expected: bool,
        first: Color,
        ko: PointSet,
        budget: &mut Budget,
    ) -> Option<(bool, (ProofNumberSearch, Turn))> {
        let favorite = if expected { self.defender } else { self.defender.opponent() };
        for claimant in [favorite, favorite.opponent()] {
            for enclosure in &self.enclosures {
                let zone = enclosure.zone(claimant);
                let Some(graph) = Graph::build(self.board, &zone, self.target, self.roomy) else {
                    continue;
                };
                let (target, ko) = (graph.vertices_of(self.target), graph.vertices_of(ko));
                let history = self.history(&graph);
                let question = Question::new(graph, target, self.defender, status);
                let start = question.start(first, ko, self.threats);
                let mut search = ProofNumberSearch::new(question, history);
                let winner = search.winner(&start, budget)?;
                if winner == claimant || enclosure.is_closed() {
                    return Some((winner == self.defender, (search, start)));
                }
            }
        }
        None
    }

    fn history(&self, graph: &Graph) -> ByColor<[u32; 64]> {
        ByColor::from_fn(|color| {
            let mut history = [0; 64];
            for &(point, chance) in &self.hints[color] {
                for vertex in vertices(graph.vertices_of(point.into())) {
                    history[vertex] = (HINT_WEIGHT * chance.sqrt()) as u32;
                }
            }
            history
        })
    }
}

impl Proof {
    /// The first moves that get the status, as far as the budget shows, with those of `likely`
    /// tried before the rest. There are none if the first side loses whatever it plays.
    pub fn moves(&mut self, likely: &[Point], budget: &mut Budget) -> PointSet {
        let (start, question) = (self.start, &self.search.question);
        let stones = vertices(question.graph.moves(&start.state, 0));
        let mut tries: Vec<_> = stones
            .filter_map(|v| Some((question.graph.point(v)?, question.play(&start, v)?)))
            .collect();
        sort_by_key(&mut tries, |(point, _)| {
            likely.iter().position(|p| p == point).unwrap_or(likely.len()) as f64
        });
        let first = Some(start.state.to_play);
        let works = tries.into_iter().filter(|(_, next)| self.search.winner(next, budget) == first);
        works.map(|(point, _)| point).collect()
    }

    /// The main line, which starts at `point` if that is one of the [`moves`](Self::moves). It may
    /// retake a ko at once, where a threat has been played and answered.
    pub fn line(&self, point: Option<Point>) -> Vec<Move> {
        let question = &self.search.question;
        let vertex = point.and_then(|p| vertices(question.graph.vertices_of(p.into())).next());
        let turn = vertex.and_then(|vertex| question.play(&self.start, vertex));
        let line = vertex.into_iter().chain(self.search.line(turn.unwrap_or(self.start)));
        line.map(|vertex| question.graph.point(vertex).map_or(Move::Pass, Move::Play)).collect()
    }
}
