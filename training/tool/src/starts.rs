//! Where a game begins, and under which rules and komi.

use go9::{Game, Komi, Rules, Setup, Size};

use crate::dice::Dice;

/// Columns and rows. Large boards cost the most to label, so they are the rarest.
const OTHER_SIZES: &[(usize, usize)] =
    &[(5, 5), (6, 6), (7, 7), (7, 7), (9, 7), (11, 11), (13, 9), (13, 13), (13, 13), (19, 19)];

/// A recorded game, stopped at any of its moves. One on 19x19 is a twentieth as likely as one on 9x9.
pub fn recorded(records: &[Game], dice: &mut Dice) -> Game {
    let mut game = loop {
        let game = &records[dice.below(records.len())];
        if dice.below(game.size().area().pow(2)) < 81 * 81 {
            break game.clone();
        }
    };
    let taken_back = dice.below(game.steps().len() + 1);
    for _ in 0..taken_back {
        game.undo();
    }
    game.set_rules(rules(dice));
    game
}

/// An empty or handicap board, which is 9x9 but for `other_sizes` in a hundred.
pub fn fresh(other_sizes: usize, dice: &mut Dice) -> Game {
    let (columns, rows) = if dice.percent(other_sizes) { dice.pick(OTHER_SIZES) } else { (9, 9) };
    let size = Size::new(columns, rows).unwrap_or_default();
    let handicap = if dice.percent(10) { 2 + dice.below(4) } else { 0 };
    let setup = Setup::new().with_size(size).with_rules(rules(dice));
    Game::new(setup.with_handicap(handicap.min(size.max_fixed_handicap()))).unwrap_or_default()
}

fn rules(dice: &mut Dice) -> Rules {
    if dice.percent(55) { Rules::CHINESE } else { dice.pick(Rules::PRESETS) }
}

/// Gives White `points` more komi.
pub fn shift_komi(game: &mut Game, points: f64) {
    if let Ok(komi) = Komi::new(game.komi().to_f64() + (2.0 * points).round() / 2.0) {
        game.set_komi(komi);
    }
}
