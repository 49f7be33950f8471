//! The engine's hot paths: playouts, legal moves, the count, and a move at each level.

use std::hint::black_box;

use criterion::{Criterion, Throughput};
use go9::playout::Playouts;
use go9::{Computer, Game, Level, Setup, Simd, Size};

const MIDDLE_GAME: &str = "
    . . . . . . . . .
    . . . O X . . . .
    . . O . O X . X .
    . . . O X X . . .
    . . O X . . X . .
    . . O X . . . . .
    . O X X . O X . .
    . . O . . . . . .
    . . . . . . . . .";

const FINISHED: &str = "
    . . . X O O . . .
    . O . X X O . O .
    . . . X O O . . .
    X X . X O . . O .
    . . X X O O . . X
    . . . X O O . O .
    . X . . X O . . .
    . . X . X O . O .
    O . . . X O . . .";

/// White's corner is dead, but it takes reading to see that.
const NEEDS_READING: &str = "
    . . . . . . . . .
    . . X . . . X . .
    . . . . . . . . .
    . X X . . . X . .
    . O X X . . . . .
    . O O X . . . . .
    . . O X . . X . .
    . O O X . . . . .
    . X X X . . . . .";

fn game(diagram: &str) -> Game {
    Game::from_diagram(diagram).expect("the diagram is well formed")
}

fn playouts(criterion: &mut Criterion) {
    const PLAYOUTS: u64 = 8192;
    let mut group = criterion.benchmark_group("playouts");
    group.throughput(Throughput::Elements(PLAYOUTS)).sample_size(10);
    for side in [9, 19] {
        let size = Size::square(side).expect("the size is in range");
        let empty =
            Game::new(Setup::new().with_size(size)).expect("an empty board is a valid start");
        for simd in Simd::available() {
            let mut playouts = Playouts::on(simd, &empty);
            group.bench_function(format!("{side}x{side}/{simd}"), |b| {
                b.iter(|| playouts.run(PLAYOUTS))
            });
        }
    }
}

fn legal_moves(criterion: &mut Criterion) {
    let game = game(MIDDLE_GAME);
    criterion.bench_function("legal moves", |b| {
        b.iter(|| black_box(&game).legal_moves().map(black_box).count());
    });
}

fn count(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("count");
    group.sample_size(20);
    for (name, diagram) in
        [("finished", FINISHED), ("needs reading", NEEDS_READING), ("middle game", MIDDLE_GAME)]
    {
        let game = game(diagram);
        group.bench_function(name, |b| b.iter(|| black_box(&game).count()));
    }
}

fn moves(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("move");
    group.sample_size(10);
    let game = game(MIDDLE_GAME);
    for level in [Level::Easy, Level::Medium, Level::Hard] {
        // A new computer each time, or it would remember the whole search.
        let choose = || Computer::new(level).choose(black_box(&game));
        group.bench_function(level.to_string(), |b| b.iter(choose));
    }
}

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    for benchmark in [playouts, legal_moves, count, moves] {
        benchmark(&mut criterion);
    }
    criterion.final_summary();
}
