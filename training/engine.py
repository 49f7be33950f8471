"""The parts of the work that go9 itself does."""

from __future__ import annotations

import subprocess
import sys
from pathlib import Path

import numpy as np
import torch

from .model import POINTS_PER_SCORE_UNIT, Outputs
from .quantize import OUTPUT_UNIT
from .samples import Positions, write_atomically

ROOT = Path(__file__).resolve().parent.parent


def tool(*arguments: object, given: bytes = b"") -> bytes:
    command = ["cargo", "run", "--quiet", "--release", "-p", "go9-training", "--"]
    command += map(str, arguments)
    return subprocess.run(command, cwd=ROOT, input=given, stdout=subprocess.PIPE, check=True).stdout


def write_positions(
    games: Path, output: Path, *, count: int, seed: int, player: Path | None
) -> None:
    """Recorded positions, or with a `player` network those of its own games."""
    options = [
        "--count",
        count,
        "--seed",
        seed,
        *(["--own", "--network", player] if player else []),
    ]
    write_atomically(output, lambda path: tool("positions", games, path, *options))


def outputs(network: Path, positions: Positions) -> Outputs:
    """What the network in a file makes of 9x9 positions."""
    bits, settings = positions
    shapes = torch.tensor(bits.shape[1:], dtype=bits.dtype).expand(len(bits), 2)
    records = torch.cat([shapes, settings, bits.flatten(1)], 1)
    raw = np.frombuffer(tool("outputs", network, given=records.numpy().tobytes()), "<i4")
    table = torch.tensor(raw).reshape(len(bits), -1) * OUTPUT_UNIT
    policy, ownership, win, score = torch.split(table, [82, 81, 1, 1], 1)
    return Outputs(policy, ownership, win[:, 0], score[:, 0] / POINTS_PER_SCORE_UNIT)


def play_match(network: Path, opponent: str, games: int, folder: Path) -> None:
    build = ["cargo", "build", "--quiet", "--release", "-p", "go9", "--features", "cli"]
    subprocess.run(build, cwd=ROOT, check=True)
    player = f"go9:hard,network={network}"
    match = [player, opponent, "--games", str(games), "--out", str(folder), "--header"]
    subprocess.run([sys.executable, "-m", "benches.matches", *match], cwd=ROOT, check=True)


def write_ranked_moves(games: Path, output: Path, *, count: int, seed: int, held_out: bool) -> None:
    options = ["--count", count, "--seed", seed, *["--held-out"] * held_out]
    write_atomically(output, lambda path: tool("ranked-moves", games, path, *options))
