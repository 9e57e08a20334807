"""How some learners, one for each run, are doing."""

from typing import NamedTuple

import numpy as np

from rltui.labs.ads.orders import Build, Nudge, Trained
from rltui.labs.curves import Curve, last_tenth
from rltui.labs.trainer.link import Job
from rltui.rl.ads import VIEWERS, ad_target
from rltui.rl.arrays import Floats, Ints

ABSURD = 10 * VIEWERS
"""A prediction this far from any possible reward means that the weights have blown up."""


class Stretches:
    """A curve, each of whose points is the mean over the steps since the one before."""

    def __init__(self, runs: int, steps: int) -> None:
        self.curve = Curve(steps)
        self._sums, self._steps, self._point = np.zeros(runs), 0, 0

    def add(self, values: Floats) -> None:
        """Take in some steps, by step and run."""
        while len(values):
            room = int(self.curve.steps[self._point]) - self._steps
            taken, values = values[:room], values[room:]
            self._sums = _running_totals(self._sums, taken)[-1]
            self._steps += len(taken)
            if len(taken) == room:
                since = self.curve.steps[self._point - 1] if self._point else 0
                self.curve.add(self._point, self._sums / (self._steps - since))
                self._sums[:] = 0
                self._point += 1


class Score:
    """The first learner's every step is kept, for the charts."""

    def __init__(self, truth: Floats, steps: int) -> None:
        self.truth, self.total_steps, self.steps = truth, steps, 0
        self.runs = np.arange(len(truth))
        self.best: Floats = truth.max(axis=2)
        self.regret, self._late = np.zeros((2, len(truth)))
        self.clicks = Stretches(len(truth), steps)
        self.rewards, self.regrets = np.zeros((2, steps))
        self.beliefs: Floats | None = None
        """A net's predictions, by run, shop and ad."""
        self.blew_up = np.zeros(len(truth), dtype=bool)

    @property
    def complete(self) -> bool:
        return self.steps == self.total_steps

    @property
    def final_rewards(self) -> Floats:
        rewards: Floats = self._late / last_tenth(self.total_steps)
        return rewards

    def add(self, shops: Ints, ads: Ints, clicks: Floats) -> None:
        """Take in some steps. Arrays are by step and run."""
        lost = self.best[self.runs, shops] - self.truth[self.runs, shops, ads]
        regrets, span = (
            _running_totals(self.regret, lost),
            slice(self.steps, self.steps + len(lost)),
        )
        self.regret, self.regrets[span], self.rewards[span] = (
            regrets[-1],
            regrets[:, 0],
            clicks[:, 0],
        )
        early = self.total_steps - last_tenth(self.total_steps) - self.steps
        self._late += clicks[max(early, 0) :].sum(axis=0)
        self.clicks.add(clicks)
        self.steps += len(clicks)

    def best_ads_found(self) -> float | None:
        if self.beliefs is None:
            return None
        found = self.beliefs.argmax(axis=2) == self.truth.argmax(axis=2)
        return float(found.sum(axis=1).mean())

    def dead_outputs(self) -> float | None:
        return None if self.beliefs is None else float((self.beliefs == 0).sum(axis=(1, 2)).mean())


class Visit(NamedTuple):
    """One training step of one net."""

    shop: int
    predicted: list[float]
    chances: list[float]
    ad: int
    clicks: float
    loss: float

    @property
    def target(self) -> list[float]:
        return ad_target(self.predicted, self.ad, self.clicks)


class Training(Score):
    """Nets in the child process."""

    def __init__(self, build: Build, steps: int, units_shown: int = 0) -> None:
        truth = build.worlds.truth
        super().__init__(truth, steps)
        self.job, self.units_shown = Job("rltui.labs.ads.nets:Nets", build), units_shown
        self.loss = Stretches(len(truth), steps)
        self.losses = np.zeros(steps)
        self.shown = np.zeros(truth.shape[1:], dtype=np.intp)
        self.last: Visit | None = None
        self.nudge: Nudge | None = None
        self.picks = np.zeros(len(self.shown), dtype=np.intp)
        """Each shop's ad with the highest prediction."""

    def never_shown(self) -> int:
        return int((self.shown == 0).sum())

    def absorb(self, trained: Trained) -> None:
        visits = trained.visits
        expected = np.take_along_axis(visits.predicted, visits.ad[..., None], axis=2)[..., 0]
        losses = (expected.astype(float) - visits.clicks) ** 2 / self.truth.shape[2]
        self.losses[self.steps : self.steps + len(losses)] = losses[:, 0]
        np.add.at(self.shown, (visits.shop[:, 0], visits.ad[:, 0]), 1)
        self.blew_up |= ~(abs(visits.predicted) < ABSURD).all(axis=(0, 2))
        self.beliefs, self.nudge = trained.beliefs, trained.nudge
        if trained.beliefs is not None:
            self.picks = trained.beliefs[0].argmax(axis=1)
        self.last = Visit(*(column[-1, 0].tolist() for column in (*visits, losses)))
        self.loss.add(losses)
        self.add(visits.shop, visits.ad, visits.clicks)


def moving_average(values: Floats, window: int, at: Ints) -> Floats:
    """The mean of the last `window` values up to each position, or of all so far if fewer."""
    positions = at[:, None] - np.arange(window)
    exists = positions >= 0
    means: Floats = np.where(exists, values[positions.clip(0)], 0).sum(axis=1) / exists.sum(axis=1)
    return means


def _running_totals(totals: Floats, steps: Floats) -> Floats:
    """Added in order, so that not even rounding depends on the pace."""
    return np.vstack([totals, steps]).cumsum(axis=0)[1:]
