//! The keyword arguments that several classes share.

use go9::{Board, Color, Komi, Level, PointSet, Rank, Rules, Setup, Size, Strength};

use crate::errors::{Fallible, setup_error};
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

pub fn strength(
    level: Option<Value<Level>>,
    rank: Option<Value<Rank>>,
    visits: Option<Value<u32>>,
    mistakes: Option<Value<u32>>,
) -> Fallible<Strength> {
    let strength: Strength = match (level, rank) {
        (Some(_), Some(_)) => return Err(setup_error("give a level or a rank, not both")),
        (None, Some(rank)) => rank.0.into(),
        (level, None) => level.unwrap_or_default().0.into(),
    };
    let strength = visits.map_or(Ok(strength), |visits| strength.with_visits(visits.0))?;
    Ok(mistakes.map_or(Ok(strength), |share| strength.with_mistakes(share.0))?)
}

pub fn thread_count(threads: Option<Value<usize>>) -> Fallible<usize> {
    match threads {
        Some(Value(0)) => Err(setup_error("threads 0 is not allowed: use 1 or more")),
        Some(Value(threads)) => Ok(threads),
        None => Ok(std::thread::available_parallelism().map_or(1, usize::from)),
    }
}
