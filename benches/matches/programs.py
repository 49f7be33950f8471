"""Where go9, GNU Go and KataGo are, and the command lines that start them."""

from __future__ import annotations

import os
import shutil
from pathlib import Path

from .engine import MatchError

ROOT = Path(__file__).resolve().parents[2]
NETWORKS = {"b6": "g170-b6c96-*.bin.gz", "b10": "g170e-b10c128-*.bin.gz"}


def _find(variable: str, candidates: list[str], advice: str) -> Path:
    if variable in os.environ:
        candidates = [os.environ[variable]]
    for candidate in candidates:
        if found := shutil.which(candidate):
            return Path(found).resolve()
    raise MatchError(f"cannot find {candidates[0]}: {advice}, or set {variable} to its path")


def go9_path() -> Path:
    advice = "run `cargo build --release -p go9 --features cli`"
    return _find("GO9", [str(ROOT / "target/release/go9")], advice)


def gnugo(level: int) -> list[str]:
    path = _find("GNUGO", ["gnugo", "/usr/games/gnugo"], "install Debian's gnugo")
    rules = ["--chinese-rules", "--positional-superko", "--forbid-suicide"]
    return [str(path), "--mode", "gtp", *rules, "--level", str(level)]


def katago(network: str, visits: int, size: int) -> list[str]:
    """`network` is `b6`, `b10` or the path of a network file."""
    path = _find("KATAGO", ["katago"], "install conda-forge's katago")
    if network in NETWORKS:
        # conda-forge's package carries these two networks among its test files.
        folder = Path(os.environ.get("KATAGO_NETWORKS", path.parents[1] / "etc/conda/test-files"))
        found = next(folder.rglob(NETWORKS[network]), None)
        if found is None:
            raise MatchError(f"no {NETWORKS[network]} in {folder}: set KATAGO_NETWORKS to a folder")
        network = str(found)
    config = Path(__file__).with_name("katago.cfg")
    settings = f"maxVisits={visits},maxBoardXSizeForNNBuffer={size},maxBoardYSizeForNNBuffer={size}"
    command = [str(path), "gtp", "-config", str(config), "-model", network]
    return [*command, "-override-config", settings]
