//! Any bytes open as a game or are refused, and a game that opens can be used and saved.
#![cfg_attr(fuzzing, no_main)]

use go9::Game;
use go9::sgf::Tree;
use go9_fuzz::assert_printable;

go9_fuzz::target!(check);

fn check(input: &[u8]) {
    let mut game = match Game::from_json(input) {
        Ok(game) => game,
        Err(error) => return assert_printable(&error.to_string()),
    };
    assert_eq!(Game::from_json(game.to_json()).expect("go9 reads its own"), game);
    let exported = Game::from_sgf(Tree::from_game(&game).to_string()).expect("go9 reads its own");
    assert_eq!(exported.board(), game.board());
    let position = game.position();
    for mv in game.legal_moves().take(8) {
        game.play(mv).expect("it is legal");
        game.undo();
    }
    assert_eq!(game.position(), position);
}
