"""Checks the Daily's openings against KataGo's estimate of Black's lead.

With --survey it estimates every pair of points off the edge instead, which is how the frozen
table in go9/src/session/daily.rs was drawn up.
"""

import argparse
import datetime
import itertools
import json
import subprocess
import sys
import tempfile
from pathlib import Path

COLUMNS = "ABCDEFGHJ"
FAIR_LEAD = 3.0
CONFIG = """
numAnalysisThreads = 1
numSearchThreads = 1
numEigenThreadsPerModel = 1
nnMaxBatchSize = 1
nnCacheSizePowerOfTwo = 16
maxBoardXSizeForNNBuffer = 9
maxBoardYSizeForNNBuffer = 9
requireMaxBoardSize = true
rootNumSymmetriesToSample = 8
nnRandSeed = go9
reportAnalysisWinratesAs = BLACK
"""

Opening = tuple[str, str]


def images(point: str) -> list[str]:
    """The point under each of the board's eight symmetries."""
    x, y = COLUMNS.index(point[0]), int(point[1]) - 1
    flips = itertools.product((x, 8 - x), (y, 8 - y))
    return [f"{COLUMNS[c]}{r + 1}" for a, b in flips for c, r in ((a, b), (b, a))]


def shape(black: str, white: str) -> Opening:
    """One name for an opening and all its rotations and reflections."""
    return min(zip(images(black), images(white), strict=True))


def all_shapes() -> set[Opening]:
    inner = [f"{column}{row}" for column in COLUMNS[1:-1] for row in range(2, 9)]
    return {shape(*pair) for pair in itertools.permutations(inner, 2)}


def daily_shapes(go9: str) -> set[Opening]:
    """Every shape that the Daily uses: its cycle is shorter than a year."""
    dates = (datetime.date(2027, 1, 1) + datetime.timedelta(day) for day in range(365))
    rows = [json.loads(subprocess.check_output([go9, "daily", str(d), "--json"])) for d in dates]
    return {shape(row["black"], row["white"]) for row in rows}


def leads(katago: str, model: str, visits: int, openings: set[Opening]) -> dict[str, float]:
    queries = [
        {
            "id": f"{black} {white}",
            "moves": [["B", black], ["W", white]],
            "rules": "chinese-ogs",
            "komi": 7.5,
            "boardXSize": 9,
            "boardYSize": 9,
            "maxVisits": visits,
        }
        for black, white in sorted(openings)
    ]
    with tempfile.TemporaryDirectory() as folder:
        config = Path(folder, "analysis.cfg")
        config.write_text(CONFIG + "logToStderr = false\n")
        replies = subprocess.check_output(
            [katago, "analysis", "-config", str(config), "-model", model],
            input="".join(json.dumps(query) + "\n" for query in queries),
            text=True,
        )
    rows = map(json.loads, replies.splitlines())
    return {row["id"]: row["rootInfo"]["scoreLead"] for row in rows}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", required=True, help="a KataGo network file")
    parser.add_argument("--katago", default="katago")
    parser.add_argument("--go9", default="target/release/go9")
    parser.add_argument("--visits", type=int, default=30)
    parser.add_argument("--survey", action="store_true")
    args = parser.parse_args()

    openings = all_shapes() if args.survey else daily_shapes(args.go9)
    found = leads(args.katago, args.model, args.visits, openings)
    for opening, lead in sorted(found.items()):
        print(f"{opening} {lead:+.2f}")
    low, high = min(found.values()), max(found.values())
    print(f"{len(found)} shapes; Black's lead is {low:+.2f} to {high:+.2f}", file=sys.stderr)
    return 0 if args.survey or max(-low, high) <= FAIR_LEAD else 1


if __name__ == "__main__":
    sys.exit(main())
