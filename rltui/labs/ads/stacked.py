"""Many ad nets, stacked on the first axis so that torch trains them side by side."""

import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor

from rltui.labs.ads.settings import Recipe
from rltui.labs.ads.worlds import StackedShops
from rltui.rl.arrays import Floats, Ints


def first_weights(shape: tuple[int, ...], recipe: Recipe, rng: Generator) -> list[Tensor]:
    """Each layer's weights and biases, for worlds of this many runs, shops and ads."""
    runs, shops, ads = shape
    w1, b1 = _linear(runs, shops, recipe.hidden, rng)
    w2, b2 = _linear(runs, recipe.hidden, ads, rng)
    b2 += recipe.hope
    if recipe.separate_shops:
        # Each hidden unit now fires for about one shop in five, and the biases, which
        # all shops share, stay put. So a lesson about one shop hardly disturbs the others.
        b1[:] = -0.6 * shops**-0.5
    return [w1, b1, w2, b2]


class _Adam(torch.optim.Adam):
    def zero_grad(self, set_to_none: bool = True) -> None:
        """torch's own reports to its profiler, which takes a tenth of a small net's step."""
        for weight in self.param_groups[0]["params"]:
            weight.grad = None


def new_adam(weights: list[Tensor], recipe: Recipe) -> torch.optim.Adam:
    w1, _, w2, _ = weights
    learning = [w1, w2] if recipe.separate_shops else weights
    for weight in learning:
        weight.requires_grad_()
    return _Adam(learning, lr=recipe.learning_rate, fused=True)


def beliefs(weights: list[Tensor], recipe: Recipe) -> Floats:
    """The predictions by run, shop and ad."""
    runs, shops, _ = weights[0].shape
    with torch.no_grad():
        every_shop = torch.eye(shops).expand(runs, -1, -1)
        return _forward(weights, recipe, every_shop).numpy().astype(float)


class StackedNets:
    """`rl.adnet.AdNet`, for a visitor in each world. Its tensors are by run, 1 and ad."""

    def __init__(self, weights: list[Tensor], recipe: Recipe, shops: StackedShops) -> None:
        self._weights, self._recipe, self._shops = weights, recipe, shops
        self._one_hots = np.eye(weights[0].shape[1], dtype=np.float32)[:, None]
        self.adam = new_adam(weights, recipe)

    def predict(self, shop: Ints) -> Tensor:
        return _forward(self._weights, self._recipe, torch.from_numpy(self._one_hots[shop]))

    def chances(self, predicted: Tensor, tau: float) -> Floats:
        values = predicted.detach().numpy()[:, 0].astype(float)
        with np.errstate(over="ignore"):
            weights = np.exp((values - values.max(axis=1, keepdims=True)) / tau)
        chances: Floats = weights / weights.sum(axis=1, keepdims=True)
        return chances

    def choose(self, chances: Floats) -> Ints:
        edges = chances.cumsum(axis=1)
        passed: Ints = (edges <= self._shops.spare_roll[:, None] * edges[:, -1:]).sum(axis=1)
        return passed

    def target(self, predicted: Tensor, ad: Ints, clicks: Floats) -> Tensor:
        target = predicted.detach().numpy().copy()
        target[self._shops.runs, 0, ad] = clicks
        return torch.from_numpy(target)

    def loss(self, predicted: Tensor, target: Tensor) -> Tensor:
        """The nets share no weights, so the sum of their own losses trains them all."""
        return torch.nn.functional.mse_loss(predicted, target, reduction="sum") / target.shape[2]


def _linear(runs: int, inputs: int, outputs: int, rng: Generator) -> tuple[Tensor, Tensor]:
    """Weights and biases that start as `nn.Linear`'s do: uniform within ±1/√inputs."""
    bound = inputs**-0.5
    weight = rng.uniform(-bound, bound, (runs, inputs, outputs))
    bias = rng.uniform(-bound, bound, (runs, 1, outputs))
    return torch.tensor(weight).float(), torch.tensor(bias).float()


def _forward(weights: list[Tensor], recipe: Recipe, one_hots: Tensor) -> Tensor:
    """baddbmm(b, x, w) is b + x·w for each net."""
    w1, b1, w2, b2 = weights
    output = torch.baddbmm(b2, torch.baddbmm(b1, one_hots, w1).relu(), w2)
    return output.relu() if recipe.output_relu else output
