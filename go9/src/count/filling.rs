//! Filling the neutral points in turn, with the protective moves that this forces.
//!
//! Players stop when no move gains a point, so any sensible order gives the same count. The network
//! supplies that order. Reading keeps each stone safe, and finds the threats that it makes.

use super::advisor::{Advice, Advisor};
use super::life::LifeStatus;
use super::protection::{Answer, Borders, Depth};
use crate::board::{Board, ByColor, Color, Point, PointSet};

/// For the reading after each stone, and for a defect that the network suspects.
const GLANCE: Depth = Depth { quiet_moves: 1, positions: 600 };
const CLOSE_LOOK: Depth = Depth { quiet_moves: 2, positions: 3000 };

/// The network's chance of a protective move from which it is played without reading, from which
/// it is if no neutral point is left, and from which it is read closely. They were chosen on a
/// fifth of the professional games.
const URGENT: f64 = 0.85;
const LIKELY: f64 = 0.55;
const SUSPECTED: f64 = 0.1;
/// From this chance, a move that reading does not bear out leaves its point unsettled.
const UNCERTAIN: f64 = 0.35;

/// A chain with this many liberties in its own territory cannot be put in danger by filling.
const AMPLE_LIBERTIES: usize = 4;
/// Of the network's likeliest moves, so many are tried as the answer to a threat.
const ANSWERS_TRIED: usize = 3;

/// A board on its way to having no neutral points.
pub(super) struct Filling {
    pub borders: Borders,
    /// Protective moves that may or may not be needed.
    pub uncertain: PointSet,
}

impl Filling {
    /// Fills every neutral point that either side safely can, starting with `first`.
    pub fn of(board: &Board, life: LifeStatus, first: Color) -> Self {
        let mut filling = Self { borders: Borders::new(board, life), uncertain: PointSet::EMPTY };
        let threats =
            filling.answer_threats(|borders, chain| !borders.board.liberties(chain).has_several());
        filling.fill_idle_points();
        if filling.borders.dame().is_empty() {
            // Nothing is left to force an answer, and the players have let these stand.
            filling.uncertain |= threats;
        } else {
            filling.answer_threats(|_, chain| chain.intersects(threats));
            filling.take_turns(first);
            filling.answer_threats(|_, _| true);
        }
        filling
    }

    /// Defends the chains that are `due`, and returns the others that could be captured.
    fn answer_threats(&mut self, due: impl Fn(&Borders, PointSet) -> bool) -> PointSet {
        let mut unanswered = PointSet::EMPTY;
        for color in Color::ALL {
            for chain in self.borders.prey(color).components() {
                if due(&self.borders, chain) {
                    while let Some(point) = self.answer(color, chain, GLANCE) {
                        self.play(color, point);
                    }
                } else if self.borders.is_exposed(color, chain, GLANCE) {
                    unanswered |= chain;
                }
            }
        }
        unanswered
    }

    /// Fills the regions that matter to no chain, which saves asking the network about them.
    fn fill_idle_points(&mut self) {
        let (board, living, dame) =
            (self.borders.board, self.borders.living(), self.borders.dame());
        let between =
            living.stones(Color::Black).adjacent() & living.stones(Color::White).adjacent();
        let strong = ByColor::from_fn(|color| {
            let has_room =
                |&chain: &PointSet| (board.liberties(chain) - dame).len() >= AMPLE_LIBERTIES;
            let safe = board.pass_alive(color, false).stones;
            living.chains(color).filter(has_room).fold(safe, |all, chain| all | chain)
        });
        let weak = board.occupied() - strong.black - strong.white;
        for region in
            dame.components().filter(|r| r.is_subset(between) && !r.adjacent().intersects(weak))
        {
            region.iter().for_each(|point| self.play(Color::Black, point));
        }
    }

    fn take_turns(&mut self, first: Color) {
        let mut advisor = Advisor::new(&self.borders.board, &self.borders.living());
        let (mut mover, mut last, mut passes) = (first, None, 0);
        // Every stone takes a point for good, or captures dead stones, so this comes to an end.
        while passes < 2 {
            last = self.next_move(mover, last, &mut advisor);
            passes = if last.is_some() { 0 } else { passes + 1 };
            if let Some(point) = last {
                self.play(mover, point);
            }
            mover = mover.opponent();
        }
    }

    /// The answer to the `last` stone, or a protective move that will not wait, or a neutral point,
    /// or a protective move at the end.
    fn next_move(
        &mut self,
        color: Color,
        last: Option<Point>,
        advisor: &mut Advisor,
    ) -> Option<Point> {
        let (board, inside) = (self.borders.board, self.borders.inside(color));
        let touched = last.map(PointSet::from).unwrap_or_default().adjacent() & board.stones(color);
        let answer = self.answer(color, touched, GLANCE);
        if answer.is_some() && !board.in_atari(touched).is_empty() {
            return answer;
        }
        let points = self.borders.dame() | inside;
        let advice = advisor.advise(&board, color, points, false);
        if let Some(read) = answer {
            let works = |&point: &Point| self.borders.is_safe(color, point, touched, GLANCE);
            let point = advice.points().take(ANSWERS_TRIED).find(works).unwrap_or(read);
            if inside.contains(point) && advice.chance_near(point, inside) < SUSPECTED {
                self.uncertain.insert(point);
            }
            return Some(point);
        }

        let defect = advice.defect(inside).filter(|&(point, chance)| {
            chance >= SUSPECTED
                && !self.borders.pressed_near(color, point).is_empty()
                && self.borders.after(color, point).is_some()
        });
        let urgent = defect.filter(|&(_, chance)| chance >= URGENT).map(|(point, _)| point);
        urgent.or_else(|| self.neutral_point(color, &advice)).or_else(|| {
            let (point, chance) = defect?;
            let second_look =
                || advisor.advise(&board, color, points, true).chance_near(point, inside);
            self.last_protective_move(color, point, chance, second_look)
        })
    }

    /// The move, if one is needed, for a defect at `point` to which the network gives a `chance`.
    fn last_protective_move(
        &mut self,
        color: Color,
        point: Point,
        mut chance: f64,
        second_look: impl FnOnce() -> f64,
    ) -> Option<Point> {
        let chains = self.borders.pressed_near(color, point);
        if self.borders.is_exposed(color, chains, CLOSE_LOOK) {
            return if chance >= LIKELY {
                Some(point)
            } else {
                self.answer(color, chains, CLOSE_LOOK)
            };
        }
        if chance >= UNCERTAIN {
            chance = (chance + second_look()) / 2.0;
        }
        if (UNCERTAIN..URGENT).contains(&chance) {
            self.uncertain.insert(point);
        }
        (chance >= LIKELY).then_some(point)
    }

    /// The likeliest neutral point that is safe. One away from either side's stones must be the
    /// network's first choice, since it may be about to become territory.
    fn neutral_point(&self, color: Color, advice: &Advice) -> Option<Point> {
        let (living, dame) = (self.borders.living(), self.borders.dame());
        let open = dame - self.borders.sheltered(color);
        let usual = open & living.stones(color).adjacent();
        let is_sensible = |&(rank, point): &(usize, Point)| {
            if rank == 0 { dame } else { usual }.contains(point)
                && self.borders.is_safe(color, point, PointSet::EMPTY, GLANCE)
        };
        advice.points().enumerate().find(is_sensible).map(|(_, point)| point)
    }

    /// The move that the chains of `color` at `points` need. If none will do, they are given up on.
    fn answer(&mut self, color: Color, points: PointSet, depth: Depth) -> Option<Point> {
        match self.borders.answer(color, points, depth) {
            Answer::NotNeeded => None,
            Answer::Play(point) => Some(point),
            Answer::Missing(stones) => {
                self.borders.ignored |= stones;
                self.uncertain |= stones;
                None
            }
        }
    }

    fn play(&mut self, color: Color, point: Point) {
        self.borders = self.borders.after(color, point).unwrap_or(self.borders);
    }
}
