//! Counts of move sequences and of legal positions that other programs have made.

use go9::{Board, Color, Game, Size};

use crate::support::empty;

/// The number of legal sequences of exactly `depth` turns.
fn perft(game: &mut Game, depth: usize) -> u64 {
    if depth == 1 {
        return game.legal_moves().count() as u64;
    }
    let mut sequences = 0;
    for mv in game.legal_moves() {
        game.play(mv).unwrap();
        sequences += perft(game, depth - 1);
        game.undo();
    }
    sequences
}

#[track_caller]
fn check_perft(size: &str, options: &str, first_depth: usize, expected: &[u64]) {
    let mut game = empty(size, &format!("chinese,{options}"));
    let depths = first_depth..first_depth + expected.len();
    assert_eq!(depths.map(|depth| perft(&mut game, depth)).collect::<Vec<_>>(), expected);
}

#[test]
fn perft_on_two_by_two() {
    check_perft("2", "ko=positional", 1, &[5, 21, 68, 156, 316, 604, 1088, 2184, 4184, 8024]);
    check_perft("2", "ko=situational", 6, &[604, 1112, 2312, 4544, 8800]);
    check_perft("2", "ko=simple", 6, &[604, 1168, 2592, 5768, 12120]);
}

#[test]
fn perft_on_three_by_two() {
    let expected = [7, 43, 222, 934, 3242, 8666, 20760, 45332, 97284];
    check_perft("3x2", "ko=positional", 1, &expected);
    check_perft("3x2", "ko=situational", 1, &expected);
    check_perft("3x2", "ko=simple", 8, &[45332, 97348]);
}

#[test]
fn perft_on_three_by_three() {
    check_perft("3", "ko=positional", 1, &[10, 91, 738, 5281, 33384, 179712, 842696, 3271208]);
    check_perft("3", "ko=situational", 6, &[179712, 842728, 3271784]);
    check_perft("3", "ko=simple", 6, &[179712, 842728, 3271816]);
}

#[test]
fn perft_with_suicide() {
    check_perft("3", "ko=positional,suicide=yes", 5, &[33384, 180768, 857576, 3474312]);
    check_perft("3", "ko=situational,suicide=yes", 5, &[33384, 180768, 857608, 3477096]);
}

#[test]
fn perft_on_larger_boards() {
    check_perft("5", "ko=positional", 1, &[26, 651, 15650, 361041, 7984104]);
    check_perft("9", "ko=positional", 1, &[82, 6643, 531522, 42002809]);
}

/// The colourings of a board in which every chain has a liberty.
fn legal_positions(board: &mut Board, coloured: usize) -> u64 {
    let Some(point) = board.size().point_at(coloured) else {
        let breathes = |stones| board.empty().adjacent().flood(stones) == stones;
        return Color::ALL.iter().all(|&color| breathes(board.stones(color))).into();
    };
    let mut with = |stone| {
        board.set(point, stone).unwrap();
        legal_positions(board, coloured + 1)
    };
    with(None) + with(Some(Color::Black)) + with(Some(Color::White))
}

#[test]
fn legal_positions_match_tromps_count() {
    let known =
        [(2, 2, 57), (2, 3, 489), (2, 4, 4125), (3, 3, 12675), (3, 4, 321689), (4, 4, 24318165)];
    for (columns, rows, expected) in known {
        assert_eq!(
            legal_positions(&mut Board::new(Size::new(columns, rows).unwrap()), 0),
            expected
        );
    }
}
