"""A chain from one step to the next, with the same throws whenever a step is taken again."""

from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from rltui.rl import markov
from rltui.rl.arrays import Floats, Ints
from rltui.rl.choosing import draw

CROWD = 1000
PATH_KEPT = 60


class Moment(NamedTuple):
    step: int
    distribution: Floats
    earlier: Floats | None
    """The distribution one step before."""
    path: tuple[int, ...]
    counts: Ints
    crowd: Ints

    @property
    def counted(self) -> int:
        """Fewer than the steps, after a leap."""
        return int(self.counts.sum())

    @property
    def frequencies(self) -> Floats | None:
        return self.counts / self.counted if self.counted else None


def first_moment(step: int, distribution: Floats, rng: Generator) -> Moment:
    state = draw(distribution, rng)
    crowd = rng.multinomial(CROWD, distribution)
    return Moment(step, distribution, None, (state,), np.zeros_like(crowd), crowd)


class Stepper:
    def __init__(self, matrix: Floats, seed: int) -> None:
        self._matrix, self._rows, self._seed = matrix, matrix.tolist(), seed

    def plainly(self, now: Moment) -> Moment:
        """By the loops that a learner reads."""
        state, distribution, crowd = markov.run_chain(
            now.path[-1],
            now.distribution.tolist(),
            now.crowd.tolist(),
            self._rows,
            1,
            self._luck(now),
        )
        return _following(now, state, np.array(distribution), np.array(crowd))

    def quickly(self, now: Moment) -> Moment:
        """The same throws, and the same chances but for rounding, by whole arrays."""
        rng = self._luck(now)
        state = markov.throw(now.path[-1], self._rows, rng)
        distribution = now.distribution @ self._matrix
        crowd = rng.multinomial(now.crowd, self._matrix).sum(axis=0)
        return _following(now, state, distribution, crowd)

    def _luck(self, now: Moment) -> Generator:
        return np.random.default_rng([self._seed, now.step + 1])


def _following(now: Moment, state: int, distribution: Floats, crowd: Ints) -> Moment:
    counts = now.counts.copy()
    counts[state] += 1
    path = (*now.path[1 - PATH_KEPT :], state)
    total = distribution.sum()  # put back to 1, so that rounding can't build up
    return Moment(now.step + 1, distribution / total, now.distribution, path, counts, crowd)
