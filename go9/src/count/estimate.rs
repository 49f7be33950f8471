//! A forecast for a game in progress.

use serde::{Deserialize, Serialize};

use super::survey::{ALWAYS, Survey};
use crate::board::{Color, Point, PointSet, Size, Symmetry};
use crate::game::Game;
use crate::network::Evaluator;
use crate::rules::{Outcome, Score};
use crate::simd::Simd;

/// The ownership of a point that is surely Black's.
const SURE: i8 = 100;
/// The network's share in a forecast. The rest is the playouts'.
const NETWORK_SAY: f64 = 0.75;

/// How a game in progress is likely to end. [`Game::estimate`] makes one.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Estimate {
    size: Size,
    /// In hundredths, for Black, in the order of `Size::points`.
    ownership: Vec<i8>,
    dead: PointSet,
    black_lead: Score,
}

impl Estimate {
    /// The size of the board.
    pub const fn size(&self) -> Size {
        self.size
    }

    /// The likely result under the game's rules.
    pub fn result(&self) -> Outcome {
        Outcome::from_black_lead(self.black_lead)
    }

    /// How far `color` is ahead, komi included; negative if it is behind.
    pub fn lead(&self, color: Color) -> Score {
        if color == Color::Black { self.black_lead } else { -self.black_lead }
    }

    /// From 1 if `point` will surely be Black's to -1 if it will surely be White's. Off the board
    /// it is 0.
    pub fn ownership(&self, point: Point) -> f64 {
        let value = self.size.index_of(point).and_then(|index| self.ownership.get(index));
        value.map_or(0.0, |&value| f64::from(value) / f64::from(SURE))
    }

    /// The side that is at least three times as likely as the other to get `point`.
    pub fn owner(&self, point: Point) -> Option<Color> {
        let value = self.ownership(point);
        (value.abs() >= 0.5).then_some(if value > 0.0 { Color::Black } else { Color::White })
    }

    /// The stones that will probably be captured.
    pub const fn dead(&self) -> PointSet {
        self.dead
    }
}

impl Game {
    /// Forecasts the end of a game in progress. Unlike [`count`](Self::count), it shares out the
    /// regions that are still open. Once the game is over or nothing is unsettled, the two agree.
    ///
    /// ```
    /// use go9::{Color, Game, Score, Setup};
    ///
    /// let game = Game::new(Setup::new().with_handicap(5))?;
    /// assert!(game.estimate().lead(Color::Black) > Score::from_points(20));
    /// # Ok::<(), go9::SetupError>(())
    /// ```
    pub fn estimate(&self) -> Estimate {
        let (size, count) = (self.size(), self.count());
        if self.is_over() || count.unsettled().is_empty() {
            let value = |color| if color == Color::Black { SURE } else { -SURE };
            let ownership = size.points().map(|p| count.owner(p).map_or(0, value)).collect();
            let black_lead = count.points(Color::Black) - count.points(Color::White);
            return Estimate { size, ownership, dead: count.dead(), black_lead };
        }

        let ownership = self.forecast();
        let total = |points: PointSet| -> i32 {
            points.iter().filter_map(|p| size.index_of(p)).map(|i| i32::from(ownership[i])).sum()
        };
        let mut dead = PointSet::EMPTY;
        for (color, sign) in [(Color::Black, 1), (Color::White, -1)] {
            for chain in self.board().chains(color) {
                if sign * total(chain) <= -i32::from(SURE / 2) * chain.len() as i32 {
                    dead |= chain;
                }
            }
        }
        let area_lead = (total(size.all()) + i32::from(SURE / 2)).div_euclid(SURE.into());
        let black_lead = Score::from_points(area_lead - self.white_bonus()) - self.komi().score();
        Estimate { size, ownership, dead, black_lead }
    }

    /// The ownership of each point: the network's, tempered by the playouts'.
    fn forecast(&self) -> Vec<i8> {
        let (position, mover) = (self.position(), self.to_play());
        let mut evaluator = Evaluator::new(Simd::detect());
        let views = [0, 7].map(|turn| evaluator.evaluate(&position, Symmetry::from_bits(turn)));
        let survey = Survey::new(self.board(), self.rules().suicide(), 0);
        let value = |point: Point| {
            let owned = |color| f64::from(survey.owned_if(mover, point.into(), color));
            let mut for_mover = (owned(mover) - owned(mover.opponent())) / f64::from(ALWAYS);
            if survey.open.contains(point) {
                let network = (views[0].ownership(point) + views[1].ownership(point)) / 2.0;
                for_mover += NETWORK_SAY * (network - for_mover);
            }
            (mover.sign() * for_mover * f64::from(SURE)).round() as i8
        };
        self.size().points().map(value).collect()
    }

    /// By how much Black's lead in area exceeds its lead under the rules, komi aside, if both sides
    /// play as many stones from here on.
    fn white_bonus(&self) -> i32 {
        if !self.rules().filling_costs() {
            return self.rules().compensation().points(self.handicap()) as i32;
        }
        let [black, white] = Color::ALL.map(|color| {
            self.board().stones(color).len() as i32 + self.prisoners()[color.opponent()] as i32
        });
        black - white - self.play_on_correction().half_points() / 2
    }
}
