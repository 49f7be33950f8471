//! Generated fights, which games give too seldom: life and death, sekis and capturing races.

use go9::{Board, Color, Game, PointSet, Setup, Size};
use go9_benches::around;

use crate::dice::Dice;
use crate::starts;

/// A recorded position with a walled-in group laid over it, and the points of that fight.
pub fn generated(records: &[Game], dice: &mut Dice) -> (Game, PointSet) {
    loop {
        let recorded = starts::recorded(records, dice);
        if let Some(fight) = laid_over(&recorded, dice) {
            return fight;
        }
    }
}

fn laid_over(recorded: &Game, dice: &mut Dice) -> Option<(Game, PointSet)> {
    let size = recorded.size();
    let inside = eye_space(size, dice);
    let group = around(inside, size);
    let liberties = some_of(around(inside | group, size), dice.pick(&[0, 0, 10, 25]), dice);
    let wall = around(inside | group | liberties, size);
    // Many stones inside make a seki or a race, and few a problem of life and death.
    let intruders = some_of(inside, dice.pick(&[0, 20, 50, 65]), dice);
    let group = group - some_of(group, 10, dice);

    let (region, defender) = (inside | around(inside, size) | liberties, dice.pick(&Color::ALL));
    let [black, white] = Color::ALL.map(|color| {
        let laid = if color == defender { group } else { wall | intruders };
        (recorded.board().stones(color) - region - wall) | laid
    });
    let board = Board::from_stones(size, black, white).ok()?;
    let breathes = |chain| !board.liberties(chain).is_empty();
    Color::ALL.into_iter().flat_map(|color| board.chains(color)).all(breathes).then_some(())?;
    let setup = Setup::new().with_board(board).with_rules(recorded.rules());
    Some((Game::new(setup.with_to_play(dice.pick(&Color::ALL))).ok()?, region))
}

/// Three to ten joined points, from the edge.
fn eye_space(size: Size, dice: &mut Dice) -> PointSet {
    let neighbors = |points: PointSet| (points.adjacent() & size.all()) - points;
    let edge = size.points().filter(|&point| neighbors(point.into()).len() < 4);
    let mut space = PointSet::from(dice.pick(&edge.collect::<Vec<_>>()));
    for _ in 0..(2 + dice.below(8)).min(size.area() - 1) {
        space.insert(dice.pick(&neighbors(space).iter().collect::<Vec<_>>()));
    }
    space
}

fn some_of(points: PointSet, percent: usize, dice: &mut Dice) -> PointSet {
    points.iter().filter(|_| dice.percent(percent)).collect()
}
