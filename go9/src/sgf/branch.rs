//! One line of play through a tree: the facts of its game and what happens along it.

use super::error::{Error, Report, WarningKind};
use super::node::{Node, mover};
use super::property::{Property, Value};
use crate::{Color, Size};

/// The name of a node at which play goes on after the end. SGF has no property for that.
pub(super) const RESUME_NAME: &str = "Play resumes";

/// The way from the root to a node, and on along the main line: a game's komi or handicap may be
/// written after the node that is asked for.
pub(super) struct Branch<'a> {
    pub(super) root: Node<'a>,
    facts: Vec<Fact<'a>>,
    pub(super) events: Vec<(Node<'a>, Event<'a>)>,
    /// How many of the events happen up to the node that is asked for.
    pub(super) wanted: usize,
}

/// A property that holds for the whole game.
#[derive(Clone, Copy)]
pub(super) struct Fact<'a> {
    pub(super) name: &'a str,
    pub(super) text: &'a str,
    pub(super) line: u32,
}

#[derive(Clone, Copy)]
pub(super) enum Event<'a> {
    /// The node sets up stones or the side to move.
    Setup,
    Move(Color, Property<'a>, Value<'a>),
    Resume,
}

impl<'a> Branch<'a> {
    pub(super) fn through(target: Node<'a>, report: &mut Report) -> Result<Self, Error> {
        let way: Vec<_> = target.ancestors().collect();
        let events = Vec::with_capacity(way.len());
        let mut line = Self { root: target.tree().root(), facts: Vec::new(), events, wanted: 0 };
        // Handicap stones written as moves do not count, and one more move shows the excess.
        let mut moves_left = crate::Game::MAX_MOVES + Size::MAX * Size::MAX + 1;
        for &node in way.iter().rev() {
            line.add(node, &mut moves_left, report)?;
        }
        line.wanted = line.events.len();
        for node in target.main_line().skip(1) {
            line.add(node, &mut moves_left, &mut Report::new(false))?;
        }
        Ok(line)
    }

    fn add(
        &mut self,
        node: Node<'a>,
        moves_left: &mut usize,
        report: &mut Report,
    ) -> Result<(), Error> {
        let mut misplaced = |fault: &str, remedy: &str| {
            report.guess(WarningKind::Misplaced, node.line(), fault, remedy)
        };
        let first = self.events.len();
        let (mut has_stones, mut has_player, mut resumes) = (false, false, false);
        for property in node.properties() {
            if let Some(color) = mover(property) {
                for value in property.values().take(*moves_left) {
                    if value.raw().eq_ignore_ascii_case("resign") {
                        misplaced("a resignation is written as a move", "left out")?;
                        continue;
                    }
                    self.events.push((node, Event::Move(color, property, value)));
                    *moves_left -= 1;
                }
                continue;
            }
            match property.name() {
                "AB" | "AW" | "AE" => has_stones = true,
                "PL" => has_player = true,
                "N" => resumes = property.value().raw() == RESUME_NAME,
                name @ ("GM" | "SZ" | "KM" | "KO" | "HA" | "HD" | "RU")
                    if self.fact(name).is_none() =>
                {
                    if matches!(name, "GM" | "SZ") && node != self.root {
                        misplaced(&format!("{name} is not in the root node"), "used all the same")?;
                    }
                    let text = property
                        .values()
                        .map(|value| value.raw().trim())
                        .find(|text| !text.is_empty());
                    self.facts.extend(text.map(|text| Fact { name, text, line: node.line() }));
                }
                _ => {}
            }
        }
        let moves = self.events.len() - first;
        if moves > 1 {
            misplaced("a node holds more than one move", "played in order")?;
        }
        if moves > 0 && node == self.root {
            misplaced("the root node holds a move", "played")?;
        }
        if moves > 0 && (has_stones || has_player) {
            misplaced("a node holds both setup and a move", "set up first")?;
        }
        if has_stones || (has_player && moves == 0) {
            self.events.insert(first, (node, Event::Setup));
        } else if resumes && moves == 0 {
            self.events.push((node, Event::Resume));
        }
        Ok(())
    }

    /// The first property of this name that is not blank.
    pub(super) fn fact(&self, name: &str) -> Option<Fact<'a>> {
        self.facts.iter().find(|fact| fact.name == name).copied()
    }

    /// `HA`, or the `HD` of Korean sites.
    pub(super) fn handicap_fact(&self) -> Option<Fact<'a>> {
        self.fact("HA").or_else(|| self.fact("HD"))
    }

    /// The handicap that the record claims.
    pub(super) fn handicap(&self) -> usize {
        self.handicap_fact().and_then(|fact| fact.text.parse().ok()).unwrap_or(0)
    }

    /// Who makes the first move from event number `from` on, unless a setup comes before it.
    pub(super) fn next_mover(&self, from: usize) -> Option<Color> {
        match self.events.get(from)? {
            (_, Event::Move(color, ..)) => Some(*color),
            _ => None,
        }
    }
}
