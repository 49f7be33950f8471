//! Planes: one word for each point, which makes one set of points for each lane.

use std::ops::{Index, IndexMut, Range};

use super::word::Word;
use crate::board::{Point, PointSet, Size};

/// The side of the planes for 9x9, whose loops have constant bounds.
pub(super) const NINE: usize = 9 + 2;
/// The side of the planes for every other size.
pub(super) const ANY_SIZE: usize = 19 + 2;

/// A place in a plane. Rows and columns start at 1, inside a border that is in no set.
#[derive(Clone, Copy)]
pub(super) struct Cell {
    pub row: usize,
    pub column: usize,
}

impl Cell {
    pub fn of(point: Point) -> Self {
        Self { row: point.row() + 1, column: point.column() + 1 }
    }

    #[inline(always)]
    pub fn left(self) -> Self {
        Self { column: self.column - 1, ..self }
    }

    #[inline(always)]
    pub fn right(self) -> Self {
        Self { column: self.column + 1, ..self }
    }

    #[inline(always)]
    pub fn down(self) -> Self {
        Self { row: self.row - 1, ..self }
    }

    #[inline(always)]
    pub fn up(self) -> Self {
        Self { row: self.row + 1, ..self }
    }
}

/// The part of an `N` by `N` plane that the board covers.
#[derive(Clone, Copy)]
pub(super) struct Grid<const N: usize> {
    columns: usize,
    rows: usize,
}

impl<const N: usize> Grid<N> {
    pub const IS_NINE: bool = N == NINE;

    pub fn new(size: Size) -> Self {
        Self { columns: size.columns(), rows: size.rows() }
    }

    /// The bound lets the compiler drop the index checks.
    #[inline(always)]
    fn span(length: usize) -> Range<usize> {
        1..if Self::IS_NINE { N - 1 } else { length.min(N - 2) + 1 }
    }

    #[inline(always)]
    pub fn row_numbers(self) -> Range<usize> {
        Self::span(self.rows)
    }

    #[inline(always)]
    pub fn row(self, row: usize) -> impl DoubleEndedIterator<Item = Cell> {
        Self::span(self.columns).map(move |column| Cell { row, column })
    }

    #[inline(always)]
    pub fn rows(self) -> impl Iterator<Item = impl Iterator<Item = Cell>> {
        self.row_numbers().map(move |row| self.row(row))
    }

    pub fn corners(self) -> [Cell; 4] {
        let (top, right) = (self.rows, self.columns);
        [(1, 1), (1, right), (top, 1), (top, right)].map(|(row, column)| Cell { row, column })
    }

    #[inline(always)]
    pub fn points(self) -> usize {
        self.row_numbers().len() * Self::span(self.columns).len()
    }
}

pub(super) struct Plane<W, const N: usize>(Box<[[W; N]; N]>);

impl<T: Copy, const N: usize> Plane<T, N> {
    /// Built on the heap, since a large plane would crowd a small stack.
    #[inline(never)]
    pub fn new(value: T) -> Self {
        // With a known length, the compiler writes out a store for every point.
        let rows = vec![[value; N]; std::hint::black_box(N)];
        Self(rows.try_into().unwrap_or_else(|_| unreachable!("it has N rows")))
    }
}

impl<W: Word, const N: usize> Plane<W, N> {
    /// The same `points` in every lane.
    pub fn of(none: W, points: PointSet) -> Self {
        let (mut plane, all) = (Self::new(none), !none);
        for point in points {
            plane[Cell::of(point)] = all;
        }
        plane
    }

    #[inline(always)]
    pub fn none(&self) -> W {
        self.0[0][0].none()
    }

    /// Left, right, down and up.
    #[inline(always)]
    pub fn sides(&self, at: Cell) -> [W; 4] {
        [self[at.left()], self[at.right()], self[at.down()], self[at.up()]]
    }

    /// Down left, down right, up left and up right.
    #[inline(always)]
    pub fn corners(&self, at: Cell) -> [W; 4] {
        let (down, up) = (at.down(), at.up());
        [self[down.left()], self[down.right()], self[up.left()], self[up.right()]]
    }

    /// The lanes in which a diagonal of `at` is in the set.
    #[inline(always)]
    pub fn across(&self, at: Cell) -> W {
        let [a, b, c, d] = self.corners(at);
        (a | b) | (c | d)
    }

    /// The lanes in which a neighbor of `at` is in the set.
    #[inline(always)]
    pub fn beside(&self, at: Cell) -> W {
        let [left, right, down, up] = self.sides(at);
        (left | right) | (down | up)
    }
}

impl<W, const N: usize> Index<Cell> for Plane<W, N> {
    type Output = W;

    #[inline(always)]
    fn index(&self, at: Cell) -> &W {
        &self.0[at.row][at.column]
    }
}

impl<W, const N: usize> IndexMut<Cell> for Plane<W, N> {
    #[inline(always)]
    fn index_mut(&mut self, at: Cell) -> &mut W {
        &mut self.0[at.row][at.column]
    }
}

/// Which points are joined to the next one right and up.
pub(super) struct Links<W, const N: usize> {
    pub right: Plane<W, N>,
    pub up: Plane<W, N>,
}

impl<W: Word, const N: usize> Links<W, N> {
    pub fn new(none: W) -> Self {
        Self { right: Plane::new(none), up: Plane::new(none) }
    }

    /// Joins neighbors that are both in `first` or both in `second`.
    #[inline(always)]
    pub fn join(&mut self, at: Cell, first: &Plane<W, N>, second: &Plane<W, N>) {
        let (a, b) = (first[at], second[at]);
        self.right[at] = (a & first[at.right()]) | (b & second[at.right()]);
        self.up[at] = (a & first[at.up()]) | (b & second[at.up()]);
    }

    /// Grows `set` along the links until it can grow no more.
    pub fn flood(&self, grid: Grid<N>, set: &mut Plane<W, N>) {
        set.0[0][0].vectorize(
            #[inline(always)]
            || flood(grid, &self.right.0, &self.up.0, &mut set.0),
        );
    }
}

/// Sweeps up and down the board. One sweep follows every path that does not turn back, so a few
/// are enough even for the worst lane.
#[inline(always)]
fn flood<W: Word, const N: usize>(
    grid: Grid<N>,
    right: &[[W; N]; N],
    up: &[[W; N]; N],
    set: &mut [[W; N]; N],
) {
    for row in grid.row_numbers() {
        pull(grid, set, row, row - 1, &up[row - 1]);
        spread(grid, &mut set[row], &right[row]);
    }
    loop {
        let mut grew = false;
        for row in grid.row_numbers().rev().skip(1) {
            if pull(grid, set, row, row + 1, &up[row]).any() {
                spread(grid, &mut set[row], &right[row]);
                grew = true;
            }
        }
        if !std::mem::take(&mut grew) {
            return;
        }
        for row in grid.row_numbers().skip(1) {
            if pull(grid, set, row, row - 1, &up[row - 1]).any() {
                spread(grid, &mut set[row], &right[row]);
                grew = true;
            }
        }
        if !grew {
            return;
        }
    }
}

/// Grows `row` from the row beside it, and returns the lanes that gained a point.
#[inline(always)]
fn pull<W: Word, const N: usize>(
    grid: Grid<N>,
    set: &mut [[W; N]; N],
    row: usize,
    from: usize,
    links: &[W; N],
) -> W {
    let mut gained = links[0].none();
    for Cell { column, .. } in grid.row(row) {
        let reached = set[from][column] & links[column];
        gained = gained | (reached & !set[row][column]);
        set[row][column] = set[row][column] | reached;
    }
    gained
}

/// Grows a set within one row.
#[inline(always)]
fn spread<W: Word, const N: usize>(grid: Grid<N>, row: &mut [W; N], links: &[W; N]) {
    let mut carried = links[0].none();
    for Cell { column, .. } in grid.row(1) {
        row[column] = row[column] | carried;
        carried = row[column] & links[column];
    }
    for Cell { column, .. } in grid.row(1).rev() {
        carried = row[column] | (carried & links[column]);
        row[column] = carried;
    }
}
