//! The contents of `golden.json`, and how to work them out again.

use go9::playout::Playouts;
use go9::{
    Color, Computer, ENGINE_REVISION, Game, Komi, Level, Move, Outcome, Rules, Setup, Size,
    Strength,
};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub struct Golden {
    pub revision: u32,
    /// The visits and the mistakes of each level.
    levels: Vec<(Level, u32, u32)>,
    games: Vec<Pinned>,
}

/// After the `given` moves, the computer plays `answers` for both sides; then comes the count.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Pinned {
    size: Size,
    rules: Rules,
    komi: Komi,
    handicap: usize,
    level: Level,
    /// In place of the level's own. A whole hard search takes minutes on an emulated processor.
    visits: u32,
    seed: u64,
    given: String,
    most_answers: usize,
    answers: String,
    result: Outcome,
    dead: String,
    seki: String,
    unsettled: String,
    /// The moves and Black's wins in 100 playouts after the `given` moves.
    playouts: [u64; 2],
}

impl Golden {
    pub fn pinned() -> Self {
        serde_json::from_str(include_str!("../data/golden.json")).unwrap()
    }

    pub fn replayed(&self) -> Self {
        let dial =
            |level| (level, Strength::from(level).visits(), Strength::from(level).mistakes());
        let levels = self.levels.iter().map(|&(level, ..)| dial(level)).collect();
        Self { revision: ENGINE_REVISION, levels, games: self.games.iter().map(replayed).collect() }
    }

    pub fn assert_same(&self, pinned: &Self) {
        assert_eq!((self.revision, &self.levels), (pinned.revision, &pinned.levels));
        for (game, pinned) in self.games.iter().zip(&pinned.games) {
            assert_eq!(game, pinned);
        }
    }
}

fn replayed(pinned: &Pinned) -> Pinned {
    let setup = Setup::new().with_size(pinned.size).with_rules(pinned.rules);
    let mut game = Game::new(setup.with_komi(pinned.komi).with_handicap(pinned.handicap)).unwrap();
    for mv in pinned.given.split_whitespace() {
        game.play(mv.parse().unwrap()).unwrap();
    }
    let playouts = Playouts::new(&game).with_seed(pinned.seed).run(100);
    let strength = Strength::from(pinned.level).with_visits(pinned.visits).unwrap();
    let computer = Computer::new(strength).with_seed(pinned.seed);
    let mut answers: Vec<Move> = Vec::new();
    while !game.is_over() && answers.len() < pinned.most_answers {
        answers.push(computer.choose(&game));
        game.play(*answers.last().unwrap()).unwrap();
    }
    let count = game.count();
    Pinned {
        answers: answers.iter().map(Move::to_string).collect::<Vec<_>>().join(" "),
        result: count.result(),
        dead: count.dead().to_string(),
        seki: count.seki().to_string(),
        unsettled: count.unsettled().to_string(),
        playouts: [playouts.moves(), playouts.wins(Color::Black)],
        ..pinned.clone()
    }
}
