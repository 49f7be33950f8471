"""Turns the network into integers, in the format that `go9/src/network/file.rs` reads.

Every tensor of integers has a *unit* for each channel: the real value that 1 stands for.
"""

from __future__ import annotations

import struct
import zlib
from collections.abc import Sequence

import torch
from torch import Tensor, nn
from torch.nn import functional

from .model import POINTS_PER_SCORE_UNIT, STEM_SIDE, Network, NormRelu, PolicyNetwork, PoolingConv
from .prune import patches
from .samples import GLOBAL_UNIT

MAGIC = b"go9n"
VERSION = 1
# The magic, the version and the checksum of all that follows.
HEADER = struct.Struct("<4sII")
MAIN_NETWORK, RANK_NETWORK = 0, 1
FIXED_POINT = 1 << 16
TOP_ACTIVATION = 127
# Far below the 15 bits that the trunk may take, to leave room for unusual positions.
TOP_TRUNK = 2048
POOL_STEPS = 64
OUTPUT_UNIT = 1 / 256
HIDDEN_UNIT = 1 / 1024
# The kernels add up this many inputs in 16 bits; see `go9/src/network/kernel/mod.rs`.
RUN = 48


def reach(tensors: Sequence[Tensor]) -> Tensor:
    """Each channel's largest magnitude, but for the rarest few positions."""
    peaks = torch.cat([x.abs().amax((2, 3)) for x in tensors])
    return peaks.quantile(0.995, dim=0).maximum(peaks.max() / 100)


def strain(weights: Tensor, top_input: int) -> Tensor:
    """For each output, the share of a byte or of a 16-bit run that its weights can fill."""
    lanes = weights.reshape(len(weights), -1, RUN // 4, 2, 2)
    sums = torch.maximum(lanes.relu().sum((2, 4)), (-lanes).relu().sum((2, 4))).amax((1, 2))
    return torch.maximum(sums * top_input / 32767, weights.abs().amax((1, 2)) / 127)


def rounded(weights: Tensor, spreading: Tensor) -> Tensor:
    """Rounds input by input, passing each error on to correlated inputs yet to be rounded."""
    weights = weights.clone()
    for at, shares in enumerate(spreading):
        error = weights[:, at] - weights[:, at].round()
        weights[:, at:].addr_(error / shares[at], shares[at:], alpha=-1)
    return weights.round()


def error_spreading(inputs: Sequence[Tensor], side: int) -> Tensor:
    """The factor that `rounded` needs, from how the inputs vary together (as in GPTQ)."""
    gram = torch.zeros(())
    for x in inputs[::4]:
        rows = patches(x, side).reshape(-1, x.shape[1], side * side).transpose(1, 2).flatten(1)
        gram = gram + rows.T @ rows
    damped = gram.double() + 0.02 * gram.diag().mean() * torch.eye(len(gram))
    factor: Tensor = torch.linalg.cholesky(torch.linalg.inv(damped), upper=True)
    return factor.float()


class Writer:
    def __init__(self) -> None:
        self.data = bytearray(HEADER.size)

    def finish(self) -> bytes:
        HEADER.pack_into(self.data, 0, MAGIC, VERSION, zlib.crc32(self.data[HEADER.size :]))
        return bytes(self.data)

    def integers(self, *values: Tensor | int, kind: torch.dtype = torch.int32) -> None:
        for value in values:
            exact = torch.as_tensor(value).double().round()
            if exact.abs().max() > torch.iinfo(kind).max:
                raise ValueError(f"{exact.abs().max()} at byte {len(self.data)} overflows {kind}")
            self.data += exact.to(kind).numpy().tobytes()

    def affine(self, scale: Tensor, bias: Tensor) -> None:
        # The half makes the shift that follows round to the nearest.
        self.integers(len(scale), scale, (bias + 0.5) * FIXED_POINT)

    def dense(self, layer: nn.Linear, inputs: Tensor, outputs: Tensor | float) -> None:
        """`inputs` and `outputs` are units."""
        units = torch.as_tensor(outputs).expand(layer.out_features)
        weights = layer.weight * inputs / units[:, None]
        shifts = (32000 / weights.abs().amax(1)).log2().floor().clamp(max=30)
        if shifts.min() < 0:
            raise ValueError(f"the dense layer at byte {len(self.data)} overflows")
        bias = torch.zeros_like(units) if layer.bias is None else layer.bias / units
        self.integers(layer.out_features, layer.in_features, shifts, bias)
        self.integers(weights * 2 ** shifts[:, None], kind=torch.int16)

    def conv(
        self, layer: nn.Conv2d, sample: Sequence[Tensor], inputs: Tensor, outputs: Tensor
    ) -> None:
        """`sample` holds real inputs. The stem, whose inputs are bits, runs as one row."""
        count, _, side, _ = layer.weight.shape
        rows, top_input = (1, 1) if side == STEM_SIDE else (side, TOP_ACTIVATION)
        real = (layer.weight * inputs[:, None, None]).permute(0, 2, 3, 1).flatten(1)
        real = real * FIXED_POINT / outputs[:, None]
        spreading = error_spreading([x / inputs[:, None, None] for x in sample], side)

        def in_runs(flat: Tensor) -> Tensor:
            return functional.pad(
                flat.reshape(count, rows, -1), (0, -(flat.shape[1] // rows) % RUN)
            )

        scale = strain(in_runs(real), top_input).ceil().clamp(min=1)
        while True:
            weights = in_runs(rounded(real / scale[:, None], spreading))
            over = strain(weights, top_input)
            if over.max() <= 1:
                break
            scale = torch.where(over > 1, (scale * over * 1.01).ceil(), scale)
        self.affine(scale, torch.zeros(count) if layer.bias is None else layer.bias / outputs)
        self.integers(rows, weights.shape[2] // RUN)
        self.data += bytes(-len(self.data) % 64)
        blocked = weights.reshape(count // 16, 16, -1, 4).transpose(1, 2)
        self.integers(blocked.flatten(), kind=torch.int8)

    def norm(
        self, norm: NormRelu, trunks: Sequence[Tensor], trunk: Tensor
    ) -> tuple[list[Tensor], Tensor]:
        activated = [norm(x) for x in trunks]
        units = reach(activated) / TOP_ACTIVATION
        self.affine(norm.scale * trunk / units * FIXED_POINT, norm.bias / units)
        return activated, units

    def pooling_conv(
        self, layer: PoolingConv, sample: Sequence[Tensor], inputs: Tensor
    ) -> tuple[list[Tensor], Tensor]:
        """Returns the local channels of the sample, and the units of all channels."""
        results = [layer(x) for x in sample]
        units = reach([torch.cat(result, 1) for result in results]) / TOP_ACTIVATION
        self.conv(layer.conv, sample, inputs, units)
        self.integers(layer.pooled)
        if layer.pooling_bias is not None:
            local, pooled = units[: layer.local], units[layer.local :]
            self.dense(layer.pooling_bias, pooled_units(pooled), local * OUTPUT_UNIT)
        return [local for local, _ in results], units


def pooled_units(units: Tensor) -> Tensor:
    return units.repeat(3) / POOL_STEPS


@torch.no_grad()
def quantize(network: PolicyNetwork, inputs: Sequence[tuple[Tensor, Tensor]]) -> bytes:
    """The network's file. The batches of planes and settings set the range of each channel."""
    levels = [[network.embed(*batch) for batch in inputs]]
    for block in network.blocks:
        levels.append([block(x) for x in levels[-1]])
    trunk = torch.stack([reach(level) for level in levels]).amax(0) / TOP_TRUNK

    writer = Writer()
    writer.integers(MAIN_NETWORK if isinstance(network, Network) else RANK_NETWORK)
    bits = torch.ones(network.stem.in_channels)
    writer.conv(network.stem, [planes for planes, _ in inputs], bits, trunk)
    settings = torch.full((network.settings.in_features,), 1 / GLOBAL_UNIT)
    writer.dense(network.settings, settings, trunk)
    writer.integers(len(network.blocks))
    for block, level in zip(network.blocks, levels, strict=False):
        local, units = writer.pooling_conv(block.first, *writer.norm(block.norm, level, trunk))
        writer.conv(block.out, local, units[: block.first.local], trunk)

    top = writer.norm(network.norm, levels[-1], trunk)
    local_units, pooled = writer.pooling_conv(network.policy, *top)[1].chunk(2)
    writer.dense(network.points, local_units, OUTPUT_UNIT)
    writer.dense(network.passing, pooled_units(pooled), OUTPUT_UNIT)
    if not isinstance(network, Network):
        return writer.finish()
    units = writer.pooling_conv(network.value, *top)[1]
    writer.dense(network.ownership, units, OUTPUT_UNIT)
    writer.dense(network.hidden, pooled_units(units), HIDDEN_UNIT)
    outcome = torch.tensor([OUTPUT_UNIT, OUTPUT_UNIT / POINTS_PER_SCORE_UNIT])
    writer.dense(network.outcome, torch.full((network.hidden.out_features,), HIDDEN_UNIT), outcome)
    return writer.finish()
