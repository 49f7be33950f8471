"""Labels positions with the teacher, on go9's own kernels, and favours go9's mistakes."""

from __future__ import annotations

from pathlib import Path

import torch

from . import engine
from .fit import total_loss
from .samples import Labelled, Positions, read_positions, write_atomically

# The teacher's mean over several ways of turning the board is better than any one of them.
SYMMETRIES = 4


def hardest(positions: Positions, teacher: Path, share: float) -> Positions:
    """Draws a `share` of the positions, each as readily as the embedded network errs on it."""
    if share >= 1:
        return positions
    labelled = Labelled(positions, engine.outputs(teacher, positions))
    errors = total_loss(engine.outputs(None, positions), labelled).clamp(min=1e-6)
    return positions.take(errors.multinomial(max(1, int(share * len(errors)))))


def label(teacher: Path, positions: Path, output: Path, share: float) -> None:
    chosen = [hardest(group, teacher, share) for group in read_positions(positions)]
    tables = [[*group, *engine.outputs(teacher, group, SYMMETRIES)] for group in chosen]
    write_atomically(output, lambda path: torch.save(tables, path))
