//! Games that go9 plays against itself, for the positions that it really meets.

use go9::{Color, Computer, Game, Level, Move, Network, Strength};

use crate::dice::Dice;
use crate::starts;

/// Plays one game to its passes and returns some of its positions.
pub fn positions(records: &[Game], network: &Network, dice: &mut Dice) -> Vec<Game> {
    let mut game =
        if dice.percent(30) { starts::recorded(records, dice) } else { starts::fresh(dice) };
    let players = [(); 2].map(|()| player(dice).with_network(network.clone()));
    // Neighbouring positions teach nearly the same, the more so on a large board.
    let spacing = 1 + game.size().area() / 45;
    let mut kept = Vec::new();
    while !game.is_over() && game.move_count() < 3 * game.size().area() {
        if dice.below(spacing) == 0 {
            kept.push(with_varied_komi(&game, &players[0], dice));
        }
        let mv = if dice.percent(1) {
            stray_move(&game, dice)
        } else {
            players[game.move_count() % 2].choose(&game)
        };
        if game.play(mv).is_err() {
            break;
        }
    }
    kept.push(with_varied_komi(&game, &players[0], dice));
    kept
}

/// Mostly sound players, with some beginners for lopsided games.
fn player(dice: &mut Dice) -> Computer {
    let mistakes = dice.pick(&[9, 9, 18, 18, 18, 27, 27, 36, 54, 90]);
    let quick = Strength::from(Level::Medium);
    let strength = quick.with_mistakes(mistakes).unwrap_or(quick);
    Computer::new(strength).with_seed(dice.below(1 << 30) as u64).with_cleanup(dice.percent(15))
}

fn stray_move(game: &Game, dice: &mut Dice) -> Move {
    dice.pick(&game.legal_moves().collect::<Vec<_>>())
}

/// A close game says the most about the win rate, so komi often makes it one.
fn with_varied_komi(game: &Game, judge: &Computer, dice: &mut Dice) -> Game {
    let mut game = game.clone();
    if dice.percent(55) {
        let lead = judge.search(&game).analysis().score_lead();
        let black_lead = if game.to_play() == Color::Black { lead } else { -lead };
        starts::shift_komi(&mut game, black_lead + dice.half_points(3));
    }
    game
}
