"""Nets in training. One runs as a learner reads it, and several run the same loop stacked."""

import time
from typing import Any

import numpy as np
import torch

from rltui.labs.ads.orders import Build, Nudge, Train, Trained, Visits, Wiring
from rltui.labs.ads.stacked import StackedNets, beliefs, first_weights, new_adam
from rltui.labs.ads.worlds import StackedShops
from rltui.rl.adnet import AdNet, train_step
from rltui.rl.ads import Shops
from rltui.rl.arrays import Floats

SLICE_SECONDS = 0.01


class Nets:
    def __init__(self, build: Build) -> None:
        truth, self._recipe, rng = build
        self.weights = first_weights(truth.shape, self._recipe, rng)
        self._runs, self._visitors = len(truth), 0
        self.nudge: Nudge | None = None
        self._shops: Any
        self._net: Any
        if self._runs > 1:
            self._shops = StackedShops(truth, rng, spare_rolls=1)
            self._net = StackedNets(self.weights, self._recipe, self._shops)
        else:
            w1, b1, w2, b2 = self.weights
            own = [each.detach() for each in (w1[0], b1[0, 0], w2[0], b2[0, 0])]  # the same memory
            self._shops = Shops(truth[0], rng)
            self._net = AdNet(own, new_adam(own, self._recipe), self._recipe.output_relu, rng)

    def answer(self, order: Train) -> Trained:
        return Trained(self.train(*order), self.beliefs(), self.nudge)

    def train(self, most_steps: int, units_shown: int = 0) -> Visits:
        """Stops early so that the screen stays fresh; where it stops changes no result."""
        recipe, steps = self._recipe, list[Any]()
        deadline = time.perf_counter() + SLICE_SECONDS
        before, is_last = None, False
        while not is_last:
            is_last = len(steps) + 1 >= most_steps or time.perf_counter() > deadline
            if is_last and units_shown:
                before = self._sample(units_shown)
            steps.append(
                train_step(self._shops, self._net, recipe.tau, recipe.cooling, self._visitors)
            )
            self._visitors += 1
        shop, predicted, chances, ad, clicks = zip(*steps, strict=True)
        if before:
            after = self._sample(units_shown)
            self.nudge = Nudge(_wiring(before, shop[-1]), _wiring(after, shop[-1]))
        shape = len(steps), self._runs
        with torch.no_grad():
            predictions = torch.stack(predicted).numpy().astype(float)
        return Visits(
            np.reshape(shop, shape),
            predictions.reshape(*shape, -1),
            np.reshape(chances, (*shape, -1)),
            np.reshape(ad, shape),
            np.reshape(clicks, shape).astype(float),
        )

    def beliefs(self) -> Floats:
        return beliefs(self.weights, self._recipe)

    def _sample(self, units: int) -> list[Floats]:
        """Copies of the weights and biases of the first net's first hidden units."""
        w1, b1, w2, _ = (each.detach().numpy()[0] for each in self.weights)
        return [each.astype(float) for each in (w1[:, :units], b1[0, :units], w2[:units])]


def _wiring(sample: list[Floats], shop: int) -> Wiring:
    w1, b1, w2 = sample
    return Wiring(w1, np.maximum(w1[shop] + b1, 0), w2)
