"""Predictors of one kind, one after another, as a job; and the trial that gathers such jobs."""

from collections.abc import Iterator, Sequence
from copy import copy
from math import sqrt

import numpy as np
from numpy.random import Generator

from rltui.common.work import Work, complete
from rltui.labs.curves import Estimate, Tally
from rltui.labs.lab import named_stream
from rltui.labs.predict.predictors import PREDICTORS
from rltui.labs.predict.settings import PredictSettings
from rltui.labs.predict.subject import Subject, Truth, subject_of
from rltui.labs.trials import Trial
from rltui.numerics.jobs import restore, run_all
from rltui.rl.agents.predictor import Predictor
from rltui.rl.arrays import Floats, Ints
from rltui.rl.loop import train
from rltui.rl.simulator import Simulator

BATCH_EPISODES = 20_000
GROWTH = 6
"""Each batch has this many times the runs of the last, so that few are needed."""


def dice(seed: int, batch: int = 0) -> tuple[Generator, Generator]:
    """The world's and the policy's. The walker on screen has those of the first run."""
    return named_stream(seed, f"world {batch}"), named_stream(seed, f"policy {batch}")


def new_predictor(
    name: str, subject: Subject, settings: PredictSettings, rng: Generator
) -> Predictor:
    guesses = subject.guesses(settings.initial)
    return PREDICTORS[name].kind(subject.policy, guesses, settings.dials(name), rng)


def rms_error(values: Floats, true_values: Floats, measured: Ints) -> float:
    """0 if there is nothing to measure."""
    squares = 0.0
    for state in measured:
        miss = values[state] - true_values[state]
        squares += miss * miss
    return sqrt(squares / max(len(measured), 1))


class Runs:
    def __init__(
        self,
        env: Simulator,
        agent: Predictor,
        blank: Predictor,
        truth: Truth,
        ends: Ints,
        runs: int,
    ) -> None:
        """`ends` has the episode at which each point of the curve is taken."""
        self.env, self.blank_env = env, copy(env)
        self.agent, self.blank_agent = agent, blank
        self.true_values, self.measured = truth.values, truth.measured
        self.ends = ends
        self.errors = Tally(len(ends))
        self.point, self.since, self.summed = 0, 0, 0.0
        """The point under way, with its episodes so far and the sum of their errors."""
        self.runs, self.runs_done, self.cut_short = runs, 0, 0
        self.done = False

    def advance(self, effort: int) -> None:
        env = self.env
        while effort > 0 and not self.done:
            moves, episodes = env.moves, env.episodes
            train(env, self.agent, episodes + 1, moves + effort)
            effort -= env.moves - moves
            if env.episodes > episodes:
                effort -= len(self.measured) // 8
                self.note_episode()

    def note_episode(self) -> None:
        self.cut_short += self.env.last_cut_short
        self.summed += rms_error(self.agent.values, self.true_values, self.measured)
        self.since += 1
        if self.env.episodes == self.ends[self.point]:
            self.errors.add(self.point, self.summed / self.since)
            self.point, self.since, self.summed = self.point + 1, 0, 0.0
        if self.point == len(self.ends):
            self.end_run()

    def end_run(self) -> None:
        self.runs_done += 1
        self.done = self.runs_done == self.runs
        if not self.done:
            self.point = 0
            restore(self.env, self.blank_env)
            restore(self.agent, self.blank_agent)
            self.env.reset()


class Errors(Trial[Runs]):
    """The RMS error after each episode. With one seed, every predictor sees the same episodes."""

    def __init__(self, settings: PredictSettings, predictor: str, seed: int, points: int) -> None:
        super().__init__(settings.episodes, points, settings.runs)
        self.subject = subject_of(settings)
        self._settings, self._predictor, self._seed = settings, predictor, seed
        # A sweep's lone point is one of many, and so has no need to show early.
        self._first_size = settings.runs if points == 1 else 1
        self.first_values: Floats | None = None
        """What the first batch's last run ended with."""
        self.cut_short = 0

    def jobs(self) -> Iterator[Runs]:
        settings, subject = self._settings, self.subject
        truth, most = complete(subject.solve()), max(BATCH_EPISODES // settings.episodes, 1)
        batch, left = 0, self.runs
        size = min(self._first_size, most)
        while left:
            luck, whims = dice(self._seed, batch)
            env = Simulator(subject.mdp, settings.most_moves, luck)
            agent, blank = (new_predictor(self._predictor, subject, settings, whims) for _ in "ab")
            yield Runs(env, agent, blank, truth, self.curve.steps, size)
            batch, left = batch + 1, left - size
            size = min(GROWTH * size, most, left)

    def take_in(self, job: Runs) -> None:
        self.curve.add_tally(job.runs, job.errors)
        self.runs_done += job.runs
        self.cut_short += int(job.cut_short)
        if self.first_values is None:
            self.first_values = job.agent.values

    def final(self) -> Estimate:
        spread = float(self.curve.errors[-1]) if self.runs_done > 1 else None
        return Estimate(float(self.curve.means[-1]), spread)

    def overall(self) -> float:
        """The mean over all the episodes, which rewards learning early."""
        return float(np.average(self.curve.means, weights=np.diff(self.curve.steps, prepend=0)))


def fill_in(trials: Sequence[Errors]) -> Work[None]:
    """They take turns, so that their curves sharpen together."""
    owners: dict[Runs, Errors] = {}

    def jobs() -> Iterator[Runs]:
        for turn in zip(*(trial.jobs() for trial in trials), strict=True):
            owners.update(zip(turn, trials, strict=True))
            yield from turn

    def share() -> float:
        done = sum(each.runs_done for each in trials) + sum(job.runs_done for job in owners)
        return done / sum(trial.runs for trial in trials)

    yield from trials[0].subject.solve()
    yield from run_all(jobs(), lambda job: owners.pop(job).take_in(job), share)
