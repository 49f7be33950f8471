"""Converts one of KataGo's `g170` networks to go9's format."""

from __future__ import annotations

import argparse
import os
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

import torch

from . import engine, katago
from .quantize import quantize
from .samples import calibration_sample, read_positions, write_atomically

# As conda-forge's `katago` package holds them.
PACKAGED = {"b6": "g170-b6c96-*.bin.gz", "b10": "g170e-b10c128-*.bin.gz"}


def locate(source: str) -> Path:
    """A network's file, from its path or its name in `PACKAGED`."""
    if source not in PACKAGED:
        return Path(source)
    folder = Path(os.environ.get("KATAGO_NETWORKS", sys.prefix))
    packaged = next(folder.rglob(PACKAGED[source]), None)
    if packaged is None:
        raise FileNotFoundError(f"no {PACKAGED[source]} under {folder}: set KATAGO_NETWORKS")
    return packaged


def convert(source: str, output: Path, records: Sequence[Path] = ()) -> None:
    """Each channel's range is taken from the `records`, or else from go9's games on many sizes."""
    network = katago.load(locate(source))
    with tempfile.TemporaryDirectory() as folder:
        played = Path(folder, "positions.bin")
        kind = ["--recorded-only"] if records else ["--other-sizes", "60"]
        engine.write_positions(records, played, "--count", 4000, "--seed", 0, *kind)
        sample = calibration_sample(read_positions(played))
    weights = quantize(network, [batch.inputs() for batch in sample[::2]])
    write_atomically(output, lambda partial: partial.write_bytes(weights))


def main() -> None:
    parser = argparse.ArgumentParser(prog="training/run convert", description=__doc__)
    parser.add_argument("source", help="a .bin.gz file, or b6 or b10 for those of KataGo's package")
    parser.add_argument("output", type=Path, help="the file to write")
    arguments = parser.parse_args()
    torch.manual_seed(0)
    try:
        convert(arguments.source, arguments.output)
    except (OSError, EOFError, ValueError) as error:
        sys.exit(f"error: cannot convert {arguments.source}: {error}")
    print(f"wrote {arguments.output}")


if __name__ == "__main__":
    main()
