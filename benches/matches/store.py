"""A match on disk: its settings, and for each game an SGF file and a JSON record."""

from __future__ import annotations

import hashlib
import json
import re
from dataclasses import asdict, dataclass
from pathlib import Path

from .board import PASS, Color, color_of_move, to_point
from .game import Record


@dataclass(frozen=True)
class Settings:
    """All that two runs must share for their games to belong to one match."""

    player: str
    opponent: str
    size: int
    komi: float
    seed: int
    adjudicate: float | None
    fingerprints: tuple[str, str]


def player_color(game: int) -> Color:
    """The first-named player has Black in the first game of each pair."""
    return color_of_move(game)


class Store:
    def __init__(self, parent: Path, settings: Settings) -> None:
        self._settings = settings
        text = json.dumps(asdict(settings), indent=2)
        names = (re.sub(r"\W+", "-", name)[-30:] for name in (settings.player, settings.opponent))
        digest = hashlib.sha256(text.encode()).hexdigest()[:8]
        self.folder = parent / f"{'_'.join(names).strip('-')}_{settings.size}_{digest}"
        self.folder.mkdir(parents=True, exist_ok=True)
        _write(self.folder / "settings.json", text)

    def load(self, game: int) -> Record | None:
        path = self._path(game, "json")
        return Record(**json.loads(path.read_bytes())) if path.exists() else None

    def save(self, game: int, record: Record) -> None:
        _write(self._path(game, "sgf"), self._sgf(game, record))
        _write(self._path(game, "json"), json.dumps(asdict(record)))

    def _path(self, game: int, suffix: str) -> Path:
        return self.folder / f"{game + 1:04}.{suffix}"

    def _sgf(self, game: int, record: Record) -> str:
        settings = self._settings
        names = [re.sub(r"[]\\]", r"\\\g<0>", n) for n in (settings.player, settings.opponent)]
        black, white = names if player_color(game) == "B" else reversed(names)
        nodes = "".join(
            f";{color_of_move(index)}[{_sgf_point(move, settings.size)}]"
            for index, move in enumerate(record.moves)
        )
        return (
            f"(;FF[4]GM[1]CA[UTF-8]SZ[{settings.size}]KM[{settings.komi:g}]RU[Chinese]"
            f"PB[{black}]PW[{white}]RE[{record.result}]GC[Ended by {record.ending}.]\n{nodes})"
        )


def _sgf_point(move: str, size: int) -> str:
    if move == PASS:
        return ""
    column, row = to_point(move)
    return chr(ord("a") + column) + chr(ord("a") + size - 1 - row)


def _write(path: Path, text: str) -> None:
    """An interrupted run leaves the whole file or none."""
    draft = path.with_suffix(".part")
    draft.write_text(text + "\n", encoding="utf-8")
    draft.replace(path)
