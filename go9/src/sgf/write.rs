//! From a game to a record.

use super::branch::RESUME_NAME;
use super::node::{NodeMut, letter};
use super::property::letters;
use super::rules;
use super::tree::Tree;
use crate::{Board, Color, Count, Game, Outcome, PointSet, Size, Step};

impl Tree {
    /// A record of `game`'s start and steps. It has a result only if one was declared or agreed.
    pub fn from_game(game: &Game) -> Self {
        let mut tree = Self::new(game.size());
        let mut node = tree.root_mut();
        node.put("KM", [game.komi().to_string()]);
        node.put("RU", [rules::written(game.rules())]);
        node.put("HA", (game.handicap() > 0).then(|| game.handicap().to_string()));
        let board_at = |steps| game.board_at(steps).unwrap_or(game.board());
        put_changes(&mut node, &Board::new(game.size()), board_at(0));
        let first = game.setup().to_play();
        let is_plain = board_at(0).occupied().is_empty() && first == Color::Black;
        if !is_plain || game.moves().next().is_some_and(|(color, _)| color != first) {
            node.put("PL", [letter(first)]);
        }
        for (before, step) in game.steps().enumerate() {
            match step {
                Step::Move(color, mv) => {
                    node = node.add_child();
                    node.put(
                        letter(color),
                        [mv.point().map_or(String::new(), |point| letters(point, game.size()))],
                    );
                }
                Step::Resume => {
                    node = node.add_child();
                    node.put("N", [RESUME_NAME]);
                }
                Step::Edit(board, to_play) => {
                    node = node.add_child();
                    put_changes(&mut node, board_at(before), &board);
                    node.put("PL", [letter(to_play)]);
                }
                Step::Declare(_) | Step::Agree(..) => {}
            }
        }
        if let Some(count) = game.agreed_dead().and_then(|dead| game.count_with_dead(dead).ok()) {
            put_territory(&mut node, &count, game.size());
            if node.as_node().get("TB").or(node.as_node().get("TW")).is_none() {
                // An empty list still says that the players counted.
                node.put("TB", [""]);
            }
        }
        if let Some(conclusion) = game.conclusion {
            tree.set_result(conclusion.result);
        }
        tree
    }

    /// Sets the automatic count of `game`, if it is over and the players have given it no result.
    pub(super) fn count_if_due(&mut self, game: &Game) {
        if game.is_over() && game.conclusion.is_none() {
            self.set_count(&game.count());
        }
    }

    /// Sets the result (`RE`).
    pub fn set_result(&mut self, result: Outcome) {
        self.root_mut().put("RE", [result.to_string()]);
    }

    /// Sets the result, and marks the territory (`TB`, `TW`) at the end of the main line. `count`
    /// is of the game at that node.
    pub fn set_count(&mut self, count: &Count) {
        self.set_result(count.result());
        let Ok(size) = self.size() else { return };
        let end = self.end().id();
        put_territory(&mut NodeMut::new(self, end), count, size);
    }
}

fn put_territory(node: &mut NodeMut<'_>, count: &Count, size: Size) {
    for (name, color) in [("TB", Color::Black), ("TW", Color::White)] {
        // SGF can tell that a stone is dead only by marking its point for the other side.
        let lifted = count.dead() & count.board().stones(color.opponent());
        put_points(node, name, (count.territory(color) | lifted) & size.all(), size);
    }
}

fn put_points(node: &mut NodeMut<'_>, name: &str, points: PointSet, size: Size) {
    node.put(name, points.iter().map(|point| letters(point, size)));
}

fn put_changes(node: &mut NodeMut<'_>, before: &Board, after: &Board) {
    for (name, color) in [("AB", Color::Black), ("AW", Color::White)] {
        put_points(node, name, after.stones(color) - before.stones(color), after.size());
    }
    put_points(node, "AE", before.occupied() - after.occupied(), after.size());
}

impl Game {
    /// The game as an SGF record. One that is over carries its [`result`](Self::result), and the
    /// territory if it was counted. To add names or comments, start from [`Tree::from_game`].
    ///
    /// ```
    /// let mut game = go9::Game::default();
    /// game.play("E5".parse()?)?;
    /// assert!(game.to_sgf().ends_with("SZ[9]KM[7.5]RU[Chinese]\n;B[ee])\n"));
    /// assert_eq!(go9::Game::from_sgf(game.to_sgf())?, game);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn to_sgf(&self) -> String {
        let mut tree = Tree::from_game(self);
        tree.count_if_due(self);
        tree.to_string()
    }
}
