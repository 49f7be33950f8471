//! From a node of a tree to the game at that node.

use super::branch::{Branch, Event};
use super::error::{Error, ErrorKind, Report, Warning, WarningKind, excerpt};
use super::node::Node;
use super::reader::Reader;
use super::tree::Tree;
use super::{komi, rules, start};
use crate::game::Conclusion;
use crate::{Color, Game, IllegalMove, Move, Outcome, PointSet};

/// The game at a node, with every guess made on the way to it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    game: Game,
    warnings: Vec<Warning>,
}

impl Replay {
    /// The game.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The game, without the warnings.
    pub fn into_game(self) -> Game {
        self.game
    }

    /// The warnings of the tree, and then those of the replay.
    pub fn warnings(&self) -> &[Warning] {
        &self.warnings
    }
}

impl Reader {
    /// Plays a record from its root to `node`. A move that breaks the ko or suicide rule is played
    /// with a warning, since the game went on from it.
    ///
    /// # Errors
    /// If the record is of another game or too large a board, or a move is on a stone or off the
    /// board.
    pub fn replay(&self, node: Node<'_>) -> Result<Replay, Error> {
        let mut report = Report::new(self.strict);
        report.warnings = node.tree().warnings().to_vec();
        let line = Branch::through(node, &mut report)?;
        check_is_go(&line)?;
        let (setup, first) = start::read(&line, node.tree().size()?, &mut report)?;
        let rules = self.rules.map_or_else(|| rules::read(&line, self, &mut report), Ok)?;
        let komi = self.komi.map_or_else(|| komi::read(&line, &mut report), Ok)?;
        let mut game = Game::new(setup.with_rules(rules).with_komi(komi))
            .map_err(|error| Error::new(ErrorKind::Value, error.to_string()))?;
        game.reserve(line.wanted - first);
        match (first..line.wanted).try_for_each(|event| apply(&mut game, &line, event, &mut report))
        {
            Err(error) if self.salvages(&error) => report.salvaged(&error),
            Ok(()) if self.reads_result && node == node.tree().end() => {
                conclude(&mut game, node, &mut report)?;
            }
            outcome => outcome?,
        }
        Ok(Replay { game, warnings: report.warnings })
    }
}

/// Gives `game` the result that the record states, or failing that the one that its marks give.
fn conclude(game: &mut Game, end: Node<'_>, report: &mut Report) -> Result<(), Error> {
    let stated = end.tree().result();
    if stated.is_none()
        && let Some(written) = end.tree().info("RE")
    {
        let fault = format!("RE[{}] is not a result", excerpt(&written));
        report.guess(WarningKind::Value, 0, &fault, "ignored")?;
    }
    let marked = match stated {
        Some(Outcome::Resignation { .. } | Outcome::Timeout { .. } | Outcome::Forfeit { .. }) => {
            None
        }
        _ => end.marked_dead(game)?.and_then(|dead| game.count_with_dead(dead).ok()),
    };
    let Some(result) = stated.or(marked.as_ref().map(|count| count.result())) else {
        return Ok(());
    };
    game.conclude(Conclusion { result, dead: marked.map(|count| count.dead()) })
        .map_err(|error| Error::new(ErrorKind::Value, error.to_string()))
}

fn check_is_go(line: &Branch<'_>) -> Result<(), Error> {
    match line.fact("GM") {
        Some(fact) if fact.text.parse() != Ok(1) && !fact.text.eq_ignore_ascii_case("go") => {
            let message =
                format!("GM[{}] is a record of another game: Go is GM[1]", excerpt(fact.text));
            Err(Error::new(ErrorKind::OtherGame, message).on_line(fact.line))
        }
        _ => Ok(()),
    }
}

fn apply(
    game: &mut Game,
    line: &Branch<'_>,
    number: usize,
    report: &mut Report,
) -> Result<(), Error> {
    let (node, event) = line.events[number];
    match event {
        Event::Move(color, property, value) => {
            let move_number = game.move_count() + 1;
            if value.is_past_corner(game.size()) {
                let fault = format!("[{}] is one step past the corner", excerpt(value.raw()));
                report.guess(WarningKind::Value, node.line(), &fault, "read as a pass")?;
            }
            let played =
                property.mv(value, game.size()).and_then(|mv| play(game, color, mv, node, report));
            played.map_err(|error| error.on_line(node.line()).at_move(move_number))
        }
        Event::Setup => {
            let board = start::set_up(*game.board(), node, report)?;
            let to_play = start::player(node, report)?
                .or(line.next_mover(number + 1))
                .unwrap_or(game.to_play());
            if (board, to_play) == (*game.board(), game.to_play()) {
                return Ok(());
            }
            let too_many =
                |error: crate::SetupError| Error::new(ErrorKind::TooLarge, error.to_string());
            game.edit(board, to_play).map_err(|error| too_many(error).on_line(node.line()))
        }
        Event::Resume => {
            game.resume();
            Ok(())
        }
    }
}

fn play(
    game: &mut Game,
    color: Color,
    mv: Move,
    node: Node<'_>,
    report: &mut Report,
) -> Result<(), Error> {
    match game.force(color, mv) {
        Ok(None | Some(IllegalMove::GameOver)) => Ok(()),
        Ok(Some(rule)) => {
            let fault = format!(
                "{color} {mv} at move {} breaks the {} rule",
                game.move_count(),
                rule.reason()
            );
            report.guess(WarningKind::IllegalMove, node.line(), &fault, "played all the same")
        }
        Err(cause) => {
            let kind = match cause {
                IllegalMove::Occupied => ErrorKind::Occupied,
                IllegalMove::TooManyMoves => ErrorKind::TooLarge,
                _ => ErrorKind::OffBoard,
            };
            Err(Error::new(kind, format!("{color} cannot play {mv}: {cause}")))
        }
    }
}

impl Node<'_> {
    /// The game after this node, replayed by the lenient [`Reader`].
    ///
    /// # Errors
    /// See [`Reader::replay`].
    pub fn game(self) -> Result<Game, Error> {
        Reader::new().replay(self).map(Replay::into_game)
    }

    /// The stones of `game` that the record marks as dead: those inside the other side's `TB` or
    /// `TW`. It is `None` if no node since the last stone was played has such marks.
    ///
    /// # Errors
    /// If a mark is not a point of the board.
    pub fn marked_dead(self, game: &Game) -> Result<Option<PointSet>, Error> {
        for node in self.ancestors() {
            if node.get("TB").or(node.get("TW")).is_some() {
                let stones = |color| game.board().stones(color);
                let white = node.points("TB")? & stones(Color::White);
                return Ok(Some(white | (node.points("TW")? & stones(Color::Black))));
            }
            if !matches!(node.mv(), Ok(None | Some((_, Move::Pass)))) {
                break;
            }
        }
        Ok(None)
    }
}

impl Tree {
    /// The game at the end of the main line, replayed by the lenient [`Reader`].
    ///
    /// # Errors
    /// See [`Reader::replay`].
    pub fn game(&self) -> Result<Game, Error> {
        self.end().game()
    }
}

impl Game {
    /// The end of the main line of the first game in an SGF file. Use a [`Reader`] to see what was
    /// guessed, or to refuse guesses. The record's result is ignored, so a resigned game can be
    /// played on: see [`from_sgf_with_result`](Self::from_sgf_with_result).
    ///
    /// ```
    /// let game = go9::Game::from_sgf("(;SZ[9]KM[6.5];B[ee];W[cg])")?;
    /// assert_eq!(game.board().occupied().to_string(), "C3 E5");
    /// # Ok::<(), go9::sgf::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the file holds no record of Go, is cut off, or has a move on a stone or off the board.
    pub fn from_sgf(file: impl AsRef<[u8]>) -> Result<Self, Error> {
        Tree::read(file.as_ref())?.game()
    }

    /// Like [`from_sgf`](Self::from_sgf), and the game [keeps](Reader::with_result) the record's
    /// result and dead stones.
    ///
    /// ```
    /// let game = go9::Game::from_sgf_with_result("(;SZ[9]RE[B+T];B[ee])")?;
    /// assert_eq!(game.ending(), Some(go9::Ending::Timeout));
    /// assert!(game.to_sgf().contains("RE[B+T]"));
    /// # Ok::<(), go9::sgf::Error>(())
    /// ```
    ///
    /// # Errors
    /// As for that, or if a territory mark is off the board.
    pub fn from_sgf_with_result(file: impl AsRef<[u8]>) -> Result<Self, Error> {
        let tree = Tree::read(file.as_ref())?;
        Reader::new().with_result(true).replay(tree.end()).map(Replay::into_game)
    }
}
