//! Any bytes are read or refused, and whatever is read survives being written.

use go9::sgf::{Node, Reader, Tree};
use go9::{Color, Game};

use crate::assert_printable;

/// Checks a file in any of the formats of records.
pub fn check_records(input: &[u8]) {
    let salvager = Reader::new().with_salvage(true);
    for tree in salvager.trees(input).take(4) {
        match tree {
            Ok(tree) => check_tree(&tree, &salvager),
            Err(error) => assert_printable(&error.to_string()),
        }
    }
    if let Ok(strict) = Reader::new().with_strict(true).tree(input) {
        assert_eq!(Ok(strict), Tree::read(input));
    }
}

fn check_tree(tree: &Tree, reader: &Reader) {
    let _ = tree.result();
    let written = tree.to_string();
    assert_eq!(Tree::read(written.as_bytes()).map(|again| again.to_string()), Ok(written));
    for node in [tree.root(), tree.end()].into_iter().chain(tree.nodes().last()) {
        let _ = (node.mv(), node.comment(), node.labels());
        check_replay(node, reader);
    }
}

fn check_replay(node: Node<'_>, reader: &Reader) {
    let replay = match reader.replay(node) {
        Ok(replay) => replay,
        Err(error) => return assert_printable(&error.to_string()),
    };
    replay.warnings().iter().for_each(|warning| assert_printable(&warning.to_string()));
    let game = replay.game();
    let _ = node.marked_dead(game);
    let again = Game::from_sgf(Tree::from_game(game).to_string()).expect("go9 reads its own");
    let facts = |game: &Game| {
        let moves: Vec<(Color, _)> = game.moves().collect();
        (*game.board(), game.to_play(), game.rules(), game.komi(), game.handicap(), moves)
    };
    assert_eq!(facts(&again), facts(game));
}
