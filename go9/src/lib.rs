//! The Go engine to embed: the rules, an automatic count and a computer opponent.

#[macro_use]
mod text;

mod ai;
mod board;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
mod count;
pub mod draw;
mod game;
#[cfg(feature = "gtp")]
pub mod gtp;
mod network;
pub mod playout;
mod rules;
mod session;
#[cfg(feature = "sgf")]
pub mod sgf;
mod simd;

pub use ai::{
    Analysis, Cancel, Cancelled, Candidate, Computer, ENGINE_REVISION, Level, Search, Strength,
    StrengthError,
};
pub use board::{
    Board, BoardError, ByColor, Color, Move, Point, PointSet, Points, Size, SizeError,
};
pub use count::{Count, Estimate, MarkError, Status, Tally};
pub use game::{Ending, Game, IllegalMove, Position, Setup, SetupError, Step};
#[cfg(feature = "training")]
#[doc(hidden)]
pub use network::training;
pub use rules::{Compensation, Ko, Komi, KomiError, Outcome, Rules, Score, Scoring};
#[cfg(feature = "save")]
pub use session::SaveError;
pub use session::{
    Action, Answer, Daily, Date, DateError, Event, Session, SessionError, Settings, Thinking,
    VerifyError,
};
pub use simd::Simd;
pub use text::ParseError;
