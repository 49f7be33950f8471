//! Diagrams that say what the count should find: `X` and `O` live, `x` and `o` are dead, and `B`
//! and `W` are in seki.

use go9::{Board, Count, Game, PointSet, Setup, Size};

#[derive(Clone)]
pub struct Figure {
    pub size: Size,
    /// In the order of `Size::points`.
    pub symbols: Vec<char>,
}

impl Figure {
    pub fn new(diagram: &str) -> Self {
        let size = plain(diagram).size();
        Self { size, symbols: diagram.chars().filter(|c| !c.is_whitespace()).collect() }
    }

    /// This figure in the lower left of a board whose other points are loosely Black's.
    pub fn in_corner_of(&self, size: Size) -> Self {
        let symbol = |point: go9::Point| match self.size.index_of(point) {
            Some(index) => self.symbols[index],
            None if point.column() % 2 == 1 && point.row() % 2 == 1 => 'X',
            None => '.',
        };
        Self { size, symbols: size.points().map(symbol).collect() }
    }

    pub fn game(&self, rules: &str) -> Game {
        let (black, white) = (self.marked("XxB"), self.marked("OoW"));
        let board = Board::from_stones(self.size, black, white).unwrap();
        Game::new(Setup::new().with_board(board).with_rules(rules.parse().unwrap())).unwrap()
    }

    pub fn marked(&self, symbols: &str) -> PointSet {
        let points = self.size.points().zip(&self.symbols);
        points.filter(|&(_, &symbol)| symbols.contains(symbol)).map(|(point, _)| point).collect()
    }

    /// Counts the figure, and fails unless every stone gets the status that it is drawn with.
    #[track_caller]
    pub fn check(&self, rules: &str) -> Count {
        let count = self.game(rules).count();
        let drawn = (self.marked("xo"), self.marked("BW"));
        assert_eq!((count.dead(), count.seki()), drawn, "dead and seki in{:?}", count.board());
        count
    }
}

fn plain(diagram: &str) -> Board {
    diagram.replace('B', "X").replace('W', "O").parse().unwrap()
}

/// Boards of every kind, small and large.
pub fn sizes() -> [Size; 4] {
    ["9", "13", "19", "14x8"].map(|size| size.parse().unwrap())
}

/// Checks a corner position that black stones wall in, on each board that has room for it.
#[track_caller]
pub fn check_corner(diagram: &str) {
    let corner = Figure::new(diagram);
    for size in sizes().into_iter().filter(|size| size.columns() >= corner.size.columns()) {
        let count = corner.in_corner_of(size).check("japanese");
        assert_eq!(count.unsettled(), PointSet::EMPTY, "unsettled in{:?}", count.board());
    }
}
