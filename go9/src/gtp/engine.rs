//! The engine's state and options, and the loop that feeds it commands.

use std::io::{self, BufRead, Write};

use super::clock::Clock;
use super::command::{Call, Command, Failure, Reply};
use super::input::{Input, Live, Script};
use super::{MAX_LINE_BYTES, table};
use crate::{ByColor, Computer, Game, Rules};

/// A GTP engine: a game, and a computer that plays either side of it.
///
/// It starts with an empty 9x9 board. A command that fails changes nothing. Without time settings
/// its moves are those of [`Computer::choose`]; a clock can only cut a search short, and such a
/// move is not repeatable.
///
/// ```no_run
/// use std::io::{BufReader, stdin, stdout};
/// use go9::{Computer, Level, Rules, gtp::Engine};
///
/// let mut engine = Engine::new(Computer::new(Level::Hard)).with_rules(Rules::JAPANESE);
/// engine.serve(BufReader::new(stdin()), stdout())?;
/// # Ok::<(), std::io::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Engine {
    pub(super) computer: Computer,
    pub(super) reads_files: bool,
    pub(super) name: String,
    pub(super) version: String,
    pub(super) game: Game,
    /// The komi as the controller gave it, where the game's own is only the nearest that go9 plays.
    pub(super) exact_komi: f64,
    pub(super) time_settings: Option<Clock>,
    pub(super) clocks: ByColor<Option<Clock>>,
    pub(super) has_quit: bool,
}

impl Engine {
    /// An engine under Chinese rules. It resigns only if `computer` may.
    pub fn new(computer: Computer) -> Self {
        let game = Game::default();
        Self {
            computer,
            reads_files: true,
            name: "go9".into(),
            version: env!("CARGO_PKG_VERSION").into(),
            exact_komi: game.komi().to_f64(),
            game,
            time_settings: None,
            clocks: ByColor::default(),
            has_quit: false,
        }
    }

    /// Sets the rules and their usual komi, until the controller sets others.
    #[must_use]
    pub fn with_rules(mut self, rules: Rules) -> Self {
        self.game.set_rules(rules);
        self.game.set_komi(rules.default_komi(self.game.handicap()));
        self.exact_komi = self.game.komi().to_f64();
        self
    }

    /// Sets whether it resigns hopeless games.
    #[must_use]
    pub fn with_resignation(self, resigns: bool) -> Self {
        Self { computer: self.computer.with_resignation(resigns), ..self }
    }

    /// Sets whether `loadsgf` may read files, as it does by default. Turn this off for a controller
    /// that you do not trust.
    #[must_use]
    pub fn with_files(self, reads_files: bool) -> Self {
        Self { reads_files, ..self }
    }

    /// Sets the reply to `name`, by which some controllers decide what an engine can do.
    #[must_use]
    pub fn with_name(self, name: impl Into<String>) -> Self {
        Self { name: name.into(), ..self }
    }

    /// Sets the reply to `version`.
    #[must_use]
    pub fn with_version(self, version: impl Into<String>) -> Self {
        Self { version: version.into(), ..self }
    }

    /// The game as the controller has set it up.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Serves a live controller until `quit` or the end of `input`.
    ///
    /// A thread reads `input`, so that a new line can stop an analysis. After `quit`, that thread
    /// lasts until the next line or the end of `input`.
    ///
    /// # Errors
    /// Reading or writing failed.
    pub fn serve(
        &mut self,
        input: impl BufRead + Send + 'static,
        mut output: impl Write,
    ) -> io::Result<()> {
        self.run(&mut Live::spawn(input)?, &mut output)
    }

    /// Runs commands that were written beforehand, until `quit` or the end of `input`. It starts no
    /// thread, and an analysis reports once and stops.
    ///
    /// # Errors
    /// Reading or writing failed.
    pub fn run_script(&mut self, input: impl BufRead, mut output: impl Write) -> io::Result<()> {
        self.run(&mut Script::new(input), &mut output)
    }

    /// Runs one or more lines as a [script](Self::run_script), and returns the replies.
    pub fn respond(&mut self, commands: &str) -> String {
        let mut replies = Vec::new();
        // Memory can be neither unreadable nor unwritable.
        let _ = self.run_script(commands.as_bytes(), &mut replies);
        String::from_utf8_lossy(&replies).into_owned()
    }

    fn run(&mut self, input: &mut dyn Input, output: &mut dyn Write) -> io::Result<()> {
        self.has_quit = false;
        while !self.has_quit
            && let Some(line) = input.next_line()?
        {
            let Some(command) = Command::new(&line) else { continue };
            let (id, name, arguments) = command.parts();
            let mut call = Call::new(id, arguments, input, output);
            let reply = if command.too_long {
                let limit = format_args!("a command holds at most {MAX_LINE_BYTES} bytes");
                Err(Failure::new("line too long", limit))
            } else {
                self.execute(name, &mut call)
            };
            call.finish(reply)?;
        }
        Ok(())
    }

    fn execute(&mut self, name: &str, call: &mut Call) -> Reply {
        let unknown = || Failure::Refused("unknown command".into());
        let (_, most_arguments, handler) = table::find(name).ok_or_else(unknown)?;
        call.arguments.at_most(most_arguments)?;
        handler(self, call)
    }
}
