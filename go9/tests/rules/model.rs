//! Go written as plainly as it can be, to check the real thing against.

use go9::{Color, IllegalMove, Ko, Rules};

pub type Grid = Vec<Vec<Option<Color>>>;

pub struct Model {
    rules: Rules,
    /// Each board so far with its side to move, passes included.
    pub history: Vec<(Grid, Color)>,
}

impl Model {
    pub fn new(columns: usize, rows: usize, rules: Rules) -> Self {
        Self { rules, history: vec![(vec![vec![None; rows]; columns], Color::Black)] }
    }

    pub fn now(&self) -> &(Grid, Color) {
        self.history.last().unwrap()
    }

    pub fn pass(&mut self) {
        let (grid, color) = self.now().clone();
        self.history.push((grid, color.opponent()));
    }

    pub fn after(&self, column: usize, row: usize) -> Result<(Grid, Color), IllegalMove> {
        let (mut grid, color) = self.now().clone();
        if grid[column][row].replace(color).is_some() {
            return Err(IllegalMove::Occupied);
        }
        for (c, r) in neighbors(&grid, column, row) {
            if grid[c][r] == Some(color.opponent()) {
                remove_if_dead(&mut grid, c, r);
            }
        }
        let lost = remove_if_dead(&mut grid, column, row);
        if lost == 1 || (lost > 1 && !self.rules.suicide()) {
            return Err(IllegalMove::Suicide);
        }
        if self.history.iter().rev().nth(1).is_some_and(|(earlier, _)| *earlier == grid) {
            return Err(IllegalMove::Ko);
        }
        let repeats = |(earlier, to_play): &(Grid, Color)| match self.rules.ko() {
            Ko::Positional => *earlier == grid,
            Ko::Situational => *earlier == grid && *to_play != color,
            _ => false,
        };
        if self.history.iter().any(repeats) {
            return Err(IllegalMove::Superko);
        }
        Ok((grid, color.opponent()))
    }
}

fn neighbors(grid: &Grid, c: usize, r: usize) -> Vec<(usize, usize)> {
    let around = [(c + 1, r), (c.wrapping_sub(1), r), (c, r + 1), (c, r.wrapping_sub(1))];
    around.into_iter().filter(|&(c, r)| c < grid.len() && r < grid[0].len()).collect()
}

/// Takes off the chain at a point if it has no liberty, and returns how many stones went.
fn remove_if_dead(grid: &mut Grid, column: usize, row: usize) -> usize {
    let mut chain = vec![(column, row)];
    let mut done = 0;
    while let Some(&(c, r)) = chain.get(done) {
        for (c, r) in neighbors(grid, c, r) {
            if grid[c][r].is_none() {
                return 0;
            }
            if grid[c][r] == grid[column][row] && !chain.contains(&(c, r)) {
                chain.push((c, r));
            }
        }
        done += 1;
    }
    chain.iter().for_each(|&(c, r)| grid[c][r] = None);
    chain.len()
}
