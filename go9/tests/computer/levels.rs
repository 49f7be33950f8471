use go9::{Color, Computer, Game, Level, Move, Rules, Setup, Size, Strength};

use crate::{finish, reader};

#[test]
fn easy_never_opens_on_the_edge_or_fills_an_eye() {
    for seed in 0..20 {
        let checked = |game: &Game| {
            let mv = Computer::new(Level::Easy).with_seed(seed).choose(game);
            let (board, us) = (game.board(), game.to_play());
            if let Move::Play(point) = mv {
                assert!(
                    game.move_count() >= 8 || !game.size().edge().contains(point),
                    "{mv} {game:?}"
                );
                let around = go9::PointSet::from(point).adjacent() & game.size().all();
                let one_chain = around.is_subset(board.chain(around.first().unwrap()));
                assert!(!(one_chain && around.is_subset(board.stones(us))), "{mv} {game:?}");
            }
            mv
        };
        finish(&mut Game::default(), checked, checked);
    }
}

#[test]
fn more_strength_wins_more() {
    let ladder = [Computer::new(Level::Easy), Computer::new(Level::Medium), reader()];
    for pair in ladder.windows(2) {
        let wins = (0..5).filter(|&seed| {
            let mut game = Game::default();
            let [weak, strong] = [0, 1].map(|rung| pair[rung].clone().with_seed(seed));
            finish(&mut game, |game| strong.choose(game), |game| weak.choose(game));
            game.count().winner() == Some(Color::Black)
        });
        assert!(wins.count() >= 4, "{pair:?}");
    }
}

#[test]
fn plays_whole_games_on_any_board_under_any_rules() {
    let sizes = [(2, 2), (2, 7), (3, 3), (19, 2), (6, 4), (13, 13)];
    for (&rules, (columns, rows)) in
        Rules::PRESETS.iter().cycle().zip(sizes.iter().chain(&sizes[..5]))
    {
        let size = Size::new(*columns, *rows).unwrap();
        let mut game = Game::new(Setup::new().with_size(size).with_rules(rules)).unwrap();
        let black = if size.area() < 50 { reader() } else { Computer::new(Level::Medium) };
        finish(
            &mut game,
            |game| black.choose(game),
            |game| Computer::new(Level::Easy).choose(game),
        );
    }
}

#[test]
fn settings_out_of_range_are_refused() {
    let hard = Strength::from(Level::Hard);
    assert_eq!(
        hard.with_visits(0).unwrap_err().to_string(),
        "visits 0 is not allowed: use 1 to 1000000"
    );
    assert!(hard.with_mistakes(101).unwrap_err().to_string().contains("0 to 100"));
}
