"""Many ad worlds at once. The first axis of every array is the run."""

from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from rltui.rl.ads import VIEWERS
from rltui.rl.arrays import Floats, Ints


def hidden_clicks(runs: int, shops: int, ads: int, rng: Generator) -> Floats:
    """The true average clicks for every shop and ad."""
    return VIEWERS * rng.random((runs, shops, ads))


class Yardsticks(NamedTuple):
    """Average clicks: for ads at random, for the best single ad, and for each shop's own best."""

    random: float
    blind: float
    best: float


def yardsticks(truth: Floats) -> Yardsticks:
    """Of one world, or the mean over many."""
    blind, best = truth.mean(axis=-2).max(axis=-1), truth.max(axis=-1)
    return Yardsticks(float(truth.mean()), float(blind.mean()), float(best.mean()))


class StackedShops:
    """`rl.ads.Shops`, with a visitor in each world."""

    def __init__(self, truth: Floats, rng: Generator, spare_rolls: int) -> None:
        self._truth, self._rng = truth, rng
        self.runs = np.arange(len(truth))
        self._rolls = np.zeros((len(truth), 1 + spare_rolls + VIEWERS))

    def next_visitor(self) -> Ints:
        """All that a visitor needs is rolled in one call, which is far quicker."""
        self._rng.random(out=self._rolls)
        shops: Ints = (self._rolls[:, 0] * len(self._truth[0])).astype(np.intp)
        return shops

    @property
    def spare_roll(self) -> Floats:
        """For choosing this visitor's ad."""
        return self._rolls[:, 1]

    def show(self, shop: Ints, ad: Ints) -> Floats:
        chance = self._truth[self.runs, shop, ad] / VIEWERS
        clicks: Floats = (self._rolls[:, -VIEWERS:] < chance[:, None]).sum(axis=1, dtype=float)
        return clicks
