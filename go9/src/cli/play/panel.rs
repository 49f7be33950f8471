//! The text and the buttons beside the board.

use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Wrap};

use super::{board, words};
use crate::{Action, Color, Move, Session};

/// The fewest columns and rows that show all of it.
pub(super) const WIDTH: u16 = 28;
pub(super) const HEIGHT: u16 = 19;
/// The fewest rows that show the players, the news and the buttons.
pub(super) const SHORT_HEIGHT: u16 = 11;

/// What a key or a click on its label asks for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Button {
    Act(Action),
    Place,
    AskToResign,
    Dismiss,
    NewGame,
    Quit,
}

impl Button {
    /// The letter, and what it does.
    pub fn key(self) -> (char, String) {
        let (key, label) = match self {
            Self::Place => (' ', "Place a stone"),
            Self::Act(Action::Move(_)) => ('p', "Pass"),
            Self::Act(Action::Undo) => {
                return ('u', format!("Undo (costs {})", Session::UNDO_COST));
            }
            Self::Act(Action::PlayOn) => ('o', "Play on"),
            Self::Act(Action::Resign) => ('y', "Yes, resign"),
            Self::AskToResign => ('r', "Resign"),
            Self::Dismiss => ('n', "No, keep playing"),
            Self::NewGame => ('n', "New game"),
            Self::Quit => ('q', "Quit"),
        };
        (key, label.to_owned())
    }
}

pub(super) struct Panel<'a> {
    pub session: &'a Session,
    pub buttons: &'a [Button],
    /// A refusal or a question.
    pub message: Option<&'a str>,
    /// Counts up while the computer thinks.
    pub tick: usize,
}

impl Panel<'_> {
    /// Draws the panel and tells where each button is. Short of rows, it keeps the news and the
    /// buttons.
    pub fn draw(&self, area: Rect, frame: &mut Frame<'_>) -> Vec<(Rect, Button)> {
        let is_short = area.height < HEIGHT;
        let mut lines = if is_short { Vec::new() } else { self.heading() };
        lines.extend(self.players());
        lines.extend((!is_short).then(Line::default));
        lines.extend(self.news());
        let height = area.height.saturating_sub(self.buttons.len() as u16);
        frame.render_widget(
            Paragraph::new(lines).wrap(Wrap { trim: false }),
            Rect { height, ..area },
        );

        let rows = area.rows().skip(height.into());
        let places: Vec<_> = rows.zip(self.buttons.iter().copied()).collect();
        for &(row, button) in &places {
            let (key, label) = button.key();
            let key = if button == Button::Place { "Enter".to_owned() } else { key.to_string() };
            let spans = [format!("{key:>5}  ").cyan().bold(), label.into()];
            frame.render_widget(Line::from_iter(spans), row);
        }
        places
    }

    fn heading(&self) -> Vec<Line<'static>> {
        let title = Line::from_iter(["go9  ".bold(), words::title(self.session).into()]);
        vec![title, words::terms(self.session).dim().into(), Line::default()]
    }

    fn players(&self) -> [Line<'static>; 2] {
        let (game, person) = (self.session.game(), self.session.settings().color());
        Color::ALL.map(|color| {
            let name =
                Span::from(format!(" {:<9}", if color == person { "You" } else { "Computer" }));
            let to_play = !self.session.is_over() && game.to_play() == color;
            Line::from_iter([
                Span::styled(format!(" {} ", color.letter()), board::swatch(color).bold()),
                if to_play { name.bold() } else { name },
                format!("{:>3} captured", game.captures()[color]).into(),
            ])
        })
    }

    fn news(&self) -> Vec<Line<'static>> {
        const SPINNER: [char; 10] = ['⠋', '⠙', '⠹', '⠸', '⠼', '⠴', '⠦', '⠧', '⠇', '⠏'];
        let session = self.session;
        let mut lines: Vec<Line<'_>> = Vec::new();
        if session.is_over() {
            lines.extend(words::ending(session).into_iter().map(|line| line.bold().into()));
        } else if session.is_answer_due() {
            lines.push(format!("{} Thinking", SPINNER[self.tick % SPINNER.len()]).into());
        } else {
            let last = session.game().last_move().map(|(_, mv)| mv);
            lines.extend(last.map(|mv| words::answer(mv).into()));
            lines.push(match last {
                Some(Move::Pass) => "Pass too, and it is counted.".bold().into(),
                _ => "Your move.".bold().into(),
            });
        }
        match self.message {
            Some(message) => lines.push(message.to_owned().red().bold().into()),
            None => lines.extend(self.hints().into_iter().map(|hint| hint.dim().into())),
        }
        lines
    }

    fn hints(&self) -> Vec<String> {
        let mut hints = Vec::new();
        if let Some(count) = self.session.count() {
            hints.push(format!("Stones lifted: {}", count.dead().len()));
            if !count.unsettled().is_empty() {
                hints.push("Some points are unsettled: you can play on.".to_owned());
            }
        } else if !self.session.is_over() {
            hints.push("Aim with the arrow keys or the mouse.".to_owned());
            hints.extend(
                (self.session.undos() > 0).then(|| format!("Undos: {}", self.session.undos())),
            );
        }
        hints
    }
}
