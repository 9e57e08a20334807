"""Slot machines that are fair: the k-th pull of a machine pays the same for every player.

If they drift, they do so alike for all, and it is the game's k-th pull that pays the same.
"""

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
    """Those of several casinos, by [casino, machine], as they are before the first pull.

    Payouts come from the even places of hashed `tapes`, and drift from the odd ones of `paths`.
    """

    def __init__(
        self, means: Floats, tapes: Keys, paths: Keys, gaussian: bool, drift: float
    ) -> None:
        self.means, self.tapes, self.paths = frozen(means), frozen(tapes), frozen(paths)
        self.gaussian, self.drift = gaussian, float(drift)

    def __len__(self) -> int:
        return len(self.means)

    def __getitem__(self, casinos: slice) -> "Machines":
        parts = self.means[casinos], self.tapes[casinos], self.paths[casinos]
        return Machines(*parts, self.gaussian, self.drift)

    def replayed(self, times: int, rng: Generator) -> Iterator["Machines"]:
        """The first casino, drifting as it did, but with fresh luck in its payouts."""
        for shape in _batches(times, self.means.shape[1]):
            means, paths = np.full(shape, self.means[0]), np.full(shape, self.paths[0])
            yield Machines(means, new_keys(shape, rng), paths, self.gaussian, self.drift)


def draw_machines(settings: SlotsSettings, casinos: int, rng: Generator) -> Iterator[Machines]:
    """A batch of casinos at a time."""
    for shape in _batches(casinos, settings.arms):
        if settings.means:
            means = np.full(shape, settings.means, dtype=float)
        elif settings.gaussian:
            means = settings.centre + settings.spread * rng.normal(size=shape)
        else:
            means = COINS * rng.random(shape)
        tapes = new_keys(shape, rng)
        yield Machines(means, tapes, tapes, settings.gaussian, settings.drift)


def _batches(casinos: int, arms: int) -> Iterator[tuple[int, int]]:
    batch = min(BATCH_CASINOS, BATCH_MACHINES // arms)
    return ((min(batch, casinos - done), arms) for done in range(0, casinos, batch))


class Casino:
    """One player's visit to one casino: an `Environment` with one state, and no episode's end."""

    def __init__(self, machines: Machines, pulls: int, number: int = 0) -> None:
        self.machines = machines
        self.state = self.moves = self.episodes = 0
        self.means: Floats = np.zeros(machines.means.shape[1])
        """The true averages, for the next pull."""
        self.pulled = np.zeros(len(self.means), dtype=np.intp)
        self.winnings = self.regret = 0.0
        self.ideal = 0.0
        """What the best machine of each moment would have paid, on average."""
        self.tried = self.best_pulls = self.late_best_pulls = 0
        self.late_from = pulls - last_tenth(pulls)
        self.walk_into(number)

    def walk_into(self, number: int) -> None:
        self.number = number
        for arm in range(len(self.means)):
            self.means[arm] = self.machines.means[number, arm]
        self.best_mean = float(max(self.means))

    def next_payout(self, arm: int) -> float:
        machines = self.machines
        place = self.moves if machines.drift else self.pulled[arm]
        roll = roll_at(machines.tapes[self.number, arm], 2 * place)
        if machines.gaussian:
            return float(self.means[arm] + bell_curve(roll))
        return float(heads(COINS, self.means[arm] / COINS, roll))

    def step(self, action: int) -> tuple[int, float, bool, bool]:
        reward = self.next_payout(action)
        regret = self.best_mean - self.means[action]
        self.winnings += reward
        self.regret += regret
        self.ideal += self.best_mean
        self.moves += 1
        if self.pulled[action] == 0:
            self.tried += 1
        self.pulled[action] += 1
        if regret == 0:
            self.best_pulls += 1
            if self.moves > self.late_from:
                self.late_best_pulls += 1
        if self.machines.drift:
            self._drift()
        return 0, reward, False, False

    def _drift(self) -> None:
        """Every true average takes a step. Those of coins bounce off $0 and $10."""
        machines, means, best = self.machines, self.means, -np.inf
        paths, place = machines.paths[self.number], 2 * self.moves - 1
        drift, bounded = machines.drift, not machines.gaussian
        for arm in range(len(means)):
            mean = means[arm] + drift * bell_curve(roll_at(paths[arm], place))
            if bounded:
                mean = min(abs(mean), 2 * COINS - mean)
            means[arm] = mean
            best = max(best, mean)
        self.best_mean = float(best)

    def next_episode(self) -> None:
        """Never called."""
