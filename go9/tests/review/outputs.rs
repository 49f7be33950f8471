//! A review as text, JSON, records and pictures.

use go9::Color::{Black, White};
use go9::sgf::{Reader, Tree};
use go9::{Game, Review};

use crate::support::at;
use crate::{MISSED_CAPTURE, review};

#[test]
fn the_text_gives_the_verdict_and_its_reason() {
    let text = MISSED_CAPTURE.to_string();
    assert!(text.contains("It misses the capture of the 5 stones at E6. Better: G5"), "{text}");
}

#[test]
fn json_reads_back() {
    assert_eq!(
        serde_json::from_str::<Review>(&MISSED_CAPTURE.to_json()).unwrap().moves(),
        MISSED_CAPTURE.moves()
    );
}

#[test]
fn the_record_has_the_game_the_marks_and_the_better_line() {
    let tree = Reader::new().with_strict(true).tree(MISSED_CAPTURE.to_sgf().as_bytes()).unwrap();
    assert_eq!(&tree.game().unwrap(), MISSED_CAPTURE.game());
    let [miss, better] = tree.root().children().collect::<Vec<_>>()[..] else { panic!("{tree}") };
    assert!(
        miss.get("BM").is_some()
            && miss.get("HO").is_some()
            && miss.points("MA").unwrap().len() == 5
    );
    let win_rate: f64 = miss.get("SBKV").unwrap().value().raw().parse().unwrap();
    assert!((win_rate - 100.0 * MISSED_CAPTURE.moves()[0].win_rate()).abs() < 0.01);
    assert_eq!(better.mv(), Ok(Some((Black, at("G5")))));
    assert!(Reader::new().with_strict(true).replay(better.main_line().last().unwrap()).is_ok());
}

#[test]
fn notes_join_a_records_own_and_skip_its_handicap_moves() {
    let mut tree: Tree =
        "(;SZ[7]HA[2]KM[0]EV[Club];B[cc];B[ee];W[aa]C[hm\\]](;B[ce])(;B[ec]))".parse().unwrap();
    let (before, review) = (tree.clone(), review(&tree.game().unwrap()));
    assert!(!MISSED_CAPTURE.annotate(&mut tree) && tree == before);
    assert!(review.annotate(&mut tree));
    let comment = tree.main_line().nth(3).unwrap().comment().unwrap();
    assert!(comment.starts_with("hm]\n\nWhite A7"), "{comment}");
    assert_eq!((tree.game(), tree.info("EV")), (before.game(), before.info("EV")));
    assert!(tree.to_string().contains(";B[ec]"));
}

#[test]
fn a_puzzle_has_its_position_and_its_answer() {
    let puzzle: Tree = MISSED_CAPTURE.puzzles_to_sgf().parse().unwrap();
    assert_eq!(puzzle.root().game().ok(), MISSED_CAPTURE.game_before(1));
    let tries: Vec<_> =
        puzzle.root().children().map(|node| node.mv().unwrap().unwrap().1).collect();
    assert_eq!(tries, [at("G5"), at("B8")]);
    assert_eq!(review(&Game::default()).puzzles_to_sgf(), "");
}

#[test]
fn the_page_stands_alone_and_names_stay_text() {
    let name = "<script>\"x\"]\\\u{1b}[2J";
    let review = MISSED_CAPTURE.clone().with_player(White, name);
    let page = review.to_html();
    assert!(page.starts_with("<!DOCTYPE html>") && page.contains(&review.to_html_fragment()));
    assert_eq!(page.matches("<svg").count(), 3);
    assert!(["<script", "src=", "href=", "url(", "\"x\""].iter().all(|bad| !page.contains(bad)));
    assert!(review.to_svg().contains("&lt;script&gt;") && !review.to_string().contains('\u{1b}'));
    assert_eq!(
        review.to_sgf().parse::<Tree>().unwrap().info("PW").as_deref(),
        review.player(White)
    );
}

#[test]
fn a_game_without_moves_has_a_review() {
    let review = review(&Game::default());
    assert_eq!((review.summary(Black).rank(), review.summary(Black).mean_loss()), (None, 0.0));
    assert!(!review.to_html().contains("NaN"));
}
