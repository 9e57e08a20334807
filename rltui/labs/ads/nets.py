"""Nets in training. One runs as a learner reads it, and several run the same loop stacked."""

import time
from typing import Any

import numpy as np
import torch

from rltui.labs.ads.orders import Build, Visits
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

    def train(self, most_steps: int) -> Visits:
        """Stops early so that the screen stays fresh; where it stops changes no result."""
        recipe, steps = self._recipe, list[Any]()
        deadline = time.perf_counter() + SLICE_SECONDS
        while not steps or (len(steps) < most_steps and time.perf_counter() < deadline):
            steps.append(
                train_step(self._shops, self._net, recipe.tau, recipe.cooling, self._visitors)
            )
            self._visitors += 1
        shop, predicted, chances, ad, clicks = zip(*steps, strict=True)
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
