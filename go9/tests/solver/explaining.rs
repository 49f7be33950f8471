//! The count's reasons.

use go9::Color::{Black, White};
use go9::{Game, GroupStatus, SolveError};

use crate::replay;
use crate::support::at;

#[test]
fn each_lifted_chain_is_captured_although_its_owner_moves_first() {
    let game = Game::from_diagram(
        ". . . . X O . . .
         . X . . X O . O .
         . . . X X O . . .
         . O . . X O O . .
         . . X . X O . X .
         X X X X O O . . .
         X X X X X O . O .
         O O O O X O . . .
         . X . O X O . . .",
    );
    let game = game.unwrap();
    let count = game.count();
    assert_eq!(count.dead().components().count(), 3);
    for chain in count.dead().components() {
        let stone = chain.first().unwrap();
        let why = count.explain(stone).unwrap();
        assert_eq!((Some(why.first()), why.status()), (game.board().get(stone), GroupStatus::Dead));
        assert!(chain.is_subset(replay(&game, why.first(), why.line())), "{why:?}");
    }
}

#[test]
fn an_unsettled_chain_gets_the_line_that_would_kill_it() {
    let game = Game::from_diagram(
        ". . . . . . .
         . X . X . X .
         X X X X X . .
         O O O O X . X
         . . . O X . .",
    );
    let (game, stone) = (game.unwrap(), "A2".parse().unwrap());
    let count = game.count();
    assert!(count.unsettled().contains(stone) && !count.dead().contains(stone));
    let why = count.explain(stone).unwrap();
    assert_eq!((why.first(), why.best_move()), (Black, at("B1")));
    assert!(replay(&game, Black, why.line()).contains(stone));

    assert_eq!(count.explain("A3".parse().unwrap()).unwrap().first(), White);
    let empty = "A1".parse().unwrap();
    assert_eq!(count.explain(empty), Err(SolveError::NoStone(empty)));
}
