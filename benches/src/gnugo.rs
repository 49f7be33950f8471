//! GNU Go as a judge of dead stones, results and problems.

use std::process::Command;
use std::time::Duration;

use go9::{Color, Game, Move, Outcome, Point, PointSet};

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
        self.set_up(game)?;
        if let Some((color, _)) = game.last_move() {
            self.0.ask(&format!("play {} pass", color.opponent()))?;
            self.0.ask(&format!("play {color} pass"))?;
        }
        let (dead, time) = self.ask_timed("final_status_list dead")?;
        Ok((dead.parse()?, time))
    }

    /// Its own result for the game that [`dead_stones`](Self::dead_stones) was last given, by
    /// territory and prisoners. It has worked that out already.
    ///
    /// # Errors
    /// GNU Go refused a command or stopped.
    pub fn japanese_result(&mut self, game: &Game) -> Result<Outcome> {
        let on_the_board = self.0.ask("final_score")?;
        let margin: f64 = on_the_board.get(2..).map_or(Ok(0.0), str::parse)?;
        let lead = if on_the_board.starts_with('W') { -margin } else { margin };
        let prisoners = game.prisoners();
        let lead = lead + f64::from(prisoners.black) - f64::from(prisoners.white);
        let text = format!("{}+{}", if lead > 0.0 { 'B' } else { 'W' }, lead.abs());
        Ok(if lead == 0.0 { Outcome::Draw } else { text.parse()? })
    }

    /// Its first move in a problem, and the CPU time. With a `target`, it attacks or defends that
    /// as a string if `is_tactical`, and else as a group. With none, it plays near the stones.
    ///
    /// # Errors
    /// GNU Go refused a command or stopped.
    pub fn first_move(
        &mut self,
        game: &Game,
        target: Option<Point>,
        is_tactical: bool,
    ) -> Result<(Move, Duration)> {
        self.set_up(game)?;
        let (board, mover) = (game.board(), game.to_play());
        let command = match target {
            Some(point) => {
                let reader = if is_tactical { "" } else { "owl_" };
                let aim = if board.get(point) == Some(mover) { "defend" } else { "attack" };
                format!("{reader}{aim} {point}")
            }
            None => {
                let beside = board.occupied().adjacent();
                let near = (beside | beside.adjacent()) & game.legal_points();
                format!("restricted_genmove {mover} {near}")
            }
        };
        let (reply, time) = self.ask_timed(&command)?;
        let mv = reply.split_whitespace().next_back().and_then(|word| word.parse().ok());
        Ok((mv.unwrap_or(Move::Pass), time))
    }

    fn set_up(&mut self, game: &Game) -> Result<()> {
        self.0.ask(&format!("boardsize {}", game.size().columns()))?;
        self.0.ask("clear_board")?;
        self.0.ask(&format!("komi {}", game.komi()))?;
        // Stones rather than moves, since records hold repetitions that GNU Go would refuse.
        for color in Color::ALL {
            for point in game.board().stones(color) {
                self.0.ask(&format!("play {color} {point}"))?;
            }
        }
        Ok(())
    }

    fn ask_timed(&mut self, command: &str) -> Result<(String, Duration)> {
        let before: f64 = self.0.ask("cputime")?.parse()?;
        let reply = self.0.ask(command)?;
        let after: f64 = self.0.ask("cputime")?.parse()?;
        Ok((reply, Duration::try_from_secs_f64(after - before)?))
    }
}
