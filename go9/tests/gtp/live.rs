//! A controller that talks while the engine thinks.

use std::io::{BufRead, BufReader, Lines, PipeReader, PipeWriter, Write, pipe};
use std::thread::{self, JoinHandle};

use go9::gtp::Engine;
use go9::{Computer, Level, Strength};

struct Controller {
    commands: PipeWriter,
    replies: Lines<BufReader<PipeReader>>,
    engine: JoinHandle<std::io::Result<()>>,
}

impl Controller {
    /// Starts an engine that would think about each move for minutes.
    fn start() -> Self {
        let strength = Strength::from(Level::Hard).with_visits(Strength::MAX_VISITS).unwrap();
        Self::of(Engine::new(Computer::new(strength)))
    }

    fn of(mut engine: Engine) -> Self {
        let ((input, commands), (replies, output)) = (pipe().unwrap(), pipe().unwrap());
        let engine = thread::spawn(move || engine.serve(BufReader::new(input), output));
        Self { commands, replies: BufReader::new(replies).lines(), engine }
    }

    fn send(&mut self, line: &str) {
        writeln!(self.commands, "{line}").unwrap();
    }

    fn line(&mut self) -> String {
        self.replies.next().unwrap().unwrap()
    }

    fn line_after_reports(&mut self) -> String {
        self.replies.by_ref().flatten().find(|line| !line.starts_with("info move")).unwrap()
    }
}

#[test]
fn any_line_stops_an_analysis_and_then_runs() {
    let mut controller = Controller::start();
    for stop in ["", "# interrupt", "protocol_version"] {
        controller.send("1 lz-analyze 1");
        assert_eq!(controller.line(), "=1");
        for _ in 0..3 {
            assert!(controller.line().starts_with("info move"));
        }
        controller.send(stop);
        assert_eq!(controller.line_after_reports(), "");
    }
    assert_eq!(controller.line(), "= 2");
}

#[test]
fn the_end_of_input_stops_an_analysis_and_the_engine() {
    let mut controller = Controller::start();
    controller.send("kata-analyze 1");
    assert_eq!(controller.line(), "=");
    drop(controller.commands);
    assert_eq!(controller.replies.last().unwrap().unwrap(), "");
    controller.engine.join().unwrap().unwrap();
}

#[test]
fn an_analysis_ends_when_nobody_listens() {
    let mut controller = Controller::start();
    controller.send("kata-analyze 1");
    assert_eq!(controller.line(), "=");
    drop(controller.replies);
    assert!(controller.engine.join().unwrap().is_err());
}

#[test]
fn gogui_interrupts_a_search_and_gets_its_move() {
    let mut controller = Controller::start();
    controller.send("lz-genmove_analyze b 1");
    assert_eq!(controller.line(), "=");
    controller.send("# interrupt");
    assert!(controller.line_after_reports().starts_with("play "));
    assert_eq!(controller.line(), "");
    controller.send("quit");
    assert_eq!(controller.line(), "=");
    controller.engine.join().unwrap().unwrap();
}

#[test]
fn a_clock_ends_a_long_search() {
    let mut controller = Controller::start();
    controller.send("kata-time_settings byoyomi 0 0.2 1\ngenmove b");
    assert_eq!([controller.line(), controller.line()], ["=", ""]);
    assert!(controller.line()[2..].parse::<go9::Point>().is_ok());
}

#[test]
fn pondering_reads_on_while_the_other_side_thinks() {
    let strength = Strength::from(Level::Hard).with_visits(30).unwrap();
    let mut controller = Controller::of(Engine::new(Computer::new(strength)).with_pondering(true));
    let mut last_reply = |commands: &str| {
        commands.split(';').fold(String::new(), |_, command| {
            controller.send(command);
            std::iter::repeat_with(|| controller.line())
                .take_while(|line| !line.is_empty())
                .collect()
        })
    };
    last_reply("time_settings 9999 0 0; genmove b");
    // Only pondering can take a search past the 30 visits of a move, whenever it gets the time.
    let has_pondered = (0..10).any(|round| {
        thread::sleep(std::time::Duration::from_millis(50 << round));
        crate::controllers::root_visits(&last_reply("kata-genmove_analyze rootInfo true")) > 30
    });
    assert!(has_pondered);
}
