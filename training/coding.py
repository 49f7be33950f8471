"""Packs convolutions' weights, as `go9/src/network/coding.rs` unpacks them."""

from __future__ import annotations

import struct
from collections.abc import Sequence

import torch
from torch import Tensor

PRECISION = 12
CERTAINTY = 1 << PRECISION
DISTRIBUTIONS = 16
WIDTH_STEP = 4
LEAST_STATE = 1 << 16
MOST_WEIGHTS_A_BYTE = 64
# Widths are in eighths of an octave of the weights' root mean square, from this up.
NARROWEST = 0.18
LARGEST = 127


def widths(weights: Tensor) -> list[Tensor]:
    """A width for each tap, input and output, whose sum tells how large a weight may be."""
    squares = (weights.float() ** 2 / NARROWEST**2).clamp(min=0.5)
    factors = [torch.ones(1, 1, 1)] * 3
    for axis in (2, 1, 0) * 2:
        rest = squares / (factors[0] * factors[1] * factors[2])
        others = [other for other in range(3) if other != axis]
        factors[axis] = factors[axis] * rest.mean(others, keepdim=True)
    return [(4 * factor.log2()).round().long() for factor in factors]


def classes(weights: Tensor) -> Tensor:
    """Each weight's distribution."""
    taps, inputs, outputs = widths(weights)
    return ((taps + inputs + outputs) // WIDTH_STEP).clamp(0, DISTRIBUTIONS - 1)


def chances(counts: Tensor) -> Tensor:
    """Whole shares of `CERTAINTY`, with at least one for each weight that occurs."""
    counts = counts.clone()
    counts[LARGEST] += 1
    shares = (counts * CERTAINTY / counts.sum()).round().long().maximum(counts.sign())
    while excess := int(shares.sum()) - CERTAINTY:
        shares[shares.argmax()] -= 1 if excess > 0 else -1
    return shares


class Coder:
    """Made from all the weights of a file, each convolution's by tap, input and output."""

    def __init__(self, convolutions: Sequence[Tensor]) -> None:
        symbols = torch.cat([self.symbols(weights) for weights in convolutions])
        counts = symbols.bincount(minlength=DISTRIBUTIONS * (2 * LARGEST + 1))
        self.chances = torch.stack([chances(row) for row in counts.reshape(DISTRIBUTIONS, -1)])

    @staticmethod
    def symbols(weights: Tensor) -> Tensor:
        return (classes(weights) * (2 * LARGEST + 1) + weights.long() + LARGEST).flatten()

    def distributions(self) -> bytes:
        data = b""
        for row in self.chances:
            reach = int((row.nonzero() - LARGEST).abs().max())
            used = row[LARGEST - reach : LARGEST + reach + 1].tolist()
            data += struct.pack(f"<I{len(used)}H", reach, *used)
        return data

    def pack(self, weights: Tensor) -> bytes:
        """The widths, the length of the code, and the code."""
        sizes = self.chances.flatten().tolist()
        starts = (self.chances.cumsum(1) - self.chances).flatten().tolist()
        state, words = LEAST_STATE, []
        # The last weight goes in first, so that the first comes out first.
        for symbol in reversed(self.symbols(weights).tolist()):
            size = sizes[symbol]
            if state >= size << (32 - PRECISION):
                words.append(state & 0xFFFF)
                state >>= 16
            state = (state // size << PRECISION) + state % size + starts[symbol]
        words += [state & 0xFFFF, state >> 16]
        if 2 * len(words) < weights.numel() // MOST_WEIGHTS_A_BYTE:
            raise ValueError("nearly all weights of a layer are zero: round them more finely")
        listed = torch.cat([width.flatten() for width in widths(weights)]).to(torch.int8)
        code = struct.pack(f"<I{len(words)}H", 2 * len(words), *reversed(words))
        return bytes(listed.numpy().tobytes()) + code
