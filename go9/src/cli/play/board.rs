//! The board on a terminal.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::{Color as Ink, Modifier, Style};

use crate::{Action, Color, Move, Point, PointSet, Session, Size};

// From the 256-color palette, which more terminals have than true color.
const WOOD: Ink = Ink::Indexed(179);
const LINE: Ink = Ink::Indexed(94);
const CURSOR: Ink = Ink::Indexed(31);
const WARNING: Ink = Ink::Indexed(160);

/// Columns for the row numbers.
const MARGIN: u16 = 3;

/// How the board is drawn.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Look {
    /// Stones built from half blocks, five columns by two rows.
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

    /// The columns and rows that a board takes, with its coordinates.
    pub fn extent(self, size: Size) -> (u16, u16) {
        let (across, down) = self.pitch();
        (MARGIN + size.columns() as u16 * across + 2, size.rows() as u16 * down + 2)
    }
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
    Unsettled,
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

    pub fn draw(&self, session: &Session, cursor: Point, screen: &mut Buffer) {
        screen.set_style(self.area, Style::new().fg(LINE).bg(WOOD));
        let stars = star_points(self.size);
        for point in self.size.points() {
            self.draw_lines(point, stars.contains(point), screen);
        }
        let cursor = (!session.is_over()).then_some(cursor);
        self.draw_coordinates(cursor, screen);
        for point in self.size.points() {
            if let Some(piece) = piece(session, point, cursor) {
                self.draw_piece(piece, self.cell_of(point), screen);
            }
        }
        if let Some(cursor) = cursor {
            self.draw_cursor(self.cell_of(cursor), screen);
        }
    }

    /// Draws the crossing at `point`, and the lines to its right and below it.
    fn draw_lines(&self, point: Point, is_star: bool, screen: &mut Buffer) {
        const CROSSINGS: [[char; 3]; 3] = [['└', '┴', '┘'], ['├', '┼', '┤'], ['┌', '┬', '┐']];
        let third =
            |line: usize, lines: usize| usize::from(line > 0) + usize::from(line + 1 == lines);
        let side = third(point.column(), self.size.columns());
        let band = third(point.row(), self.size.rows());
        let (Position { x, y }, (across, down)) = (self.cell_of(point), self.look.pitch());
        screen[(x, y)].set_char(if is_star { '╋' } else { CROSSINGS[band][side] });
        for step in (1..across).filter(|_| side != 2) {
            screen[(x + step, y)].set_char('─');
        }
        for step in (1..down).filter(|_| band != 0) {
            screen[(x, y + step)].set_char('│');
        }
    }

    fn draw_coordinates(&self, cursor: Option<Point>, screen: &mut Buffer) {
        let style = |is_marked: bool| {
            if is_marked { Style::new().fg(ink(Color::Black)).bold() } else { Style::new() }
        };
        for point in self.size.points() {
            let Position { x, y } = self.cell_of(point);
            if point.column() == 0 {
                let style = style(cursor.is_some_and(|cursor| cursor.row() == point.row()));
                screen.set_string(self.area.x, y, format!("{:>2}", point.row() + 1), style);
            }
            if point.row() == 0 {
                let style = style(cursor.is_some_and(|cursor| cursor.column() == point.column()));
                screen[(x, self.area.bottom() - 1)]
                    .set_char(point.column_letter())
                    .set_style(style);
            }
        }
    }

    fn draw_piece(&self, piece: Piece, at: Position, screen: &mut Buffer) {
        let by = |color, black, white| if color == Color::Black { black } else { white };
        let (symbol, ink) = match (self.look, piece) {
            (_, Piece::Unsettled) => ('?', WARNING),
            (Look::Plain, Piece::Stone(color) | Piece::Last(color)) => (by(color, 'X', 'O'), LINE),
            (Look::Plain, Piece::Lifted(color) | Piece::Preview(color)) => {
                (by(color, 'x', 'o'), LINE)
            }
            (Look::Plain, Piece::Territory(color)) => (by(color, 'b', 'w'), LINE),
            (_, Piece::Territory(color)) => ('▪', ink(color)),
            (Look::Small, Piece::Stone(color)) => ('●', ink(color)),
            (Look::Small, Piece::Last(color)) => ('◉', ink(color)),
            (Look::Small, Piece::Preview(color)) => ('○', ink(color)),
            (Look::Small, Piece::Lifted(color)) => ('×', ink(color)),
            (Look::Large, Piece::Stone(color) | Piece::Last(color)) => {
                draw_large_stone(at, ink(color), screen);
                (if matches!(piece, Piece::Last(_)) { '○' } else { ' ' }, ink(color.opponent()))
            }
            (Look::Large, Piece::Preview(color) | Piece::Lifted(color)) => {
                draw_large_stone(at, faded(color), screen);
                (if matches!(piece, Piece::Lifted(_)) { '×' } else { ' ' }, ink(color.opponent()))
            }
        };
        screen[at].set_char(symbol).set_fg(ink);
        if self.look == Look::Plain && matches!(piece, Piece::Last(_)) {
            screen[at].modifier |= Modifier::UNDERLINED | Modifier::BOLD;
        }
    }

    fn draw_cursor(&self, at: Position, screen: &mut Buffer) {
        for (x, bracket) in [(at.x - 1, '['), (at.x + 1, ']')] {
            screen[(x, at.y)].set_char(bracket).set_style(Style::new().fg(CURSOR).bold());
        }
    }
}

fn piece(session: &Session, point: Point, cursor: Option<Point>) -> Option<Piece> {
    let (game, mv) = (session.game(), Move::Play(point));
    let stone = game.board().get(point);
    if let Some(count) = session.count() {
        let open = count.unsettled().contains(point).then_some(Piece::Unsettled);
        return match stone {
            Some(color) if count.dead().contains(point) => Some(Piece::Lifted(color)),
            Some(color) => Some(Piece::Stone(color)),
            None => count.owner(point).map(Piece::Territory).or(open),
        };
    }
    match stone {
        Some(color) if game.last_move() == Some((color, mv)) => Some(Piece::Last(color)),
        Some(color) => Some(Piece::Stone(color)),
        None => (cursor == Some(point) && session.check(Action::Move(mv)).is_ok())
            .then_some(Piece::Preview(game.to_play())),
    }
}

/// A stone fills five cells of its row, and half of three cells in the rows above and below.
fn draw_large_stone(Position { x, y }: Position, ink: Ink, screen: &mut Buffer) {
    for column in x - 2..=x + 2 {
        screen[(column, y)].set_char(' ').set_bg(ink);
    }
    for column in x - 1..=x + 1 {
        // Stones are drawn from the top, so the cell above may hold the foot of another.
        let above = &mut screen[(column, y - 1)];
        let foot = if above.symbol() == "▀" { above.fg } else { WOOD };
        above.set_char('▄').set_fg(ink).set_bg(foot);
        screen[(column, y + 1)].set_char('▀').set_fg(ink);
    }
}

fn star_points(size: Size) -> PointSet {
    let stars = size.max_fixed_handicap().min(if size.area() > 15 * 15 { 9 } else { 5 });
    size.fixed_handicap(stars).unwrap_or_default()
}

fn ink(color: Color) -> Ink {
    Ink::Indexed(if color == Color::Black { 233 } else { 231 })
}

fn faded(color: Color) -> Ink {
    Ink::Indexed(if color == Color::Black { 101 } else { 223 })
}

/// A stone on a scrap of board, which shows on light and dark terminals alike.
pub(super) fn swatch(color: Color) -> Style {
    Style::new().fg(ink(color)).bg(WOOD)
}
