"""Slot machines that are fair: the k-th pull of a machine pays the same for every player."""

from collections.abc import Iterator

import numpy as np
from numpy.random import Generator

from rltui.labs.curves import last_tenth
from rltui.labs.slots.settings import SlotsSettings
from rltui.numerics.dice import Keys, bell_curve, heads, new_keys, roll_at
from rltui.numerics.jobs import frozen
from rltui.rl.agents.bandit import COINS
from rltui.rl.arrays import Floats

# How many are drawn at once decides which casinos a seed gives.
BATCH_CASINOS, BATCH_MACHINES = 2500, 100_000


class Machines:
    """Those of several casinos, by [casino, machine]. Each has a tape of hashed dice."""

    def __init__(self, means: Floats, tapes: Keys, gaussian: bool) -> None:
        self.means, self.tapes, self.gaussian = frozen(means), frozen(tapes), gaussian
        self.best_means: Floats = frozen(means.max(axis=1))

    def __len__(self) -> int:
        return len(self.means)

    def __getitem__(self, casinos: slice) -> "Machines":
        return Machines(self.means[casinos], self.tapes[casinos], self.gaussian)

    def payout(self, casino: int, arm: int, earlier_pulls: int) -> float:
        mean: float = self.means[casino, arm]
        tape = self.tapes[casino, arm]
        roll = roll_at(tape, 2 * earlier_pulls)
        if self.gaussian:
            return mean + bell_curve(roll, roll_at(tape, 2 * earlier_pulls + 1))
        return float(heads(COINS, mean / COINS, roll))


def draw_machines(settings: SlotsSettings, casinos: int, rng: Generator) -> Iterator[Machines]:
    """A batch of casinos at a time."""
    batch = min(BATCH_CASINOS, BATCH_MACHINES // settings.arms)
    for done in range(0, casinos, batch):
        shape = (min(batch, casinos - done), settings.arms)
        if settings.means:
            means = np.full(shape, settings.means, dtype=float)
        else:
            means = rng.normal(size=shape) if settings.gaussian else COINS * rng.random(shape)
        yield Machines(means, new_keys(shape, rng), settings.gaussian)


class Casino:
    """One player's visit to one casino: an `Environment` with one state, and no episode's end."""

    def __init__(self, machines: Machines, pulls: int, number: int = 0) -> None:
        self.machines, self.number = machines, number
        self.state = self.moves = self.episodes = 0
        self.pulled = np.zeros(machines.means.shape[1], dtype=np.intp)
        self.winnings = self.regret = 0.0
        self.tried = self.best_pulls = self.late_best_pulls = 0
        self.late_from = pulls - last_tenth(pulls)

    @property
    def means(self) -> Floats:
        means: Floats = self.machines.means[self.number]
        return means

    @property
    def best_mean(self) -> float:
        return float(self.machines.best_means[self.number])

    def next_payout(self, arm: int) -> float:
        return self.machines.payout(self.number, arm, self.pulled[arm])

    def step(self, action: int) -> tuple[int, float, bool, bool]:
        machines = self.machines
        reward = self.next_payout(action)
        regret = machines.best_means[self.number] - machines.means[self.number, action]
        self.winnings += reward
        self.regret += regret
        self.moves += 1
        if self.pulled[action] == 0:
            self.tried += 1
        self.pulled[action] += 1
        if regret == 0:
            self.best_pulls += 1
            if self.moves > self.late_from:
                self.late_best_pulls += 1
        return 0, reward, False, False

    def next_episode(self) -> None:
        """Never called."""
