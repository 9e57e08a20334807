"""A player's payouts from each machine, as histograms on one scale."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from itertools import count
from math import ceil, floor, isfinite
from typing import NamedTuple

from rltui.rl.agents.bandit import COINS

GRAIN = 0.25
"""Payouts are tallied this finely. Every bin's edge is a multiple of it."""
BELL_REACH = 3


class Scale(NamedTuple):
    """Bins of one width, each centred on a multiple of it."""

    step: float
    first: int
    last: int

    @property
    def bins(self) -> range:
        return range(self.first, self.last + 1)

    def bin_of(self, value: float) -> int:
        return floor(value / self.step + 0.5)

    @property
    def ends(self) -> tuple[float, float]:
        return self.first * self.step, self.last * self.step

    def share(self, value: float) -> float:
        """From 0 to 1 between the ends. A bin's own value lies in that bin's part of the whole."""
        return (value / self.step - self.first) / (self.last - self.first)


class Piles:
    def __init__(self, gaussian: bool) -> None:
        self._gaussian = gaussian
        self._tallies: defaultdict[int, Counter[float]] = defaultdict(Counter)

    def add(self, arm: int, reward: float) -> None:
        self._tallies[arm][reward // GRAIN * GRAIN] += 1

    def histogram(self, arm: int, scale: Scale) -> Counter[int]:
        """How many payouts fell in each bin."""
        heights: Counter[int] = Counter()
        for value, times in self._tallies[arm].items():
            heights[scale.bin_of(value)] += times
        return heights

    def scale(self, most_bins: int, also: Iterable[float] = ()) -> Scale:
        """For the payouts seen and these other values. It tells nothing of untried machines."""
        values = [value for tally in self._tallies.values() for value in tally]
        values += filter(isfinite, also)
        low, high = min(values, default=0), max(values, default=0)
        if not self._gaussian:
            low, high = 0, max(COINS, 2 * ceil(high / 2))
        elif high - low < 2 * BELL_REACH:
            middle = round((low + high) / 2)
            low, high = min(low, middle - BELL_REACH), max(high, middle + BELL_REACH)
        steps = (factor * 10**power for power in count() for factor in (0.5, 1, 2))
        scales = (
            Scale(step, floor(low / step + 0.5), floor(high / step + 0.5))
            for step in steps
            if self._gaussian or step >= 1
        )
        return next(scale for scale in scales if len(scale.bins) <= max(most_bins, 2))
