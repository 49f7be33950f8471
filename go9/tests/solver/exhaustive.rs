//! Proofs against brute force, on small enclosed shapes.

use go9::{Board, Color, Game, GroupStatus, Move, Point, PointSet, Setup, Solver};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::model::Model;
use crate::{in_corner, replay};

/// Each `?` is drawn at random. White's other stones are one chain, and Black's hold.
const FRAMES: [&str; 4] = [
    "X X X X X X
     O O O ? X X
     ? ? O O O X
     ? ? ? ? O X",
    "X X X X X X
     ? O O O X X
     ? ? ? O ? X
     ? ? ? O X X",
    "X X X X X X X X
     X O O O O O X X
     X O ? ? ? O ? X
     X ? ? ? ? ? X X",
    "X X X X X X X X
     O O O O O O X X
     ? ? ? O O O ? X
     O ? ? ? ? O X X",
];

/// The frame with its `?` filled from `contents`, those points, and a stone of White's chain.
fn shape(frame: &str, contents: &[char]) -> (String, PointSet, Point) {
    let marked = |symbol: char| {
        let only = frame.chars().map(|c| match c {
            _ if c == symbol => 'X',
            _ if c.is_whitespace() => c,
            _ => '.',
        });
        only.collect::<String>().parse::<Board>().unwrap().occupied()
    };
    let target = marked('O').components().max_by_key(PointSet::len).unwrap();
    let mut contents = contents.iter().copied();
    let diagram = frame.chars().map(|c| if c == '?' { contents.next().unwrap() } else { c });
    (diagram.collect(), (marked('?') | marked('O')) - target, target.first().unwrap())
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 120,
        rng_seed: RngSeed::Fixed(9),
        failure_persistence: None,
        max_shrink_iters: 0,
        ..ProptestConfig::default()
    })]

    #[test]
    fn proofs_agree_with_brute_force(
        frame in prop::sample::select(&FRAMES[..]),
        contents in prop::collection::vec(prop::sample::select(&['.', '.', '.', '.', 'X', 'O'][..]), 9),
    ) {
        let (diagram, region, stone) = shape(frame, &contents);
        let game = in_corner(9, Color::Black, &diagram);
        let board = *game.board();
        prop_assume!(board.occupied().iter().all(|p| !board.liberties(board.chain(p)).is_empty()));
        let model = Model::new(&board, region, (board.chain(stone)) - region);

        let solution = Solver::new().with_target(stone).with_effort(150).solve(&game).unwrap();
        let statuses = Color::ALL.map(|first| model.status(&board, first));
        for (first, status) in Color::ALL.into_iter().zip(statuses) {
            let verdict = solution.verdict_if(first);
            prop_assert_eq!((verdict.status(), verdict.is_proved()), (status, true), "{} first in{:?}", first, board);
            replay(&game, first, verdict.line());

            let is_needed = statuses[0] != statuses[1] && status != GroupStatus::Ko;
            let works = |&point: &Point| {
                let mut game = Game::new(Setup::new().with_board(board).with_to_play(first)).unwrap();
                // The model's start knows no ko, so a move that takes one is left out.
                game.play(Move::Play(point)).is_ok_and(|taken| taken.len() != 1)
                    .then(|| if game.board().get(stone).is_none() { GroupStatus::Dead } else { model.status(game.board(), first.opponent()) })
                    .map_or(verdict.moves().contains(point), |after| after == status)
            };
            if is_needed {
                let right: PointSet = (region & board.empty()).iter().filter(works).collect();
                prop_assert_eq!(verdict.moves(), right, "{} first in{:?}", first, board);
            }
        }
    }
}
