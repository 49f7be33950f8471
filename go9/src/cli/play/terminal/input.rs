//! Keys and the mouse.

use ratatui::crossterm::event::{
    KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::layout::Position;

use super::app::{App, Message, View};
use super::buttons::Button;
use crate::Point;

/// The longest name of a point, as in `T19`.
const LONGEST_NAME: usize = 3;

/// Where an arrow or its letter leads: to the right, and up.
fn direction(key: KeyCode) -> Option<(isize, isize)> {
    match key {
        KeyCode::Left | KeyCode::Char('h') => Some((-1, 0)),
        KeyCode::Down | KeyCode::Char('j') => Some((0, -1)),
        KeyCode::Up | KeyCode::Char('k') => Some((0, 1)),
        KeyCode::Right | KeyCode::Char('l') => Some((1, 0)),
        _ => None,
    }
}

impl App<'_> {
    pub fn on_key(&mut self, key: KeyEvent) {
        if key.modifiers.contains(KeyModifiers::CONTROL) {
            self.quits = matches!(key.code, KeyCode::Char('c' | 'd'));
            return;
        }
        let key = match key.code {
            KeyCode::Char(' ') => KeyCode::Enter,
            KeyCode::Char(letter) => KeyCode::Char(letter.to_ascii_lowercase()),
            other => other,
        };
        let is_aiming = self.has_cursor() && self.board.is_some();
        match (&mut self.view, key, direction(key)) {
            (_, KeyCode::Esc, _) => self.press(Button::Back),
            (View::Question(_), KeyCode::Char('y'), _) => self.press(Button::Yes),
            (View::Question(_), KeyCode::Char('n') | KeyCode::Enter, _) => self.press(Button::No),
            (View::Question(_), ..) => {
                self.press(Button::No);
                self.on_key(key.into());
            }
            (View::Help { scroll }, _, Some((_, up))) => {
                *scroll = scroll.saturating_add_signed(-up as i16);
            }
            (View::Help { .. }, KeyCode::Enter | KeyCode::Char('?'), _) => self.press(Button::Back),
            (View::Review, _, Some((-1, _) | (_, 1))) => self.press(Button::Earlier),
            (View::Review, _, Some(_)) => self.press(Button::Later),
            _ if is_aiming => self.aim(key),
            (_, KeyCode::Enter, _) => self.press_key("Enter"),
            (_, KeyCode::Char(letter), _) => self.press_key(&letter.to_string()),
            _ => {}
        }
    }

    /// Every letter may start the name of a point. `h`, `j`, `k` and `l` also move the cursor,
    /// which a row then overrules. A button whose letter is a column waits for Enter.
    fn aim(&mut self, key: KeyCode) {
        if let Some((right, up)) = direction(key) {
            let column = self.cursor.column().saturating_add_signed(right);
            self.point_at(Point::new(column, self.cursor.row().saturating_add_signed(up)));
            self.typed.clear();
        }
        match key {
            KeyCode::Enter => self.enter(),
            KeyCode::Backspace => {
                self.typed.pop();
                self.point_at(self.typed.parse().ok());
            }
            KeyCode::Char(digit @ '0'..='9') if self.typed.len() <= LONGEST_NAME => {
                self.typed.push(digit);
                self.point_at(self.typed.parse().ok());
            }
            KeyCode::Char(letter) => match self.button_for(&letter.to_string()) {
                Some(button) if !self.is_column(letter) => self.press(button),
                _ if letter.is_ascii_alphabetic() => {
                    self.typed = letter.to_ascii_uppercase().to_string();
                    self.message = None;
                }
                _ => {}
            },
            _ => {}
        }
    }

    fn enter(&mut self) {
        let size = self.contest().game().size();
        let is_point = self.typed.parse().is_ok_and(|point| size.contains(point));
        match self.shown_typing().map(str::to_owned) {
            Some(letter) if self.button_for(&letter).is_some() => self.press_key(&letter),
            Some(name) if !is_point => {
                self.typed.clear();
                let last = Point::new(size.columns() - 1, size.rows() - 1).unwrap_or(self.cursor);
                self.refuse(&format!("{name} is not a point: they run from A1 to {last}"));
            }
            _ => self.press_key("Enter"),
        }
    }

    /// What has been typed, unless it may only have been a step of the cursor.
    pub fn shown_typing(&self) -> Option<&str> {
        Some(self.typed.as_str()).filter(|typed| !matches!(*typed, "" | "H" | "J" | "K" | "L"))
    }

    pub fn button_for(&self, key: &str) -> Option<Button> {
        self.buttons().into_iter().flatten().find(|button| button.key().0.eq_ignore_ascii_case(key))
    }

    fn press_key(&mut self, key: &str) {
        if let Some(button) = self.button_for(key) {
            self.press(button);
        }
    }

    fn is_column(&self, letter: char) -> bool {
        format!("{letter}1").parse().is_ok_and(|point| self.contest().game().size().contains(point))
    }

    /// Moves the cursor, but not off the board. A refusal of its old place goes.
    fn point_at(&mut self, point: Option<Point>) {
        let size = self.contest().game().size();
        if let Some(point) = point.filter(|&point| size.contains(point) && point != self.cursor) {
            self.cursor = point;
            self.message.take_if(|message| self.is_saved && matches!(message, Message::Refusal(_)));
        }
    }

    pub fn on_mouse(&mut self, mouse: MouseEvent) {
        let cell = Position::new(mouse.column, mouse.row);
        let is_click = mouse.kind == MouseEventKind::Down(MouseButton::Left);
        match self.board.filter(|_| self.has_cursor()).and_then(|board| board.point_at(cell)) {
            // Where the terminal reports no motion, the first click is the preview.
            Some(point) if point != self.cursor => {
                self.point_at(Some(point));
                self.typed.clear();
            }
            Some(_) if is_click => self.press_key("Enter"),
            _ => match self.button_places.iter().find(|(area, _)| area.contains(cell)) {
                Some(&(_, button)) if is_click => self.press(button),
                _ => {}
            },
        }
    }
}
