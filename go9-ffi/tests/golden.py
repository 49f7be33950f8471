"""Holds the C library to Rust's pinned moves and counts: golden.py PROGRAM GOLDEN_JSON."""

import json
import subprocess
import sys
from pathlib import Path

LEVELS = {"easy": 1, "medium": 2, "hard": 3}

program, path = sys.argv[1:]
golden = json.loads(Path(path).read_bytes())
assert golden["games"]
for game in golden["games"]:
    setup = [*game["size"], game["rules"], game["komi"], game["handicap"]]
    computer = [LEVELS.get(game["level"], game["level"]), game["visits"], game["seed"]]
    play = [*computer, game["most_answers"], *game["given"].split()]
    output = subprocess.check_output([program, *map(str, setup + play)], text=True)
    found = [line.strip() for line in output.splitlines()]
    pinned = [game[key] for key in ("answers", "result", "dead", "seki", "unsettled")]
    assert found == [str(golden["revision"]), *pinned], f"C gives {found} for {game}"
print(f"C matches all {len(golden['games'])} golden games")
