use go9::Color::{Black, White};
use go9::{Cancel, Cancelled, Computer, Game, Komi, Level, Strength};

use crate::reader;
use crate::support::{at, diagram, points};

const FIVE_IN_ATARI: &str = "
    . . . . . . . . .
    . . . . . . . . .
    . . X X X X X . .
    . X O O O O O X .
    . . X X X X . X .
    . O O O O O O O .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .";

#[test]
fn ownership_is_for_black_whoever_moves() {
    let halves = ". X . X . X .\n X X X X X X X\n O O O O O O O\n . O . O . O .";
    for to_play in [Black, White] {
        let analysis = reader().analyze(&diagram("chinese", to_play, halves));
        let [top, bottom] = ["C4", "C1"].map(|point| analysis.ownership(point.parse().unwrap()));
        assert!(top > 0.5 && bottom < -0.5, "{top} {bottom}");
    }
}

#[test]
fn finds_the_capture_and_what_it_wins() {
    let game = diagram("chinese", Black, FIVE_IN_ATARI);
    let analysis = reader().analyze(&game);
    let best = &analysis.candidates()[0];
    assert_eq!((analysis.visits(), best.mv(), best.line()[0]), (24, at("G5"), at("G5")));
    assert!(analysis.ownership("E6".parse().unwrap()) > 0.7);
    assert_eq!(analysis.ownership("T19".parse().unwrap()), 0.0);
    for candidate in analysis.candidates() {
        let mut game = game.clone();
        assert!(candidate.line().iter().all(|&mv| game.play(mv).is_ok()), "{candidate:?}");
    }
}

#[test]
fn figures_are_for_the_side_to_move_and_follow_komi() {
    for (komi, favorite) in [(-30.0, Black), (40.0, White), (1000.0, White)] {
        for to_play in [Black, White] {
            let setup = go9::Setup::new().with_komi(Komi::new(komi).unwrap()).with_to_play(to_play);
            let analysis = reader().analyze(&Game::new(setup).unwrap());
            let sign = if to_play == favorite { 1.0 } else { -1.0 };
            assert!(sign * (analysis.win_rate() - 0.5) > 0.4, "{komi} {analysis:?}");
            assert!(sign * analysis.score_lead() > komi.abs() / 2.0, "{komi} {analysis:?}");
        }
    }
}

#[test]
fn a_restricted_search_keeps_to_its_points() {
    let mut search = reader().search(&Game::default());
    search.restrict(points("A1 B1"), false);
    search.run(8);
    assert!(points("A1 B1").contains(search.choose().point().unwrap()));
    search.restrict(points("J9"), false);
    assert_eq!(search.choose(), at("pass"));
}

#[test]
fn another_thread_stops_an_endless_search() {
    let endless = Strength::from(Level::Hard).with_visits(Strength::MAX_VISITS).unwrap();
    let cancel = Cancel::new();
    std::thread::scope(|scope| {
        let search = scope.spawn(|| Computer::new(endless).try_choose(&Game::default(), &cancel));
        std::thread::sleep(std::time::Duration::from_millis(30));
        cancel.cancel();
        assert_eq!(search.join().unwrap(), Err(Cancelled));
    });
}
