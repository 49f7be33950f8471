//! The game being played, whoever the opponent is.

use super::two_players::TwoPlayers;
use crate::{Action, Color, Count, Date, Game, Move, Outcome, Point, Rank, Session, SessionError};

pub(super) enum Contest {
    Computer(Box<Session>),
    People(Box<TwoPlayers>),
}

impl From<Session> for Contest {
    fn from(session: Session) -> Self {
        Self::Computer(Box::new(session))
    }
}

impl From<Game> for Contest {
    fn from(game: Game) -> Self {
        Self::People(Box::new(TwoPlayers::new(game)))
    }
}

impl Contest {
    pub fn session(&self) -> Option<&Session> {
        if let Self::Computer(session) = self { Some(session) } else { None }
    }

    pub fn session_mut(&mut self) -> Option<&mut Session> {
        if let Self::Computer(session) = self { Some(session) } else { None }
    }

    pub fn game(&self) -> &Game {
        match self {
            Self::Computer(session) => session.game(),
            Self::People(players) => players.game(),
        }
    }

    pub fn count(&self) -> Option<&Count> {
        match self {
            Self::Computer(session) => session.count(),
            Self::People(players) => players.count(),
        }
    }

    pub fn result(&self) -> Option<Outcome> {
        match self {
            Self::Computer(session) => session.result(),
            Self::People(players) => players.result(),
        }
    }

    pub fn is_over(&self) -> bool {
        self.result().is_some()
    }

    /// The side of someone who plays the computer.
    pub fn person(&self) -> Option<Color> {
        Some(self.session()?.settings().color())
    }

    /// The computer's rank, if it plays by one.
    pub fn rank(&self) -> Option<Rank> {
        self.session()?.settings().strength().rank()
    }

    /// The date, if this is a Daily.
    pub fn date(&self) -> Option<Date> {
        self.session()?.date()
    }

    pub fn check(&self, action: Action) -> Result<(), SessionError> {
        match self {
            Self::Computer(session) => session.check(action),
            Self::People(players) => players.check(action),
        }
    }

    /// Takes `action`, and leaves any answer to the caller.
    pub fn act(&mut self, action: Action) -> Result<(), SessionError> {
        match self {
            Self::Computer(session) => session.act_unanswered(action),
            Self::People(players) => players.act(action),
        }
    }

    /// Passes. `count` is that of the game ended by passes from here, so nobody waits for it again.
    pub fn pass(&mut self, count: Count) -> Result<(), SessionError> {
        match self {
            // It has counted ahead itself.
            Self::Computer(session) => session.act_unanswered(Move::Pass.into()),
            Self::People(players) => players.pass(count),
        }
    }

    /// Whether stones can be [marked](Self::mark) now.
    pub fn is_marking(&self) -> bool {
        self.session().is_none() && self.count().is_some()
    }

    /// Lets two players count the chain at `point` as dead, or as alive again.
    pub fn mark(&mut self, point: Point) -> Result<(), &'static str> {
        match self {
            Self::Computer(_) => Err("only two players mark stones: play on to settle a doubt"),
            Self::People(players) => players.mark(point),
        }
    }

    pub fn to_sgf(&self) -> String {
        match self {
            Self::Computer(session) => session.to_sgf(),
            Self::People(players) => players.game().to_sgf(),
        }
    }
}

/// Whether a pass would be the second in a row.
pub(super) fn pass_ends(game: &Game) -> bool {
    let mut passed = game.clone();
    passed.play(Move::Pass).is_ok() && passed.is_over()
}
