"""The referee: GNU Go says what is legal, and KataGo says which stones are dead.

It takes both because KataGo's `play` lets ko violations through, and because GNU Go, often one of
the players, would count its own misreadings as right.
"""

from __future__ import annotations

from dataclasses import dataclass

from . import programs
from .board import PASS, Color, Point, area_lead, to_point
from .engine import Engine, Refusal

# Ownership beyond this needs no search to settle a stone's fate.
CLEAR_OWNERSHIP = 0.8


@dataclass(frozen=True)
class Glance:
    """One evaluation by KataGo's b10 network, from Black's side."""

    win_rate: float
    lead: float
    ownership: dict[Point, float]


class Referee:
    def __init__(self, size: int, komi: float) -> None:
        self.size = size
        self.komi = komi
        self._rules = Engine(programs.gnugo(level=10))
        self._judge = Engine(programs.katago("b10", visits=1, size=size))

    def new_game(self) -> None:
        self._rules.new_game(self.size, self.komi)
        self._judge.new_game(self.size, self.komi)

    def play(self, color: Color, move: str) -> bool:
        """Plays the move if it is legal."""
        try:
            self._rules.send(f"play {color} {move}")
        except Refusal:
            return False
        # After passes the network would expect the board to be counted as it stands.
        if move != PASS:
            self._judge.send(f"play {color} {move}")
        return True

    def legal_points(self, color: Color) -> list[Point]:
        return [to_point(vertex) for vertex in self._rules.send(f"all_legal {color}").split()]

    def stones(self) -> dict[Point, Color]:
        colors: tuple[Color, Color] = ("B", "W")
        return {
            to_point(vertex): color
            for color in colors
            for vertex in self._rules.send(f"list_stones {color}").split()
        }

    def glance(self) -> Glance:
        words = self._judge.send("kata-raw-nn 0").split()
        from_top_left = [(x, y) for y in reversed(range(self.size)) for x in range(self.size)]
        white_ownership = words[words.index("whiteOwnership") + 1 :]
        return Glance(
            win_rate=float(words[words.index("whiteLoss") + 1]),
            lead=-float(words[words.index("whiteLead") + 1]),
            ownership={p: -float(v) for p, v in zip(from_top_left, white_ownership, strict=False)},
        )

    def count(self) -> float:
        """Black's margin by area, with komi, once the dead stones are lifted."""
        stones = self.stones()
        ownership = self.glance().ownership
        if all(abs(ownership[point]) >= CLEAR_OWNERSHIP for point in stones):
            dead = {p for p, color in stones.items() if (ownership[p] > 0) != (color == "B")}
        else:
            dead = {to_point(v) for v in self._judge.send("final_status_list dead").split()}
        alive = {point: color for point, color in stones.items() if point not in dead}
        return area_lead(alive, self.size) - self.komi

    def close(self) -> None:
        self._rules.close()
        self._judge.close()
