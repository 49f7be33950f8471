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
    looks.iter().find_map(|&look| {
        let (width, height) = look.extent(size);
        let board = |all: Rect| BoardView { area: Rect { width, height, ..all }, look, size };
        let beside = [panel::HEIGHT, panel::SHORT_HEIGHT].into_iter().find_map(|rows| {
            let all = centered(width + GAP + panel::WIDTH, height.max(rows))?;
            Some((board(all), Rect { x: all.x + width + GAP, width: panel::WIDTH, ..all }))
        });
        beside.or_else(|| {
            let all = centered(width.max(panel::WIDTH), height + panel::SHORT_HEIGHT)?;
            Some((board(all), Rect { y: all.y + height, height: panel::SHORT_HEIGHT, ..all }))
        })
    })
}

/// Columns and rows that are enough.
pub(super) fn smallest(size: Size) -> (u16, u16) {
    let (width, height) = Look::Small.extent(size);
    (width + GAP + panel::WIDTH, height.max(panel::SHORT_HEIGHT))
}
