"""Many ad worlds at once. The first axis of every array is the run."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from rltui.rl.ads import VIEWERS
from rltui.rl.arrays import Floats, Ints

TASTE, RELUCTANCE = 2.3, 0.5
"""How much the features matter, and how far a middling shop is below five clicks, in log-odds."""


class Worlds(NamedTuple):
    features: Floats
    """By run, shop and feature. There may be none."""
    truth: Floats
    """The average clicks, by run, shop and ad."""


def new_worlds(runs: int, shops: int, ads: int, features: int, rng: Generator) -> Worlds:
    """With features, each ad appeals to its own blend of them, so similar shops agree."""
    if not features:
        return Worlds(np.zeros((runs, shops, 0)), VIEWERS * rng.random((runs, shops, ads)))
    described, truth = np.zeros((runs, shops, features)), np.zeros((runs, shops, ads))
    for run in range(runs):  # one by one, so that the first is the same however many there are
        described[run] = rng.uniform(-1, 1, (shops, features)).round(1) + 0.0  # no −0.0
        blends = rng.normal(size=(features, ads))
        appeal = TASTE * described[run] @ (blends / np.linalg.norm(blends, axis=0))
        truth[run] = VIEWERS / (1 + np.exp(RELUCTANCE - appeal))
    return Worlds(described, truth)


def inputs_for(worlds: Worlds, sees_features: bool) -> Floats:
    """What a net is told, by run and shop: the features, or a 1 among 0s."""
    runs, shops, _ = worlds.truth.shape
    if sees_features:
        return worlds.features
    return np.broadcast_to(np.eye(shops), (runs, shops, shops))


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

    def __init__(self, inputs: Floats, truth: Floats, rng: Generator, spare_rolls: int) -> None:
        self._inputs, self._chances = inputs, truth[..., None] / VIEWERS
        self.runs = np.arange(len(truth))
        self._visitors = _visitors(truth.shape, rng, spare_rolls)

    def next_visitor(self) -> Ints:
        shops, self.spare_rolls, self._viewers = next(self._visitors)
        return shops

    def describe(self, shop: Ints) -> Floats:
        return self._inputs[self.runs, shop]

    def show(self, shop: Ints, ad: Ints) -> Floats:
        clicks: Floats = (self._viewers < self._chances[self.runs, shop, ad]) @ _EVERY_VIEWER
        return clicks


_EVERY_VIEWER = np.ones(VIEWERS)


def _visitors(
    shape: tuple[int, ...], rng: Generator, spare_rolls: int
) -> Iterator[tuple[Ints, Floats, Floats]]:
    """Each one's shop, spare rolls and viewers' rolls. Rolling many at once is far quicker."""
    runs, shops, _ = shape
    while True:
        rolls = rng.random((50, runs, 1 + spare_rolls + VIEWERS))
        came = (rolls[..., 0] * shops).astype(np.intp)
        yield from zip(came, rolls[..., 1:-VIEWERS], rolls[..., -VIEWERS:], strict=True)
