//! Written games load in other programs, with the same stones.

use std::fs;
use std::process::Command;

use go9::sgf::Tree;
use go9::{Color, Game, Move, PointSet, Rules, Setup, Size};
use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;
use serde_json::json;
use tempfile::TempDir;

use crate::run;
use crate::support::{play, points, skip};

const NAME: &str = "李 [3k] \\";

/// Finished games with handicaps, captures and Play on, saved as `0.sgf`, `1.sgf` and so on.
fn written_games() -> (TempDir, Vec<(Game, Tree)>) {
    let (folder, mut random) = (tempfile::tempdir().unwrap(), Pcg32::new(9, 9));
    let starts = [(9, 0), (9, 3), (5, 0), (7, 1), (13, 2), (19, 9)];
    let games = starts.into_iter().zip(Rules::PRESETS).zip(0..).map(|((start, rules), number)| {
        let size = Size::square(start.0).unwrap();
        let setup = Setup::new().with_size(size).with_handicap(start.1);
        let mut game = Game::new(setup.with_rules(*rules)).unwrap();
        for _ in 0..2 {
            game.resume();
            for _ in 0..size.area() / 2 {
                let legal = game.legal_points();
                let point = legal.iter().nth(random.next_u32() as usize % legal.len()).unwrap();
                game.play(Move::Play(point)).unwrap();
            }
            play(&mut game, "pass pass");
        }
        let mut tree: Tree = game.to_sgf().parse().unwrap();
        tree.root_mut().set("PB", NAME).unwrap();
        fs::write(folder.path().join(format!("{number}.sgf")), tree.to_string()).unwrap();
        (game, tree)
    });
    let games = games.collect();
    (folder, games)
}

#[test]
fn gnu_go_loads_them() {
    let (folder, games) = written_games();
    let ask = |number| format!("loadsgf {number}.sgf\nlist_stones b\nlist_stones w\nget_komi\n");
    let script: String = (0..games.len()).map(ask).collect();
    let gnugo = |program| {
        let mut command = Command::new(program);
        command.current_dir(&folder).args(["--mode", "gtp", "--allow-suicide"]);
        run(&mut command, script.as_bytes()).ok()
    };
    let Some(ran) = ["gnugo", "/usr/games/gnugo"].into_iter().find_map(gnugo) else {
        return skip("gnugo");
    };
    let replies: Vec<_> =
        ran.out.split("\n\n").filter_map(|reply| reply.strip_prefix('=')).collect();
    assert_eq!((replies.len(), ran.errors.as_str()), (4 * games.len(), ""), "{ran:?}");
    for ((game, _), replies) in games.iter().zip(replies.chunks(4)) {
        let stones = Color::ALL.map(|color| game.board().stones(color));
        assert_eq!([points(replies[1]), points(replies[2])], stones);
        assert_eq!(replies[3].trim().parse(), Ok(game.komi().to_f64()));
    }
}

#[test]
fn sgfmill_loads_them() {
    let (folder, games) = written_games();
    let python = std::env::var_os("GO9_TEST_PYTHON").unwrap_or_else(|| "python3".into());
    let mut command = Command::new(python);
    command.current_dir(&folder).arg("-").args((0..games.len()).map(|n| format!("{n}.sgf")));
    let ran = run(&mut command, include_bytes!("sgfmill_view.py")).ok();
    let Some(ran) = ran.filter(|ran| !ran.errors.contains("No module named 'sgfmill'")) else {
        return skip("a Python with sgfmill (set GO9_TEST_PYTHON)");
    };
    assert_eq!(ran.rows().len(), games.len(), "{ran:?}");
    for ((game, tree), row) in games.iter().zip(ran.rows()) {
        let found: [PointSet; 4] = serde_json::from_value(row["points"].clone()).unwrap();
        let [black, white] = Color::ALL.map(|color| game.board().stones(color));
        let [for_black, for_white] = ["TB", "TW"].map(|name| tree.end().points(name).unwrap());
        assert_eq!(found, [black, white, for_black, for_white]);
        assert_eq!(row["root"], json!([NAME, game.komi(), tree.info("RE").unwrap()]));
    }
}
