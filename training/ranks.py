"""Makes the rank network, which gives the chance of each move for a player of a given rank."""

from __future__ import annotations

import argparse
from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from . import engine
from .fit import Optimizer
from .model import PolicyNetwork, Shape, fast_math
from .quantize import quantize
from .samples import GLOBAL_UNIT, write_atomically

# As in `go9/src/network/rank_features.rs`.
PLANES, GLOBALS = 26, 10
SHAPE = Shape(trunk=48, blocks=((32, 0), (32, 16), (32, 0), (32, 0)), head=16, hidden=0)
BATCH = 256
STEPS_PER_SHARD = 200
HELD_OUT = 20_000
COARSENESS = 0.004
# The ranks of each group, counted from 30 kyu.
GROUPS = {"30k to 16k": (0, 14), "15k to 6k": (15, 24), "5k to 1k": (25, 29), "dan": (30, 34)}


class Moves(NamedTuple):
    """Moves that people played on 9x9, as `training/tool/src/ranked_moves.rs` writes them."""

    rank: Tensor
    played: Tensor  # the point in reading order, or 81 for a pass
    settings: Tensor
    bits: Tensor

    @staticmethod
    def read(path: Path) -> Moves:
        table = torch.from_numpy(np.fromfile(path, "<i4")).reshape(-1, 2 + GLOBALS + 81)
        rank, played, settings, bits = torch.split(table, [1, 1, GLOBALS, 81], 1)
        return Moves(rank[:, 0], played[:, 0].long(), settings, bits)

    def batches(self) -> list[Moves]:
        columns = (torch.split(column, BATCH) for column in self)
        return [Moves(*batch) for batch in zip(*columns, strict=True)]

    def turned(self, symmetry: int) -> Moves:
        sources = torch.arange(81).reshape(9, 9).flip([a for a in (0, 1) if symmetry >> a & 1])
        sources = (sources.T if symmetry & 4 else sources).flatten()
        targets = torch.cat([sources.argsort(), torch.tensor([81])])
        return self._replace(played=targets[self.played], bits=self.bits[:, sources])

    def inputs(self) -> tuple[Tensor, Tensor]:
        planes = self.bits.reshape(-1, 9, 9, 1) >> torch.arange(PLANES, dtype=torch.int32) & 1
        return planes.float().permute(0, 3, 1, 2), self.settings / GLOBAL_UNIT


def logits(network: PolicyNetwork, moves: Moves) -> Tensor:
    stone_or_ko = 0b1000110
    barred = functional.pad(moves.bits & stone_or_ko != 0, (0, 1))
    with fast_math(moves.bits.device):
        return network.policy_logits(network.tower(*moves.inputs())).masked_fill(barred, -1e4)


@torch.no_grad()
def report(network: PolicyNetwork, held_out: Moves) -> str:
    """The loss, and for each group of ranks how often the likeliest move was played."""
    found = torch.cat([logits(network, batch) for batch in held_out.batches()])
    guessed = (found.argmax(1) == held_out.played).float()
    shares = (
        f"{name} {guessed[(low <= held_out.rank) & (held_out.rank <= high)].mean():.1%}"
        for name, (low, high) in GROUPS.items()
    )
    return f"loss {functional.cross_entropy(found, held_out.played):.4f}  {'  '.join(shares)}"


def shard(games: Path, work: Path, seed: int, count: int, *, held_out: bool = False) -> Moves:
    path = work / f"{'held-out' if held_out else 'moves'}-{seed:03}.bin"
    if not path.exists():
        engine.write_ranked_moves(games, path, count=count, seed=seed, held_out=held_out)
    return Moves.read(path)


def train(games: Path, work: Path, shards: int, rate: float) -> PolicyNetwork:
    """Sees each shard once, and goes on from its checkpoint if there is one."""
    network = PolicyNetwork(PLANES, GLOBALS, SHAPE).channels_last()
    optimizer, done, checkpoint = Optimizer(network), 0, work / "checkpoint.pt"
    if checkpoint.exists():
        done, weights, optimizer.momenta, adam = torch.load(checkpoint)
        network.load_state_dict(weights)
        optimizer.adam.load_state_dict(adam)
    steps = shards * STEPS_PER_SHARD
    for seed in range(done, shards):
        batches = shard(games, work, seed, BATCH * STEPS_PER_SHARD).batches()
        for step, batch in enumerate(batches, seed * STEPS_PER_SHARD + 1):
            network.zero_grad()
            turned = batch.turned(step % 8)
            loss = functional.cross_entropy(logits(network, turned), turned.played)
            loss.backward()  # type: ignore[no-untyped-call]
            # Steady at first, so that a run can still be made longer or shorter.
            optimizer.step(rate * min(step / 20, 1.0, (steps + 1 - step) / (0.6 * steps)))
        state = seed + 1, network.state_dict(), optimizer.momenta, optimizer.adam.state_dict()
        write_atomically(checkpoint, partial(torch.save, state))
        if seed % 3 == 0 or seed + 1 == shards:
            held_out = shard(games, work, 0, HELD_OUT, held_out=True)
            print(f"shard {seed + 1} of {shards}: {report(network, held_out)}", flush=True)
    return network


def main() -> None:
    parser = argparse.ArgumentParser(prog="training/run ranks", description=__doc__)
    add = parser.add_argument
    add("games", type=Path, help="a .jsonl.gz file of 9x9 games with ranks and player numbers")
    add("--work", type=Path, default=Path("target/training/ranks"), help="where stages are kept")
    add("--shards", type=int, default=16, help=f"shards of {BATCH * STEPS_PER_SHARD} moves")
    add("--rate", type=float, default=0.01, help="the largest relative change in a step")
    add("--threads", type=int, default=torch.get_num_threads())
    arguments = parser.parse_args()
    if not arguments.games.is_file():
        parser.error(f"{arguments.games} is not a file")
    torch.set_num_threads(arguments.threads)
    torch.manual_seed(0)
    games, work = arguments.games.resolve(), arguments.work.resolve()
    network = train(games, work, arguments.shards, arguments.rate)
    sample = shard(games, work, 0, BATCH * STEPS_PER_SHARD).batches()[:8]
    weights = quantize(network, [batch.inputs() for batch in sample], COARSENESS)
    write_atomically(work / "ranks.bin", lambda path: path.write_bytes(weights))
    print(f"wrote {work / 'ranks.bin'}")


if __name__ == "__main__":
    main()
