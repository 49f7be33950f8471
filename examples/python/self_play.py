"""Plays the computer against itself, and writes the games to one SGF file.

It plays in this process unless given a Dask cluster, whose workers need go9 installed. Game n has
seed n, so the file is the same wherever the games were played.
"""

import argparse
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from functools import partial
from itertools import islice
from pathlib import Path

import go9

Played = tuple[go9.Game, go9.Count]

# Enough to keep a large cluster busy, without holding every game in memory.
GAMES_IN_FLIGHT = 4096


def play(start: go9.Game, level: str, seed: int) -> Played:
    game, computer = start.copy(), go9.Computer(level, seed)
    while not game.is_over:
        game.play(computer.choose(game))
    return game, game.count()


def on_dask(
    job: Callable[[int], Played], seeds: range, scheduler: str | None, workers: int | None
) -> Iterator[Played]:
    """Like `map(job, seeds)`. Games and counts travel as pickles."""
    from distributed import Client, LocalCluster

    with ExitStack() as stack:
        cluster = scheduler or stack.enter_context(
            LocalCluster(  # type: ignore[no-untyped-call]
                n_workers=workers, threads_per_worker=1, dashboard_address="127.0.0.1:0"
            )
        )
        client = stack.enter_context(Client(cluster))  # type: ignore[no-untyped-call]
        revisions = client.run(lambda: go9.ENGINE_REVISION).values()
        if any(revision != go9.ENGINE_REVISION for revision in revisions):
            raise SystemExit(
                "a worker's go9 has another engine revision, so it would play otherwise"
            )
        waiting = iter(seeds)
        while some := list(islice(waiting, GAMES_IN_FLIGHT)):
            yield from client.gather(client.map(job, some))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path, help="the SGF file to write, which must not exist")
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--level", type=go9.Level, choices=list(go9.Level), default="medium")
    parser.add_argument("--size", type=go9.Size, default="9")
    where = parser.add_mutually_exclusive_group()
    where.add_argument("--workers", type=int, help="start a local cluster of so many processes")
    where.add_argument("--scheduler", help="the address of a running cluster")
    args = parser.parse_args()
    if args.out.exists():
        parser.error(f"{args.out} exists already")

    job, seeds = partial(play, go9.Game(args.size), args.level), range(args.games)
    spread = args.scheduler or args.workers
    played = on_dask(job, seeds, args.scheduler, args.workers) if spread else map(job, seeds)
    wins: Counter[go9.Color | None] = Counter()
    with args.out.open("x", encoding="utf-8") as out:
        for game, count in played:
            tree = go9.sgf.Tree.from_game(game)
            tree.set_count(count)
            out.write(tree.to_sgf())
            wins[count.winner] += 1
    print(f"Black won {wins[go9.BLACK]} and White {wins[go9.WHITE]} of {args.games} games")


if __name__ == "__main__":
    main()
