//! Any bytes open as a session or are refused, and a session that opens can be used and saved.
#![cfg_attr(fuzzing, no_main)]

use go9::draw::Picture;
use go9::{Action, Game, Session};

go9_fuzz::target!(check);

fn check(input: &[u8]) {
    let mut session = match Session::from_json(input) {
        Ok(session) => session,
        Err(error) => return assert!(!error.to_string().contains(char::is_control), "{error:?}"),
    };
    assert_eq!(Session::from_json(session.to_json()).expect("go9 reads its own"), session);
    let exported = Game::from_sgf(session.to_sgf()).expect("go9 reads its own");
    assert_eq!(exported.board(), session.game().board());
    if let Some(count) = session.count() {
        Picture::new(session.game()).with_count(count).to_text();
    }
    // These two never make the computer think.
    for action in [Action::PlayOn, Action::Undo] {
        assert_eq!(session.check(action), session.act_unanswered(action));
    }
}
