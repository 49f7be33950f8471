//! The computer's turn as a value, which can be worked out on another thread.

use super::counting::CountCache;
use super::{Counted, Counting, Event, Session, SessionError};
use crate::board::Move;
use crate::count::Count;
use crate::game::Game;
use crate::player::{Cancel, Cancelled, Computer};

/// The work that a [`Session`] needs for the computer's answer. It borrows nothing, so the session
/// can be drawn, saved or undone meanwhile.
///
/// ```
/// use go9::{Cancel, Level, Session};
///
/// let mut session = Session::new(Level::Easy)?;
/// session.act_unanswered("E5".parse()?)?; // The stone can be shown now.
/// if let Some(thinking) = session.thinking() {
///     let cancel = Cancel::new(); // A clone of it can stop the thread.
///     let thread = std::thread::spawn(move || thinking.try_answer(&cancel));
///     session.accept(thread.join().unwrap()?)?;
/// }
/// assert_eq!(session.game().move_count(), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Thinking {
    computer: Computer,
    game: Game,
}

/// The computer's move, for [`Session::accept`]. It carries the count if the move ends the game,
/// or if the person's next move can.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    to: Thinking,
    mv: Move,
    count: Option<Count>,
    counts_ahead: CountCache,
}

impl Thinking {
    /// Works out the answer.
    pub fn answer(self) -> Answer {
        self.try_answer(&Cancel::new()).expect("nobody else has the flag")
    }

    /// Works out the answer, unless `cancel` stops it first.
    ///
    /// # Errors
    /// It was stopped. The answer is then still due.
    pub fn try_answer(self, cancel: &Cancel) -> Result<Answer, Cancelled> {
        self.work(cancel, true)
    }

    fn work(mut self, cancel: &Cancel, counts_ahead: bool) -> Result<Answer, Cancelled> {
        let mv = self.computer.try_choose(&self.game, cancel)?;
        let (mut count, mut ahead) = (None, CountCache::default());
        if self.game.play(mv).is_ok() {
            count = self.game.is_over().then(|| self.game.count());
            if counts_ahead && let Some(counting) = Counting::of(&self.game, &ahead) {
                ahead = counting.finish().0;
            }
            self.game.undo();
        }
        Ok(Answer { to: self, mv, count, counts_ahead: ahead })
    }
}

impl Answer {
    /// The move.
    pub const fn mv(&self) -> Move {
        self.mv
    }
}

impl Session {
    /// The work for the computer's answer, if one is due.
    pub fn thinking(&self) -> Option<Thinking> {
        let thinking = || Thinking { computer: self.computer.clone(), game: self.game().clone() };
        self.is_answer_due().then(thinking)
    }

    /// Plays the computer's answer and returns its move.
    ///
    /// # Errors
    /// The answer is to another position, as after an undo.
    pub fn accept(&mut self, answer: Answer) -> Result<Move, SessionError> {
        if (&answer.to.computer, &answer.to.game) != (&self.computer, self.game()) {
            return Err(SessionError::StaleAnswer);
        }
        self.enter_now(Event::Computer(answer.mv))?;
        self.count = answer.count;
        self.accept_count(Counted(answer.counts_ahead));
        Ok(answer.mv)
    }

    /// Lets the computer move on this thread, if its answer is due, and returns the move.
    pub fn answer(&mut self) -> Option<Move> {
        self.accept(self.thinking()?.answer()).ok()
    }

    /// The same for a caller that waits for the person's actions too, so nothing is counted ahead.
    pub(super) fn answer_in_place(&mut self, cancel: &Cancel) -> Result<Option<Move>, Cancelled> {
        let Some(thinking) = self.thinking() else { return Ok(None) };
        Ok(self.accept(thinking.work(cancel, false)?).ok())
    }
}
