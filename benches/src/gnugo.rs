//! GNU Go as a judge of dead stones.

use std::process::Command;
use std::time::Duration;

use go9::{Color, Game, PointSet};

use crate::Result;
use crate::gtp::Gtp;

/// A running GNU Go, at its default level.
pub struct GnuGo(Gtp);

impl GnuGo {
    /// Starts the `gnugo` on the path, or Debian's.
    ///
    /// # Errors
    /// There is none.
    pub fn start() -> Result<Self> {
        let start = |program| Gtp::start(Command::new(program).args(["--mode", "gtp"]));
        start("gnugo").or_else(|_| start("/usr/games/gnugo")).map(Self)
    }

    /// The dead stones at the end of `game`, and the CPU time that it took to find them.
    ///
    /// # Errors
    /// GNU Go refused a command or stopped.
    pub fn dead_stones(&mut self, game: &Game) -> Result<(PointSet, Duration)> {
        self.0.ask(&format!("boardsize {}", game.size().columns()))?;
        self.0.ask("clear_board")?;
        self.0.ask(&format!("komi {}", game.komi()))?;
        // Stones rather than moves, since records hold repetitions that GNU Go would refuse.
        for color in Color::ALL {
            for point in game.board().stones(color) {
                self.0.ask(&format!("play {color} {point}"))?;
            }
        }
        if let Some((color, _)) = game.last_move() {
            self.0.ask(&format!("play {} pass", color.opponent()))?;
            self.0.ask(&format!("play {color} pass"))?;
        }
        let before: f64 = self.0.ask("cputime")?.parse()?;
        let dead = self.0.ask("final_status_list dead")?.parse()?;
        let after: f64 = self.0.ask("cputime")?.parse()?;
        Ok((dead, Duration::try_from_secs_f64(after - before)?))
    }
}
