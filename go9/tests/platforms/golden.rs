//! Replays the golden games on the instruction set that `GO9_SIMD` names. A difference panics.

#[path = "../golden/pinned.rs"]
mod pinned;

use go9::{Level, Simd, Strength};
use pinned::Golden;

fn main() {
    let simd = Simd::detect();
    // WebAssembly has no environment, and is built for its vectors or not at all.
    let wanted = std::env::var("GO9_SIMD").unwrap_or("wasm".into());
    assert_eq!(simd.name(), wanted, "GO9_SIMD must name an instruction set of this machine");
    let mut pinned = Golden::pinned();
    // A whole hard search takes minutes on an emulated processor.
    if std::env::args().any(|argument| argument == "--emulated") {
        pinned.games.retain(|case| case.visits < Strength::from(Level::Hard).visits());
    }
    pinned.replayed().assert_same(&pinned);
}
