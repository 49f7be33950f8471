//! Walking and editing a tree.

use go9::sgf::{self, ErrorKind, Tree};
use go9::{Color, Size};

use crate::support::{at, points};

const FORKED: &str = "(;SZ[5]XY[kept][too];B[aa](;W[bb];B[cc])(;W[dd]C[side];AE[aa]AW[ee]))";

/// A tree's text after the properties that every written root starts with.
fn body(tree: &Tree) -> String {
    tree.to_string().replace('\n', "").replacen("FF[4]CA[UTF-8]", "", 1)
}

#[test]
fn every_node_has_its_game() {
    let tree: Tree = FORKED.parse().unwrap();
    let stones: Vec<_> = tree.nodes().map(|node| node.game().unwrap().board().occupied()).collect();
    assert_eq!(stones, ["", "A5", "A5 B4", "A5 B4 C3", "A5 D2", "D2 E1"].map(points));
    let moves_before = |number| tree.node_before_move(number).game().unwrap().move_count();
    assert_eq!([1, 2, 3, 99].map(moves_before), [0, 1, 2, 3]);
}

#[test]
fn variations_are_promoted_and_detached() {
    let mut tree: Tree = FORKED.parse().unwrap();
    assert_eq!(body(&tree), FORKED);
    let side = tree.nodes().find(|node| node.comment().is_some()).unwrap().id();
    tree.node_mut(side).unwrap().promote();
    assert_eq!(tree.game().unwrap().board().occupied(), points("D2 E1"));
    tree.node_mut(side).unwrap().detach();
    assert_eq!(body(&tree), "(;SZ[5]XY[kept][too];B[aa];W[bb];B[cc])");
    assert!(Tree::new(Size::default()).node(side).is_none());
}

#[test]
fn markup_is_written_and_read_back() {
    let mut tree: Tree = "(;SZ[5])".parse().unwrap();
    let label = ("B4".parse().unwrap(), "a:]\\".to_owned());
    tree.root_mut().set_points("TR", points("A1")).unwrap();
    tree.root_mut().set_labels([label.clone()]).unwrap();
    assert_eq!(body(&tree), r"(;SZ[5]TR[ae]LB[bb:a\:\]\\])");
    assert_eq!(tree.root().labels().unwrap(), [label]);
    tree.root_mut().remove("LB");
    tree.root_mut().set_points("TR", points("")).unwrap();
    assert_eq!(body(&tree), "(;SZ[5])");
}

#[test]
fn a_refused_edit_changes_nothing() {
    let mut tree: Tree = FORKED.parse().unwrap();
    let refusals = [
        tree.root_mut().set("c", "text"),
        tree.root_mut().set_raw("XY", ["fine", "a];B[cc"]),
        tree.root_mut().set_raw("XY", ["a\\"]),
        tree.root_mut().set_points("XY", points("A1 F6")),
        tree.root_mut().add_move(Color::Black, at("F1")).map(drop),
    ];
    let (syntax, off_board) = (ErrorKind::Syntax, ErrorKind::OffBoard);
    let kinds = refusals.map(|refusal| refusal.unwrap_err().kind());
    assert_eq!(kinds, [syntax, syntax, syntax, off_board, off_board]);
    assert_eq!(body(&tree), FORKED);
}

#[test]
fn many_edits_of_one_node_leave_the_others_alone() {
    let mut tree: Tree = FORKED.parse().unwrap();
    (0..=100).for_each(|number| tree.root_mut().set("XY", &number.to_string()).unwrap());
    assert_eq!(body(&tree), FORKED.replace("[kept][too]", "[100]"));
}

#[test]
fn the_public_types_can_cross_threads() {
    fn shareable<T: Send + Sync + Clone + std::fmt::Debug>() {}
    shareable::<(Tree, sgf::Node, sgf::Trees, sgf::Reader, sgf::Replay, sgf::Error)>();
    shareable::<(go9::draw::Picture, go9::gtp::Engine)>();
}
