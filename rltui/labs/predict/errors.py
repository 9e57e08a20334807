"""The errors of many predictors, gathered from their jobs."""

from collections.abc import Iterator, Sequence

import numpy as np
from numpy.random import Generator

from rltui.common.language import tr
from rltui.common.work import Work, complete
from rltui.labs.curves import Curve, Estimate
from rltui.labs.predict.predictors import PREDICTORS
from rltui.labs.predict.runs import Runs
from rltui.labs.predict.settings import PredictSettings
from rltui.labs.predict.subject import Subject, subject_of
from rltui.labs.seeds import named_stream
from rltui.labs.trials import Trial, run_trials
from rltui.rl.agents.predictor import Predictor
from rltui.rl.arrays import Floats
from rltui.rl.simulator import Simulator

BATCH_EPISODES = 20_000


def dice(seed: int, batch: int = 0) -> tuple[Generator, Generator]:
    """The world's and the policy's. The walker on screen has those of the first run."""
    return named_stream(seed, f"world {batch}"), named_stream(seed, f"policy {batch}")


def new_predictor(
    name: str, subject: Subject, settings: PredictSettings, rng: Generator
) -> Predictor:
    guesses = subject.guesses(settings.initial)
    return PREDICTORS[name].kind(subject.policy, guesses, settings.dials(name), rng)


class Errors(Trial[Runs]):
    """The RMS error after each episode. With one seed, every predictor sees the same episodes."""

    growth = 6
    """Each batch has this many times the runs of the last, so that few are needed."""

    def __init__(self, settings: PredictSettings, predictor: str, seed: int, points: int) -> None:
        super().__init__(settings.episodes, points, settings.runs)
        self.subject = subject_of(settings)
        self._settings, self._predictor, self._seed = settings, predictor, seed
        self._alphas = np.array([settings.dials(predictor).alpha], float)
        self._ends = self.curve.steps
        self.first_values: Floats | None = None
        """What the first batch's last run ended with."""
        self.cut_short = 0

    def jobs(self) -> Iterator[Runs]:
        settings, subject = self._settings, self.subject
        truth, most = complete(subject.solve()), max(BATCH_EPISODES // settings.episodes, 1)
        batch, size, left = 0, 1, self.runs
        while left:
            luck, whims = dice(self._seed, batch)
            env = Simulator(subject.mdp, settings.most_moves, luck)
            agent = new_predictor(self._predictor, subject, settings, whims)
            yield Runs(env, agent, self._alphas, truth, self._ends, size)
            batch, left = batch + 1, left - size
            size = min(self.growth * size, most, left)

    def runs_in(self, job: Runs) -> float:
        return job.runs_done

    def take_in(self, job: Runs) -> None:
        self.curve.add_tally(job.runs, job.errors)
        self.runs_done += job.runs
        self.cut_short += int(job.cut_short)
        if self.first_values is None:
            self.first_values = job.agent.values

    def notices(self) -> list[str]:
        cut = tr("{count:,} episodes were cut short by most_moves.", count=self.cut_short)
        return [cut] if self.cut_short else []

    def final(self) -> Estimate:
        spread = float(self.curve.errors[-1]) if self.runs_done > 1 else None
        return Estimate(float(self.curve.means[-1]), spread)

    def overall(self) -> float:
        """The mean over all the episodes, which rewards learning early."""
        return float(np.average(self.curve.means, weights=np.diff(self.curve.steps, prepend=0)))


class ErrorsByAlpha(Errors):
    """A point for each step size: its mean error over all the episodes."""

    growth = 100

    def __init__(self, settings: PredictSettings, alphas: Sequence[float], seed: int) -> None:
        super().__init__(settings, settings.predictor, seed, 1)
        self._alphas, self.curve = np.array(alphas, float), Curve(len(alphas), len(alphas))


def fill_in(trials: Sequence[Errors]) -> Work[None]:
    yield from trials[0].subject.solve()
    yield from run_trials(trials)
