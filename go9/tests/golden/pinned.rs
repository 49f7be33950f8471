//! The contents of `golden.json`, and how to work them out again.

use go9::playout::Playouts;
use go9::{
    Color, Computer, ENGINE_REVISION, Game, Komi, Level, Move, Network, Outcome, Rules, Setup,
    Size, Strength,
};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub struct Golden {
    pub revision: u32,
    /// The checksum of the embedded network.
    network: u32,
    /// The visits and the mistakes of each level.
    levels: Vec<(Level, u32, u32)>,
    pub games: Vec<Case>,
}

/// After the `given` moves, the computer plays for both sides; then comes the count.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Case {
    size: Size,
    rules: Rules,
    komi: Komi,
    handicap: usize,
    /// A level or a rank.
    level: Strength,
    /// In place of the level's own.
    visits: u32,
    seed: u64,
    given: String,
    most_answers: usize,
    /// Missing from a case that has just been added.
    #[serde(flatten)]
    pub pinned: Option<Pinned>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pinned {
    answers: String,
    result: Outcome,
    dead: String,
    seki: String,
    unsettled: String,
    /// The moves and Black's wins in 100 playouts after the `given` moves.
    playouts: [u64; 2],
}

impl Case {
    /// A whole hard search, or a game's ending, takes minutes on an emulated processor.
    #[allow(dead_code, reason = "only the program for other platforms asks")]
    pub fn is_quick(&self) -> bool {
        let is_short = self.most_answers <= 30
            || self.pinned.as_ref().is_some_and(|pinned| !pinned.answers.contains(' '));
        is_short && self.visits < Strength::from(Level::Hard).visits()
    }
}

impl Golden {
    pub fn pinned() -> Self {
        serde_json::from_str(include_str!("../data/golden.json")).unwrap()
    }

    pub fn replayed(&self) -> Self {
        let dial =
            |level| (level, Strength::from(level).visits(), Strength::from(level).mistakes());
        let levels = self.levels.iter().map(|&(level, ..)| dial(level)).collect();
        Self {
            revision: ENGINE_REVISION,
            network: Network::embedded().checksum(),
            levels,
            games: self.games.iter().map(replayed).collect(),
        }
    }

    pub fn assert_same(&self, pinned: &Self) {
        assert_eq!((self.revision, self.network), (pinned.revision, pinned.network));
        assert_eq!(self.levels, pinned.levels);
        for (game, pinned) in self.games.iter().zip(&pinned.games) {
            assert_eq!(game, pinned);
        }
    }
}

fn replayed(case: &Case) -> Case {
    let setup = Setup::new().with_size(case.size).with_rules(case.rules);
    let mut game = Game::new(setup.with_komi(case.komi).with_handicap(case.handicap)).unwrap();
    for mv in case.given.split_whitespace() {
        game.play(mv.parse().unwrap()).unwrap();
    }
    let playouts = Playouts::new(&game).with_seed(case.seed).run(100);
    let strength = case.level.with_visits(case.visits).unwrap();
    let computer = Computer::new(strength).with_seed(case.seed);
    let mut answers: Vec<Move> = Vec::new();
    while !game.is_over() && answers.len() < case.most_answers {
        answers.push(computer.choose(&game));
        game.play(*answers.last().unwrap()).unwrap();
    }
    let count = game.count();
    let pinned = Pinned {
        answers: answers.iter().map(Move::to_string).collect::<Vec<_>>().join(" "),
        result: count.result(),
        dead: count.dead().to_string(),
        seki: count.seki().to_string(),
        unsettled: count.unsettled().to_string(),
        playouts: [playouts.moves(), playouts.wins(Color::Black)],
    };
    Case { pinned: Some(pinned), ..case.clone() }
}
