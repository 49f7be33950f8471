//! A review's key move as a position to try again.

use go9::{Computer, Game, Level, Move, Review, Strength};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::Reply;
use crate::diagram::play_out;

/// As many as the review gives to the positions around its key moves.
const VISITS: u32 = 140;
/// The review calls a move good if it loses less.
const GOOD_LOSS: f64 = 2.0;
/// A beginner can follow no more of the better line.
const MOVES_SHOWN: usize = 5;

/// What is needed to judge another try. The page hands it back unread.
#[derive(Serialize, Deserialize)]
pub struct Problem {
    game: Game,
    best: Move,
    played: Move,
    loss: f64,
}

pub fn lesson(review: &Review, number: usize) -> Option<Value> {
    let (game, played) = (review.game_before(number)?, review.moves().get(number - 1)?);
    let line = &played.line()[..played.line().len().min(MOVES_SHOWN)];
    Some(json!({
        "number": number,
        "legal": game.legal_points(),
        "answer": play_out(game.clone(), line),
        "problem": Problem { game, best: played.best(), played: played.mv(), loss: played.loss() },
    }))
}

impl Problem {
    /// How `mv` compares with the best move and the game's, and the answer that it would get.
    pub fn judge(&self, mv: Move) -> Reply {
        let computer = Computer::new(Strength::from(Level::Hard).with_visits(VISITS)?);
        let mover = self.game.to_play();
        let lead_and_answer = |mv| {
            let mut game = self.game.clone();
            game.play(mv).map(|_| match game.is_over() {
                true => (game.estimate().lead(mover).to_f64(), None),
                false => {
                    let analysis = computer.analyze(&game).for_color(mover);
                    (analysis.score_lead(), analysis.candidates().first().map(|best| best.mv()))
                }
            })
        };
        let (lead, answer) = lead_and_answer(mv)?;
        let (verdict, loss) = if mv == self.best {
            ("best", 0.0)
        } else if mv == self.played {
            ("same", self.loss)
        } else {
            match (lead_and_answer(self.best)?.0 - lead).max(0.0) {
                loss if loss < GOOD_LOSS.min(self.loss / 2.0) => ("good", loss),
                loss if loss < self.loss - GOOD_LOSS => ("better", loss),
                loss => ("no-better", loss),
            }
        };
        let line: Vec<_> = [mv].into_iter().chain(answer).collect();
        Ok(
            json!({ "verdict": verdict, "loss": loss, "frames": play_out(self.game.clone(), &line) }),
        )
    }
}
