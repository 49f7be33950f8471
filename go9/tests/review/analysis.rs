//! What an analysis gives beyond the best moves.

use go9::Color::{Black, White};
use go9::{Analysis, Computer, Level, Strength};

use crate::support::at;
use crate::{FIVE_IN_ATARI, played};

fn computer(visits: u32) -> Computer {
    Computer::new(Strength::from(Level::Hard).with_visits(visits).unwrap())
}

#[test]
fn figures_can_be_had_for_either_color() {
    let analysis = computer(10).analyze(&played(White, FIVE_IN_ATARI, ""));
    let for_black = analysis.for_color(Black);
    assert_eq!((for_black.color(), for_black.to_play()), (Black, White));
    assert_eq!(for_black.score_lead(), -analysis.score_lead());
    assert_eq!(for_black.candidates()[0].win_rate(), 1.0 - analysis.candidates()[0].win_rate());
    assert_eq!(
        (analysis.for_color(White), for_black.for_color(Black)),
        (analysis, for_black.clone())
    );
    let stored: Analysis =
        serde_json::from_value(serde_json::to_value(for_black).unwrap()).unwrap();
    assert_eq!(stored.color(), Black);
}

#[test]
fn every_legal_move_has_figures_of_its_own() {
    let game = played(Black, FIVE_IN_ATARI, "");
    let (plain, every) = (computer(10).analyze(&game), computer(10).analyze_every_move(&game));
    assert_eq!(every.candidates().len(), game.legal_moves().count());
    assert_eq!(
        (every.score_lead(), &every.candidates()[0]),
        (plain.score_lead(), &plain.candidates()[0])
    );
    let [capture, corner] = ["G5", "A9"].map(|mv| every.candidate(at(mv)).unwrap());
    assert!(corner.visits() == 0 && corner.lcb().is_none() && capture.lcb().is_some());
    assert!(corner.score_lead() < capture.score_lead() - 3.0, "{corner:?} {capture:?}");
}
