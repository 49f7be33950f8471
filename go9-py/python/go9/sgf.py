"""SGF records with their variations, comments and markup.

For one game and its main line, `Game.from_sgf` and `Game.to_sgf` are enough. A `Tree` holds a whole
record. A `Reader` reads collections, takes options, and tells what it had to guess.
"""

from dataclasses import dataclass

from ._go9 import Game, Node, Reader, Tree, Trees

__all__ = ["Node", "Reader", "Replay", "Tree", "Trees", "Warning"]


@dataclass(frozen=True)
class Warning:
    """A guess or a repair that the reader made, at a `line` from 1 if that is known.

    `kind` is "charset", "syntax", "misplaced", "komi", "handicap", "rules", "value",
    "illegal-move" or "salvaged".
    """

    kind: str
    message: str
    line: int | None

    def __str__(self) -> str:
        return self.message


@dataclass(frozen=True)
class Replay:
    """The game at a node, with every guess made on the way to it."""

    game: Game
    warnings: list[Warning]
