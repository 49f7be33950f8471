"""One game between two players."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from .board import PASS, RESIGN, Color, color_of_move, opponent
from .players import Player
from .referee import Referee

Ending = Literal["passes", "resignation", "adjudication", "illegal move", "move limit"]

MOVE_LIMIT_PER_POINT = 6
# An odd interval, so that each side is seen with the move.
GLANCE_INTERVAL = 3
GLANCES_IN_A_ROW = 3
HOPELESS_WIN_RATE = 0.01


@dataclass(frozen=True)
class Record:
    moves: list[str]
    result: str
    """As in SGF: `B+3.5`, `W+R`, `B+F` (an illegal move), `W+` (adjudicated) or `0`."""
    ending: Ending
    cpu_seconds: dict[Color, float]
    moves_chosen: dict[Color, int]


class Adjudicator:
    """Names a winner once the referee has seen the same large lead several times running."""

    def __init__(self, referee: Referee, lead: float) -> None:
        self._referee = referee
        self._lead = lead
        self._verdicts: list[Color | None] = []

    def winner(self, moves: int) -> Color | None:
        if moves < self._referee.size**2 // 5 or moves % GLANCE_INTERVAL:
            return None
        glance = self._referee.glance()
        hopeless = min(glance.win_rate, 1 - glance.win_rate) <= HOPELESS_WIN_RATE
        leader: Color = "B" if glance.lead > 0 else "W"
        self._verdicts.append(leader if hopeless and abs(glance.lead) >= self._lead else None)
        return leader if self._verdicts[-GLANCES_IN_A_ROW:] == [leader] * GLANCES_IN_A_ROW else None


def play_game(
    players: Mapping[Color, Player],
    referee: Referee,
    opening: list[str],
    seed: int,
    adjudicate: float | None,
) -> Record:
    referee.new_game()
    for player in players.values():
        player.new_game(seed)
    for index, move in enumerate(opening):
        referee.play(color_of_move(index), move)
        for player in players.values():
            player.tell(color_of_move(index), move)

    moves = list(opening)
    chosen: Counter[Color] = Counter()
    started = {color: player.cpu_seconds() for color, player in players.items()}
    adjudicator = None if adjudicate is None else Adjudicator(referee, adjudicate)

    def record(result: str, ending: Ending) -> Record:
        seconds = {
            color: round(players[color].cpu_seconds() - started[color], 3) for color in players
        }
        return Record(moves, result, ending, seconds, {color: chosen[color] for color in players})

    while moves[-2:] != [PASS, PASS]:
        if len(moves) >= MOVE_LIMIT_PER_POINT * referee.size**2:
            return record(margin_text(referee.count()), "move limit")
        color = color_of_move(len(moves))
        move = players[color].choose(color)
        chosen[color] += 1
        if move == RESIGN:
            return record(f"{opponent(color)}+R", "resignation")
        if not referee.play(color, move):
            return record(f"{opponent(color)}+F", "illegal move")
        moves.append(move)
        players[opponent(color)].tell(color, move)
        if adjudicator and (winner := adjudicator.winner(len(moves))):
            return record(f"{winner}+", "adjudication")
    return record(margin_text(referee.count()), "passes")


def margin_text(black_margin: float) -> str:
    return f"{'B' if black_margin > 0 else 'W'}+{abs(black_margin):g}" if black_margin else "0"
