//! What the benchmarks share.

pub mod gnugo;
pub mod gtp;
pub mod katago;
pub mod records;

use std::time::Duration;

use go9::{Point, PointSet, Size};

/// Any error, on its way to the terminal.
pub type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

/// Runs `work`, and tells how much CPU time this thread spent on it.
pub fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let started = cpu_time::ThreadTime::now();
    let output = work();
    (output, started.elapsed())
}

/// `part` of `whole`, as in `3 of 200 (1.5%)`.
pub fn share(part: usize, whole: usize) -> String {
    format!("{part} of {whole} ({:.1}%)", 100.0 * part as f64 / whole.max(1) as f64)
}

/// The points beside `points` on a board of this `size`, diagonals included.
pub fn around(points: PointSet, size: Size) -> PointSet {
    let touch =
        |a: Point, b: Point| a.column().abs_diff(b.column()).max(a.row().abs_diff(b.row())) == 1;
    (size.all() - points).iter().filter(|&a| points.iter().any(|b| touch(a, b))).collect()
}
