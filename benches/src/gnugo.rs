//! GNU Go as a judge of dead stones.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::time::Duration;

use go9::{Color, Game, PointSet};

use crate::Result;

/// A running GNU Go, at its default level.
pub struct GnuGo {
    process: Child,
    input: ChildStdin,
    output: BufReader<ChildStdout>,
}

impl GnuGo {
    /// Starts the `gnugo` on the path, or Debian's.
    ///
    /// # Errors
    /// There is none.
    pub fn start() -> Result<Self> {
        let spawn = |program| {
            let mut command = Command::new(program);
            command.args(["--mode", "gtp"]).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()
        };
        let process = spawn("gnugo").or_else(|_| spawn("/usr/games/gnugo"));
        let mut process = process.map_err(|error| format!("cannot start gnugo: {error}"))?;
        let (input, output) = process.stdin.take().zip(process.stdout.take()).ok_or("no pipes")?;
        Ok(Self { process, input, output: BufReader::new(output) })
    }

    /// The dead stones at the end of `game`, and the CPU time that it took to find them.
    ///
    /// # Errors
    /// GNU Go refused a command or stopped.
    pub fn dead_stones(&mut self, game: &Game) -> Result<(PointSet, Duration)> {
        self.ask(&format!("boardsize {}", game.size().columns()))?;
        self.ask("clear_board")?;
        self.ask(&format!("komi {}", game.komi()))?;
        // Stones rather than moves, since records hold repetitions that GNU Go would refuse.
        for color in Color::ALL {
            for point in game.board().stones(color) {
                self.ask(&format!("play {color} {point}"))?;
            }
        }
        if let Some((color, _)) = game.last_move() {
            self.ask(&format!("play {} pass", color.opponent()))?;
            self.ask(&format!("play {color} pass"))?;
        }
        let before: f64 = self.ask("cputime")?.parse()?;
        let dead = self.ask("final_status_list dead")?.parse()?;
        let after: f64 = self.ask("cputime")?.parse()?;
        Ok((dead, Duration::try_from_secs_f64(after - before)?))
    }

    fn ask(&mut self, command: &str) -> Result<String> {
        writeln!(self.input, "{command}")?;
        let mut reply = String::new();
        while !reply.ends_with("\n\n") {
            if self.output.read_line(&mut reply)? == 0 {
                return Err(format!("GNU Go stopped at `{command}`").into());
            }
        }
        let answer =
            reply.strip_prefix('=').ok_or(format!("GNU Go refused `{command}`: {reply}"))?;
        Ok(answer.trim().to_owned())
    }
}

impl Drop for GnuGo {
    fn drop(&mut self) {
        // Both fail only if it has ended already.
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
