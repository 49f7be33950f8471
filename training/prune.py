"""Narrows a network's blocks, keeping the channels that matter and refitting by least squares."""

from __future__ import annotations

from collections.abc import Sequence

import torch
from torch import Tensor
from torch.nn import functional

from .model import Block, Network, Shape, pool
from .samples import Positions

RIDGE = 1e-4


def patches(x: Tensor, side: int) -> Tensor:
    """A row for each point: the inputs of a convolution there, channel by channel."""
    return functional.unfold(x, side, padding=side // 2).transpose(1, 2).flatten(0, 1)


def with_ones(rows: Tensor) -> Tensor:
    return functional.pad(rows, (0, 1), value=1.0)


def moments(pairs: Sequence[tuple[Tensor, Tensor]]) -> tuple[Tensor, Tensor]:
    """The normal equations for predicting each target from its 3x3 patch and a constant."""
    gram, cross = torch.zeros(()), torch.zeros(())
    for x, target in pairs:
        rows = with_ones(patches(x, 3))
        gram, cross = gram + rows.T @ rows, cross + rows.T @ patches(target, 1)
    return gram.double(), cross.double()


def keep_best(gram: Tensor, cross: Tensor, owners: Tensor, count: int) -> tuple[Tensor, Tensor]:
    """Drops the channel whose loss adds the least squared error, until `count` are left.

    `owners` names each input's channel, or -1 for one that stays. Returns the channels kept and the
    refitted weights of the inputs that are left.
    """
    inverse = torch.linalg.inv(gram + RIDGE * gram.diag().mean() * torch.eye(len(gram)))
    weights = inverse @ cross
    channels = list(range(int(owners.max()) + 1))

    def cost(channel: int) -> float:
        own = owners == channel
        return float((weights[own] * torch.linalg.solve(inverse[own][:, own], weights[own])).sum())

    while len(channels) > count:
        worst = min(channels, key=cost)
        channels.remove(worst)
        own = owners == worst
        spread = inverse[:, own] @ torch.linalg.inv(inverse[own][:, own])
        weights, inverse = weights - spread @ weights[own], inverse - spread @ inverse[own]
    kept = torch.tensor(channels)
    return kept, weights[torch.isin(owners, kept) | (owners < 0)].float()


def narrow_pooling(
    wide: Block, activated: Sequence[Tensor], count: int
) -> tuple[Tensor, Tensor, Tensor]:
    """The pooled channels to keep, with the weights and bias that make the same shift of them."""
    assert wide.first.pooling_bias is not None
    pooled = torch.cat([pool(wide.first(x)[1], with_max=True) for x in activated])
    rows, target = with_ones(pooled).double(), wide.first.pooling_bias(pooled).double()
    # Leaning on the old weights keeps what sets apart board sizes that the sample lacks.
    lean = 1e-3 * len(rows) * torch.eye(rows.shape[1])
    old = functional.pad(wide.first.pooling_bias.weight, (0, 1)).T.double()
    owners = torch.cat([torch.arange(wide.first.pooled).repeat(3), torch.tensor([-1])])
    kept, weights = keep_best(
        rows.T @ rows + lean, rows.T @ target + lean.double() @ old, owners, count
    )
    return kept, weights[:-1].T, weights[-1]


def narrow_block(
    wide: Block, narrow: Block, trunks: Sequence[Tensor], goals: Sequence[Tensor]
) -> None:
    """Fills `narrow` so that it takes `trunks` as near to `goals` as it can."""
    narrow.norm.load_state_dict(wide.norm.state_dict())
    activated = [wide.norm(trunk) for trunk in trunks]
    changes = [goal - trunk for trunk, goal in zip(trunks, goals, strict=True)]
    gram, cross = moments([(wide.first(x)[0], c) for x, c in zip(activated, changes, strict=True)])
    spread = torch.cat([patches(goal, 1) for goal in goals]).std(0)
    owners = torch.cat([torch.arange(wide.first.local).repeat_interleave(9), torch.tensor([-1])])
    kept, weights = keep_best(gram, cross / spread, owners, narrow.first.local)
    weights = (weights * spread).T
    narrow.out.weight.copy_(weights[:, :-1].reshape(narrow.out.weight.shape))
    assert narrow.out.bias is not None and wide.first.conv.bias is not None
    narrow.out.bias.copy_(weights[:, -1])

    bias = wide.first.conv.bias.clone()
    if narrow.first.pooling_bias is not None:
        pooled, shift, offset = narrow_pooling(wide, activated, narrow.first.pooled)
        narrow.first.pooling_bias.weight.copy_(shift[kept])
        bias[: wide.first.local] += offset
        kept = torch.cat([kept, wide.first.local + pooled])
    narrow.first.conv.load_state_dict({"weight": wide.first.conv.weight[kept], "bias": bias[kept]})


@torch.no_grad()
def prune(wide: Network, shape: Shape, sample: Sequence[Positions]) -> Network:
    """Each block also makes up for what the narrowing of those before it has lost."""
    narrow = Network(shape)
    unchanged = {name: x for name, x in wide.state_dict().items() if "blocks" not in name}
    narrow.load_state_dict(unchanged, strict=False)
    trunks = goals = [wide.embed(*batch.inputs()) for batch in sample]
    for wide_block, block in zip(wide.blocks, narrow.blocks, strict=True):
        goals = [wide_block(goal) for goal in goals]
        narrow_block(wide_block, block, trunks, goals)
        trunks = [block(trunk) for trunk in trunks]
    return narrow
