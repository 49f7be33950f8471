//! The sentences that both ways of playing use.

use crate::{Color, Move, Outcome, Session};

pub(super) fn side(color: Color) -> &'static str {
    match color {
        Color::Black => "Black",
        Color::White => "White",
    }
}

pub(super) fn title(session: &Session) -> String {
    match session.date() {
        Some(date) => format!("Daily {date}"),
        None => format!("{} computer", session.settings().strength()),
    }
}

pub(super) fn terms(session: &Session) -> String {
    let game = session.game();
    let handicap = match game.handicap() {
        0 => String::new(),
        stones => format!(", handicap {stones}"),
    };
    format!("{} rules, komi {}{handicap}", game.rules(), game.komi())
}

pub(super) fn answer(mv: Move) -> String {
    match mv {
        Move::Play(point) => format!("The computer plays {point}."),
        Move::Pass => "The computer passes.".to_owned(),
    }
}

/// The result, the count and the points, a line each, once the game is over.
pub(super) fn ending(session: &Session) -> Vec<String> {
    let Some((result, points)) = session.result().zip(session.points()) else { return Vec::new() };
    let verdict = match result {
        Outcome::Win { winner, .. } if winner == session.settings().color() => "you win",
        Outcome::Resignation { .. } => "you resigned",
        Outcome::Draw => "a draw",
        Outcome::NoResult => "a long cycle",
        _ => "you lose",
    };
    let mut lines = vec![format!("Result: {result}, {verdict}")];
    if let Some(count) = session.count() {
        let [black, white] = Color::ALL.map(|color| count.points(color));
        lines.push(format!("Black {black}, White {white}"));
    }
    lines.push(match session.undos() {
        0 => format!("Points: {points}"),
        1 => format!("Points: {points} after 1 undo"),
        undos => format!("Points: {points} after {undos} undos"),
    });
    lines
}
