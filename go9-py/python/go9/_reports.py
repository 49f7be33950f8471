"""The plain records that calls return."""

import operator
from dataclasses import astuple, dataclass
from typing import TYPE_CHECKING, Literal

from ._go9 import Board, parse_color
from ._values import Color, Move, Rank

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray


@dataclass(frozen=True)
class Step:
    """One thing that happened in a game.

    A "move" has the `color` that played and the `move`. An "edit" has the new `board`, and the
    `color` to move on it. A "resume" has nothing more.
    """

    kind: Literal["move", "resume", "edit"]
    color: Color | None = None
    move: Move | None = None
    board: Board | None = None


@dataclass(frozen=True)
class Event:
    """One entry in a session's history. The `action` is a move, "undo", "play-on" or "resign"."""

    by: Literal["person", "computer"]
    action: str


@dataclass(frozen=True)
class Tally:
    """Where one side's points come from. What the rules do not score is 0.

    `refund` is given back for proving life and death after resuming, under Japanese-style scoring.
    `compensation` is White's points for Black's handicap stones.
    """

    stones: int
    territory: int
    prisoners: int
    refund: int
    compensation: int
    komi: float


@dataclass(frozen=True)
class Candidate:
    """One move of an analysis. Every figure is for the side that would play it.

    `prior` is how likely the network found it before any search, and `line` is the expected play,
    starting with it. With 0 `visits`, the figures are those of the position before it.
    """

    move: Move
    visits: int
    win_rate: float
    score_lead: float
    prior: float
    line: tuple[Move, ...]


@dataclass(frozen=True)
class RankEstimate:
    """A player's likely `rank`, from so many `moves`.

    `uncertainty` is the standard deviation in ranks: the true rank is that near two times in three.
    """

    rank: Rank
    uncertainty: float
    moves: int


@dataclass(frozen=True)
class Handicap:
    """A fair start: the person's `color`, and the `handicap` and `komi`, named as in `Session`."""

    color: Color
    handicap: int
    komi: float


@dataclass(frozen=True)
class Statistics:
    """The totals of a run of playouts. `moves` includes passes. Those of several runs add up."""

    playouts: int = 0
    moves: int = 0
    black_wins: int = 0
    white_wins: int = 0

    @property
    def mean_moves(self) -> float:
        """The mean number of turns; 0 without playouts."""
        return self.moves / max(self.playouts, 1)

    def wins(self, color: str) -> int:
        """How many playouts `color` won."""
        return self.black_wins if parse_color(color) is Color.BLACK else self.white_wins

    def win_rate(self, color: str) -> float:
        """The share that `color` won, from 0 to 1."""
        return self.wins(color) / max(self.playouts, 1)

    def __add__(self, other: "Statistics") -> "Statistics":
        if not isinstance(other, Statistics):
            return NotImplemented
        return Statistics(*map(operator.add, astuple(self), astuple(other)))


@dataclass(frozen=True, eq=False)
class Transition:
    """What `Batch.step` returns: arrays of its own, with a row for each game.

    `rewards` are for the side that just moved: the sign of its `Game.area_lead` where the step
    ended the game, and otherwise 0. Where `done` is true and the batch has `auto_reset`, the first
    three arrays already show the next game. `truncated` marks those games among the `done` that
    the limit on moves stopped.
    """

    boards: "NDArray[np.int8]"
    legal_mask: "NDArray[np.bool_]"
    to_play: "NDArray[np.int8]"
    rewards: "NDArray[np.float32]"
    done: "NDArray[np.bool_]"
    truncated: "NDArray[np.bool_]"
