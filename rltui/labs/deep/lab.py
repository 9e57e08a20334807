"""What can be known about the deep lab: facts for lessons, and the report."""

from itertools import accumulate
from statistics import mean
from typing import ClassVar

import numpy as np

from rltui.common.language import tr
from rltui.common.work import Work
from rltui.labs.deep.brains import TableBrain
from rltui.labs.deep.charts import score_chart
from rltui.labs.deep.game import DeepGame
from rltui.labs.deep.hand import ByHand
from rltui.labs.deep.modes import Updates
from rltui.labs.deep.orders import TESTED_GAMES, Sample, Test
from rltui.labs.lab import chance_fact, fact
from rltui.labs.report import Report, Table
from rltui.rl.deep.dials import SENSES

ABSURD = 10
"""Times the most that a state can be worth."""


class Deep(DeepGame):
    exports = ".pt2"
    parts: ClassVar = {
        "world": "the game itself",
        "senses": "what the agent sees, and what it wants",
        "map": "the map of its policy",
        "chart": "the learning curve",
        "summary": "the training figures",
        "target": "an update's target, and all that follows from it",
        "after": "what an update has changed",
    }

    @fact
    def hand_tries(self) -> int:
        """Tries that you have finished by hand."""
        return len(self.mode_of(ByHand).scores)

    @fact
    def hand_score(self) -> int | None:
        """Your best score since the lab last started."""
        return max(self.mode_of(ByHand).scores, default=None)

    @fact
    def record(self) -> int | None:
        """Your best score ever in this world."""
        return self.best.score if self.best else None

    @fact
    def beaten(self) -> bool:
        """Whether the agent, playing live, has passed your record or matched a perfect one."""
        return self.race.triumph is not None

    @fact
    def shoves(self) -> int:
        """How often you have shoved the agent."""
        return self.race.shoves

    @fact
    def recoveries(self) -> int:
        """Shoves after which it lasted another 50 moves."""
        return self.race.recoveries

    @fact
    def moves(self) -> int:
        """Moves that the agent has made in training."""
        return self.training.moves

    @fact
    def updates(self) -> int:
        """Updates that it has taken."""
        return self.training.standing.updates if self.training.standing else 0

    @fact
    def trained(self) -> bool:
        """Whether training is over."""
        return self.training.over

    @fact
    def solved(self) -> bool:
        """Whether any test has reached the pass mark."""
        return self._first_pass() is not None

    @fact
    def pass_mark(self) -> int:
        """The mean score that a test must reach."""
        return self.world.pass_mark

    @fact
    def solved_in_moves(self) -> int | None:
        """Moves of training before the first test that it passed."""
        return test.moves if (test := self._first_pass()) else None

    @fact
    def solved_in_tries(self) -> int | None:
        """Games finished in training before the first test that it passed."""
        return test.tries if (test := self._first_pass()) else None

    @fact
    def last_test(self) -> float | None:
        """The latest test: its mean over 100 fresh games, with no exploring."""
        return self.training.tests[-1].score if self.training.tests else None

    @fact
    def best_test(self) -> float | None:
        """The highest test so far."""
        return max((test.score for test in self.training.tests), default=None)

    @fact
    def mean_test(self) -> float | None:
        """The mean of all tests so far: higher if it learned sooner, and kept what it learned."""
        tests = self.training.tests
        return mean(test.score for test in tests) if tests else None

    @fact
    def last_run_mean(self) -> float | None:
        """The same, for the run before the last change of settings."""
        return mean(test.score for test in self.earlier) if self.earlier else None

    @fact
    def against_last_run(self) -> float | None:
        """This run's mean test, as a multiple of the last run's."""
        now, before = self.mean_test(), self.last_run_mean()
        return now / before if now is not None and before else None

    @fact
    def biggest_fall(self) -> float | None:
        """The furthest that a test has fallen below an earlier one."""
        scores = [test.score for test in self.training.tests]
        peaks = accumulate(scores, max)
        return max((peak - score for peak, score in zip(peaks, scores, strict=True)), default=None)

    @fact
    def score(self) -> float | None:
        """Once training is over: its best self's mean over another 100 fresh games."""
        return self.training.standing.score if self.training.standing else None

    @fact
    def largest_q(self) -> float | None:
        """The most that it has ever expected a move to be worth."""
        return max((test.largest_q for test in self.training.tests), default=None)

    @fact
    def most_possible(self) -> float:
        """No Q can truly be larger: it is what never losing would earn, discounted."""
        lost_between_points = 1 - self.settings.gamma**self.world.moves_a_point
        return 1 / max(lost_between_points, 1 / self.world.perfect)

    @fact
    def blew_up(self) -> bool:
        """Whether its numbers have overflowed, or passed ten times the most possible."""
        standing = self.training.standing
        absurd = (self.largest_q() or 0) > ABSURD * self.most_possible()
        return absurd or bool(standing and standing.ending == "blew up")

    @fact
    def boxes(self) -> int:
        """How many boxes the table has."""
        return int(self.settings.bins**SENSES)

    @fact
    def boxes_learned(self) -> int | None:
        """Boxes of the table in which some Q has moved."""
        brain = self.training.standing and self.training.standing.brain
        return brain.boxes_learned() if isinstance(brain, TableBrain) else None

    @fact
    def weights(self) -> int:
        """How many weights and biases the net that plays has."""
        hidden = self.settings.hidden
        return (SENSES + 1) * hidden + (hidden + 1) * (hidden + len(self.world.actions))

    @fact
    def lead(self, first: float, second: float, third: float, fourth: float) -> float | None:
        """In the state with these four numbers: above 0 if it favours right, or flapping."""
        if not self.training.standing:
            return None
        seen = np.array([first, second, third, fourth], dtype=np.float32)
        scores = self.training.standing.brain.scores(seen)
        return float(scores[1] - scores[0])

    @fact
    def move_action(self) -> str | None:
        """In update mode, of the move under the cursor: the action taken."""
        return tr(self.world.actions[move.action]) if (move := self._move()) else None

    @fact
    def move_reward(self) -> float | None:
        """That move's reward."""
        return move.reward if (move := self._move()) else None

    @fact
    def move_lost(self) -> bool | None:
        """Whether that move lost the game."""
        return move.terminated if (move := self._move()) else None

    @fact
    def move_ahead(self) -> float | None:
        """With a table or DQN: the next state's best Q, as that move's target counted it."""
        move = self._move() if self.learner.learns_q else None
        return (move.target - move.reward) / self.settings.gamma if move else None

    @fact
    def move_target(self) -> float | None:
        """What that move turned out to be worth: its target, or its return."""
        return move.target if (move := self._move()) else None

    @fact
    def move_expected(self) -> float | None:
        """What was expected of it: its Q, the baseline, or the critic's value."""
        return move.expected if (move := self._move()) else None

    @fact
    def move_surprise(self) -> float | None:
        """The one less the other: its TD error, or its advantage."""
        return move.surprise if (move := self._move()) else None

    @fact
    def move_change(self) -> float | None:
        """How far the update moved that action's Q, or its chance."""
        move = self._move()
        return float(move.after[move.action] - move.before[move.action]) if move else None

    @chance_fact
    def chance_before(self) -> float | None:
        """With REINFORCE or PPO: that action's chance before the update."""
        move = None if self.learner.learns_q else self._move()
        return float(move.before[move.action]) if move else None

    @chance_fact
    def chance_after(self) -> float | None:
        """And after it."""
        move = None if self.learner.learns_q else self._move()
        return float(move.after[move.action]) if move else None

    @chance_fact
    def largest_swing(self) -> float | None:
        """The furthest that the update moved a chance, among the moves that can be looked at."""
        workings = None if self.learner.learns_q else self.mode_of(Updates).workings
        if not workings:
            return None
        return max(float(abs(move.after - move.before).max()) for move in workings.samples)

    def _move(self) -> Sample | None:
        return self.mode_of(Updates).sample

    def _first_pass(self) -> Test | None:
        return next((t for t in self.training.tests if t.score >= self.world.pass_mark), None)

    def verdict(self) -> str:
        """How training ended, in a sentence. Empty until it has."""
        if self.blew_up() and self.trained() and (test := self._first_pass()):
            return tr(
                "Solved after {tries:,} tries, though its Qs blew up, far past what it can earn.",
                tries=test.tries,
            )
        if self.blew_up() and self.settings.learner == "dqn" and not self.settings.target_net:
            return tr(
                "Its Qs blew up: they are far more than the game can pay. Turn the target net on."
            )
        if self.blew_up():
            return tr(
                "The net blew up: it expects far more than the game can pay. "
                "Lower the learning rate."
            )
        if not self.trained():
            return ""
        if test := self._first_pass():
            return tr("Solved after {tries:,} tries.", tries=test.tries)
        return tr("Not solved within {moves:,} moves.", moves=self.settings.steps)

    def report(self) -> Work[Report]:
        yield from self.training.train(self.settings.steps + 1)
        figures = [
            ("solved", tr("solved"), self.solved()),
            ("steps", tr("moves of training"), self.moves()),
            ("score", tr("mean of {games} fresh games", games=TESTED_GAMES), self.score()),
            ("tries", tr("tries"), self.tries()),
            ("updates", tr("updates"), self.updates()),
            ("blew_up", tr("blew up"), self.blew_up()),
        ]
        keys, labels, values = zip(*figures, strict=True)
        rows = list(zip(labels, values, strict=True))[1:-1]
        header = [self.world.name, tr(self.learner.label)]
        return Report(
            dict(zip(keys, values, strict=True)),
            [Table("", header, rows, decimals=1), self.verdict()],
            Table("", keys, [values]),
            [self.verdict()] if self.blew_up() else [],
            curves={"score": score_chart(self.training, (), None)},
        )

    def exported(self) -> Work[bytes]:
        return self.training.export()
