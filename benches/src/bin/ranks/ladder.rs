//! The computer against itself at other strengths.

use go9::{Color, Computer, Game, Rank, Rules, Setup, Size, Strength, suggest_handicap};
use go9_benches::{Result, share};

/// A whole game between Black and White.
pub fn play(setup: Setup, strengths: [Strength; 2], seed: usize) -> Result<Game> {
    let players = strengths.map(|strength| Computer::new(strength).with_seed(seed as u64));
    let mut game = Game::new(setup)?;
    while !game.is_over() {
        game.play(players[game.to_play() as usize].choose(&game))?;
    }
    Ok(game)
}

pub fn climb(strengths: &[Strength], games: usize) -> Result<()> {
    for pair in strengths.windows(2) {
        let mut wins = 0;
        for seed in 0..games {
            let stronger = Color::ALL[seed % 2];
            let game =
                play(Setup::new(), Color::ALL.map(|c| pair[usize::from(c == stronger)]), seed)?;
            wins += usize::from(game.count().winner() == Some(stronger));
        }
        println!("{} beats {} in {}", pair[1], pair[0], share(wins, games));
    }
    Ok(())
}

pub fn handicap(weaker: Rank, stronger: Rank, games: usize) -> Result<()> {
    let (_, setup) = suggest_handicap(weaker, stronger, Size::NINE, Rules::CHINESE);
    let mut wins = 0;
    for seed in 0..games {
        let game = play(setup, [weaker.into(), stronger.into()], seed)?;
        wins += usize::from(game.count().winner() == Some(Color::Black));
    }
    let (stones, komi) = (setup.handicap(), setup.komi());
    println!(
        "with handicap {stones} and komi {komi}, {weaker} beats {stronger} in {}",
        share(wins, games)
    );
    Ok(())
}
