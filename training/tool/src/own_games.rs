//! Games that go9 plays against itself, for the positions that it really meets.

use go9::{Color, Computer, Game, Level, Move, PointSet, Rank};

use crate::dice::Dice;
use crate::{fights, starts};

/// The moves of a generated fight, or of an invasion after Play on.
const FIGHT_MOVES: usize = 14;

/// Plays one game, or one fight, and returns some of its positions.
pub fn positions(records: &[Game], other_sizes: usize, dice: &mut Dice) -> Vec<Game> {
    let players = [(); 2].map(|()| player(dice));
    let mut recorder = Recorder { players, dice, kept: Vec::new() };
    match recorder.dice.below(10) {
        // A fight gives few positions, so they are drawn the most often.
        0..5 if !records.is_empty() => {
            let (mut game, region) = fights::generated(records, recorder.dice);
            recorder.fight(&mut game, Color::ALL.map(|_| region));
        }
        5..7 if !records.is_empty() => {
            let game = starts::recorded(records, recorder.dice);
            recorder.whole_game(game);
        }
        _ => {
            let game = starts::fresh(other_sizes, recorder.dice);
            recorder.whole_game(game);
        }
    }
    recorder.kept
}

/// Mostly the network's own moves, with some people's for lopsided games.
fn player(dice: &mut Dice) -> Computer {
    let rank = dice.pick(&["25k", "15k", "5k"]).parse::<Rank>().ok().filter(|_| dice.percent(25));
    let computer = rank.map_or_else(|| Computer::new(Level::Hard), Computer::new);
    computer.with_seed(dice.below(1 << 30) as u64)
}

struct Recorder<'a> {
    players: [Computer; 2],
    dice: &'a mut Dice,
    kept: Vec<Game>,
}

impl Recorder<'_> {
    fn whole_game(&mut self, mut game: Game) {
        let (size, everywhere) = (game.size(), game.size().all());
        // Neighbouring positions teach nearly the same, the more so on a large board.
        let spacing = 1 + size.area() / 100;
        while !game.is_over() && game.move_count() < 2 * size.area() {
            if self.dice.percent(10) {
                self.even_out(&mut game);
            }
            if self.dice.below(spacing) == 0 {
                self.kept.push(game.clone());
            }
            self.play(&mut game, everywhere, true);
        }
        // Play on: one side invades what the other thinks is its own.
        if self.dice.percent(40) && game.resume() {
            let invader = self.dice.pick(&Color::ALL);
            let theirs = game.board().area(invader.opponent());
            self.fight(
                &mut game,
                Color::ALL.map(|c| if c == invader { theirs } else { everywhere }),
            );
        }
    }

    /// Each side keeps to its region. Now and then one passes, so that some attacks succeed.
    fn fight(&mut self, game: &mut Game, regions: [PointSet; 2]) {
        self.even_out(game);
        for _ in 0..FIGHT_MOVES {
            self.kept.push(game.clone());
            let region = if self.dice.percent(10) {
                PointSet::EMPTY
            } else {
                regions[game.to_play() as usize]
            };
            self.play(game, region, false);
            if game.is_over() {
                break;
            }
        }
    }

    /// Plays a move in `region`, drawn by the policy. With no move there, it passes.
    fn play(&mut self, game: &mut Game, region: PointSet, may_pass: bool) {
        let mut policy = self.players[game.to_play() as usize].policy(game);
        policy.retain(|(mv, _)| mv.point().map_or(may_pass, |point| region.contains(point)));
        if self.dice.percent(2) {
            policy.iter_mut().for_each(|(_, chance)| *chance = 1.0);
        }
        game.play(self.dice.weighted(&policy).unwrap_or(Move::Pass)).expect("the move is legal");
    }

    /// A close game says the most about the win rate, so komi often makes it one.
    fn even_out(&mut self, game: &mut Game) {
        if self.dice.percent(70) {
            let lead = Computer::new(Level::Hard).search(game).analysis().score_lead();
            let black_lead = if game.to_play() == Color::Black { lead } else { -lead };
            starts::shift_komi(game, black_lead + self.dice.half_points(3));
        }
    }
}
