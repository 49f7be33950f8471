//! The board on a terminal.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::{Color as Ink, Modifier, Style};

use crate::{Color, Count, Game, Move, Point, Size};

// From the 256-color palette, which more terminals have than true color.
const WOOD: Ink = Ink::Indexed(179);
const LINE: Ink = Ink::Indexed(94);
const CURSOR: Ink = Ink::Indexed(31);
const UNSETTLED: Ink = Ink::Indexed(167);
const BETTER: Ink = Ink::Indexed(34);

/// Columns for the row numbers.
const MARGIN: u16 = 4;

/// How the board is drawn.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Look {
    /// Stones built from block characters, five columns by two rows. A point lies between the rows.
    Large,
    /// One character a stone.
    Small,
    /// Like `Small`, in letters, for `NO_COLOR`.
    Plain,
}

impl Look {
    /// Columns and rows from one point to the next.
    fn pitch(self) -> (u16, u16) {
        if self == Self::Large { (5, 2) } else { (2, 1) }
    }

    pub fn marks(self) -> Marks {
        let [last, dead, territory, unsettled, better] = match self {
            Self::Large => ["dotted", "faded", "squares", "on red", "green"],
            Self::Small => ["◉", "×", "▪", "on red", "green"],
            Self::Plain => ["# @", "x o", "b w", "?", "*"],
        };
        Marks { last, dead, territory, unsettled, better }
    }

    /// The columns and rows that a board takes, with its coordinates.
    pub fn extent(self, size: Size) -> (u16, u16) {
        let (across, down) = self.pitch();
        (MARGIN + size.columns() as u16 * across + 1, size.rows() as u16 * down + 2)
    }
}

/// How a [`Look`] shows each thing, in a word or two.
pub(super) struct Marks {
    pub last: &'static str,
    pub dead: &'static str,
    pub territory: &'static str,
    pub unsettled: &'static str,
    pub better: &'static str,
}

/// What a board shows.
pub(super) struct Scene<'a> {
    pub game: &'a Game,
    pub count: Option<&'a Count>,
    pub cursor: Option<Point>,
    /// Whether the next stone shows under the cursor.
    pub previews: bool,
    /// The move that a review prefers.
    pub better: Option<Point>,
}

/// A board's place on the screen.
#[derive(Clone, Copy)]
pub(super) struct BoardView {
    pub area: Rect,
    pub look: Look,
    pub size: Size,
}

/// What stands on a point.
#[derive(Clone, Copy)]
enum Piece {
    Stone(Color),
    Last(Color),
    Preview(Color),
    Lifted(Color),
    Territory(Color),
    Better,
}

impl BoardView {
    /// The point under a cell of the screen.
    pub fn point_at(&self, cell: Position) -> Option<Point> {
        let (across, down) = self.look.pitch();
        let column = cell.x.checked_sub(self.area.x + MARGIN)? / across;
        let from_top = cell.y.checked_sub(self.area.y + 1)? / down;
        let row = self.size.rows().checked_sub(usize::from(from_top) + 1)?;
        Point::new(column.into(), row).filter(|&point| self.size.contains(point))
    }

    fn cell_of(&self, point: Point) -> Position {
        let (across, down) = self.look.pitch();
        let from_top = (self.size.rows() - 1 - point.row()) as u16;
        let x = self.area.x + MARGIN + point.column() as u16 * across + across / 2;
        Position::new(x, self.area.y + 1 + from_top * down)
    }

    pub fn draw(&self, scene: &Scene<'_>, screen: &mut Buffer) {
        screen.set_style(self.area, Style::new().fg(LINE).bg(WOOD));
        let cursor = scene.cursor;
        self.draw_coordinates(cursor, screen);
        let stars = self.size.star_points();
        for point in self.size.points() {
            let (at, piece) = (self.cell_of(point), scene.piece(point));
            let is_unsettled = scene.count.is_some_and(|count| count.unsettled().contains(point));
            let ground = if is_unsettled { UNSETTLED } else { WOOD };
            if self.look == Look::Large {
                screen.set_style(Rect::new(at.x - 2, at.y, 5, 2), Style::new().bg(ground));
                self.draw_large_lines(point, screen);
                draw_large_piece(piece, cursor == Some(point), ground, at, screen);
            } else {
                self.draw_small_lines(point, stars.contains(point), screen);
                if let Some(piece) = piece {
                    self.draw_small_piece(piece, at, screen);
                }
                screen.set_style(Rect::new(at.x, at.y, 2, 1), Style::new().bg(ground));
                if is_unsettled && self.look == Look::Plain {
                    screen[(at.x + 1, at.y)].set_char('?');
                }
            }
        }
        if let Some(cursor) = cursor.filter(|_| self.look != Look::Large) {
            let Position { x, y } = self.cell_of(cursor);
            for (x, bracket) in [(x - 1, '['), (x + 1, ']')] {
                screen[(x, y)].set_char(bracket).set_style(Style::new().fg(CURSOR).bold());
            }
        }
    }

    /// Only an underline runs between two rows, so that is what the horizontal lines are.
    fn draw_large_lines(&self, point: Point, screen: &mut Buffer) {
        let Position { x, y } = self.cell_of(point);
        let left = if point.column() == 0 { x } else { x - 2 };
        let right = if point.column() + 1 == self.size.columns() { x } else { x + 2 };
        for column in left..=right {
            screen[(column, y)].modifier = Modifier::UNDERLINED;
        }
        for (row, goes_on) in [(y, point.row() + 1 < self.size.rows()), (y + 1, point.row() > 0)] {
            screen[(x, row)].set_char(if goes_on { '│' } else { ' ' });
        }
    }

    /// Draws the crossing at `point`, and the line to its right.
    fn draw_small_lines(&self, point: Point, is_star: bool, screen: &mut Buffer) {
        const CROSSINGS: [[char; 3]; 3] = [['└', '┴', '┘'], ['├', '┼', '┤'], ['┌', '┬', '┐']];
        let Position { x, y } = self.cell_of(point);
        if self.look == Look::Plain {
            screen[(x, y)].set_char(if is_star { '+' } else { '.' });
            return;
        }
        let third =
            |line: usize, lines: usize| usize::from(line > 0) + usize::from(line + 1 == lines);
        let side = third(point.column(), self.size.columns());
        let band = third(point.row(), self.size.rows());
        screen[(x, y)].set_char(if is_star { '╋' } else { CROSSINGS[band][side] });
        screen[(x + 1, y)].set_char(if side == 2 { ' ' } else { '─' });
    }

    fn draw_coordinates(&self, cursor: Option<Point>, screen: &mut Buffer) {
        let style = |is_marked: bool| {
            if is_marked { Style::new().fg(ink(Color::Black)).bold() } else { Style::new() }
        };
        for point in self.size.points() {
            let Position { x, y } = self.cell_of(point);
            if point.column() == 0 {
                let style = style(cursor.is_some_and(|cursor| cursor.row() == point.row()));
                screen.set_string(self.area.x, y, format!("{:>3}", point.row() + 1), style);
            }
            if point.row() == 0 {
                let style = style(cursor.is_some_and(|cursor| cursor.column() == point.column()));
                screen[(x, self.area.bottom() - 1)]
                    .set_char(point.column_letter())
                    .set_style(style);
            }
        }
    }

    fn draw_small_piece(&self, piece: Piece, at: Position, screen: &mut Buffer) {
        let (symbol, [black, white], color) = match piece {
            Piece::Stone(color) => ('●', ['X', 'O'], color),
            Piece::Last(color) => ('◉', ['#', '@'], color),
            Piece::Preview(color) => ('○', ['x', 'o'], color),
            Piece::Lifted(color) => ('×', ['x', 'o'], color),
            Piece::Territory(color) => ('▪', ['b', 'w'], color),
            Piece::Better => {
                screen[at]
                    .set_char(if self.look == Look::Plain { '*' } else { '●' })
                    .set_fg(BETTER);
                return;
            }
        };
        let letter = if color == Color::Black { black } else { white };
        screen[at]
            .set_char(if self.look == Look::Plain { letter } else { symbol })
            .set_fg(ink(color));
    }
}

impl Scene<'_> {
    fn piece(&self, point: Point) -> Option<Piece> {
        let (game, mv) = (self.game, Move::Play(point));
        match (game.board().get(point), self.count) {
            (Some(color), Some(count)) if count.dead().contains(point) => {
                Some(Piece::Lifted(color))
            }
            (Some(color), None) if game.last_move() == Some((color, mv)) => {
                Some(Piece::Last(color))
            }
            (Some(color), _) => Some(Piece::Stone(color)),
            (None, Some(count)) => count.owner(point).map(Piece::Territory),
            (None, None) if self.better == Some(point) => Some(Piece::Better),
            (None, None) => (self.previews && self.cursor == Some(point) && game.check(mv).is_ok())
                .then_some(Piece::Preview(game.to_play())),
        }
    }
}

fn draw_large_piece(
    piece: Option<Piece>,
    has_cursor: bool,
    ground: Ink,
    at: Position,
    screen: &mut Buffer,
) {
    let (stone, mark) = match piece {
        Some(Piece::Stone(color)) => (Some(ink(color)), None),
        Some(Piece::Last(color)) => (Some(ink(color)), Some(ink(color.opponent()))),
        Some(Piece::Preview(color)) => (Some(faded(color)), None),
        Some(Piece::Lifted(color)) => (Some(faded(color)), Some(ink(color.opponent()))),
        Some(Piece::Territory(color)) => (None, Some(ink(color))),
        Some(Piece::Better) => (Some(BETTER), None),
        None => (None, None),
    };
    // Unicode has only bottom eighths, so a lower half is drawn as the ground under it.
    let mut column = |x, [upper, under]: [char; 2], shape: Ink, ground: Ink| {
        screen[(x, at.y)].set_char(upper).set_fg(shape).set_bg(ground).modifier = Modifier::empty();
        screen[(x, at.y + 1)].set_char(under).set_fg(ground).set_bg(shape);
    };
    if let Some(stone) = stone {
        let outline = [['▗', '▙'], ['▆', '▂'], ['▇', '▁'], ['▆', '▂'], ['▖', '▟']];
        for (x, halves) in (at.x - 2..).zip(outline) {
            column(x, halves, stone, ground);
        }
    }
    if let Some(mark) = has_cursor.then_some(CURSOR).or(mark) {
        column(at.x, ['▂', '▆'], mark, stone.unwrap_or(ground));
    }
}

pub(super) fn ink(color: Color) -> Ink {
    Ink::Indexed(if color == Color::Black { 233 } else { 231 })
}

fn faded(color: Color) -> Ink {
    Ink::Indexed(if color == Color::Black { 94 } else { 223 })
}

/// A stone on a scrap of board, which shows on light and dark terminals alike.
pub(super) fn swatch(color: Color) -> Style {
    Style::new().fg(ink(color)).bg(WOOD)
}
