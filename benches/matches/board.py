"""The little that the runner knows of Go: names of points, neighbours and an area count."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Literal

Color = Literal["B", "W"]
Point = tuple[int, int]
"""Column and row, from 0 at the bottom left."""
Stones = Mapping[Point, Color]

COLUMNS = "ABCDEFGHJKLMNOPQRST"
PASS = "PASS"
RESIGN = "RESIGN"


def color_of_move(index: int) -> Color:
    return "W" if index % 2 else "B"


def opponent(color: Color) -> Color:
    return "W" if color == "B" else "B"


def to_point(vertex: str) -> Point:
    return COLUMNS.index(vertex[0].upper()), int(vertex[1:]) - 1


def to_vertex(point: Point) -> str:
    return f"{COLUMNS[point[0]]}{point[1] + 1}"


def neighbors(point: Point, size: int) -> Iterator[Point]:
    x, y = point
    for column, row in ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)):
        if 0 <= column < size and 0 <= row < size:
            yield column, row


def chain_and_liberties(stones: Stones, point: Point, size: int) -> tuple[set[Point], set[Point]]:
    chain, liberties, frontier = {point}, set(), [point]
    while frontier:
        for beside in neighbors(frontier.pop(), size):
            if beside not in stones:
                liberties.add(beside)
            elif stones[beside] == stones[point] and beside not in chain:
                chain.add(beside)
                frontier.append(beside)
    return chain, liberties


def area_lead(stones: Stones, size: int) -> int:
    """Black's area less White's, with every stone taken as alive."""

    def reach(color: Color) -> int:
        seen = {point for point, stone in stones.items() if stone == color}
        frontier = list(seen)
        while frontier:
            for point in neighbors(frontier.pop(), size):
                if point not in seen and point not in stones:
                    seen.add(point)
                    frontier.append(point)
        return len(seen)

    # Points that both colours reach cancel out.
    return reach("B") - reach("W")
