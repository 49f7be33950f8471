//! The rules for someone who has never played, on one screen of 80x24.

use ratatui::Frame;
use ratatui::layout::{Constraint, Rect};
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::{Paragraph, Wrap};

use super::board::Marks;
use crate::cli::play::contest::Contest;
use crate::cli::play::words::counted;
use crate::{Scoring, Session};

pub(super) fn page(screen: Rect) -> Rect {
    screen.centered(Constraint::Max(78), Constraint::Max(24))
}

/// Draws the rules, and keeps `scroll` from leaving them far behind.
pub(super) fn draw(
    contest: &Contest,
    marks: &Marks,
    scroll: &mut u16,
    area: Rect,
    frame: &mut Frame<'_>,
) {
    let topics = topics(contest, marks);
    // Wrapping at words can add a row to each topic.
    let rows = |text: &String| text.len().div_ceil(area.width.into()) as u16 + 1;
    let most: u16 = topics.iter().map(|(_, text)| rows(text)).sum();
    *scroll = most.saturating_sub(area.height).min(*scroll);
    let line = |(name, text): (&str, String)| {
        Line::from_iter([format!("{name}. ").cyan().bold(), text.into()])
    };
    let text = Paragraph::new(topics.into_iter().map(line).collect::<Vec<_>>());
    frame.render_widget(text.wrap(Wrap { trim: true }).scroll((*scroll, 0)), area);
}

fn topics(contest: &Contest, marks: &Marks) -> Vec<(&'static str, String)> {
    let (game, Marks { last, dead, territory, unsettled, .. }) = (contest.game(), marks);
    let scores = match game.rules().scoring() {
        Scoring::Area => "your stones on the board and your territory",
        Scoring::Territory => "your territory and the stones that you capture (prisoners)",
    };
    let mut topics = vec![
        (
            "The aim",
            format!(
                "Take turns to place a stone on a crossing, and wall off more of the board than the \
             other side. Empty points that only you surround are your territory. You score {scores}."
            ),
        ),
        (
            "Capturing",
            "A liberty is an empty point next to a stone, along a line. Joined stones \
             share theirs, and are captured when the last is filled. With one left they are in \
             atari. A group around two separate holes (eyes) is safe."
                .to_owned(),
        ),
        (
            "Ko",
            "You may not bring the same board back. So when one stone has just captured one, \
             you must play elsewhere before you take it back."
                .to_owned(),
        ),
        (
            "Komi",
            format!(
                "White gets {} extra here, to make up for moving second.",
                counted(game.komi(), "point")
            ),
        ),
        (
            "The end",
            "Pass when every border is closed. After two passes in a row, stones that \
             could not escape are lifted as dead, and the game is counted. B+3.5 means that Black \
             wins by 3.5 points, and W+R that White wins by resignation. If you disagree with the \
             count, Play on."
                .to_owned(),
        ),
        (
            "Marks",
            format!(
                "The last move: {last}. Territory: {territory}. Dead stones: {dead}. Unsettled \
             points, where more play could change the count: {unsettled}."
            ),
        ),
        (
            "Moving",
            "Aim with the arrows, h j k l or the mouse, or type a point such as B2. \
             Enter or a click places the stone."
                .to_owned(),
        ),
    ];
    if contest.session().is_some() {
        topics.push(("Points", format!(
            "A win earns {} plus the margin, and a loss what you held. Each undo costs {}. Hints \
             are free, but the Daily has none.",
            Session::WIN_POINTS, Session::UNDO_COST,
        )));
    }
    topics
}
