"""Makes the main network. Each stage keeps its results, so a stopped run can go on."""

from __future__ import annotations

import argparse
import os
import sys
from collections.abc import Sequence
from pathlib import Path

import torch

from . import engine, fit, katago, samples
from .model import Network, Shape
from .prune import prune
from .quantize import quantize
from .samples import Labelled, Positions

PLAIN, POOLING = (64, 0), (48, 16)
SHAPE = Shape(trunk=96, blocks=(PLAIN, PLAIN, POOLING, PLAIN, POOLING, PLAIN), head=32, hidden=64)
SHARD_SIZE = 5000
HELD_OUT = 1500
# The teacher and the starting point, as conda-forge's `katago` package holds them.
TEACHER, START = "g170e-b10c128-*.bin.gz", "g170-b6c96-*.bin.gz"


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="training/run", description=__doc__)
    add = parser.add_argument
    add("games", type=Path, help="a folder of SGF files, or a .jsonl.gz file of games")
    add("--work", type=Path, default=Path("target/training"), help="where the stages are kept")
    add("--networks", type=Path, default=Path(sys.prefix), help="a folder with KataGo's networks")
    add("--recorded", type=int, default=12, help=f"shards of {SHARD_SIZE} recorded positions")
    add("--own", type=int, default=36, help=f"shards of {SHARD_SIZE} positions of go9's own games")
    add("--steps", type=int, default=10000, help="training steps of about 128 positions")
    add("--rate", type=float, default=0.002, help="the largest relative change in a step")
    add("--from-random", action="store_true", help="start from random weights, not from b6")
    add("--match", type=int, default=100, help="games against KataGo at the end")
    add("--threads", type=int, default=os.cpu_count())
    arguments = parser.parse_args()
    if arguments.recorded < 2:
        parser.error("--recorded must be at least 2, since one shard is held out")
    if not arguments.games.exists():
        parser.error(f"{arguments.games} does not exist")
    return arguments


def load_katago(folder: Path, pattern: str) -> Network:
    path = next(folder.rglob(pattern), None)
    if path is None:
        sys.exit(f"error: no {pattern} under {folder}; name the folder with --networks")
    return katago.load(path)


def calibration_sample(tables: Sequence[Labelled]) -> list[Positions]:
    """The same amount of board from each size but the commonest, which gets the most."""
    sample = list(tables[0].positions.take(slice(0, None, 17)).split(64))[:24]
    for table in tables[1:]:
        count = fit.POINTS_PER_BATCH // table.positions.bits[0].numel()
        sample.append(
            table.positions.take(torch.linspace(0, len(table.positions.bits) - 1, count).long())
        )
    return sample


class Stages:
    def __init__(self, arguments: argparse.Namespace) -> None:
        self.arguments = arguments
        self.work: Path = arguments.work.resolve()

    def shards(self, count: int, player: Path | None = None) -> list[Path]:
        """Writes and labels the shards that are missing: recorded ones, or `player`'s own."""
        kind = "own" if player else "recorded"
        paths = [self.work / f"labels/{kind}-{seed:03}.pt" for seed in range(count)]
        for seed, labels in enumerate(paths):
            if labels.exists():
                continue
            positions = self.work / "positions" / labels.with_suffix(".bin").name
            if not positions.exists():
                games = self.arguments.games.resolve()
                engine.write_positions(games, positions, count=SHARD_SIZE, seed=seed, player=player)
            samples.label(load_katago(self.arguments.networks, TEACHER), positions, labels)
            print(f"labelled {labels.name}", flush=True)
        return paths

    def network(
        self, name: str, tables: Sequence[Labelled], held_out: Labelled, steps: int
    ) -> Network:
        network, path = Network(SHAPE), self.work / f"{name}.pt"
        if path.exists():
            network.load_state_dict(torch.load(path))
            return network
        if not self.arguments.from_random:
            network = prune(
                load_katago(self.arguments.networks, START), SHAPE, calibration_sample(tables)
            )
        checkpoint = self.work / f"{name}-checkpoint.pt"
        fit.train(
            network, tables, held_out, steps=steps, rate=self.arguments.rate, checkpoint=checkpoint
        )
        samples.write_atomically(path, lambda partial: torch.save(network.state_dict(), partial))
        return network

    def make(self, name: str, tables: Sequence[Labelled], held_out: Labelled, steps: int) -> Path:
        """Trains and quantises a network, and returns its file."""
        network, path = self.network(name, tables, held_out, steps), self.work / f"{name}.bin"
        if not path.exists():
            weights = quantize(network, [batch.inputs() for batch in calibration_sample(tables)])
            samples.write_atomically(path, lambda partial: partial.write_bytes(weights))
        floats = samples.predict(network, held_out.positions)
        print(f"{name}, floats:   {fit.report(floats, held_out)}")
        integers = engine.outputs(path, held_out.positions)
        print(f"{name}, integers: {fit.report(integers, held_out)}")
        return path

    def run(self) -> None:
        arguments = self.arguments
        first, *recorded = self.shards(arguments.recorded)
        held_out = samples.nine_by_nine(samples.read_labelled([first])).take(slice(HELD_OUT))
        # The player of go9's own games. Narrowed b6 plays well enough without training.
        steps = arguments.steps // 4 if arguments.from_random else 0
        player = self.make("player", samples.read_labelled(recorded), held_out, steps)
        tables = samples.read_labelled(recorded + self.shards(arguments.own, player))
        name = f"network-{arguments.recorded}-{arguments.own}-{arguments.steps}"
        network = self.make(name, tables, held_out, arguments.steps)
        if arguments.match:
            engine.play_match(network, "katago:b10:32", arguments.match, self.work / "matches")
        print(f"wrote {network}")


def main() -> None:
    arguments = parse_arguments()
    torch.set_num_threads(arguments.threads)
    torch.manual_seed(0)
    Stages(arguments).run()


if __name__ == "__main__":
    main()
