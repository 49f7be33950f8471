//! Sharing a solver's effort between the network's search and the prover, and putting their
//! findings together.

use super::fight::Fight;
use super::judge::Judge;
use super::line::playable;
use super::{Attempt, Solution, SolveError, Solver, Verdict, tactical};
use crate::board::{ByColor, Color, Move, PointSet};
use crate::game::{Game, Position};
use crate::player::{Cancel, Cancelled};
use crate::rules::Rules;
use crate::tactics::{Budget, GroupStatus, Hints, Prover};

/// What a unit of effort buys, each measured to take about a millisecond: points of the board shown
/// to the network, positions for the prover, or positions for the reading of captures.
const POINTS_SHOWN: u32 = 125;
const POSITIONS_PROVED: u32 = 2500;
const POSITIONS_HUNTED: u32 = 1500;

/// Hundredths of the effort. What is left goes to the search for the side to play.
const FIRST_LOOK: u32 = 6;
const HUNT: u32 = 2;
const PROOF: u32 = 12;
const OTHER_SIDE: u32 = 6;
/// For a second try at a proof, if the search has stopped early.
const LAST_PROOF: u32 = 30;

/// One problem being solved.
pub(super) struct Study<'a> {
    solver: Solver,
    position: Position,
    fight: Fight,
    cancel: &'a Cancel,
    /// The effort not yet spent.
    left: u32,
}

/// What is known of the position with one side first.
struct Side {
    root: Position,
    judge: Judge,
    /// A verdict that has been proved, and the chain that it is about.
    proved: Option<(PointSet, Verdict)>,
}

impl Side {
    fn proof_of(&self, target: PointSet) -> Option<&Verdict> {
        self.proved.as_ref().filter(|(chain, _)| *chain == target).map(|(_, verdict)| verdict)
    }
}

impl<'a> Study<'a> {
    pub fn new(
        solver: &Solver,
        position: &Position,
        cancel: &'a Cancel,
    ) -> Result<Self, SolveError> {
        let fight = Fight::find(&position.board, solver)?;
        // Reading is the same under all rules, and a fight is not over because a game is.
        let rules = Rules::CHINESE.with_ko(position.rules.ko());
        let fresh = Game::on(position.board, rules, position.to_play).position();
        let position = Position { open: fresh.open & position.open, ..fresh };
        Ok(Self { solver: *solver, position, fight, cancel, left: solver.effort })
    }

    pub fn solve(&mut self) -> Result<Solution, Cancelled> {
        let Position { board, rules, to_play, .. } = self.position;
        let waiting = Game::on(board, rules, to_play.opponent()).position();
        let (mut ours, mut theirs) = (self.first_look(self.position)?, self.first_look(waiting)?);
        let mut target = self.target(&ours, &theirs);
        self.prove_both(&mut ours, &mut theirs, target, self.share(PROOF))?;
        if theirs.proof_of(target).is_none() {
            self.search(&mut theirs, self.share(OTHER_SIDE))?;
        }

        // If the move makes no difference to the chain, or a larger one is at stake, the fight may be
        // over something else.
        let matters = self.status(&ours, target) != self.status(&theirs, target);
        let largest = self.chains_at_stake().max_by_key(PointSet::len).unwrap_or(target);
        let is_largest = target.len() >= largest.len();
        if ours.proof_of(target).is_none() || !(self.fight.is_named || (matters && is_largest)) {
            self.search(&mut ours, self.left)?;
            target = self.target(&ours, &theirs);
        }
        if self.left >= 2 * self.share(PROOF) {
            self.prove_both(&mut ours, &mut theirs, target, self.share(LAST_PROOF).min(self.left))?;
        }
        // Winning a minor chain is no answer if the search has found better for the whole fight.
        let is_beside_the_point =
            |verdict: &Verdict| !verdict.moves.intersects(ours.judge.best_moves());
        if target.len() < largest.len() && ours.proof_of(target).is_some_and(is_beside_the_point) {
            target = largest;
        }
        Ok(Solution::new(
            target,
            self.owner(target),
            self.verdict(&ours, target),
            self.verdict(&theirs, target),
        ))
    }

    /// What `mv`, which leads to the position `after`, comes to.
    pub fn check(&mut self, mv: Move, after: &Position) -> Result<Attempt, SolveError> {
        let solution = self.solve()?;
        let (best, owner) = (solution.verdict(), solution.owner);
        let answer = match (solution.target & after.board.stones(owner)).first() {
            Some(stone) => {
                let mut study = Self::new(&self.solver.with_target(stone), after, self.cancel)?;
                study.solve()?.verdict().clone()
            }
            None => Verdict::after_a_capture(after, solution.target),
        };
        let is_listed = mv.point().is_some_and(|point| best.moves.contains(point));
        let right = best.compare(&answer, owner).is_le() || (is_listed && !answer.proved);
        Ok(Attempt { right, answer })
    }

    fn first_look(&mut self, root: Position) -> Result<Side, Cancelled> {
        let Fight { stakes, mut zone, is_named, is_fenced, .. } = self.fight;
        if is_named && !is_fenced {
            let (target, positions) =
                ((self.owner(stakes), stakes), self.share(HUNT) * POSITIONS_HUNTED);
            zone = tactical::first_moves(&root, target, zone, positions).unwrap_or(zone);
            self.left = self.left.saturating_sub(self.share(HUNT));
        }
        let mut side = Side { root, judge: Judge::new(&self.fight, &root, zone), proved: None };
        self.search(&mut side, self.share(FIRST_LOOK))?;
        Ok(side)
    }

    fn search(&mut self, side: &mut Side, effort: u32) -> Result<(), Cancelled> {
        let area = self.fight.window.area() as u32;
        let visits = side.judge.search((effort * POINTS_SHOWN / area).max(1), self.cancel)?;
        self.left = self.left.saturating_sub(visits * area / POINTS_SHOWN);
        Ok(())
    }

    /// The chain that stands for the fight: a large one whose fate hangs on who moves first.
    fn target(&mut self, ours: &Side, theirs: &Side) -> PointSet {
        let views = [ours, theirs].map(|side| {
            let outlook = side.judge.outlook();
            self.fight.window.glance(&outlook.board, outlook.to_play)
        });
        let weight = |chain: PointSet| {
            let [a, b] =
                [&views[0], &views[1]].map(|view| view.ownership(self.owner(chain), chain));
            (0.3 + (a - b).abs()) * chain.len() as f64
        };
        let weightiest = self.chains_at_stake().max_by(|&a, &b| weight(a).total_cmp(&weight(b)));
        weightiest.unwrap_or(self.fight.stakes)
    }

    fn chains_at_stake(&self) -> impl Iterator<Item = PointSet> {
        let stakes = |color| self.fight.stakes & self.position.board.stones(color);
        Color::ALL.map(stakes).into_iter().flat_map(|stones| stones.components())
    }

    fn prove_both(
        &mut self,
        ours: &mut Side,
        theirs: &mut Side,
        target: PointSet,
        effort: u32,
    ) -> Result<(), Cancelled> {
        self.prove(ours, theirs, target, effort)?;
        // If one is out of reach, so is the other, unless it is easy.
        let effort = if ours.proof_of(target).is_some() { effort } else { effort / 8 };
        self.prove(theirs, ours, target, effort)
    }

    fn prove(
        &mut self,
        side: &mut Side,
        other: &Side,
        target: PointSet,
        effort: u32,
    ) -> Result<(), Cancelled> {
        if side.proof_of(target).is_some() {
            return Ok(());
        }
        let (root, first, cancel) = (&side.root, side.root.to_play, self.cancel);
        let hints: Hints = ByColor::from_fn(|color| {
            if color == first { &*side } else { other }.judge.first_moves()
        });
        let (guess, ko) = (self.status(side, target), root.captures() - root.open);
        let (positions, is_cancelled) = (effort * POSITIONS_PROVED, || cancel.is_cancelled());
        let mut budget = Budget::new(positions, &is_cancelled);
        let prover = target
            .first()
            .and_then(|stone| Prover::new(&root.board, stone, self.solver.region, &hints));
        if let Some(mut proof) =
            prover.and_then(|prover| prover.prove(first, ko, guess, &mut budget))
        {
            let likely: Vec<_> = hints[first].iter().map(|&(point, _)| point).collect();
            let moves = proof.moves(&likely, &mut budget) & root.open;
            let best =
                likely.iter().copied().find(|&point| moves.contains(point)).or(moves.first());
            let line = playable(root, proof.line(best));
            side.proved =
                Some((target, Verdict { first, status: proof.status, proved: true, moves, line }));
        }
        self.left = self.left.saturating_sub((positions - budget.left()) / POSITIONS_PROVED);
        if cancel.is_cancelled() { Err(Cancelled) } else { Ok(()) }
    }

    fn verdict(&mut self, side: &Side, target: PointSet) -> Verdict {
        side.proof_of(target).cloned().unwrap_or_else(|| {
            let (status, outlook) = (self.status(side, target), side.judge.outlook());
            let is_seki =
                status == GroupStatus::Alive && self.fight.window.is_seki(&outlook.board, target);
            Verdict {
                first: side.root.to_play,
                status: if is_seki { GroupStatus::Seki } else { status },
                proved: false,
                moves: side.judge.best_moves(),
                line: playable(&side.root, outlook.line),
            }
        })
    }

    /// The status that is proved, or else the one at the end of the search's main line.
    fn status(&mut self, side: &Side, target: PointSet) -> GroupStatus {
        if let Some(verdict) = side.proof_of(target) {
            return verdict.status;
        }
        let (outlook, owner) = (side.judge.outlook(), self.owner(target));
        let view = self.fight.window.glance(&outlook.board, outlook.to_play);
        let winner = if view.ownership(owner, target) > 0.0 { owner } else { owner.opponent() };
        if outlook.ko_master == Some(winner) {
            GroupStatus::Ko
        } else if winner == owner {
            GroupStatus::Alive
        } else {
            GroupStatus::Dead
        }
    }

    fn owner(&self, chain: PointSet) -> Color {
        if chain.intersects(self.position.board.stones(Color::Black)) {
            Color::Black
        } else {
            Color::White
        }
    }

    /// So many `hundredths` of the effort, and at least a unit.
    fn share(&self, hundredths: u32) -> u32 {
        (self.solver.effort * hundredths).div_ceil(100)
    }
}
