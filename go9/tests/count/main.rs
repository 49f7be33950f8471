//! The count under each rule set, and the playouts.

#[path = "../support/mod.rs"]
mod support;

mod cases;
mod estimate;
mod eye_shapes;
mod figure;
mod life_and_death;
mod playout_model;
mod playouts;
mod protective_moves;
mod real_games;
mod rule_sets;
mod unsettled;
mod ways;

/// Black has an area of 41 and White of 40, with a dead stone on each side.
const SETTLED: &str = "
    . . . . X O . . .
    . X . . X O . O .
    . . . X X O . . .
    . O . . X O O . .
    . . X . X O . X .
    . . . X O O . . .
    . X . X O . . O .
    . . . X O . . . .
    . . . X O . . . .";
