"""A first-day player, with no reading at all."""

from __future__ import annotations

import random

from .board import Color, Point, Stones, chain_and_liberties, neighbors, opponent

# How far from the last move it looks for a quiet move, in lines.
NEARBY = 2


def after(stones: Stones, point: Point, color: Color, size: int) -> dict[Point, Color]:
    """The stones once `color` has played `point` and captured."""
    board = {**stones, point: color}
    for beside in neighbors(point, size):
        if board.get(beside) == opponent(color):
            chain, liberties = chain_and_liberties(board, beside, size)
            if not liberties:
                board = {p: stone for p, stone in board.items() if p not in chain}
    return board


def choose(
    stones: Stones,
    legal: list[Point],
    color: Color,
    last: Point | None,
    size: int,
    dice: random.Random,
) -> Point | None:
    """Captures, or escapes atari, or plays near the last move. It avoids self-atari and its own
    eyes, and passes when nothing else is left."""

    def liberties(board: Stones, point: Point) -> int:
        return len(chain_and_liberties(board, point, size)[1])

    def rescues(point: Point) -> bool:
        friends = (p for p in neighbors(point, size) if stones.get(p) == color)
        return any(liberties(stones, friend) == 1 for friend in friends)

    def is_eye(point: Point) -> bool:
        return all(stones.get(beside) == color for beside in neighbors(point, size))

    def is_near(point: Point) -> bool:
        return last is not None and max(abs(point[0] - last[0]), abs(point[1] - last[1])) <= NEARBY

    boards = {point: after(stones, point, color, size) for point in legal}
    captures = [point for point in legal if len(boards[point]) <= len(stones)]
    safe = [point for point in legal if liberties(boards[point], point) > 1]
    escapes = [point for point in safe if rescues(point)]
    quiet = [point for point in safe if not is_eye(point)]
    choices = captures or escapes or [point for point in quiet if is_near(point)] or quiet
    return dice.choice(choices) if choices else None
