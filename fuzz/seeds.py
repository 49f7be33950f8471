"""Writes the first inputs for a reader into a folder: `seeds.py sgf|gtp|save FOLDER`."""

import json
import os
import sys
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
FIXTURES = ROOT / "go9/tests/data"
PUBLIC_DATA = ROOT / os.environ.get("GO9_TEST_DATA", "../shared/data")


def seeds(reader: str) -> Iterator[bytes]:
    cases = [json.loads(line) for line in (FIXTURES / "cases.jsonl").read_bytes().splitlines()]
    if reader == "sgf":
        yield from (case["sgf"].encode() for case in cases if "sgf" in case)
        yield from (path.read_bytes()[:600] for path in sorted(PUBLIC_DATA.glob("sgf/*.sgf")))
    elif reader == "gtp":
        for case in cases:
            yield "".join(f"{command}\n" for command, _ in case.get("gtp", [])[:30]).encode()
    elif reader == "save":
        for path in FIXTURES.glob("session-*.json"):
            yield path.read_bytes()
            # Nearly any change to a counted game contradicts its count, so it would never open.
            session = json.loads(path.read_bytes())
            session.update(daily=None, count=None, result=None, points=None, undos=0)
            for length in (0, 2):
                yield json.dumps({**session, "events": session["events"][:length]}).encode()
    else:
        sys.exit(f"{reader} is not sgf, gtp or save")


if __name__ == "__main__":
    for number, seed in enumerate(seeds(sys.argv[1])):
        Path(sys.argv[2]).mkdir(parents=True, exist_ok=True)
        Path(sys.argv[2], f"seed-{number}").write_bytes(seed)
