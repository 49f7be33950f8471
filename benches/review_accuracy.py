"""How well `go9 review` finds the mistakes that a KataGo network finds.

    python3 -m benches.review_accuracy judge NETWORK judged.jsonl --games 30
    python3 -m benches.review_accuracy compare judged.jsonl

`judge` adds to its file, so it can be stopped and run again.
"""

from __future__ import annotations

import argparse
import gzip
import json
import os
import resource
import subprocess
from collections.abc import Iterator
from itertools import islice, pairwise
from pathlib import Path
from statistics import mean
from typing import Any

from .matches.programs import ROOT, go9_path

Row = dict[str, Any]

MISTAKE, MARKED = 5.0, 3.0
# A game is open while neither side leads by more than this.
OPEN_LEAD = 15.0
# Judging a game stops after so many positions in a row that are not open.
CLOSED_RUN = 4
TIMED_EVERY = 9


def amateur_games(size: int) -> Iterator[Row]:
    """Even games of some length with a kyu player, in the order of the public data."""
    data = Path(os.environ.get("GO9_TEST_DATA", ROOT.parent / "shared/data"))
    name = "ranked-9x9" if size == 9 else "games-19x19"
    with gzip.open(data / f"{name}.jsonl.gz") as file:
        for game in map(json.loads, file):
            ranks = (game.get("black_rank") or "", game.get("white_rank") or "")
            is_even = game["size"] == size and game["handicap"] == 0 and not game["black"]
            kinds = sorted(rank[-1:] for rank in ranks)
            wanted = ["k", "k"] if size == 9 else ["d", "k"]  # No even 19x19 game has two.
            if is_even and kinds == wanted and len(moves(game)) >= 30:
                yield game


def moves(game: Row) -> list[list[str]]:
    return [move.split(":") for move in game["moves"].split()]


def judge(args: argparse.Namespace) -> None:
    done = len(args.file.read_text().splitlines()) if args.file.exists() else 0
    settings = (
        f"maxBoardXSizeForNNBuffer={args.size},maxBoardYSizeForNNBuffer={args.size},"
        "numAnalysisThreads=1,nnMaxBatchSize=1,reportAnalysisWinratesAs=BLACK,nnRandomize=false"
    )
    command = [os.environ.get("KATAGO", "katago"), "analysis", "-model", args.network]
    command += ["-config", str(ROOT / "benches/matches/katago.cfg"), "-override-config", settings]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as katago:
        assert katago.stdin and katago.stdout
        for game in islice(amateur_games(args.size), done, args.games):
            leads: list[float] = []
            for turn in range(min(len(moves(game)), args.moves) + 1):
                query = {key: game[key] for key in ("id", "rules", "komi")}
                query |= {"boardXSize": args.size, "boardYSize": args.size}
                query |= {"moves": moves(game)[:turn], "maxVisits": args.visits}
                katago.stdin.write(json.dumps(query).encode() + b"\n")
                katago.stdin.flush()
                reply = json.loads(katago.stdout.readline())
                while "warning" in reply:
                    reply = json.loads(katago.stdout.readline())
                leads.append(reply["rootInfo"]["scoreLead"])
                if all(abs(lead) > OPEN_LEAD for lead in leads[-CLOSED_RUN:]):
                    break
            with args.file.open("a") as file:
                print(json.dumps(game | {"leads": leads}), file=file)


def to_sgf(game: Row) -> str:
    def point(vertex: str) -> str:
        if vertex == "pass":
            return ""
        column, row = "ABCDEFGHJKLMNOPQRST".index(vertex[0]), game["size"] - int(vertex[1:])
        return chr(97 + column) + chr(97 + row)

    played = "".join(f";{color}[{point(vertex)}]" for color, vertex in moves(game))
    return f"(;SZ[{game['size']}]KM[{game['komi']}]RU[{game['rules']}]{played})"


def run_go9(arguments: list[str], text: str) -> tuple[str, float]:
    """What the command prints for this input, and its CPU seconds."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    command = [str(go9_path()), *arguments]
    ran = subprocess.run(command, input=text, stdout=subprocess.PIPE, text=True, check=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return ran.stdout, after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def hard_move_seconds(game: Row) -> list[float]:
    """Hard's mean time in every `TIMED_EVERY`th position of a game, once for each position."""
    script = [f"boardsize {game['size']}", f"kgs-rules {game['rules']}", f"komi {game['komi']}"]
    timed = range(TIMED_EVERY // 2, len(moves(game)), TIMED_EVERY)
    for turn, (color, vertex) in enumerate(moves(game)):
        script += [f"reg_genmove {color}"] * (turn in timed) + [f"play {color} {vertex}"]
    return [run_go9(["gtp", "--lenient"], "\n".join(script))[1] / len(timed)] * len(timed)


def compare(args: argparse.Namespace) -> None:
    games = [json.loads(line) for line in args.file.read_text().splitlines()][: args.games]
    command = ["review", "--json", "--threads", "1"]
    command += ["--visits", str(args.visits)] if args.visits else []
    reviews, seconds, hard = [], [], []
    for number, game in enumerate(games):
        output, spent = run_go9(command, to_sgf(game))
        reviews.append(json.loads(output))
        seconds.append(spent)
        # In turn with the reviews, so that both meet the same load on the machine.
        hard += hard_move_seconds(game) if number % 3 == 0 and game["size"] == 9 else []
    losses = [
        ((before - after) * (1 if move["color"] == "black" else -1), move["loss"])
        for game, review in zip(games, reviews, strict=True)
        for (before, after), move in zip(pairwise(game["leads"]), review["moves"], strict=False)
        if abs(before) <= OPEN_LEAD
    ]
    found = [ours >= MARKED for judged, ours in losses if judged >= MISTAKE]
    agreed = [judged >= MARKED for judged, ours in losses if ours >= MISTAKE]
    print(f"{len(games)} games, {len(losses)} moves while the game was open")
    for name, hits in (("the judge's mistakes marked", found), ("go9's confirmed", agreed)):
        print(f"{name}: {sum(hits)} of {len(hits)}, {sum(hits) / max(len(hits), 1):.1%}")
    print(f"{mean(seconds):.2f} CPU seconds a game")
    if hard:
        print(f"or {mean(seconds) / mean(hard):.1f} hard moves, by {len(hard)} of those")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(required=True)
    judging = commands.add_parser("judge", help="store KataGo's lead for each position")
    judging.add_argument("network", help="a KataGo network file")
    judging.add_argument("file", type=Path)
    judging.add_argument("--size", type=int, choices=(9, 19), default=9)
    judging.add_argument("--games", type=int, default=30)
    judging.add_argument("--moves", type=int, default=400, help="judge only so many of a game")
    judging.add_argument("--visits", type=int, default=1)
    judging.set_defaults(run=judge)
    comparing = commands.add_parser("compare", help="review the judged games")
    comparing.add_argument("file", type=Path)
    comparing.add_argument("--games", type=int, help="only the first so many")
    comparing.add_argument("--visits", type=int)
    comparing.set_defaults(run=compare)
    args = parser.parse_args()
    args.run(args)


if __name__ == "__main__":
    main()
