//! The position that a record starts from. Handicap stones come as setup in the first nodes, as
//! Black moves in a row, or not at all.

use super::branch::{Branch, Event};
use super::error::{Error, Report, WarningKind, excerpt};
use super::node::Node;
use crate::{Board, Color, Move, PointSet, Setup, Size};

/// The start of the game, and the number of events that it took.
pub(super) fn read(
    line: &Branch<'_>,
    size: Size,
    report: &mut Report,
) -> Result<(Setup, usize), Error> {
    let (mut board, mut to_play) = (Board::new(size), None);
    let mut taken =
        line.events.iter().take_while(|(_, event)| matches!(event, Event::Setup)).count();
    for (node, _) in &line.events[..taken.min(line.wanted)] {
        board = set_up(board, *node, report)?;
        to_play = player(*node, report)?.or(to_play);
    }
    let mut black = board.stones(Color::Black);
    let mut handicap = line.handicap();
    if let Some(fact) = line.handicap_fact() {
        let mut guess = |fault: &str, remedy: &str| {
            let fault = format!("{}[{}] {fault}", fact.name, excerpt(fact.text));
            report.guess(WarningKind::Handicap, fact.line, &fault, remedy)
        };
        let missing = handicap.saturating_sub(black.len());
        if fact.text.parse::<usize>().is_err() {
            guess("is not a number of stones", "ignored")?;
        } else if handicap < 2 || missing == 0 || taken > line.wanted {
            // The stones are there, or come after the node that is asked for.
        } else if let Some(stones) = leading_black_moves(line, taken, missing, &board) {
            guess("has its stones written as moves", "read as handicap stones")?;
            for (event, stone) in stones.into_iter().filter(|(event, _)| *event < line.wanted) {
                black |= stone;
                (taken, to_play) = (event + 1, None);
            }
        } else if let Some(stones) = size.fixed_handicap(handicap)
            && board.occupied().is_empty()
            && line.next_mover(taken) == Some(Color::White)
        {
            guess("comes without its stones", "they were put on the usual points")?;
            black = stones;
        } else {
            guess("is more than the stones that are set up", "only those count")?;
        }
    }
    if handicap >= 2 {
        let placed = handicap.min(black.len()).min(size.area() - 1);
        handicap = if placed < 2 { 0 } else { placed };
    }
    let board = Board::from_stones(size, black, board.stones(Color::White)).unwrap_or(board);
    let setup = Setup::new().with_board(board).with_handicap(handicap);
    let setup = to_play.or(line.next_mover(taken)).map_or(setup, |color| setup.with_to_play(color));
    Ok((setup, taken.min(line.wanted)))
}

/// The next `count` black stones, each with the number of its event, if White does no more than
/// pass between them.
fn leading_black_moves(
    line: &Branch<'_>,
    from: usize,
    count: usize,
    board: &Board,
) -> Option<Vec<(usize, PointSet)>> {
    let mut stones = Vec::new();
    let mut free = board.empty();
    for (number, (_, event)) in line.events.iter().enumerate().skip(from) {
        let Event::Move(color, property, value) = *event else { return None };
        match (color, property.mv(value, board.size()).ok()?) {
            (Color::White, Move::Pass) => {}
            (Color::Black, Move::Play(point)) if free.contains(point) => {
                free.remove(point);
                stones.push((number, point.into()));
            }
            _ => return None,
        }
        if stones.len() == count {
            return Some(stones);
        }
    }
    None
}

/// The board after the node's `AB`, `AW` and `AE`, which capture nothing.
pub(super) fn set_up(board: Board, node: Node<'_>, report: &mut Report) -> Result<Board, Error> {
    let (black, white) = (node.points("AB")?, node.points("AW")?);
    if let Some(point) = (black & white).first() {
        let fault = format!("{point} is in both AB and AW");
        report.guess(WarningKind::Value, node.line(), &fault, "read as white")?;
    }
    let kept = board.without(node.points("AE")? | black | white);
    let black = (kept.stones(Color::Black) | black) - white;
    // `points` has checked that all are on the board.
    Ok(Board::from_stones(board.size(), black, kept.stones(Color::White) | white).unwrap_or(board))
}

/// The side that the node's `PL` names.
pub(super) fn player(node: Node<'_>, report: &mut Report) -> Result<Option<Color>, Error> {
    let Some(written) = node.get("PL").map(|property| property.value().raw().trim()) else {
        return Ok(None);
    };
    let color = match written {
        "1" => Some(Color::Black),
        "2" => Some(Color::White),
        _ => written.parse().ok(),
    };
    if !matches!(written, "B" | "W") {
        let remedy = color.map_or("ignored".into(), |color| format!("read as {color}"));
        report.guess(
            WarningKind::Value,
            node.line(),
            &format!("PL[{}] is not B or W", excerpt(written)),
            &remedy,
        )?;
    }
    Ok(color)
}
