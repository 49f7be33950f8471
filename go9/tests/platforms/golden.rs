//! Replays the golden games on the instruction set that `GO9_SIMD` names. A difference panics.

#[path = "../golden/pinned.rs"]
mod pinned;

use go9::Simd;
use pinned::Golden;

fn main() {
    let simd = Simd::detect();
    // WebAssembly has no environment, and is built for its vectors or not at all.
    let built_for = if cfg!(target_feature = "relaxed-simd") { "wasm-relaxed" } else { "wasm" };
    let wanted = std::env::var("GO9_SIMD").unwrap_or(built_for.into());
    assert_eq!(simd.name(), wanted, "GO9_SIMD must name an instruction set of this machine");
    let mut pinned = Golden::pinned();
    if std::env::args().any(|argument| argument == "--emulated") {
        pinned.games.retain(pinned::Case::is_quick);
    }
    pinned.replayed().assert_same(&pinned);
}
