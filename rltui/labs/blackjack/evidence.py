"""What the hands so far say of each cell."""

from functools import cached_property

import numpy as np

from rltui.labs.blackjack.cells import Strategy
from rltui.rl.arrays import Bools, Floats, Ints
from rltui.rl.blackjack import HIT, STICK


class Evidence:
    def __init__(self, averages: Floats, counts: Ints) -> None:
        """Both are by state and action. It keeps them as they are now."""
        self.averages, self.counts = averages.copy(), counts.copy()
        self._lead = self.averages[:, HIT] - self.averages[:, STICK]

    @cached_property
    def strategy(self) -> Strategy:
        """The higher average. An action that was never tried counts as 0."""
        strategy: Strategy = (1 + np.sign(self._lead)) / 2
        return strategy

    @cached_property
    def leaders(self) -> Strategy:
        """The strategy, but with a half where the higher average is only an untried action's 0."""
        tried = np.where(self._lead > 0, self.counts[:, HIT], self.counts[:, STICK]) > 0
        return np.where(tried, self.strategy, 0.5)

    @cached_property
    def seen(self) -> Bools:
        return np.asarray(self.counts.any(axis=1))

    @cached_property
    def sure(self) -> Bools:
        """Whether the averages are three standard errors apart. No return's variance is over 1."""
        doubt = np.sqrt((1 / np.maximum(self.counts, 1e-9)).sum(axis=1))
        return np.asarray(abs(self._lead) > 3 * doubt)

    def average(self, state: int, action: int) -> float | None:
        return float(self.averages[state, action]) if self.counts[state, action] else None
