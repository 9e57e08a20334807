"""Means over runs with their standard errors, in memory that doesn't grow with the steps."""

from typing import NamedTuple

import numpy as np

from rltui.rl.arrays import Floats

POINTS = 100


class Estimate(NamedTuple):
    mean: float
    error: float | None
    """The standard error; None for a single run."""

    def text(self, decimals: int = 1) -> str:
        spread = "" if self.error is None else f" ± {self.error:,.{decimals}f}"
        return f"{self.mean:,.{decimals}f}{spread}"


def estimate(samples: Floats) -> Estimate:
    error = samples.std(ddof=1) / np.sqrt(len(samples)) if len(samples) > 1 else None
    return Estimate(float(samples.mean()), None if error is None else float(error))


def checkpoints(steps: int, points: int = POINTS) -> list[int]:
    """Up to `points` evenly spread step counts, ending at `steps`."""
    ends: list[int] = np.unique(-(-steps * np.arange(1, points + 1) // points)).tolist()
    return ends


def last_tenth(steps: int) -> int:
    return -(-steps // 10)


class Tally:
    """What a job adds up for a curve, one run's value at a time."""

    def __init__(self, points: int) -> None:
        self.sums = np.zeros(points)
        self.squares = np.zeros(points)

    def add(self, point: int, value: float) -> None:
        self.sums[point] += value
        self.squares[point] += value * value


class Curve:
    """Gathers the runs' values at each checkpoint, a batch of runs at a time."""

    def __init__(self, steps: int, points: int = POINTS) -> None:
        self.steps = np.array(checkpoints(steps, points))
        self._runs, self._sums, self._squares = np.zeros((3, len(self.steps)))

    def add(self, point: int, samples: Floats) -> None:
        self._runs[point] += len(samples)
        self._sums[point] += samples.sum()
        self._squares[point] += samples @ samples

    def add_tally(self, runs: int, tally: Tally, sign: int = 1) -> None:
        self._runs += runs
        self._sums += sign * tally.sums
        self._squares += tally.squares

    @property
    def means(self) -> Floats:
        """NaN where nothing has come in yet."""
        means: Floats = self._sums / np.where(self._runs, self._runs, np.nan)
        return means

    @property
    def errors(self) -> Floats:
        spread = np.maximum(self._squares - self._sums * self.means, 0)
        errors: Floats = np.sqrt(spread / np.maximum(self._runs * (self._runs - 1), 1))
        return errors
