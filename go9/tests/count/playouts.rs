use go9::Color::{Black, White};
use go9::playout::{Playouts, Statistics};
use go9::{Game, Setup, Simd};

use crate::playout_model::play_out;
use crate::support::{diagram, empty, play};

/// Empty boards of every kind, a handicap, and a ko that White may not retake.
fn starts() -> Vec<Game> {
    let mut starts =
        Vec::from(["9", "2", "3x7", "13", "19x2", "19"].map(|s| empty(s, "new-zealand")));
    starts.push(Game::new(Setup::new().with_handicap(3)).unwrap());
    let mut ko = diagram(
        "chinese",
        Black,
        ". X O . .
         X O . O .
         . X O . .",
    );
    play(&mut ko, "C2");
    starts.push(ko);
    starts
}

#[test]
fn the_statistics_are_the_reference_bots() {
    let statistics = Playouts::new(&Game::default()).run(400_000);
    // Four standard errors.
    assert!((statistics.mean_moves() - 111.05).abs() < 0.11, "{statistics:?}");
    assert!((statistics.win_rate(Black) - 0.421).abs() < 0.0033, "{statistics:?}");
    assert_eq!(statistics.wins(Black) + statistics.wins(White), 400_000);
}

#[test]
fn each_playout_is_the_one_that_the_plain_model_plays() {
    for (seed, start) in (0..).zip(starts()) {
        let mut playouts = Playouts::new(&start).with_seed(seed);
        for number in 0..(4000 / start.size().area() as u64).min(200) {
            let one = playouts.run_range(number..number + 1);
            let winner = [Black, White].into_iter().find(|&color| one.wins(color) == 1);
            assert_eq!((one.moves(), winner), play_out(&start, seed, number), "{number} {start:?}");
        }
    }
}

#[test]
fn every_instruction_set_plays_the_same_playouts() {
    for start in starts() {
        let portable = Playouts::on(Simd::SCALAR, &start).run(700);
        for simd in Simd::available() {
            assert_eq!(Playouts::on(simd, &start).run(700), portable, "{simd} {start:?}");
        }
    }
}

#[test]
fn the_pieces_of_a_run_add_up_to_the_whole() {
    let mut playouts = Playouts::new(&Game::default());
    let pieces = [0..1, 1..1, 1..300, 300..2000].map(|numbers| playouts.run_range(numbers));
    assert_eq!(pieces.into_iter().sum::<Statistics>(), playouts.run(2000));
    assert_ne!(playouts.run(2000), playouts.with_seed(1).run(2000));
}

#[test]
fn playouts_allocate_nothing() {
    for (simd, size) in Simd::available().flat_map(|simd| [(simd, "9"), (simd, "13")]) {
        let mut playouts = Playouts::on(simd, &empty(size, "chinese"));
        let allocations = allocation_counter::measure(|| assert!(playouts.run(600).moves() > 0));
        assert_eq!(allocations.count_total, 0, "{simd} {size}");
    }
}
