"""A match's figures, as a row of a Markdown table."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Sequence

from .board import Color, opponent
from .game import Record
from .store import Settings, player_color

HEADER = """\
| Player | Opponent | Board | Games | Won | 95% interval | Player's CPU a move | Opponent's |
|---|---|---|---|---|---|---|---|"""


def wilson(wins: float, games: int) -> tuple[float, float]:
    """Wilson's 95% score interval."""
    z = 1.96
    center = wins + z * z / 2
    spread = z * math.sqrt(wins * (games - wins) / games + z * z / 4)
    return max(0, center - spread) / (games + z * z), (center + spread) / (games + z * z)


def _scores(records: Sequence[Record]) -> list[float]:
    return [
        0.5 if record.result == "0" else record.result[0] == player_color(game)
        for game, record in enumerate(records)
    ]


def wins(records: Sequence[Record]) -> float:
    """The first-named player's wins, with half for a draw."""
    return sum(_scores(records))


def pairs(records: Sequence[Record]) -> list[float]:
    """The share that the first-named player won of each opening's two games."""
    scores = _scores(records)
    return [(first + second) / 2 for first, second in zip(scores[::2], scores[1::2], strict=False)]


def _cpu_per_move(records: Sequence[Record], colors: Sequence[Color]) -> str:
    games = list(zip(records, colors, strict=True))
    seconds = sum(record.cpu_seconds[color] for record, color in games)
    moves = sum(record.moves_chosen[color] for record, color in games)
    if not seconds:
        return "-"
    milliseconds = 1000 * seconds / moves
    return f"{milliseconds:,.{1 if milliseconds < 10 else 0}f} ms"


def row(settings: Settings, records: Sequence[Record]) -> str:
    games = len(records)
    low, high = wilson(wins(records), games)
    colors = [player_color(game) for game in range(games)]
    cells = [
        settings.player,
        settings.opponent,
        f"{settings.size}x{settings.size}",
        str(games),
        f"{wins(records) / games:.1%}",
        f"{100 * low:.0f} to {high:.0%}",
        _cpu_per_move(records, colors),
        _cpu_per_move(records, [opponent(color) for color in colors]),
    ]
    return "| " + " | ".join(cell.replace("|", r"\|") for cell in cells) + " |"


def endings(records: Sequence[Record]) -> str:
    counts = Counter(record.ending for record in records)
    return ", ".join(f"{count} by {ending}" for ending, count in counts.most_common())
