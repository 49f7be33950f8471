use std::fs;
use std::io::{Read, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use go9::{Color, Level, Session, Settings};
use serde_json::{Value, json};

use crate::{act, settled};

fn start(folder: &Path, args: &str) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_go9"));
    command.current_dir(folder).args(args.split_whitespace());
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

/// The exit status, standard output and standard error.
fn go9(folder: impl AsRef<Path>, args: &str, input: impl AsRef<[u8]>) -> (i32, String, String) {
    let mut child = start(folder.as_ref(), args);
    // A command that refuses its arguments reads nothing.
    let _ = child.stdin.take().unwrap().write_all(input.as_ref());
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

#[test]
fn piped_play_saves_resumes_and_is_the_librarys_game() {
    let folder = tempfile::tempdir().unwrap();
    let first = go9(
        &folder,
        "play --level easy --seed 3 --save é.json",
        "\u{feff}e5\r\n\n undo \nQUIT\nA1\n",
    );
    assert_eq!((first.0, first.2.as_str()), (0, ""));
    let second = go9(&folder, "--level hard --save é.json", "C3\nresign");
    assert!(second.2.contains("ignoring --level"), "{}", second.2);
    assert!(second.1.contains("Result: W+R, you resigned"), "{}", second.1);

    let mut expected = Session::new(Settings::from(Level::Easy).with_seed(3)).unwrap();
    act(&mut expected, "E5 undo C3 resign");
    assert_eq!(Session::load(folder.path().join("é.json")).unwrap(), expected);
}

#[test]
fn bad_lines_are_named_and_play_goes_on() {
    let long = format!("resign{}x\n", " ".repeat(5000));
    let input = [b"\x1b[2J\n\xff\nT19\nundo\n", long.as_bytes(), b"E5\n"].concat();
    let (status, out, errors) = go9(".", "--level easy", input);
    let causes =
        [r"\u{1b}[2J", "is not a point", "off the board", "no move to undo", "is not a point"];
    assert_eq!((status, errors.lines().count()), (0, causes.len()), "{errors}");
    for ((line, cause), number) in errors.lines().zip(causes).zip(1..) {
        assert!(
            line.starts_with(&format!("go9: line {number}: ")) && line.contains(cause),
            "{line}"
        );
    }
    assert!(out.contains("You: E5\nThe computer plays"), "{out}");
}

#[test]
fn bad_options_are_explained() {
    for (args, cause) in [
        ("play --size 20", "from 2 to 19"),
        ("play --komi 6.3", "-1000 to 1000"),
        ("play --handicap 10", "0 to 9"),
        ("play --handicap -1", "0 to 9"),
        ("gtp --visits 0", "use 1 to"),
        ("play --daily --level easy", "cannot be used with"),
        ("daily 2027-02-30", "YYYY-MM-DD"),
        ("play --save no/such/folder.json", "no/such/folder.json: cannot save"),
        ("verify missing.json", "missing.json"),
    ] {
        let (status, out, errors) = go9(tempfile::tempdir().unwrap(), args, "");
        assert_eq!(status, if args.ends_with(".json") { 1 } else { 2 }, "{args}");
        assert!(out.is_empty() && errors.contains(cause), "{args}: {errors}");
    }
}

#[test]
fn a_damaged_save_stops_the_game_and_stays() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.json");
    for text in ["", r#"{"format": "go9-se"#] {
        fs::write(&path, text).unwrap();
        let (status, _, errors) = go9(&folder, "play --save game.json", "E5\n");
        assert!(status == 1 && errors.contains("game.json: the save is damaged"), "{errors}");
        assert_eq!(fs::read_to_string(&path).unwrap(), text);
    }
}

#[test]
fn killing_the_process_leaves_a_whole_game() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.json");
    settled(Color::White, 0.5).save(&path).unwrap();
    let mut events = 0;
    for round in 0..40 {
        let mut child = start(folder.path(), "play --save game.json");
        // These need no thinking, so most of the time goes to saving.
        child.stdin.as_mut().unwrap().write_all("pass\nundo\n".repeat(200).as_bytes()).unwrap();
        child.stdout.as_mut().unwrap().read_exact(&mut [0; 500]).unwrap();
        std::thread::sleep(Duration::from_micros(round * 137));
        child.kill().unwrap();
        child.wait().unwrap();
        let now = Session::load(&path).unwrap().events().len();
        assert!(now > events);
        events = now;
    }
}

#[test]
fn a_closed_pipe_ends_the_game_quietly() {
    let mut child = start(Path::new("."), "--level easy");
    drop(child.stdout.take());
    let _ = child.stdin.take().unwrap().write_all(b"E5\n");
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
fn the_daily_is_shown_played_and_verified() {
    let folder = tempfile::tempdir().unwrap();
    let json = |args| go9(&folder, args, "").1.parse::<Value>().unwrap();
    assert_eq!(
        json("daily 2027-01-01 --json"),
        json!({"date": "2027-01-01", "black": "G6", "white": "E2"})
    );

    go9(&folder, "play --daily 2027-01-01 --save daily.json", "C3\nundo\nresign\n");
    let report = json("verify daily.json --json");
    assert_eq!(
        [&report["points"], &report["result"], &report["undos"]],
        [&json!(0.0), &json!("W+R"), &json!(1)]
    );

    let path = folder.path().join("daily.json");
    fs::write(&path, fs::read_to_string(&path).unwrap().replace(r#""undos": 1"#, r#""undos": 0"#))
        .unwrap();
    let (status, out, errors) = go9(&folder, "verify daily.json", "");
    assert_eq!((status, out.as_str()), (1, ""));
    assert_eq!(errors, "go9: daily.json: undos: the record has 0, but the replay gives 1\n");
}
