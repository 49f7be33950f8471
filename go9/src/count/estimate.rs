//! A forecast for a game in progress.

use serde::{Deserialize, Serialize};

use super::ownership::{ALWAYS, OwnershipMap};
use crate::board::{Color, Point, PointSet, Size, Symmetry};
use crate::game::Game;
use crate::network::{Network, Runner};
use crate::rules::{Outcome, Score};
use crate::simd::Simd;

/// The ownership of a point that is surely Black's.
const FULL_OWNERSHIP: i8 = 100;
/// The network's share in a forecast. The rest is the playouts'.
const NETWORK_FORECAST_SHARE: f64 = 0.75;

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
        value.map_or(0.0, |&value| f64::from(value) / f64::from(FULL_OWNERSHIP))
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
        if self.ending_on_board().is_some() || count.unsettled().is_empty() {
            let value =
                |color| if color == Color::Black { FULL_OWNERSHIP } else { -FULL_OWNERSHIP };
            let ownership = size.points().map(|p| count.owner(p).map_or(0, value)).collect();
            let black_lead = count.lead(Color::Black);
            return Estimate { size, ownership, dead: count.dead(), black_lead };
        }

        let ownership = self.forecast();
        let total = |points: PointSet| -> i32 {
            points.iter().filter_map(|p| size.index_of(p)).map(|i| i32::from(ownership[i])).sum()
        };
        let mut dead = PointSet::EMPTY;
        for (color, sign) in [(Color::Black, 1), (Color::White, -1)] {
            for chain in self.board().chains(color) {
                if sign * total(chain) <= -i32::from(FULL_OWNERSHIP / 2) * chain.len() as i32 {
                    dead |= chain;
                }
            }
        }
        let area_lead =
            (total(size.all()) + i32::from(FULL_OWNERSHIP / 2)).div_euclid(FULL_OWNERSHIP.into());
        let bonus = self.position().bonus(Color::Black) + self.play_on_correction();
        let black_lead = Score::from_points(area_lead) + bonus;
        Estimate { size, ownership, dead, black_lead }
    }

    /// The ownership of each point: the network's, tempered by the playouts'.
    fn forecast(&self) -> Vec<i8> {
        let (position, mover) = (self.position(), self.to_play());
        let mut runner = Runner::new(Network::embedded(), Simd::detect());
        let turned = [0, 7].map(|turn| runner.evaluate(&position, Symmetry::from_bits(turn)));
        let map = OwnershipMap::new(self.board(), self.rules().suicide(), 0);
        let value = |point: Point| {
            let owned = |color| f64::from(map.owned_if(mover, point.into(), color));
            let mut for_mover = (owned(mover) - owned(mover.opponent())) / f64::from(ALWAYS);
            if map.open.contains(point) {
                let network = (turned[0].ownership(point) + turned[1].ownership(point)) / 2.0;
                for_mover += NETWORK_FORECAST_SHARE * (network - for_mover);
            }
            (mover.sign() * for_mover * f64::from(FULL_OWNERSHIP)).round() as i8
        };
        self.size().points().map(value).collect()
    }
}
