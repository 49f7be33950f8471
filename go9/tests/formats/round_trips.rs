//! What is written reads back the same.

use go9::sgf::{NodeId, Reader, Tree};
use go9::{Board, Game, Komi, Move, Rules, Setup, Size, Step};
use proptest::collection::{btree_map, vec};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use crate::finished;
use crate::support::{empty, points};

/// Text full of what SGF gives a meaning to. Tabs and returns are left out: the format changes them.
const TEXT: &str = r"([\[\]\\():; \nBWa]|é|表|🙂|;B\[aa\]|\(;SZ\[9\]){0,8}";

/// Games with passes, resumptions, moves out of turn, forced moves and setup between moves.
fn any_game() -> impl Strategy<Value = Game> {
    let start = (2..=19_usize, 2..=9_usize, select(Rules::PRESETS), any::<bool>());
    let steps = vec((0..20, any::<Index>()), 0..80);
    (start, -800..800, 0..5_usize, steps).prop_map(|(start, halves, handicap, steps)| {
        let (columns, rows, rules, suicide) = start;
        let size = Size::new(columns, rows).unwrap();
        let setup = Setup::new()
            .with_size(size)
            .with_rules(rules.with_suicide(suicide))
            .with_komi(Komi::new(f64::from(halves) / 2.0).unwrap())
            .with_handicap(handicap.min(size.max_fixed_handicap()));
        let mut game = Game::new(setup).unwrap();
        steps.into_iter().for_each(|(kind, place)| take_step(&mut game, kind, place));
        game
    })
}

fn take_step(game: &mut Game, kind: i32, place: Index) {
    let point = game.size().points().nth(place.index(game.size().area())).unwrap();
    let color = game.to_play();
    match kind {
        0..4 => _ = game.force(color, Move::Pass),
        4 | 5 => _ = game.resume(),
        6 => _ = game.force(color.opponent(), point.into()),
        // Setup before the first move would be read as part of the start.
        7 if game.move_count() > 0 => {
            let mut board: Board = *game.board();
            board.set(point, board.get(point).xor(Some(color))).unwrap();
            game.edit(board, color.opponent()).unwrap();
        }
        _ => _ = game.force(color, point.into()),
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(9), ..Default::default() })]

    #[test]
    fn a_game_keeps_its_start_and_every_step(game in any_game()) {
        let again = Game::from_sgf(Tree::from_game(&game).to_string()).unwrap();
        prop_assert_eq!(again.steps().collect::<Vec<Step>>(), game.steps().collect::<Vec<_>>());
        prop_assert_eq!(again, game);
    }

    #[test]
    fn a_game_that_was_read_is_played_on_and_undone_like_the_original(
        choices in vec(any::<Index>(), 40),
    ) {
        let mut game = empty("4x4", "chinese");
        let mut read = game.clone();
        for (number, choice) in choices.iter().enumerate() {
            if number == 25 {
                read = Game::from_sgf(Tree::from_game(&game).to_string()).unwrap();
            }
            let Some(point) = game.legal_points().iter().nth(choice.index(3)) else { continue };
            prop_assert_eq!(read.play(point.into()), game.play(point.into()));
            prop_assert_eq!(read.legal_points(), game.legal_points());
        }
        while read.undo().and(game.undo()).is_some() {
            prop_assert_eq!(read.legal_points(), game.legal_points());
        }
    }

    #[test]
    fn a_tree_keeps_its_shape_and_any_text(
        nodes in vec((any::<Index>(), btree_map("C|N|PB|X[A-Z]{0,3}", TEXT, 0..4)), 0..30),
    ) {
        let mut tree = Tree::new(Size::default());
        let mut ids: Vec<NodeId> = vec![tree.root().id()];
        for (parent, properties) in &nodes {
            let mut node = tree.node_mut(*parent.get(&ids)).unwrap().add_child();
            properties.iter().for_each(|(name, text)| node.set(name, text).unwrap());
            ids.push(node.as_node().id());
        }
        let again = Reader::new().with_strict(true).tree(tree.to_string().as_bytes()).unwrap();
        prop_assert_eq!(again.nodes().count(), ids.len());
        for (read, built) in again.nodes().zip(tree.nodes()).skip(1) {
            let (_, given) = &nodes[ids.iter().position(|&id| id == built.id()).unwrap() - 1];
            let found = read.properties().map(|found| (found.name().to_owned(), found.value().text()));
            prop_assert_eq!(found.collect::<Vec<_>>(), given.clone().into_iter().collect::<Vec<_>>());
            prop_assert_eq!(read.children().count(), built.children().count());
        }
    }

    #[test]
    fn whatever_is_read_is_written_as_clean_sgf(text in r"([\[\]\\(); \r\n]|C\[|B\[|aa|\];|é){0,30}") {
        for tree in Reader::new().with_salvage(true).trees_in_text(&format!("(;{text})")).flatten() {
            let written = tree.to_string();
            prop_assert_eq!(Reader::new().with_strict(true).tree(written.as_bytes()), Ok(tree));
        }
    }
}

#[test]
fn a_finished_game_carries_its_result_and_territory() {
    assert!(!Game::default().to_sgf().contains("RE["));
    let game = finished();
    let tree: Tree = game.to_sgf().parse().unwrap();
    assert_eq!(tree.info("RE").unwrap(), "W+2.5");
    assert_eq!(tree.end().points("TB").unwrap(), points("A5 B5 A4 B4 A3 B3 A1 B1"));
    assert_eq!(tree.end().points("TW").unwrap(), points("E5 E4 E3 E1"));
    assert_eq!(tree.end().marked_dead(&game).unwrap(), Some(points("B4")));
    assert_eq!(tree.game().unwrap(), game);
}
