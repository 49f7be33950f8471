"""Writes the format that `go9/src/network/file.rs` reads.

Every tensor of integers has a *unit* for each channel: the real value that 1 stands for.
"""

from __future__ import annotations

import struct
import zlib

import torch
from torch import Tensor, nn

from .coding import Coder

MAGIC = b"go9n"
VERSION = 1
MAIN_NETWORK, RANK_NETWORK = 0, 1
FIXED_POINT = 1 << 16


class Writer:
    def __init__(self, kind: int) -> None:
        self.kind = kind
        # Convolutions stay tensors until all are known, since they share their distributions.
        self.parts: list[bytes | Tensor] = []

    def finish(self) -> bytes:
        coder = Coder([part for part in self.parts if isinstance(part, Tensor)])
        layers = (coder.pack(part) if isinstance(part, Tensor) else part for part in self.parts)
        body = struct.pack("<I", self.kind) + coder.distributions() + b"".join(layers)
        return MAGIC + struct.pack("<II", VERSION, zlib.crc32(body)) + body

    def integers(self, *values: Tensor | int, kind: torch.dtype = torch.int32) -> None:
        for value in values:
            exact = torch.as_tensor(value).double().round()
            if exact.abs().max() > torch.iinfo(kind).max:
                raise ValueError(f"{exact.abs().max()} overflows {kind}")
            self.parts.append(exact.to(kind).numpy().tobytes())

    def affine(self, scale: Tensor, bias: Tensor) -> None:
        # The half makes the shift that follows round to the nearest.
        self.integers(len(scale), scale, (bias + 0.5) * FIXED_POINT)

    def dense(self, layer: nn.Linear, inputs: Tensor, outputs: Tensor | float) -> None:
        """`inputs` and `outputs` are units."""
        units = torch.as_tensor(outputs).expand(layer.out_features)
        weights = layer.weight * inputs / units[:, None]
        shifts = (32000 / weights.abs().amax(1)).log2().floor().clamp(max=30)
        if shifts.min() < 0:
            raise ValueError("a dense layer overflows")
        bias = torch.zeros_like(units) if layer.bias is None else layer.bias / units
        self.integers(layer.out_features, layer.in_features, shifts, bias)
        self.integers(weights * 2 ** shifts[:, None], kind=torch.int16)

    def conv(self, weights: Tensor, scale: Tensor, bias: Tensor) -> None:
        """`weights` are whole numbers, in the shape of a `Conv2d`'s."""
        self.affine(scale, bias)
        self.parts.append(weights.flatten(2).permute(2, 1, 0).to(torch.int8))
