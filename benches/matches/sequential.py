"""A sequential probability ratio test (SPRT), which ends a match once it has shown enough."""

from __future__ import annotations

import math
import statistics
from collections.abc import Sequence

# Each wrong verdict has a chance of one in twenty.
BOUND = math.log(0.95 / 0.05)
# Imagined pairs, one of each common kind, so that a short run of equal ones proves little.
PRIOR = (0.0, 0.5, 1.0)


def expected_share(elo: float) -> float:
    return 1 / (1 + math.pow(10, -elo / 400))


def log_likelihood_ratio(pairs: Sequence[float], gain: float) -> float:
    """How much better a `gain` than none explains the share won in each pair of games."""
    shares, hoped = [*PRIOR, *pairs], expected_share(gain)
    excess = statistics.fmean(shares) - (0.5 + hoped) / 2
    return len(shares) * (hoped - 0.5) * excess / statistics.pvariance(shares)


def verdict(pairs: Sequence[float], gain: float) -> str | None:
    ratio = log_likelihood_ratio(pairs, gain)
    if abs(ratio) < BOUND:
        return None
    return "the player is stronger" if ratio > 0 else f"the player does not gain {gain:g} Elo"
