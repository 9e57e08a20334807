"""Many ad nets, stacked on the first axis so that torch trains them side by side."""

from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn

from rltui.labs.ads.worlds import StackedShops
from rltui.rl.adnet import AdNet
from rltui.rl.arrays import Floats, Ints


class StackedLinear(nn.Module):
    """An `nn.Linear` for each net. What goes in and comes out is by run, row and unit."""

    def __init__(self, weight: Tensor, bias: Tensor) -> None:
        super().__init__()
        self.weight, self.bias = nn.Parameter(weight), nn.Parameter(bias)

    def forward(self, inputs: Tensor) -> Tensor:
        return torch.baddbmm(self.bias, inputs, self.weight)


class StackedLoss(NamedTuple):
    """An `nn.MSELoss` for each net. Only its slope is worked out, which is much quicker."""

    predicted: Tensor
    target: Tensor

    def backward(self) -> None:
        gaps = self.predicted.detach() - self.target
        self.predicted.backward(gaps.mul_(2 / gaps.shape[2]))  # type: ignore[no-untyped-call]


class StackedNets(AdNet):
    """The same `Sequential`, for a visitor in each world."""

    def stack(self, weights: list[Tensor], shops: StackedShops) -> None:
        w1, b1, w2, b2 = weights
        self.layers[0], self.layers[2] = StackedLinear(w1, b1), StackedLinear(w2, b2)
        self.loss = StackedLoss  # type: ignore[assignment]
        self._shops = shops

    def predict(self, inputs: Floats) -> Tensor:
        predicted = super().predict(inputs[:, None])
        self.values = predicted.detach().numpy()[:, 0]
        return predicted

    def chances(self, predicted: Tensor, tau: float) -> Floats:
        """By ad and then run, which numpy sums far quicker."""
        values = np.array(self.values.T, float, order="C")
        weights = np.exp((values - np.maximum.reduce(values)) / tau)
        chances: Floats = weights / np.add.reduce(weights)
        return chances.T

    def choose(self, chances: Floats) -> Ints:  # type: ignore[override]
        edges = np.add.accumulate(chances.T[:-1])
        passed: Ints = np.add.reduce(edges <= self._shops.spare_rolls[:, 0])
        return passed

    def target(self, predicted: Tensor, ad: Ints, clicks: Floats) -> Tensor:  # type: ignore[override]
        target = self.values.copy()
        target[self._shops.runs, ad] = clicks
        return torch.from_numpy(target[:, None])
