//! Plays a game between two levels and counts it: `cargo run --release -p go9-example`.

use go9::draw::Picture;
use go9::{ByColor, Computer, Game, IllegalMove, Level};

fn main() -> Result<(), IllegalMove> {
    let players =
        ByColor { black: Computer::new(Level::Medium), white: Computer::new(Level::Easy) };
    let mut game = Game::default();
    while !game.is_over() {
        let color = game.to_play();
        let mv = players[color].choose(&game);
        let captured = game.play(mv)?;
        if !captured.is_empty() {
            println!("{color} plays {mv} and captures {captured}");
        }
    }
    let count = game.count();
    println!("{}", Picture::new(&game).with_count(&count).to_text());
    println!("{}, with these stones lifted: {}", count.result(), count.dead());
    Ok(())
}
