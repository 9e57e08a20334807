"""A learner in training, in the trainer's process: its updates, its tests and its best self."""

import math
from pkgutil import resolve_name
from typing import Any

import numpy as np
import torch

from rltui.labs.deep.batch import Batch, OutOfMovesError
from rltui.labs.deep.brains import Brain, NetBrain, TableBrain
from rltui.labs.deep.exporting import exported
from rltui.labs.deep.learners import LEARNERS
from rltui.labs.deep.orders import (
    TESTS,
    Build,
    Ending,
    Export,
    OneUpdate,
    Standing,
    Test,
    Train,
    Workings,
)
from rltui.labs.deep.sampling import workings_of
from rltui.labs.deep.testing import mean_score
from rltui.labs.deep.worlds import WORLDS
from rltui.labs.seeds import named_stream
from rltui.rl.deep.games import Update


class Pupil:
    def __init__(self, build: Build) -> None:
        self._settings, self._seeds = build.settings, named_stream(build.seed, "training")
        self._world, kind = WORLDS[self._settings.world], LEARNERS[self._settings.learner]
        torch.manual_seed(self._seed())
        self._learner: Any = resolve_name(f"rltui.rl.{kind.code}")(
            self._settings.dials(self._seed())
        )
        self._dice = torch.get_rng_state()
        self._games = Batch(self._world, kind.games, self._seed(), self._settings.steps)
        self._test_every = min(kind.usual_moves[self._world.name], self._settings.steps) // TESTS
        self._updates, self._largest_q = 0, 0.0
        self._tests: list[Test] = []
        self._ending: Ending | None = None
        self._score: float | None = None
        self._best = self._brain()
        self._test()

    def answer(self, order: Train | OneUpdate | Export) -> Standing | bytes:
        if isinstance(order, Export):
            return exported(self._best)
        torch.set_rng_state(self._dice)  # the process has one set of dice, and other jobs
        workings = None
        if isinstance(order, OneUpdate):
            workings = self._update_with_numbers()
        else:
            while not self._ending and self._games.moves < order.until:
                self._update()
        self._dice = torch.get_rng_state()
        counts = self._games.moves, self._games.tries, self._updates
        brain = self._best if self._ending else self._brain()
        return Standing(*counts, brain, tuple(self._tests), self._ending, self._score, workings)

    def _update_with_numbers(self) -> Workings | None:
        before = self._brain()
        update = None if self._ending else self._update()
        return update and workings_of(update, before, self._brain())

    def _update(self) -> Update | None:
        try:
            update: Update = self._learner.update(self._games)
        except OutOfMovesError:
            self._test()
            self._end("out of moves")
            return None
        self._updates += 1
        if not self._is_sound(update):
            self._end("blew up")
            return None
        if self._test_is_due():
            self._test()
            if self._settings.stop_if_solved and self._tests[-1].score >= self._world.pass_mark:
                self._end("solved")
        return update

    def _test_is_due(self) -> bool:
        """Tests cost as much as training does, so in a long run they grow rarer."""
        last = self._tests[-1].moves
        return self._games.moves >= last + max(self._test_every, last // (2 * TESTS))

    def _is_sound(self, update: Update) -> bool:
        """Whether its numbers are still numbers. A bad gradient reaches the last biases too."""
        largest = float(np.abs(np.asarray(update.expected)).max())
        biases = self._learner.net[-1].bias.tolist() if hasattr(self._learner, "net") else []
        self._largest_q = max(self._largest_q, largest)
        return all(map(math.isfinite, (largest, *biases)))

    def _test(self) -> None:
        brain, games = self._brain(), self._games
        score = mean_score(self._world, brain, self._seed())
        if all(score >= test.score for test in self._tests):
            self._best = brain
        practice = float(np.mean(games.scores)) if games.scores else math.nan
        self._tests.append(Test(games.moves, games.tries, score, practice, self._largest_q))
        games.scores, self._largest_q = [], 0.0

    def _end(self, ending: Ending) -> None:
        self._ending, self._score = ending, mean_score(self._world, self._best, self._seed())

    def _brain(self) -> Brain:
        learner = self._learner
        common = self._world.middle, self._world.spread, getattr(learner, "epsilon", None)
        if not hasattr(learner, "net"):
            return TableBrain(*common, learner.q.copy(), self._settings.bins)
        weights = [each.detach().numpy().T.copy() for each in learner.net.parameters()]
        relu = isinstance(learner.net[1], torch.nn.ReLU)
        return NetBrain(*common, weights[::2], weights[1::2], relu)

    def _seed(self) -> int:
        return int(self._seeds.integers(2**63))
