"""Slot machines that are fair: the k-th pull of a machine pays the same for every player."""

from math import comb

import numpy as np

from rltui.rl.arrays import Floats, Ints
from rltui.rl.chance import new_keys, roll_number

COINS = 10


class Casino:
    """One row of machines per run."""

    def __init__(self, means: Floats, gaussian: bool, rng: np.random.Generator) -> None:
        self.means = means
        self.gaussian = gaussian
        self.best: Floats = means.max(axis=1)
        self._first = np.arange(len(means)) * means.shape[1]
        self._tapes = new_keys(means.size, rng)
        if not gaussian:
            chance, heads = means.ravel() / COINS, np.arange(COINS)[:, None]
            ways = np.array([[comb(COINS, k)] for k in range(COINS)])
            exactly = ways * chance**heads * (1 - chance) ** (COINS - heads)
            self._at_most = exactly.cumsum(axis=0)

    def pay(self, arm: Ints, earlier_pulls: Ints) -> Floats:
        machine = self._first + arm
        tape = self._tapes[machine]
        roll = roll_number(tape, 2 * earlier_pulls)
        if self.gaussian:
            angle = 2 * np.pi * roll_number(tape, 2 * earlier_pulls + 1)
            paid: Floats = self.mean_of(arm) + np.sqrt(-2 * np.log1p(-roll)) * np.cos(angle)
        else:
            paid = (self._at_most.take(machine, axis=1) <= roll).sum(axis=0, dtype=float)
        return paid

    def mean_of(self, arm: Ints) -> Floats:
        means: Floats = self.means.take(self._first + arm)
        return means

    def regret(self, arm: Ints) -> Floats:
        """What a pull gives up, on average, by not being the best machine."""
        lost: Floats = self.best - self.mean_of(arm)
        return lost


def hidden_means(runs: int, arms: int, gaussian: bool, rng: np.random.Generator) -> Floats:
    return rng.normal(size=(runs, arms)) if gaussian else COINS * rng.random((runs, arms))
