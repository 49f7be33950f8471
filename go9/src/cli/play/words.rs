//! The sentences that both ways of playing use.

use std::fmt::Display;

use super::contest::Contest;
use crate::{Color, Count, Game, Move, Outcome, Score, Session};

/// As in `1 point` or `2.5 points`.
pub(super) fn counted(number: impl Display, noun: &str) -> String {
    let number = number.to_string();
    format!("{number} {noun}{}", if number == "1" { "" } else { "s" })
}

pub(super) fn title(contest: &Contest) -> String {
    match (contest.date(), contest.session()) {
        (Some(date), _) => format!("Daily {date}"),
        (None, Some(session)) => format!("{} computer", session.settings().strength()),
        (None, None) => "two players".to_owned(),
    }
}

pub(super) fn terms(game: &Game) -> String {
    let handicap = match game.handicap() {
        0 => String::new(),
        stones => format!(", handicap {stones}"),
    };
    format!("{} rules, komi {}{handicap}", game.rules(), game.komi())
}

/// The seed, where the player has a choice of it.
pub(super) fn seed(contest: &Contest) -> Option<u64> {
    contest.session().filter(|session| session.date().is_none()).map(|s| s.settings().seed())
}

pub(super) fn played(player: &str, mv: Move) -> String {
    match mv {
        Move::Play(point) => format!("{player} plays {point}."),
        Move::Pass => format!("{player} passes."),
    }
}

/// The parts of the count that either side has, each with Black's and White's points.
pub(super) fn count_parts(count: &Count) -> Vec<(&'static str, [Score; 2])> {
    let tallies = Color::ALL.map(|color| count.tally(color));
    let whole = |points: u32| Score::from_points(points.cast_signed());
    let parts = [
        ("stones", tallies.map(|tally| whole(tally.stones))),
        ("territory", tallies.map(|tally| whole(tally.territory))),
        ("prisoners", tallies.map(|tally| whole(tally.prisoners))),
        ("refund", tallies.map(|tally| whole(tally.refund))),
        ("handicap", tallies.map(|tally| whole(tally.compensation))),
        ("komi", tallies.map(|tally| tally.komi)),
    ];
    parts.into_iter().filter(|&(_, points)| points != [Score::ZERO; 2]).collect()
}

/// Each side's points as a sum, such as `White: stones 8 + territory 2 + komi 0.5 = 10.5`.
pub(super) fn count_sums(count: &Count) -> Vec<String> {
    let sum = |(side, color): (usize, Color)| {
        let own = count_parts(count).into_iter().filter(|part| part.1[side] != Score::ZERO);
        let terms: Vec<_> = own.map(|(name, points)| format!("{name} {}", points[side])).collect();
        let sum = format!("{}: {} = {}", color.title(), terms.join(" + "), count.points(color));
        (!terms.is_empty()).then_some(sum)
    };
    Color::ALL.into_iter().enumerate().filter_map(sum).collect()
}

/// A result in plain words, for `person` if someone plays the computer.
pub(super) fn verdict(result: Outcome, person: Option<Color>) -> String {
    let Some(winner) = result.winner() else {
        let is_draw = result == Outcome::Draw;
        return if is_draw { "A draw" } else { "No result: play went round in a cycle" }.to_owned();
    };
    let wins = match person {
        Some(person) if person == winner => "You win".to_owned(),
        Some(_) => "You lose".to_owned(),
        None => format!("{} wins", winner.title()),
    };
    match result {
        Outcome::Win { margin, .. } => format!("{wins} by {}", counted(margin, "point")),
        Outcome::Resignation { .. } => format!("{wins} by resignation"),
        _ => wins,
    }
}

/// A finished session's points as a sum.
pub(super) fn points_sum(session: &Session) -> Option<String> {
    let (result, points) = session.result().zip(session.points())?;
    if points == Score::ZERO {
        return Some(points_after_undos(points, session.undos()));
    }
    let undos = session.undos();
    let spent = Score::from_half_points(Session::UNDO_COST.half_points() * undos.cast_signed());
    let has_won = result.winner() == Some(session.settings().color());
    let earned = match has_won {
        true => format!("{} for the win + {} margin", Session::WIN_POINTS, result.margin()),
        false => format!("{} that you held", points + spent),
    };
    Some(match undos {
        0 if has_won => format!("Points: {earned} = {points}"),
        0 => format!("Points: {earned}"),
        _ => format!("Points: {earned} - {spent} for {} = {points}", counted(undos, "undo")),
    })
}

fn points_after_undos(points: Score, undos: u32) -> String {
    match undos {
        0 => format!("Points: {points}"),
        _ => format!("Points: {points} after {}", counted(undos, "undo")),
    }
}

/// The result, the count and the points, a line each, once the game is over.
pub(super) fn ending(contest: &Contest) -> Vec<String> {
    let Some(result) = contest.result() else { return Vec::new() };
    let short_verdict = |person| match result {
        Outcome::Win { winner, .. } if winner == person => "you win",
        Outcome::Resignation { .. } => "you resigned",
        Outcome::Draw => "a draw",
        Outcome::NoResult => "a long cycle",
        _ => "you lose",
    };
    let mut lines = vec![match contest.person() {
        Some(person) => format!("Result: {result}, {}", short_verdict(person)),
        None => format!("Result: {result}. {}", verdict(result, None)),
    }];
    if let Some(count) = contest.count() {
        let [black, white] = Color::ALL.map(|color| count.points(color));
        lines.push(format!("Black {black}, White {white}"));
    }
    lines.extend(contest.session().and_then(|s| Some(points_after_undos(s.points()?, s.undos()))));
    lines
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Komi, Level, Settings, Setup};

    #[test]
    fn the_result_is_spelled_out_and_the_points_add_up() {
        // Black has 15 points and White 10.
        let board = ". X X O .\nX X X O O\n. X X O .\nX X X O O\n. X X O .".parse().unwrap();
        for (komi, undos, told, points) in [
            (4.0, 0, "You win by 1 point", "100 for the win + 1 margin = 101"),
            (
                0.5,
                2,
                "You win by 4.5 points",
                "100 for the win + 4.5 margin - 10 for 2 undos = 94.5",
            ),
            (5.0, 0, "A draw", "15 that you held"),
            (7.0, 1, "You lose by 2 points", "15 that you held - 5 for 1 undo = 10"),
            (7.0, 4, "You lose by 2 points", "0 after 4 undos"),
        ] {
            let setup = Setup::new().with_board(board).with_komi(Komi::new(komi).unwrap());
            let mut session = Session::new(Settings::from(Level::Easy).with_setup(setup)).unwrap();
            for action in ("pass undo ".repeat(undos) + "pass").split(' ') {
                session.act(action.parse().unwrap()).unwrap();
            }
            assert_eq!(verdict(session.result().unwrap(), Some(Color::Black)), told);
            assert_eq!(points_sum(&session).unwrap(), format!("Points: {points}"));
        }
    }
}
