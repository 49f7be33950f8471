"""Varied, fair openings: a few stones at random, kept when the referee calls the game even."""

from __future__ import annotations

import random
from collections.abc import Iterator

from .board import Point, color_of_move, to_vertex
from .engine import MatchError
from .referee import Referee

MOVES = 4
FAIR_LEAD = 1.0
# With a lopsided komi no opening is even, so the fairest of this many has to do.
TRIES = 30

Shape = tuple[tuple[Point, ...], tuple[Point, ...]]


def shape(opening: list[Point], size: int) -> Shape:
    """The same for all openings that are turns, mirrors or reorderings of each other."""
    images = []
    for _ in range(4):
        opening = [(y, size - 1 - x) for x, y in opening]
        images += [opening, [(y, x) for x, y in opening]]
    return min((tuple(sorted(image[::2])), tuple(sorted(image[1::2]))) for image in images)


def openings(referee: Referee, seed: int) -> Iterator[list[str]]:
    """Yields no shape twice. Each step clears the referee's board."""
    size = referee.size
    margin = 2 if size >= 9 else 1 if size >= 6 else 0
    lines = range(margin, size - margin)
    points = [(x, y) for x in lines for y in lines]
    chance = random.Random(seed)
    used: set[Shape] = set()
    while True:
        candidates: list[tuple[float, list[Point]]] = []
        for _ in range(TRIES):
            opening = chance.sample(points, MOVES)
            referee.new_game()
            moves = ((color_of_move(i), to_vertex(point)) for i, point in enumerate(opening))
            if shape(opening, size) in used or not all(referee.play(*move) for move in moves):
                continue
            candidates.append((abs(referee.glance().lead), opening))
            if candidates[-1][0] <= FAIR_LEAD:
                break
        if not candidates:
            raise MatchError(f"a {size}x{size} board has no more openings: ask for fewer games")
        fairest = min(candidates)[1]
        used.add(shape(fairest, size))
        yield [to_vertex(point) for point in fairest]
