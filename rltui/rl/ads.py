"""The ad problem, a contextual bandit. Arrays are (run, …)."""

from typing import NamedTuple

import numpy as np

from rltui.rl.arrays import Floats, Ints

VIEWERS = 10
COLDEST = 0.05


class Recipe(NamedTuple):
    hidden: int
    learning_rate: float
    output_relu: bool
    hope: float
    separate_shops: bool
    tau: float
    cooling: int


class Visit(NamedTuple):
    """Everything about one training step."""

    site: Ints
    predicted: Floats
    chances: Floats
    roll: Floats
    ad: Ints
    reward: Floats
    target: Floats

    @property
    def loss(self) -> Floats:
        squared_errors: Floats = (self.predicted - self.target) ** 2
        mean: Floats = squared_errors.mean(axis=-1)
        return mean


def hidden_clicks(runs: int, sites: int, ads: int, rng: np.random.Generator) -> Floats:
    """The true average clicks for every shop and ad."""
    return VIEWERS * rng.random((runs, sites, ads))


def clicks(average: Floats, viewer_rolls: Floats) -> Floats:
    """Ten viewers see the ad, and each clicks or doesn't."""
    clicked: Floats = (VIEWERS * viewer_rolls < average[:, None]).sum(axis=1, dtype=float)
    return clicked


def ad_target(predicted: Floats, ad: Ints, reward: Floats) -> Floats:
    """What the net should have said: its own prediction, but for the one ad that we saw tried."""
    target = predicted.copy()
    target[np.arange(len(ad)), ad] = reward
    return target


def temperature(tau: float, cooling: int, step: int) -> float:
    """τ halves every `cooling` steps, so exploring gives way to exploiting. 0 means never."""
    return max(tau * 2 ** (-step / cooling), min(tau, COLDEST)) if cooling else tau


def moving_average(values: Floats, window: int, at: Ints) -> Floats:
    """The mean of the last `window` values up to each position, or of all so far if fewer."""
    positions = at[:, None] - np.arange(window)
    exists = positions >= 0
    means: Floats = (values[positions * exists] * exists).sum(axis=1) / exists.sum(axis=1)
    return means
