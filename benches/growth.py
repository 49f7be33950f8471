"""CPU time and peak memory of the readers, near a limit and at a tenth of that size.

Run it on Linux as `growth.py target/release/go9`. Every run is capped at 1 GiB.
"""

import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

MEBIBYTE = 1 << 20
ROOT = b"(;SZ[2]KM[0]"
SESSION = Path(__file__).resolve().parent.parent / "go9/tests/data/session-v1.json"


def collection(game: bytes) -> Callable[[int], bytes]:
    """Games of about a mebibyte, so that the time goes to reading and not to counting."""
    return lambda count: (ROOT + b"C[" + game * (MEBIBYTE // len(game)) + b"])") * count


def save(undos: int) -> bytes:
    session = json.loads(SESSION.read_bytes())
    session.update(events=session["events"][:3] * undos, undos=undos)
    session.update(count=None, result=None, points=None)
    return json.dumps(session).encode()


# Each has a name, the arguments (the file is also standard input), a size and a maker.
SHAPES: list[tuple[str, str, int, Callable[[int], bytes]]] = [
    ("collection", "score -q", 250, collection(b"good move ")),
    ("collection in GBK", "score -q", 165, collection("黑棋好手".encode("gbk"))),
    ("one comment", "score -q", 63 * MEBIBYTE, lambda n: ROOT + b"C[" + b"x" * n + b"])"),
    ("unescaped ]", "score -q", 30 * MEBIBYTE, lambda n: ROOT + b"C[" + b"x]" * n + b")"),
    ("nested nodes", "score -q", 1_990_000, lambda n: ROOT + b"(;C[x]" * n + b")" * (n + 1)),
    ("variations", "score -q", 1_990_000, lambda n: ROOT + b"(;B[aa])" * n + b")"),
    ("GTP commands", "gtp", 500_000, lambda n: b"play b E5\nundo\n" * n),
    ("saved session", "play --save input", 33_000, save),
]


def measure(go9: Path, arguments: str, folder: Path) -> str:
    # GNU time starts the run, since a child of Python would inherit its peak memory.
    script = f'ulimit -v {1 << 20}; exec env time -o usage -f "%U %S %M" "$0" {arguments}'
    with open(os.devnull if "--save" in arguments else folder / "input", "rb") as source:
        command = ["sh", "-c", script, str(go9)]
        subprocess.run(command, cwd=folder, stdin=source, stdout=subprocess.DEVNULL, check=True)
    user, system, kibibytes = map(float, (folder / "usage").read_text().split())
    return f"{user + system:6.2f} s {kibibytes / 1024:4.0f} MiB"


def main(go9: Path) -> None:
    with tempfile.TemporaryDirectory() as folder:
        for name, arguments, size, make in SHAPES:
            results = []
            for count in (size // 10, size // 10 * 10):
                length = Path(folder, "input").write_bytes(make(count))
                results.append(measure(go9, arguments, Path(folder)))
            print(f"{name:<18} {length / MEBIBYTE:4.0f} MiB: {results[1]}; a tenth: {results[0]}")


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve())
