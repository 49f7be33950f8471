//! The text form of a board.

use std::fmt::{self, Write};
use std::str::FromStr;

use super::{Board, BoardError, Color, Size};

/// Writes a row a line from the top: `X` for Black, `O` for White and `.` for an empty point.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, point) in self.size().points().enumerate() {
            if index > 0 {
                f.write_char(if point.column() == 0 { '\n' } else { ' ' })?;
            }
            f.write_char(match self.get(point) {
                Some(Color::Black) => 'X',
                Some(Color::White) => 'O',
                None => '.',
            })?;
        }
        Ok(())
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\n{self}")
    }
}

/// Reads what `Display` writes. Spaces and blank lines are ignored, and `+` is an empty point.
impl FromStr for Board {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Self, BoardError> {
        let lines = || text.split(['\n', '\r']).filter(|line| !line.trim().is_empty());
        let columns = lines().next().map_or(0, |line| symbols(line).count());
        let size = Size::new(columns, lines().count())?;
        let mut board = Self::new(size);
        let mut points = size.points();
        for (line, row) in lines().zip(1..) {
            let found = symbols(line).count();
            if found != columns {
                return Err(BoardError::Ragged { row, found, expected: columns });
            }
            for (symbol, point) in symbols(line).zip(&mut points) {
                let stone = match symbol {
                    'X' | 'x' => Some(Color::Black),
                    'O' | 'o' => Some(Color::White),
                    '.' | '+' => None,
                    found => return Err(BoardError::Symbol { row, found }),
                };
                board.set(point, stone)?;
            }
        }
        Ok(board)
    }
}

fn symbols(line: &str) -> impl Iterator<Item = char> {
    line.chars().filter(|symbol| !symbol.is_whitespace())
}
