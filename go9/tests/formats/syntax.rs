//! The grammar, with what real files make of it.

use go9::sgf::{ErrorKind, Reader, Tree, WarningKind};

use crate::{guessed, plain, replay};

const GAME: &str = "(;SZ[9]KM[7];B[ee];W[cc])";

#[test]
fn well_formed_spellings_need_no_guess() {
    for file in [
        "\u{feff}(;SZ[9]KM[7];B[ee];W[cc])",
        "\r\n ( ;\tSZ [9]\rKM[7] ; ;B\n[ee];;W[cc] ; )\n\n",
        "(;SZ[9]KM[7](;B[ee](;W[cc])(;W[aa]))(;B[bb]))",
        r"(;SZ[9]KM[7]HA[0]DT[2020-01-01 12:00]MULTIGOGM[1];B[ee]C[(;W[aa\]) \\];W[cc])",
    ] {
        assert_eq!(plain(file), plain(GAME), "{file}");
    }
}

#[test]
fn a_point_with_two_stones_is_white() {
    let found = guessed("(;SZ[9]KM[7]AB[aa][bb]AW[aa])", WarningKind::Value);
    assert_eq!(found, plain("(;SZ[9]KM[7]AB[bb]AW[aa])"));
}

#[test]
fn faulty_spellings_are_mended() {
    for file in [
        "Hello (;) here is (the) game:\n(;SZ[9]KM[7];B[ee];W[cc])",
        "(;SZ[9]KM[7];B[ee];W[cc])\n--\nSent from [my] phone",
        "(;SZ[9]KM[7];B[ee];W[cc]))",
        "(;SZ[9]KM[7];B[ee];W[cc])\0\x1a",
        "(\nSZ[9]KM[7];B[ee];W[cc])",
        "(;SiZe[9]KoMi[7];Black[ee];White[cc])",
        "(;sz[9]km[7];b[ee];w[cc])",
        "(;SZ[9]KM[7]AP[one]AP[two];B[ee];W[cc])",
        "(;SZ[9],KM[7]\u{3000};B[ee];W[cc])",
        "(;SZ[9]KM[7];B[ee]();W[cc])",
        r"(;GM[1]\r\nSZ[9]\r\nKM[7]\r\n;B[ee];W[cc]\r\n)",
        "(;SZ[9]KM[7];B[ee]);W[cc])",
    ] {
        assert_eq!(guessed(file, WarningKind::Syntax), plain(GAME), "{file}");
    }
    for file in [
        "(;SZ[9]KM[7]B[ee];W[cc])",
        "(;;SZ[9]KM[7];B[ee];W[cc])",
        "(;SZ[9]KM[7];B[ee];W[cc];B[resign])",
        "(;SZ[9]KM[7];B[ee]W[cc])",
    ] {
        assert_eq!(guessed(file, WarningKind::Misplaced), plain(GAME), "{file}");
    }
}

#[test]
fn an_unescaped_bracket_stays_in_its_comment() {
    for comment in [
        "ada [3k]: hi\nbo [2d]: hello",
        "ada [3k]",
        "a smile :] and more",
        "[1]) first",
        "see [a] or [b], not both",
        "option A] is best [I think]",
        "dia 1] then B at [3] lives",
    ] {
        for rest in [";W[cc])", "N[x];W[cc])", "(;W[cc]))"] {
            let file = format!("(;SZ[9]KM[7];B[ee]C[{comment}]{rest}");
            assert_eq!(guessed(&file, WarningKind::Syntax), plain(GAME), "{file}");
            let tree: Tree = file.parse().unwrap();
            assert_eq!(tree.node_before_move(2).comment().as_deref(), Some(comment));
        }
    }
}

#[test]
fn junk_after_a_comment_never_swallows_a_move() {
    for junk in ["some words ;W[cc]", "some words W [cc]", "some words AW[cc]"] {
        let error = replay(Reader::new(), format!("(;SZ[9];B[ee]C[text] {junk})")).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::Syntax, "{junk}");
    }
}

#[test]
fn escapes_and_line_breaks_are_resolved() {
    let tree: Tree = "(;C[a\\]b\\\\c\\:\td\\\r\ne\r\nf\n\rg\rh]PB[ two\nlines ])".parse().unwrap();
    assert_eq!(tree.root().comment().unwrap(), "a]b\\c: de\nf\ng\nh");
    assert_eq!(tree.info("PB").unwrap(), "two lines");
}

#[test]
fn an_error_names_its_cause_and_place() {
    for (file, kind, message) in [
        ("", ErrorKind::NoGame, "there is no SGF game record"),
        ("<html>(not found)</html>", ErrorKind::NoGame, "there is no SGF game record"),
        (
            "(;SZ[9]\n;B[ee]\r\n;W[c",
            ErrorKind::CutOff,
            "line 3: the file ends inside the value of W",
        ),
        ("(;SZ[9]\r;B[ee];W", ErrorKind::CutOff, "line 2: the file ends inside a node"),
        ("(;SZ[9];B[ee]", ErrorKind::CutOff, "line 1: the file ends before the game does"),
        ("(;SZ[9];[ee])", ErrorKind::Syntax, "line 1: a value has no property name"),
        ("(;SZ[9];B;W[aa])", ErrorKind::Syntax, "line 1: \"B\" has no [value]"),
        ("(;GM[3]SZ[8];W[ee])", ErrorKind::OtherGame, "line 1: GM[3] is a record of another game"),
        ("(;SZ[21])", ErrorKind::Size, "line 1: SZ[21] is not a board size from 2 to 19"),
        ("(;SZ[9]AB[aa:jj])", ErrorKind::OffBoard, "line 1: AB[jj] is off the 9x9 board"),
        ("(;SZ[9];B[ee]\n;W[ej])", ErrorKind::OffBoard, "line 2, move 2: W[ej] is off the 9x9"),
        ("(;SZ[9];B[ee]\n;W[ee])", ErrorKind::Occupied, "line 2, move 2: white cannot play E5"),
        ("(;SZ[9];B[\x1b[2J])", ErrorKind::Value, "line 1, move 1: B[ [2J] is not a point"),
    ] {
        let error = replay(Reader::new(), file).unwrap_err();
        assert!(
            error.kind() == kind && error.to_string().starts_with(message),
            "{file}: {error:?}"
        );
    }
}

#[test]
fn salvage_keeps_the_moves_before_the_fault() {
    for end in ["", ";B", ";B[g", ";B[ee];W[aa])", ";B[zz])", ";B[?])", ";[aa])", "C[never closed"]
    {
        let file = format!("(;SZ[9]KM[7];B[ee];W[cc]{end}");
        assert!(replay(Reader::new(), &file).is_err(), "{file}");
        let salvaged = replay(Reader::new().with_salvage(true), &file).unwrap();
        assert_eq!(salvaged.game(), &plain(GAME), "{file}");
        assert_eq!(salvaged.warnings()[0].kind(), WarningKind::Salvaged);
    }
}

#[test]
fn a_file_cut_anywhere_is_never_taken_for_whole() {
    let file = r"(;SZ[9]PB[李];B[ee]C[a \] (b)](;W[cc];B[])(;W[gg]))".as_bytes();
    for length in 1..file.len() {
        assert_eq!(Tree::read(&file[..length]).map_err(|e| e.kind()), Err(ErrorKind::CutOff));
    }
}

#[test]
fn a_broken_game_does_not_take_its_collection_with_it() {
    for broken in ["(;SZ[9];[x](;B[aa])(;B[bb]))", "(;SZ[9];B[aa]", "(;SZ[9];B[aa](;W[bb])"] {
        let file = format!("{GAME}\n{broken}\n{GAME}\n{broken}\n{GAME}");
        let games = Reader::new().trees_in_text(&file).map(|tree| tree?.game());
        let games: Vec<_> = games.map(Result::ok).collect();
        let good = || Some(plain(GAME));
        assert_eq!(games, [good(), None, good(), None, good()], "{broken}");
    }
}
