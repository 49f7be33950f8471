//! Time control: how long a move may take.

use std::time::Duration;

use super::command::{Arguments, Failure};

/// Seconds kept back from every deadline, for the network and for the work after the search.
const LAG: f64 = 0.3;

/// What follows the main time.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Overtime {
    SuddenDeath,
    /// So many stones in each period.
    Canadian {
        period: f64,
        stones: u32,
    },
    /// One stone in each period, and a period is lost only by overrunning it.
    Byoyomi {
        period: f64,
    },
    Fischer {
        increment: f64,
        /// Infinite where there is no cap.
        most_saved: f64,
        most_for_a_move: f64,
    },
}

/// One player's clock, in seconds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Clock {
    overtime: Overtime,
    main_left: f64,
    period_left: f64,
    stones_left: u32,
}

impl Clock {
    fn new(main_left: f64, overtime: Overtime) -> Self {
        let mut clock = Self { overtime, main_left, period_left: 0.0, stones_left: 0 };
        clock.start_period();
        clock
    }

    /// For a controller that reports the time left without having sent any settings.
    pub(super) fn sudden_death() -> Self {
        Self::new(0.0, Overtime::SuddenDeath)
    }

    /// Reads the arguments of `time_settings`. `None` means no limit.
    pub(super) fn parse_canadian(arguments: &mut Arguments) -> Result<Option<Self>, Failure> {
        let (main, period) = (arguments.seconds()?, arguments.seconds()?);
        let stones = arguments.number("a number of stones")?;
        Ok(match (period > 0.0, stones) {
            // Controllers send three zeros for a game without clocks.
            (false, _) => (main > 0.0).then(|| Self::new(main, Overtime::SuddenDeath)),
            (true, 0) => None,
            (true, _) => Some(Self::new(main, Overtime::Canadian { period, stones })),
        })
    }

    /// Reads the arguments of `kgs-time_settings` and `kata-time_settings`.
    pub(super) fn parse_named(arguments: &mut Arguments) -> Result<Option<Self>, Failure> {
        const SYSTEMS: &str = "none, absolute, byoyomi, canadian, fischer or fischer-capped";
        let system = arguments.word(SYSTEMS)?;
        let (main, overtime) = match system.to_ascii_lowercase().as_str() {
            "none" => return Ok(None),
            "canadian" => return Self::parse_canadian(arguments),
            "absolute" => (arguments.seconds()?, Overtime::SuddenDeath),
            name @ ("fischer" | "fischer-capped") => {
                let (main, increment) = (arguments.seconds()?, arguments.seconds()?);
                let mut cap = || {
                    let given = if name == "fischer" {
                        -1.0
                    } else {
                        arguments.number("seconds, or -1")?
                    };
                    Ok::<f64, Failure>(if given >= 0.0 { given } else { f64::INFINITY })
                };
                (main, Overtime::Fischer { increment, most_saved: cap()?, most_for_a_move: cap()? })
            }
            "byoyomi" => {
                let (main, period) = (arguments.seconds()?, arguments.seconds()?);
                match arguments.number::<u32>("a number of periods")? {
                    0 => (main, Overtime::SuddenDeath),
                    _ => (main, Overtime::Byoyomi { period }),
                }
            }
            _ => return Err(Failure::expected(SYSTEMS, system)),
        };
        Ok(Some(Self::new(main, overtime)))
    }

    fn start_period(&mut self) {
        (self.period_left, self.stones_left) = match self.overtime {
            Overtime::Canadian { period, stones } => (period, stones),
            Overtime::Byoyomi { period } => (period, 1),
            Overtime::SuddenDeath | Overtime::Fischer { .. } => (0.0, 0),
        };
    }

    /// Takes the controller's word, from `time_left`: `stones` is 0 during the main time.
    pub(super) fn set_left(&mut self, seconds: f64, stones: u32) {
        self.start_period();
        if stones == 0 {
            self.main_left = seconds;
            return;
        }
        self.main_left = 0.0;
        self.period_left = seconds;
        // Under byo-yomi the controller counts periods instead.
        if !matches!(self.overtime, Overtime::Byoyomi { .. }) {
            self.stones_left = stones;
        }
    }

    /// Charges a move, so that the clock runs even if the controller never sends `time_left`.
    pub(super) fn charge(&mut self, spent: Duration) {
        let overrun = spent.as_secs_f64() - self.main_left;
        self.main_left = (-overrun).max(0.0);
        if let Overtime::Fischer { increment, most_saved, .. } = self.overtime {
            self.main_left = (self.main_left + increment).min(most_saved);
        } else if overrun > 0.0 && self.stones_left > 1 {
            self.period_left -= overrun;
            self.stones_left -= 1;
        } else if overrun > 0.0 {
            self.start_period();
        }
    }

    /// How long to think about the next move, with so many empty points on the board.
    pub(super) fn budget(&self, empty_points: usize) -> Duration {
        // A game that is played out has about this many moves to come for each side.
        let moves_to_come = empty_points as f64 / 2.0 + 10.0;
        let usable = |seconds: f64| (seconds - LAG).max(seconds / 4.0);
        let share_of_main = usable(self.main_left) / moves_to_come;
        let seconds = match self.overtime {
            Overtime::Fischer { increment, most_for_a_move, .. } => {
                let most = (usable(self.main_left) / 2.0).min(usable(most_for_a_move));
                (share_of_main + usable(increment)).min(most)
            }
            _ if self.stones_left == 0 => share_of_main,
            _ => share_of_main + 0.8 * usable(self.period_left) / f64::from(self.stones_left),
        };
        Duration::try_from_secs_f64(seconds.max(0.0)).unwrap_or(Duration::MAX)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn clock(settings: &str) -> Option<Clock> {
        Clock::parse_named(&mut Arguments::new(settings)).unwrap()
    }

    /// The seconds that each move of a long game takes, when it takes its whole budget.
    fn game(settings: &str) -> Vec<f64> {
        let mut clock = clock(settings).unwrap();
        let think = |moves: usize| {
            let budget = clock.budget(81_usize.saturating_sub(2 * moves));
            clock.charge(budget);
            budget.as_secs_f64()
        };
        (0..200).map(think).collect()
    }

    #[test]
    fn some_settings_mean_no_limit() {
        for settings in ["none", "canadian 60 1 0", "canadian 0 0 0"] {
            assert_eq!(clock(settings), None, "{settings}");
        }
    }

    #[test]
    fn sudden_death_uses_most_of_the_time_and_never_all() {
        for settings in ["absolute 60", "canadian 60 0 0", "byoyomi 60 10 0"] {
            let total: f64 = game(settings).iter().sum();
            assert!((50.0..60.0).contains(&total), "{settings}: {total}");
        }
    }

    #[test]
    fn each_period_is_met() {
        for period in game("canadian 0 10 5").chunks(5) {
            assert!((5.0..10.0).contains(&period.iter().sum()), "{period:?}");
        }
        assert!(game("byoyomi 0 3 5").iter().all(|seconds| (2.0..3.0).contains(seconds)));
    }

    #[test]
    fn a_capped_fischer_clock_keeps_to_its_caps() {
        assert!(game("fischer-capped 600 30 -1 2").iter().all(|&seconds| seconds < 2.0));
        assert!(game("fischer-capped 4 30 4 -1").iter().all(|&seconds| seconds < 4.0));
        assert_eq!(game("fischer-capped 60 3 -1 -1"), game("fischer 60 3"));
    }

    #[test]
    fn a_fischer_clock_never_runs_out() {
        let mut left = 5.0;
        for seconds in game("fischer 5 2") {
            assert!(1.0 < seconds && seconds < left);
            left += 2.0 - seconds;
        }
    }

    #[test]
    fn time_left_counts_stones_or_periods_by_the_system() {
        let budget = |settings| {
            let mut clock = clock(settings).unwrap();
            clock.set_left(10.0, 5);
            clock.budget(40).as_secs_f64()
        };
        assert!((1.0..2.0).contains(&budget("canadian 600 30 10")));
        assert!((5.0..10.0).contains(&budget("byoyomi 600 10 5")));
    }
}
