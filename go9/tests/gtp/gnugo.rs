//! Legality and captures agree with GNU Go at every point, over random games.

use std::collections::HashSet;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

use go9::{Color, Game, IllegalMove, Move, Point, PointSet};
use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

use crate::support::{self, points};

struct GnuGo {
    process: Child,
    replies: BufReader<ChildStdout>,
}

impl GnuGo {
    fn start(options: &str) -> Option<Self> {
        let spawn = |program| {
            let mut command = Command::new(program);
            command.args(["--mode", "gtp"]).args(options.split(' '));
            command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().ok()
        };
        let mut process = ["gnugo", "/usr/games/gnugo"].into_iter().find_map(spawn)?;
        Some(Self { replies: BufReader::new(process.stdout.take()?), process })
    }

    /// Sends the commands together, since each round trip waits for the scheduler.
    fn ask<const N: usize>(&mut self, commands: [String; N]) -> [String; N] {
        let script = commands.join("\n") + "\n";
        self.process.stdin.as_mut().unwrap().write_all(script.as_bytes()).unwrap();
        commands.map(|command| {
            let lines = (&mut self.replies).lines().map(Result::unwrap);
            let reply = lines.take_while(|line| !line.is_empty()).collect::<Vec<_>>().join(" ");
            reply.strip_prefix('=').unwrap_or_else(|| panic!("{command}: {reply}")).into()
        })
    }
}

impl Drop for GnuGo {
    fn drop(&mut self) {
        // This closes its input, which ends it.
        self.process.wait().unwrap();
    }
}

/// Those of `points` that are suicide and bring back an earlier board. The rules forbid them under
/// superko, but GNU Go 3.8 does not test a suicide for it.
fn repeating_suicides(game: &Game, points: PointSet) -> PointSet {
    let repeats = |&point: &Point| {
        let mut after = game.clone();
        after.force(game.to_play(), point.into()).unwrap();
        let mut earlier = (0..).map_while(|steps| game.board_at(steps));
        after.board().get(point).is_none() && earlier.any(|board| board == after.board())
    };
    points.iter().filter(repeats).collect()
}

/// Plays random stones, eyes included, and returns the rules that forbade something on the way.
fn compare_game(gnugo: &mut GnuGo, mut game: Game, random: &mut Pcg32) -> HashSet<IllegalMove> {
    let size = game.size();
    gnugo.ask([format!("boardsize {}", size.columns()), "clear_board".into()]);
    let mut reasons = HashSet::new();
    // GNU Go remembers 500 moves.
    while game.move_count() < (10 * size.area()).min(450) && !game.is_over() {
        let color = game.to_play();
        let [legal, black, white] = gnugo
            .ask([format!("all_legal {color}"), "list_stones b".into(), "list_stones w".into()])
            .map(|list| points(&list));
        assert_eq!([black, white], Color::ALL.map(|c| game.board().stones(c)), "{game:?}");
        let legal = legal - repeating_suicides(&game, legal - game.legal_points());
        assert_eq!(game.legal_points(), legal, "{game:?}");
        let checked = size.points().filter(|&point| {
            game.check(point.into()).map_err(|reason| reasons.insert(reason)).is_ok()
        });
        assert_eq!(checked.collect::<PointSet>(), legal, "{game:?}");

        let choice = random.next_u32() as usize % legal.len().max(1);
        let mv = legal.iter().nth(choice).map_or(Move::Pass, Move::Play);
        game.play(mv).unwrap();
        gnugo.ask([format!("play {color} {mv}")]);
    }
    reasons
}

#[test]
fn legality_agrees_with_gnu_go() {
    let mut random = Pcg32::new(9, 9);
    for (rules, options) in [
        ("chinese", "--positional-superko --forbid-suicide"),
        ("aga", "--situational-superko --forbid-suicide"),
        ("japanese", "--simple-ko --forbid-suicide"),
        ("tromp-taylor", "--positional-superko --allow-suicide"),
        ("new-zealand", "--situational-superko --allow-suicide"),
    ] {
        let Some(mut gnugo) = GnuGo::start(options) else { return support::skip("gnugo") };
        let mut reasons = HashSet::new();
        for (size, games) in [("2", 10), ("3", 20), ("4", 8), ("5", 4), ("9", 3), ("19", 1)] {
            for _ in 0..games {
                reasons.extend(compare_game(&mut gnugo, support::empty(size, rules), &mut random));
            }
        }
        assert!(reasons.contains(&IllegalMove::Ko) && reasons.contains(&IllegalMove::Suicide));
        assert_eq!(reasons.contains(&IllegalMove::Superko), rules != "japanese", "{rules}");
    }
}
