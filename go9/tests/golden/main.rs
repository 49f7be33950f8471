//! Pinned moves and counts. C, Python and the other platforms are held to the same file.
//!
//! After a change that alters an answer, raise `ENGINE_REVISION` and run this test with
//! `GO9_BLESS=1`, which writes the new answers.

mod pinned;

use pinned::Golden;

#[test]
fn moves_and_counts_are_as_pinned() {
    let pinned = Golden::pinned();
    let replayed = pinned.replayed();
    if std::env::var_os("GO9_BLESS").is_some() {
        assert!(pinned.revision < replayed.revision, "new answers need a higher ENGINE_REVISION");
        let text = serde_json::to_string_pretty(&replayed).unwrap();
        let path = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/golden.json");
        return std::fs::write(path, text + "\n").unwrap();
    }
    replayed.assert_same(&pinned);
}
