//! The keyword arguments that say how a game starts.

use go9::{Board, Color, Komi, PointSet, Rules, Setup, Size};

use crate::errors::Fallible;
use crate::values::Value;

pub fn setup(
    size: Value<Size>,
    rules: Value<Rules>,
    komi: Option<Value<Komi>>,
    handicap: Value<usize>,
    black: Value<PointSet>,
    white: Value<PointSet>,
    to_play: Option<Value<Color>>,
) -> Fallible<Setup> {
    let board = Board::from_stones(size.0, black.0, white.0)?;
    Ok(from_board(board, rules, komi, to_play).with_handicap(handicap.0))
}

pub fn from_board(
    board: Board,
    rules: Value<Rules>,
    komi: Option<Value<Komi>>,
    to_play: Option<Value<Color>>,
) -> Setup {
    let setup = Setup::new().with_board(board).with_rules(rules.0);
    let setup = komi.map_or(setup, |komi| setup.with_komi(komi.0));
    to_play.map_or(setup, |color| setup.with_to_play(color.0))
}
