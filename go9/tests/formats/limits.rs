//! Large input is read up to the limits, and refused past them.

use go9::Game;
use go9::sgf::{ErrorKind, MAX_NODES, MAX_PROPERTIES, Reader, Tree};

use crate::replay;

#[test]
fn nothing_recurses() {
    const DEPTH: usize = 100_000;
    let walk = || {
        let text = "(;C[main]".repeat(DEPTH) + &"(;C[side]))".repeat(DEPTH);
        let tree: Tree = text.parse().unwrap();
        assert_eq!(tree.nodes().count(), 2 * DEPTH);
        assert!(tree.to_string().parse::<Tree>().unwrap() == tree.clone());
        assert_eq!(tree.game().unwrap().move_count(), 0);
    };
    std::thread::Builder::new().stack_size(256 << 10).spawn(walk).unwrap().join().unwrap();
}

#[test]
fn each_limit_can_be_reached_but_not_passed() {
    for (limit, start, part) in
        [(go9::Game::MAX_MOVES, "(;", ";B[]"), (MAX_NODES, "(", ";"), (MAX_PROPERTIES, "(;", "C[]")]
    {
        let file = |count| format!("{start}{})", part.repeat(count));
        assert!(Game::from_sgf(file(limit)).is_ok(), "{part}");
        let error = replay(Reader::new().with_salvage(true), file(limit + 1)).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::TooLarge);
        assert!(error.to_string().contains(&limit.to_string()), "{error}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn huge_input_is_refused_within_a_gibibyte() {
    for (script, cause) in [
        ("truncate -s 5G big && go9 score big", "limit of 256 MiB"),
        ("go9 score < /dev/zero", "limit of 256 MiB"),
        ("(printf '(;C['; head -c 70M /dev/zero; printf '])') | go9 score", "limit of 64 MiB"),
        ("yes '(;' | head -c 20M | go9 score", "limit of 2000000"),
        ("truncate -s 5G big && echo loadsgf big | go9 gtp", "limit of 256 MiB"),
        ("head -c 1200M /dev/zero | go9 gtp", "line too long"),
        ("go9 verify /dev/zero", "at most 16 MiB"),
    ] {
        let folder = tempfile::tempdir().unwrap();
        // Each thread reserves address space, which is what the cap counts.
        let script = format!(r#"ulimit -v 1048576; go9() {{ "$0" "$@"; }}; {script}"#);
        let mut shell = std::process::Command::new("sh");
        shell.current_dir(&folder).env("RAYON_NUM_THREADS", "2");
        let ran = crate::run(shell.args(["-c", &script, env!("CARGO_BIN_EXE_go9")]), b"").unwrap();
        let is_named = ran.errors.contains(cause) || ran.out.contains(cause);
        assert!(is_named && matches!(ran.status, Some(0 | 1)), "{script}: {ran:?}");
    }
}
