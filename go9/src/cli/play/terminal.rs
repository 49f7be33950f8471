//! The full-screen game: keys, the mouse, and the computer thinking on another thread.

use std::io::{self, Write};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use ratatui::crossterm::event::{
    self, DisableMouseCapture, EnableMouseCapture, Event, KeyCode, KeyEvent, KeyModifiers,
    MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::crossterm::execute;
use ratatui::layout::{Position, Rect};
use ratatui::widgets::{Paragraph, Wrap};
use ratatui::{DefaultTerminal, Frame};

use super::board::BoardView;
use super::panel::{Button, Panel};
use super::{SaveFile, layout, words};
use crate::cli::failure::Failure;
use crate::cli::text::printable;
use crate::{Action, Answer, Cancel, Cancelled, Move, Point, Session, SessionError};

/// How often a running search is looked at.
const POLL: Duration = Duration::from_millis(30);
/// The person's stone shows alone for at least this long, so that the answer is seen to arrive.
const SHORTEST_THINK: Duration = Duration::from_millis(200);

pub(super) fn run(
    session: Session,
    file: &SaveFile,
    notice: Option<String>,
) -> Result<(), Failure> {
    let mut app = App::new(session, file, notice);
    app.run(&mut Screen::open()?.0)?;
    // The full screen is gone, so the outcome is said again where it stays.
    for line in words::ending(&app.session) {
        writeln!(io::stdout(), "{line}")?;
    }
    if app.is_saved { Ok(()) } else { file.save(&app.session) }
}

/// The terminal in full-screen mode, put back when dropped.
struct Screen(DefaultTerminal);

impl Screen {
    fn open() -> io::Result<Self> {
        let screen = Self(ratatui::try_init()?);
        execute!(io::stdout(), EnableMouseCapture)?;
        Ok(screen)
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        // If these fail, the terminal is gone.
        let _ = execute!(io::stdout(), DisableMouseCapture);
        let _ = ratatui::try_restore();
    }
}

/// The computer at work, stopped when dropped.
struct Worker {
    thread: Option<JoinHandle<Result<Answer, Cancelled>>>,
    cancel: Cancel,
    started: Instant,
}

impl Worker {
    fn start(session: &Session) -> Option<Self> {
        let (thinking, cancel) = (session.thinking()?, Cancel::new());
        let watched = cancel.clone();
        let thread = Some(thread::spawn(move || thinking.try_answer(&watched)));
        Some(Self { thread, cancel, started: Instant::now() })
    }

    fn answer(&mut self) -> Option<Answer> {
        let may_show = self.started.elapsed() >= SHORTEST_THINK;
        let thread = self.thread.take_if(|thread| may_show && thread.is_finished())?;
        thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)).ok()
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.cancel.cancel();
    }
}

struct App<'a> {
    session: Session,
    file: &'a SaveFile,
    is_saved: bool,
    worker: Option<Worker>,
    cursor: Point,
    message: Option<String>,
    asks_to_resign: bool,
    quits: bool,
    /// Where things were last drawn, for the mouse.
    board: Option<BoardView>,
    button_places: Vec<(Rect, Button)>,
}

impl<'a> App<'a> {
    fn new(session: Session, file: &'a SaveFile, message: Option<String>) -> Self {
        let size = session.game().size();
        Self {
            worker: Worker::start(&session),
            session,
            file,
            is_saved: true,
            cursor: Point::new(size.columns() / 2, size.rows() / 2).expect("a board has a middle"),
            message,
            asks_to_resign: false,
            quits: false,
            board: None,
            button_places: Vec::new(),
        }
    }

    fn run(&mut self, terminal: &mut DefaultTerminal) -> Result<(), Failure> {
        while !self.quits {
            if let Some(answer) = self.worker.as_mut().and_then(Worker::answer) {
                self.session.accept(answer)?;
                self.changed();
            }
            terminal.draw(|frame| self.draw(frame))?;
            if self.worker.is_none() || event::poll(POLL)? {
                match event::read()? {
                    Event::Key(key) if !key.is_release() => self.on_key(key)?,
                    Event::Mouse(mouse) => self.on_mouse(mouse)?,
                    _ => {}
                }
            }
        }
        Ok(())
    }

    fn on_key(&mut self, key: KeyEvent) -> Result<(), Failure> {
        if key.modifiers.contains(KeyModifiers::CONTROL) {
            self.quits = matches!(key.code, KeyCode::Char('c' | 'd'));
            return Ok(());
        }
        let letter = match key.code {
            KeyCode::Char(letter) => letter.to_ascii_lowercase(),
            KeyCode::Enter => ' ',
            KeyCode::Left => 'h',
            KeyCode::Down => 'j',
            KeyCode::Up => 'k',
            KeyCode::Right => 'l',
            KeyCode::Esc => return self.press(Button::Dismiss),
            _ => return Ok(()),
        };
        match letter {
            'h' => self.step(-1, 0),
            'j' => self.step(0, -1),
            'k' => self.step(0, 1),
            'l' => self.step(1, 0),
            _ => {
                if let Some(button) = self.buttons().into_iter().find(|b| b.key().0 == letter) {
                    self.press(button)?;
                }
            }
        }
        Ok(())
    }

    fn step(&mut self, right: isize, up: isize) {
        let column = self.cursor.column().saturating_add_signed(right);
        let next = Point::new(column, self.cursor.row().saturating_add_signed(up));
        self.cursor =
            next.filter(|&p| self.session.game().size().contains(p)).unwrap_or(self.cursor);
    }

    fn on_mouse(&mut self, mouse: MouseEvent) -> Result<(), Failure> {
        let cell = Position::new(mouse.column, mouse.row);
        let is_click = mouse.kind == MouseEventKind::Down(MouseButton::Left);
        if let Some(point) = self.board.and_then(|board| board.point_at(cell)) {
            // Where the terminal reports no motion, the first click is the preview.
            if is_click && point == self.cursor && self.buttons().contains(&Button::Place) {
                return self.press(Button::Place);
            }
            self.cursor = point;
        }
        match self.button_places.iter().find(|(area, _)| area.contains(cell)) {
            Some(&(_, button)) if is_click => self.press(button),
            _ => Ok(()),
        }
    }

    fn buttons(&self) -> Vec<Button> {
        let session = &self.session;
        if self.asks_to_resign {
            return vec![Button::Act(Action::Resign), Button::Dismiss, Button::Quit];
        }
        let is_on = !session.is_over();
        let offered = [
            (Button::Place, is_on),
            (Button::Act(Move::Pass.into()), is_on),
            (Button::Act(Action::PlayOn), session.count().is_some()),
            (Button::Act(Action::Undo), !session.has_resigned()),
            (Button::AskToResign, is_on),
            // A saved game is never replaced by another.
            (Button::NewGame, !is_on && self.file.0.is_none()),
            (Button::Quit, true),
        ];
        offered.into_iter().filter_map(|(button, shown)| shown.then_some(button)).collect()
    }

    fn press(&mut self, button: Button) -> Result<(), Failure> {
        self.asks_to_resign = button == Button::AskToResign;
        self.message = None;
        match button {
            Button::Place => self.act(Move::Play(self.cursor).into()),
            Button::Act(action) => self.act(action),
            Button::AskToResign => self.message = Some("Resign, for no points?".to_owned()),
            Button::Dismiss => {}
            Button::NewGame => {
                self.session = self.session.again()?;
                self.changed();
            }
            Button::Quit => self.quits = true,
        }
        Ok(())
    }

    fn act(&mut self, action: Action) {
        match self.session.act_unanswered(action) {
            Ok(()) => self.changed(),
            // The spinner says so already, and the message would outlast it.
            Err(SessionError::AnswerDue) => {}
            Err(cause) => self.message = Some(format!("{action}: {cause}")),
        }
    }

    /// Saves the session and sets the computer to work. If saving fails, the game goes on.
    fn changed(&mut self) {
        self.worker = Worker::start(&self.session);
        let saving = self.file.save(&self.session);
        self.is_saved = saving.is_ok();
        if let Err(Failure::Message(cause)) = saving {
            self.message = Some(printable(&cause));
        }
    }

    fn draw(&mut self, frame: &mut Frame<'_>) {
        let size = self.session.game().size();
        let Some((board, beside)) = layout::arrange(frame.area(), size) else {
            (self.board, self.button_places) = (None, Vec::new());
            let (width, height) = layout::smallest(size);
            let text = format!("Enlarge the terminal to {width}x{height}, or press q to quit.");
            return frame
                .render_widget(Paragraph::new(text).wrap(Wrap { trim: true }), frame.area());
        };
        board.draw(&self.session, self.cursor, frame.buffer_mut());
        let panel = Panel {
            session: &self.session,
            buttons: &self.buttons(),
            message: self.message.as_deref(),
            tick: self.worker.as_ref().map_or(0, |w| w.started.elapsed().as_millis() as usize / 90),
        };
        (self.board, self.button_places) = (Some(board), panel.draw(beside, frame));
    }
}

#[cfg(test)]
mod tests;
