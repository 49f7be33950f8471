"""Rounds a convolution's weights, spending precision where the network's outputs depend on it."""

from __future__ import annotations

from collections.abc import Sequence

import torch
from torch import Tensor, nn
from torch.nn import functional

from .coding import LARGEST
from .model import POINTS_PER_SCORE_UNIT, Network, PolicyNetwork
from .prune import patches

# How far the largest sum in the sample may go towards the 16 bits at which sums wrap round.
TOP_SUM = 16_000
# The share of the inputs' mean variance that holds a refit to the old weights.
DAMPING = 0.01


def sensitivities(
    network: PolicyNetwork, inputs: Sequence[tuple[Tensor, Tensor]]
) -> dict[nn.Module, Tensor]:
    """For each convolution's outputs, the divergence that noise there causes (Fisher's measure)."""
    found: dict[nn.Module, Tensor] = {}

    def watch(layer: nn.Module, _: object, output: Tensor) -> Tensor:
        def note(gradient: Tensor) -> None:
            found[layer] = found.get(layer, 0) + gradient.square().sum((2, 3)).mean(0) / len(inputs)

        output.register_hook(note)  # type: ignore[no-untyped-call]
        return output.clone()

    def shaken(values: Tensor, curvature: Tensor | float) -> Tensor:
        spread = torch.as_tensor(curvature).detach().sqrt()
        return (values * spread * torch.randn_like(values)).sum()

    layers = [layer for layer in network.modules() if isinstance(layer, nn.Conv2d)]
    hooks = [layer.register_forward_hook(watch) for layer in layers]
    with torch.enable_grad():
        for batch in inputs:
            if isinstance(network, Network):
                policy, ownership, win, score = network(*batch)
                total = shaken(win, 3 * win.sigmoid() * (-win).sigmoid())
                total += shaken(score * POINTS_PER_SCORE_UNIT, 0.03)
                total += shaken(ownership, 3 * (1 - ownership.tanh() ** 2) / ownership.shape[1])
            else:
                policy, total = network.policy_logits(network.tower(*batch)), torch.zeros(())
            total += shaken(policy.log_softmax(1), (policy / 1.5).softmax(1))
            total.backward()  # type: ignore[no-untyped-call]
    for hook in hooks:
        hook.remove()
    network.zero_grad()
    return found


def rounded(weights: Tensor, spreading: Tensor) -> Tensor:
    """Rounds input by input, passing each error on to correlated ones yet to be rounded (GPTQ)."""
    weights = weights.T.clone()
    for at, shares in enumerate(spreading):
        whole = weights[at].round().clamp(-LARGEST, LARGEST)
        weights[at:].addr_(shares[at:], (weights[at] - whole) / shares[at], alpha=-1)
    return weights.round().T


def round_weights(
    layer: nn.Conv2d,
    inputs: Sequence[Tensor],
    errors: Sequence[Tensor],
    noise: Tensor,
    unit: Tensor,
) -> tuple[Tensor, Tensor]:
    """Whole weights for `layer`, and each output's step, which is a multiple of its `unit`.

    `inputs` are whole numbers, and the layer's weights are already scaled to them. It is refitted
    to make up for the `errors` that earlier rounding leaves in its outputs, and may add a variance
    of `noise` to each of them.
    """
    side, gram, cross = layer.kernel_size[0], torch.zeros(()), torch.zeros(())
    for x, error in zip(inputs, errors, strict=True):
        rows = patches(x, side)
        gram, cross = gram + rows.T @ rows, cross + rows.T @ patches(error, 1)
    damped = gram.double() + DAMPING * gram.diag().mean() * torch.eye(len(gram))
    inverse = torch.linalg.inv(damped)
    weights = layer.weight.flatten(1) + (inverse @ cross.double()).T.float()
    spreading = torch.linalg.cholesky(inverse, upper=True).float()

    points = sum(x[:, 0].numel() for x in inputs)
    noise_of_whole_steps = spreading.diag().pow(-2).sum() / points / 12
    sums = (functional.conv2d(x, layer.weight, padding=side // 2) for x in inputs)
    largest_sum = torch.stack([x.abs().amax((0, 2, 3)) for x in sums]).amax(0)
    finest = (largest_sum / TOP_SUM).maximum(weights.abs().amax(1) / (0.9 * LARGEST))
    # A step beyond the largest weight would leave nothing of an output that seldom matters.
    step = (noise / noise_of_whole_steps).sqrt().minimum(weights.abs().amax(1) / 2).maximum(finest)
    step = (step / unit).ceil().clamp(min=1) * unit
    return rounded(weights / step[:, None], spreading).reshape(layer.weight.shape), step
