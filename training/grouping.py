"""Puts channels that are zero at the same points side by side, since the kernels skip only whole
pairs or fours of zeros. The network's outputs stay as they are."""

from __future__ import annotations

from collections.abc import Sequence

import torch
from torch import Tensor, nn

from .model import Block, Network, PolicyNetwork


def activity(tensors: Sequence[Tensor]) -> Tensor:
    """A row for each of a few points, with 1 for each channel that is not zero there."""
    return torch.cat([(x > 0).permute(0, 2, 3, 1).flatten(0, 2)[::5] for x in tensors]).float()


def grouped_order(active: Tensor) -> Tensor:
    """Pairs the channels that are least often active alone, and then pairs the pairs."""
    groups = torch.arange(active.shape[1])[:, None]
    for _ in range(2):
        both, shares = active.T @ active, active.sum(0)
        alone = (shares[:, None] + shares - 2 * both).fill_diagonal_(torch.inf)
        pairs = []
        for _ in range(len(groups) // 2):
            pair = list(divmod(int(alone.argmin()), len(groups)))
            alone[pair], alone[:, pair] = torch.inf, torch.inf
            pairs.append(pair)
        chosen = torch.tensor(pairs)
        groups, active = groups[chosen].flatten(1), active[:, chosen].amax(2)
    return groups.flatten()


def reorder_outputs(layer: nn.Module, order: Tensor) -> None:
    for parameter in layer.parameters():
        parameter[: len(order)] = parameter[order]


def reorder_inputs(layer: nn.Conv2d, order: Tensor) -> None:
    layer.weight.copy_(layer.weight[:, order])


def reorder_block(block: Block, order: Tensor) -> None:
    reorder_outputs(block.first, order)
    reorder_inputs(block.out, order)


def reorder_trunk(network: PolicyNetwork, order: Tensor) -> None:
    for layer in (network.stem, network.settings, network.norm):
        reorder_outputs(layer, order)
    for block in network.blocks:
        reorder_outputs(block.norm, order)
        reorder_inputs(block.first.conv, order)
        reorder_outputs(block.out, order)
    reorder_inputs(network.policy.conv, order)
    if isinstance(network, Network):
        reorder_inputs(network.value.conv, order)


@torch.no_grad()
def group_channels(network: PolicyNetwork, inputs: Sequence[tuple[Tensor, Tensor]]) -> None:
    trunks, of_the_trunk = [network.embed(*batch) for batch in inputs[::3]], []
    for block in network.blocks:
        activated = [block.norm(x) for x in trunks]
        of_the_trunk.append(activity(activated))
        reorder_block(block, grouped_order(activity([block.first(x)[0] for x in activated])))
        trunks = [block(x) for x in trunks]
    reorder_trunk(network, grouped_order(torch.cat(of_the_trunk)))
