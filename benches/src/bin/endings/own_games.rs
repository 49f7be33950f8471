//! The computer's games against itself.

use std::ops::Range;

use go9::{Computer, Game, Rules, Setup, Size};
use go9_benches::{Result, share, timed};

use crate::attack::show;

/// Plays to the end, or to far more moves than any game should need.
fn play(computer: &Computer, seed: usize, size: Size, rules: Rules) -> Result<Game> {
    let computer = computer.clone().with_seed(seed as u64);
    let mut game = Game::new(Setup::new().with_size(size).with_rules(rules))?;
    while !game.is_over() && game.move_count() < 100 + 10 * size.area() {
        game.play(computer.choose(&game))?;
    }
    Ok(game)
}

/// Returns how many 9x9 games ended with unsettled points.
pub fn unsettled(computer: &Computer, seeds: Range<usize>) -> Result<usize> {
    let (mut faults, mut seconds, mut moves) = (0, 0.0, 0);
    for seed in seeds.clone() {
        let rules = [Rules::CHINESE, Rules::JAPANESE][seed % 2];
        let (game, time) = timed(|| play(computer, seed, Size::NINE, rules));
        let game = game?;
        (seconds, moves) = (seconds + time.as_secs_f64(), moves + game.move_count());
        if !game.count().unsettled().is_empty() {
            faults += 1;
            println!("seed {seed}, {} moves", game.move_count());
            show(&game, &game);
        }
    }
    println!("ended with unsettled points: {}", share(faults, seeds.len()));
    let games = seeds.len().max(1) as f64;
    println!("a game takes {:.0} moves and {:.2} s", moves as f64 / games, seconds / games);
    Ok(faults)
}

/// Returns how many games did not end, on boards from 2x2 to 6x5.
pub fn endless(computer: &Computer, seeds: Range<usize>) -> Result<usize> {
    let (mut faults, mut longest) = (0, 0);
    for seed in seeds.clone() {
        let (rules, shape) = (Rules::PRESETS[seed % 6], seed / 6);
        let game = play(computer, seed, Size::new(2 + shape % 5, 2 + shape / 5 % 4)?, rules)?;
        longest = longest.max(game.move_count());
        if !game.is_over() {
            faults += 1;
            println!("seed {seed} does not end: {game:?}");
        }
    }
    println!("did not end: {}; the longest had {longest} moves", share(faults, seeds.len()));
    Ok(faults)
}
