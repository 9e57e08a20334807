"""Nets in training. One runs as a learner reads it, and several run the same loop stacked."""

import time
from typing import Any

import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor

from rltui.labs.ads.adam import LeanAdam
from rltui.labs.ads.orders import Build, Nudge, Train, Trained, Visits, Wiring
from rltui.labs.ads.settings import Recipe
from rltui.labs.ads.stacked import StackedNets
from rltui.labs.ads.worlds import StackedShops, inputs_for
from rltui.rl.adnet import AdNet, train_step
from rltui.rl.ads import Shops
from rltui.rl.arrays import Floats


class Nets:
    def __init__(self, build: Build) -> None:
        worlds, sees_features, recipe, rng = build
        inputs = inputs_for(worlds, sees_features)
        self._runs, _, ads = worlds.truth.shape
        self._inputs, self._recipe, self._visitors = inputs, recipe, 0
        self._sees_features = sees_features
        self.weights = first_weights(self._runs, inputs.shape[2], ads, recipe, rng)
        self.nudge: Nudge | None = None
        sizes = inputs.shape[2], recipe.hidden, ads
        self._shops: Any
        if self._runs > 1:
            self._shops = StackedShops(inputs, worlds.truth, rng, spare_rolls=1)
            self.net: AdNet = StackedNets(*sizes, recipe.output_relu, rng)
            self.net.stack(self.weights, self._shops)
        else:
            self._shops = Shops(inputs[0], worlds.truth[0], rng)
            self.net = AdNet(*sizes, recipe.output_relu, rng)
            self._hand_over_weights()
        for name, weight in self.net.layers.named_parameters():
            weight.requires_grad_(not (recipe.separate_shops and name.endswith("bias")))
        learning = [weight for weight in self.net.layers.parameters() if weight.requires_grad]
        self._adam = LeanAdam([*learning], recipe.learning_rate)

    def _hand_over_weights(self) -> None:
        """The seed decides how a lone net starts, too. `weights` stays a view of its own."""
        first, second = self.net.layers[0], self.net.layers[2]
        own: list[Any] = [first.weight, first.bias, second.weight, second.bias]
        views = [
            each.detach().t()[None] if each.ndim == 2 else each.detach()[None, None] for each in own
        ]
        for view, start in zip(views, self.weights, strict=True):
            view.copy_(start)
        self.weights = views

    def answer(self, order: Train) -> Trained:
        visits = self.train(*order)
        is_wanted = order.units_shown or len(visits.shop) == order.most_steps
        return Trained(visits, self.beliefs() if is_wanted else None, self.nudge)

    def train(self, most_steps: int, units_shown: int = 0, seconds: float = 0) -> Visits:
        """Stops early so that the screen stays fresh; where it stops changes no result."""
        recipe, steps = self._recipe, list[Any]()
        deadline = time.perf_counter() + seconds
        players = self._shops, self.net, self._adam
        before, is_last = None, False
        with np.errstate(over="ignore"):
            while not is_last:
                is_last = len(steps) + 1 >= most_steps or time.perf_counter() > deadline
                if is_last and units_shown:
                    before = self._first_net()
                shop, predicted, chances, ad, clicks = train_step(
                    *players, recipe.tau, recipe.cooling, self._visitors
                )
                steps.append((shop, predicted.detach(), chances, ad, clicks))
                self._visitors += 1
        if before:
            nets, inputs = (before, self._first_net()), self._inputs[0, shop]
            self.nudge = Nudge(*(_wiring(net, inputs, units_shown) for net in nets))
        shops, predictions, odds, ads, rewards = zip(*steps, strict=True)
        shape = len(steps), self._runs
        return Visits(
            np.reshape(shops, shape),
            torch.stack(predictions).numpy().reshape(*shape, -1),
            np.reshape(odds, (*shape, -1))[:, :1],
            np.reshape(ads, shape),
            np.reshape(rewards, shape).astype(float),
        )

    def beliefs(self) -> Floats:
        """The predictions by run, shop and ad."""
        w1, b1, w2, b2 = self.weights
        by_run = []
        for run, inputs in enumerate(self._inputs):
            # A 1 among 0s only picks out a row of weights.
            sums = torch.tensor(inputs).float() @ w1[run] if self._sees_features else w1[run]
            by_run.append((sums + b1[run]).relu() @ w2[run] + b2[run])
        outputs = torch.stack(by_run)
        return (outputs.relu() if self._recipe.output_relu else outputs).numpy().astype(float)

    def _first_net(self) -> list[Floats]:
        return [each.numpy()[0].copy() for each in self.weights]


def _wiring(weights: list[Floats], inputs: Floats, units: int) -> Wiring:
    w1, (b1,), w2, (b2,) = weights
    sums = inputs.astype(w1.dtype) @ w1 + b1
    outputs = np.maximum(sums, 0) @ w2 + b2
    return Wiring(inputs, w1[:, :units], b1[:units], sums[:units], w2[:units], b2, outputs)


def first_weights(runs: int, inputs: int, ads: int, recipe: Recipe, rng: Generator) -> list[Tensor]:
    """Each layer's weights, by run, source and target, and its biases, by run, 1 and target."""
    w1, b1 = _linear(runs, inputs, recipe.hidden, rng)
    w2, b2 = _linear(runs, recipe.hidden, ads, rng)
    b2 += recipe.hope
    if recipe.separate_shops:
        # Each hidden unit now fires for about one shop in five, and the biases, which
        # all shops share, stay put. So a lesson about one shop hardly disturbs the others.
        b1[:] = -0.6 * inputs**-0.5
    return [w1, b1, w2, b2]


def _linear(runs: int, inputs: int, outputs: int, rng: Generator) -> tuple[Tensor, Tensor]:
    """Weights and biases that start as `nn.Linear`'s do: uniform within ±1/√inputs."""
    bound = inputs**-0.5
    weight = rng.uniform(-bound, bound, (runs, inputs, outputs))
    bias = rng.uniform(-bound, bound, (runs, 1, outputs))
    return torch.tensor(weight).float(), torch.tensor(bias).float()
