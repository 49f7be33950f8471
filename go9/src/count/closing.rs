//! The territory that is left once the neutral points have been filled, where filling costs.

use super::canonical::Canonical;
use super::filling::Filling;
use super::life::LifeStatus;
use super::territory::{open_regions, territory};
use crate::board::{Board, ByColor, Color, PointSet};
use crate::rules::Rules;

pub(super) struct Closing {
    pub territory: ByColor<PointSet>,
    /// How many points of its territory each side has had to fill.
    pub protective_moves: ByColor<u32>,
    /// The open regions, and the protective moves that may or may not be needed.
    pub unsettled: PointSet,
}

impl Closing {
    pub fn of(board: &Board, life: LifeStatus, rules: Rules, to_play: Color) -> Self {
        let living = board.without(life.dead);
        let (surrounded, open) =
            (territory(&living, life.seki, rules), open_regions(&living, life.seki));
        let mut closing =
            Self { territory: surrounded, protective_moves: ByColor::default(), unsettled: open };
        if !rules.filling_costs() || board.is_opening() {
            return closing;
        }

        let copy = Canonical::of(board);
        let life = life.map(|points| copy.turn(points));
        let filling = Filling::of(&copy.board, life, copy.color(to_play));
        let filled = filling.borders.living();
        let [black, white] = Color::ALL.map(|color| life.seki.flood(filled.stones(color)));
        let left = territory(&filled, black | white, rules);
        closing.unsettled |= copy.turn_back(filling.uncertain);
        for color in Color::ALL {
            closing.territory[color] = copy.turn_back(left[copy.color(color)]);
            closing.protective_moves[color] =
                (surrounded[color] - closing.territory[color]).len() as u32;
        }
        closing
    }
}
