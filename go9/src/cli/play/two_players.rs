//! Two people at one board, who take the same actions as someone in a session.

use crate::{Action, Count, Ending, Game, Move, Outcome, Point, SessionError};

pub(super) struct TwoPlayers {
    game: Game,
    /// Kept, since making it takes a while.
    count: Option<Count>,
}

impl TwoPlayers {
    pub fn new(game: Game) -> Self {
        Self { count: final_count(&game), game }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn count(&self) -> Option<&Count> {
        self.count.as_ref()
    }

    pub fn result(&self) -> Option<Outcome> {
        self.count().map(Count::result).or_else(|| self.game.result())
    }

    pub fn check(&self, action: Action) -> Result<(), SessionError> {
        match action {
            Action::Move(mv) => Ok(self.game.check(mv)?),
            Action::Undo if self.game.steps().len() == 0 => Err(SessionError::NothingToUndo),
            Action::PlayOn if self.count.is_none() => Err(SessionError::NotCounted),
            Action::Resign if self.game.is_over() => Err(SessionError::Over),
            Action::Undo | Action::PlayOn | Action::Resign => Ok(()),
        }
    }

    /// Takes `action` for the side to move. An undo takes back one step.
    pub fn act(&mut self, action: Action) -> Result<(), SessionError> {
        self.check(action)?;
        match action {
            Action::Move(mv) => _ = self.game.play(mv)?,
            Action::Undo => _ = self.game.undo(),
            Action::PlayOn => _ = self.game.resume(),
            Action::Resign => self.game.resign(self.game.to_play()).or(Err(SessionError::Over))?,
        }
        self.count = final_count(&self.game);
        Ok(())
    }

    /// Passes, and takes `count` as the game's if that ends it.
    pub fn pass(&mut self, count: Count) -> Result<(), SessionError> {
        self.game.play(Move::Pass)?;
        self.count = self.game.is_over().then_some(count);
        Ok(())
    }

    pub fn mark(&mut self, point: Point) -> Result<(), &'static str> {
        let dead = self.count().ok_or("stones are marked only after the count")?.dead();
        self.game.board().get(point).ok_or("there is no stone to mark")?;
        let chain = self.game.board().chain(point);
        if self.game.agreed_dead().is_some() {
            self.game.undo();
        }
        let agreed =
            self.game.agree(if dead.contains(point) { dead - chain } else { dead | chain });
        self.count = Some(agreed.expect("the marks are on stones, and replace any earlier ones"));
        Ok(())
    }
}

fn final_count(game: &Game) -> Option<Count> {
    match game.ending()? {
        Ending::Passes | Ending::Cycle => Some(game.count()),
        Ending::Agreement => game.count_with_dead(game.agreed_dead()?).ok(),
        Ending::Resignation | Ending::Timeout | Ending::Declaration => None,
    }
}
