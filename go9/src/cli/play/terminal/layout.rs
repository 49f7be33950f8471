//! Fitting the board and the panel into a terminal.

use ratatui::layout::{Constraint, Rect};

use super::board::{BoardView, Look};
use super::panel;
use crate::Size;

const GAP: u16 = 2;

/// The largest board that fits, with the panel beside it or else below it.
pub(super) fn arrange(screen: Rect, size: Size) -> Option<(BoardView, Rect)> {
    let no_color = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
    let looks: &[Look] = if no_color { &[Look::Plain] } else { &[Look::Large, Look::Small] };
    let centered = |width, height| {
        let fits = width <= screen.width && height <= screen.height;
        fits.then(|| screen.centered(Constraint::Length(width), Constraint::Length(height)))
    };
    let fit = |&look: &Look| {
        let (width, height) = look.extent(size);
        let board = |all: Rect| BoardView { area: Rect { width, height, ..all }, look, size };
        let rows = |free: u16| free.clamp(panel::SHORT_HEIGHT, panel::HEIGHT);
        let beside = centered(width + GAP + panel::WIDTH, height.max(rows(screen.height)))
            .map(|all| (board(all), Rect { x: all.x + width + GAP, width: panel::WIDTH, ..all }));
        beside.or_else(|| {
            let rows = rows(screen.height.saturating_sub(height));
            let all = centered(width.max(panel::WIDTH), height + rows)?;
            Some((board(all), Rect { y: all.y + height, height: rows, ..all }))
        })
    };
    // Large stones are not worth a panel too short for the count.
    let fitting = || looks.iter().filter_map(fit);
    fitting().find(|(_, panel)| panel.height >= panel::COUNT_HEIGHT).or_else(|| fitting().next())
}

/// Columns and rows that are enough.
pub(super) fn smallest(size: Size) -> (u16, u16) {
    let (width, height) = Look::Small.extent(size);
    (width + GAP + panel::WIDTH, height.max(panel::SHORT_HEIGHT))
}
