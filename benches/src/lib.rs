//! What the benchmarks share.

pub mod gnugo;
pub mod gtp;
pub mod katago;
pub mod records;

use std::time::Duration;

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
