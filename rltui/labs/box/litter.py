"""Five hundred new rats, each in a box of its own."""

from bisect import bisect
from collections import deque
from functools import cached_property
from typing import NamedTuple

import numpy as np

from rltui.common.language import tr
from rltui.common.work import Work
from rltui.labs.box.life import PERCENTS, Life
from rltui.labs.charts import Axis, Chart, Series
from rltui.labs.curves import estimate
from rltui.rl.agents.rat import Rat
from rltui.rl.box import HUNGRY, PRESS, SkinnerBox
from rltui.rl.loop import train

RATS = 500
HABITS = ((0, 0.2), (0.2, 0.4), (0.4, 0.6), (0.6, 0.8), (0.8, 0.95), (0.95, 1))
"""Ranges of the chance of pressing when hungry."""
_EDGES = [low for low, _ in HABITS[1:]]


class Average(NamedTuple):
    step: int
    mean: float
    se: float


class Litter:
    def __init__(self, first: Life) -> None:
        """The others are like the first, and share its dice."""
        self._first = first
        self.averages: deque[Average] = deque(maxlen=300)
        self._note(0, [first.pressing[HUNGRY]] * RATS)

    @cached_property
    def _others(self) -> list[tuple[SkinnerBox, Rat]]:
        box, rat = self._first.box, self._first.rat
        return [(SkinnerBox(box.lever, box.rng), Rat(rat.rate, rat.rng)) for _ in range(RATS - 1)]

    @property
    def average(self) -> Average:
        return self.averages[-1]

    def step(self) -> Work[None]:
        """If it is cut short, the rats that have had their turn wait for the others next time."""
        steps, pressing = self.average.step + 1, []
        for box, rat in self._others:
            train(box, rat, 1, steps)
            pressing.append(float(rat.urges(HUNGRY)[PRESS]))
            if len(pressing) % 100 == 0:
                yield None
        self._first.step()
        self._note(steps, [self._first.pressing[HUNGRY], *pressing])

    def _note(self, steps: int, pressing: list[float]) -> None:
        self.pressing = pressing
        """Each rat's chance of pressing when hungry."""
        self.habits = tuple(bisect(_EDGES, chance) for chance in pressing)
        """Which of `HABITS` that lies in."""
        self.counts = [self.habits.count(habit) for habit in range(len(HABITS))]
        mean, se = estimate(np.array(pressing))
        self.averages.append(Average(steps, float(mean), se or 0.0))

    def lined_up(self, count: int) -> tuple[tuple[float, int], ...]:
        """In order of their chances, the middle rat of so many equal groups: chance and habit."""
        ordered = sorted(zip(self.pressing, self.habits, strict=True))
        return tuple(ordered[(2 * group + 1) * RATS // (2 * count)] for group in range(count))

    def chart(self) -> Chart:
        steps, means, errors = zip(*self.averages, strict=True)
        series = Series("hungry", tr("hungry"), steps, means, errors, colour=HUNGRY)
        across = Axis(tr("step"), high=max(steps[-1], 5), whole=True)
        return Chart(across, Axis(tr("Pressing"), 0, 1, ticks=PERCENTS), [series])
