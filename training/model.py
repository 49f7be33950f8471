"""The network in floating point. `go9/src/network/layers.rs` is the same thing in integers."""

from __future__ import annotations

import math
from typing import NamedTuple, Self

import torch
from torch import Tensor, nn

PLANES = 11
GLOBALS = 7
STEM_SIDE = 5
POINTS_PER_SCORE_UNIT = 20


class Outputs(NamedTuple):
    """All for the side to move, a row for each position."""

    policy: Tensor  # logits of the points in reading order, then of the pass
    ownership: Tensor  # before tanh
    win: Tensor  # logit
    score: Tensor  # in units of POINTS_PER_SCORE_UNIT


def pool(x: Tensor, *, with_max: bool) -> Tensor:
    """Sums up each channel over the board, in three ways that tell board sizes apart."""
    mean = x.mean((2, 3))
    width = (math.sqrt(x.shape[2] * x.shape[3]) - 14) / 10
    third = x.amax((2, 3)) if with_max else mean * (width * width - 0.1)
    return torch.cat([mean, mean * width, third], 1)


def convolution(inputs: int, outputs: int, side: int, *, bias: bool = True) -> nn.Conv2d:
    return nn.Conv2d(inputs, outputs, side, padding=side // 2, bias=bias)


class NormRelu(nn.Module):
    """Scales and shifts each channel of the trunk, then keeps what is positive."""

    def __init__(self, channels: int) -> None:
        super().__init__()
        self.scale = nn.Parameter(torch.ones(channels))
        self.bias = nn.Parameter(torch.zeros(channels))

    def forward(self, trunk: Tensor) -> Tensor:
        return torch.addcmul(self.bias[:, None, None], trunk, self.scale[:, None, None]).relu_()


class PoolingConv(nn.Module):
    """A convolution and ReLU, whose last `pooled` channels give the rest a global pooling bias."""

    def __init__(self, inputs: int, local: int, pooled: int, side: int) -> None:
        super().__init__()
        self.local, self.pooled = local, pooled
        self.conv = convolution(inputs, local + pooled, side)
        self.pooling_bias = nn.Linear(3 * pooled, local, bias=False) if pooled else None

    def forward(self, x: Tensor) -> tuple[Tensor, Tensor]:
        """The local channels, and the pooled ones before pooling."""
        y = self.conv(x)
        if self.pooling_bias is None:
            return y.relu_(), y.new_zeros(y.shape[0], 0, *y.shape[2:])
        local, pooled = y.split([self.local, self.pooled], 1)
        pooled = pooled.relu()
        return (
            local + self.pooling_bias(pool(pooled, with_max=True))[:, :, None, None]
        ).relu_(), pooled


class Block(nn.Module):
    def __init__(self, trunk: int, local: int, pooled: int) -> None:
        super().__init__()
        self.norm = NormRelu(trunk)
        self.first = PoolingConv(trunk, local, pooled, 3)
        self.out = convolution(local, trunk, 3)

    def forward(self, trunk: Tensor) -> Tensor:
        change: Tensor = self.out(self.first(self.norm(trunk))[0])
        return change.add_(trunk)


class Shape(NamedTuple):
    trunk: int
    blocks: tuple[tuple[int, int], ...]  # local and pooled channels
    head: int
    hidden: int

    def narrowed(self, width: int) -> Shape:
        """The same with at most `width` channels inside each block, the pooled ones included."""
        blocks = tuple((min(local, width - pooled), pooled) for local, pooled in self.blocks)
        return self._replace(blocks=blocks)


class PolicyNetwork(nn.Module):
    """A residual tower with a policy head. The rank network is no more than this."""

    def __init__(self, planes: int, settings: int, shape: Shape) -> None:
        super().__init__()
        trunk, blocks, head, _ = shape
        self.stem = convolution(planes, trunk, STEM_SIDE, bias=False)
        self.settings = nn.Linear(settings, trunk, bias=False)
        self.blocks = [Block(trunk, *block) for block in blocks]
        self.registered_blocks = nn.ModuleList(self.blocks)
        self.norm = NormRelu(trunk)
        self.policy = PoolingConv(trunk, head, head, 1)
        self.points = nn.Linear(head, 1, bias=False)
        self.passing = nn.Linear(3 * head, 1, bias=False)

    def channels_last(self) -> Self:
        """Lays the weights out in the way that convolves fastest on a CPU."""
        for weight in self.parameters():
            if weight.dim() == 4:
                weight.data = weight.data.contiguous(memory_format=torch.channels_last)
        return self

    def embed(self, planes: Tensor, settings: Tensor) -> Tensor:
        trunk: Tensor = self.stem(planes) + self.settings(settings)[:, :, None, None]
        return trunk

    def tower(self, planes: Tensor, settings: Tensor) -> Tensor:
        trunk = self.embed(planes, settings)
        for block in self.blocks:
            trunk = block(trunk)
        top: Tensor = self.norm(trunk)
        return top

    def policy_logits(self, top: Tensor) -> Tensor:
        local, pooled = self.policy(top)
        points = self.points(local.permute(0, 2, 3, 1)).flatten(1)
        return torch.cat([points, self.passing(pool(pooled, with_max=True))], 1).float()


class Network(PolicyNetwork):
    """The main network, which has a value head too."""

    def __init__(self, shape: Shape) -> None:
        super().__init__(PLANES, GLOBALS, shape)
        trunk, _, head, hidden = shape
        self.value = PoolingConv(trunk, head, 0, 1)
        self.ownership = nn.Linear(head, 1, bias=False)
        self.hidden = nn.Linear(3 * head, hidden)
        self.outcome = nn.Linear(hidden, 2)

    @property
    def shape(self) -> Shape:
        blocks = tuple((block.first.local, block.first.pooled) for block in self.blocks)
        return Shape(self.stem.out_channels, blocks, self.value.local, self.hidden.out_features)

    def forward(self, planes: Tensor, settings: Tensor) -> Outputs:
        top = self.tower(planes, settings)
        value = self.value(top)[0]
        ownership = self.ownership(value.permute(0, 2, 3, 1)).flatten(1)
        outcome = self.outcome(self.hidden(pool(value, with_max=False)).relu()).float()
        return Outputs(self.policy_logits(top), ownership.float(), outcome[:, 0], outcome[:, 1])


def fast_math(device: torch.device) -> torch.autocast:
    """bfloat16 where the processor has it; elsewhere it would be far slower than float32."""
    on_gpu = device.type == "cuda"
    native = torch.cuda.is_bf16_supported() if on_gpu else torch.cpu._is_avx512_bf16_supported()
    return torch.autocast(device.type, dtype=torch.bfloat16, enabled=native)
