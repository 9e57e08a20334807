"""The lab's side of training: ordering steps from the child, and keeping the score."""

from collections.abc import Iterator
from importlib.util import find_spec
from itertools import count
from typing import Literal, NamedTuple

import numpy as np

from rltui.common.child import Child, ChildDiedError
from rltui.common.errors import InputError
from rltui.common.language import tr
from rltui.common.text import shorten
from rltui.common.work import Work, complete
from rltui.labs.ads.orders import Build, Train, Trained
from rltui.labs.curves import Curve, last_tenth
from rltui.rl.ads import VIEWERS, Visit, clicks
from rltui.rl.arrays import Floats, Ints
from rltui.rl.bandit import running_mean, thompson_coins

ABSURD = 10 * VIEWERS
"""A prediction this far from any possible reward means that the weights have blown up."""
_job_numbers: Iterator[int] = count(1)


class TrainerError(InputError):
    """The trainer died, or torch would not load."""


class Score:
    """How some learners, one per run, are doing."""

    def __init__(self, truth: Floats, steps: int) -> None:
        self.truth, self.total_steps, self.steps = truth, steps, 0
        self.runs = np.arange(len(truth))
        self.best: Floats = truth.max(axis=2)
        self.regret, self._late, self._stretch = np.zeros((3, len(truth)))
        self.curve = Curve(steps)
        self._point = 0

    @property
    def complete(self) -> bool:
        return self.steps == self.total_steps

    @property
    def final_rewards(self) -> Floats:
        return self._late / last_tenth(self.total_steps)

    def room(self) -> int:
        """Steps until the curve's next point."""
        return int(self.curve.steps[self._point]) - self.steps

    def add(self, sites: Ints, ads: Ints, rewards: Floats) -> None:
        """Take in up to `room()` steps. Arrays are (step, run)."""
        lost = self.best[self.runs, sites] - self.truth[self.runs, sites, ads]
        # Added in step order, so that not even rounding depends on the pace.
        self.regret = np.vstack([self.regret, lost]).cumsum(axis=0)[-1]
        early = self.total_steps - last_tenth(self.total_steps) - self.steps
        self._late += rewards[max(early, 0) :].sum(axis=0)
        self._stretch += rewards.sum(axis=0)
        self.steps += len(rewards)
        if not self.room():
            since = self.curve.steps[self._point - 1] if self._point else 0
            self.curve.add(self._point, self._stretch / (self.steps - since))
            self._stretch[:] = 0
            self._point = min(self._point + 1, len(self.curve.steps) - 1)


class Training(Score):
    """Nets in the child process. The first one's every step is kept, for the charts."""

    def __init__(self, build: Build, steps: int) -> None:
        super().__init__(build.truth, steps)
        self.job, self.build = next(_job_numbers), build
        self.rewards, self.losses = np.zeros((2, steps))
        self.shown = np.zeros(build.truth.shape[1:], dtype=np.intp)
        self.beliefs: Floats | None = None
        self.last: Visit | None = None
        self.blew_up = np.zeros(len(build.truth), dtype=bool)

    def absorb(self, trained: Trained) -> None:
        visits = trained.visits
        span = slice(self.steps, self.steps + len(visits.reward))
        self.rewards[span], self.losses[span] = visits.reward[:, 0], visits.loss[:, 0]
        np.add.at(self.shown, (visits.site[:, 0], visits.ad[:, 0]), 1)
        self.blew_up |= ~(abs(visits.predicted) < ABSURD).all(axis=(0, 2))
        self.beliefs = trained.beliefs
        self.last = Visit(*(column[-1] for column in visits))
        self.add(visits.site, visits.ad, visits.reward)

    def best_ads_found(self) -> float | None:
        if self.beliefs is None:
            return None
        found = self.beliefs.argmax(axis=2) == self.truth.argmax(axis=2)
        return float(found.sum(axis=1).mean())

    def dead_outputs(self) -> float | None:
        return None if self.beliefs is None else float((self.beliefs == 0).sum(axis=(1, 2)).mean())


class Trouble(NamedTuple):
    kind: Literal["missing", "failed", "crashed", "stopped"]
    detail: str = ""

    def __str__(self) -> str:
        return {
            "missing": tr(
                "The neural network needs torch, which isn't installed. Add it with `pip install "
                "torch`. There is none for Intel Macs, macOS 13 or older, or Windows on ARM."
            ),
            "failed": tr("torch could not run ({why}).", why=self.detail),
            "crashed": tr("torch could not run: its process stopped while loading it."),
            "stopped": tr("The training process stopped."),
        }[self.kind]


def has_torch() -> bool:
    """Found without loading it, which would take seconds."""
    try:
        return find_spec("torch") is not None
    except ImportError:
        return False


class Trainer:
    """The link to the child process, which starts on first use."""

    def __init__(self) -> None:
        self.child: Child | None = None
        self.ready = False
        self.trouble: Trouble | None = None

    def forget_trouble(self) -> None:
        self.trouble = None if has_torch() else Trouble("missing")

    def start(self) -> Child:
        if self.child is None:
            self.child, self.ready = Child("rltui.labs.ads.trainer"), False
            self.child.send(None)
        return self.child

    def close(self) -> None:
        if self.child:
            self.child.close()
        self.child = None

    def train(self, training: Training, steps: int, keep: Training) -> Work[None]:
        if self.trouble:
            raise TrainerError(self.trouble)
        child, first = self.start(), training.steps
        steps = min(steps, training.total_steps - first)
        if not self.ready:
            yield from self._reply(child)
            self.ready = True
        while (left := first + steps - training.steps) > 0:
            build = None if training.steps else training.build
            child.send(Train(training.job, build, min(left, training.room()), keep.job))
            try:
                trained = yield from self._reply(child)
            except GeneratorExit:
                # The nets have taken these steps, so the score must have them too.
                trained = complete(self._reply(child, timeout=2))
                training.absorb(trained)
                raise
            training.absorb(trained)
            yield (training.steps - first) / steps

    def _reply(self, child: Child, timeout: float = float("inf")) -> Work[Trained]:
        try:
            reply: Trained | str = yield from child.receive(timeout)
        except (ChildDiedError, TimeoutError):
            reply = ""
        if isinstance(reply, str):
            self.close()
            ended = Trouble("stopped" if self.ready else "crashed")
            self.trouble = Trouble("failed", shorten(reply, 160)) if reply else ended
            raise TrainerError(self.trouble)
        return reply


def play_table(score: Score, rng: np.random.Generator) -> Work[None]:
    """The net's rival: a plain table, with Thompson sampling in each shop's row."""
    means, counts = np.zeros(score.truth.shape), np.zeros(score.truth.shape, dtype=np.intp)
    while not score.complete:
        rolls = rng.random((len(score.runs), 1 + VIEWERS))
        row = (score.runs, (rolls[:, 0] * len(means[0])).astype(np.intp))
        pair = (*row, thompson_coins(means[row], counts[row], rng).argmax(axis=1))
        reward = clicks(score.truth[pair], rolls[:, 1:])
        means[pair] = running_mean(means[pair], counts[pair], reward)
        counts[pair] += 1
        score.add(pair[1][None], pair[2][None], reward[None])
        yield score.steps / score.total_steps
