use go9::{Game, Ko, Move, Point, PointSet, Rules, Setup, Size};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use crate::model::Model;

fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(9),
        failure_persistence: None,
        ..Default::default()
    }
}

/// Mostly tiny boards, where captures and repetitions come thick, and some that span many words.
fn any_start() -> impl Strategy<Value = Game> {
    let size = prop_oneof![6 => (2..5usize, 2..5usize), 1 => (2..20usize, 2..20usize)];
    let ko = select(&[Ko::Simple, Ko::Positional, Ko::Situational]);
    (size, ko, any::<bool>()).prop_map(|((columns, rows), ko, suicide)| {
        let rules = Rules::CHINESE.with_ko(ko).with_suicide(suicide);
        Game::new(Setup::new().with_size(Size::new(columns, rows).unwrap()).with_rules(rules))
            .unwrap()
    })
}

fn choices() -> impl Strategy<Value = Vec<Index>> {
    prop::collection::vec(any::<Index>(), 0..150)
}

/// Plays one of the legal moves, resuming if that ends the game.
fn play_any(game: &mut Game, choice: Index) -> Move {
    let mv = *choice.get(&game.legal_moves().collect::<Vec<_>>());
    game.play(mv).unwrap();
    game.resume();
    mv
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn the_game_agrees_with_the_plain_model(mut game in any_start(), choices in choices()) {
        let size = game.size();
        let mut model = Model::new(size.columns(), size.rows(), game.rules());
        for choice in choices {
            let legal = game.legal_points();
            for point in size.points() {
                let allowed = model.after(point.column(), point.row()).is_ok();
                prop_assert_eq!(game.board().get(point), model.now().0[point.column()][point.row()]);
                prop_assert_eq!(legal.contains(point), allowed, "{} in {:?}", point, game);
                prop_assert_eq!(game.check(point.into()).is_ok(), allowed);
            }
            match play_any(&mut game, choice) {
                Move::Pass => model.pass(),
                Move::Play(point) => model.history.push(model.after(point.column(), point.row()).unwrap()),
            }
        }
    }

    #[test]
    fn undo_brings_back_every_position(mut game in any_start(), choices in choices()) {
        let mut earlier = Vec::new();
        for choice in choices {
            earlier.push(game.clone());
            play_any(&mut game, choice);
        }
        for expected in earlier.into_iter().rev() {
            while game.steps().len() > expected.steps().len() {
                game.undo();
            }
            prop_assert_eq!(game.position(), expected.position());
            prop_assert_eq!(game.captures(), expected.captures());
            prop_assert_eq!(&game, &expected);
        }
        prop_assert_eq!(game.undo(), None);
    }

    #[test]
    fn the_rules_are_the_same_under_the_eight_symmetries(mut game in any_start(), choices in choices(), symmetry in 0..8) {
        let (columns, rows) = (game.size().columns(), game.size().rows());
        let turn = |point: Point| {
            let column = if symmetry & 1 == 0 { point.column() } else { columns - 1 - point.column() };
            let row = if symmetry & 2 == 0 { point.row() } else { rows - 1 - point.row() };
            if symmetry & 4 == 0 { Point::new(column, row) } else { Point::new(row, column) }.unwrap()
        };
        let size = if symmetry & 4 == 0 { game.size() } else { Size::new(rows, columns).unwrap() };
        let mut turned = Game::new(game.setup().with_size(size)).unwrap();
        for choice in choices {
            let mv = play_any(&mut game, choice);
            turned.play(mv.point().map_or(Move::Pass, |point| turn(point).into())).unwrap();
            turned.resume();
            prop_assert_eq!(turned.legal_points(), game.legal_points().iter().map(turn).collect::<PointSet>());
            prop_assert_eq!(turned.captures(), game.captures());
        }
    }

    #[test]
    fn serde_keeps_the_whole_game(mut game in any_start(), choices in choices()) {
        choices.into_iter().for_each(|choice| _ = play_any(&mut game, choice));
        let copy: Game = serde_json::from_str(&serde_json::to_string(&game).unwrap()).unwrap();
        prop_assert_eq!(copy.position(), game.position());
        prop_assert_eq!(copy, game);
    }
}
