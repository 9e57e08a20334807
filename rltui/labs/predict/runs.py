"""Predictors of one kind, one after another, as a job.

The policy is fixed, so no agent's learning changes an episode. Each is walked once, and then told
to an agent with each step size in turn.
"""

from copy import copy
from math import sqrt

import numpy as np

from rltui.labs.curves import Tally
from rltui.labs.predict.subject import Truth
from rltui.numerics.jobs import restore
from rltui.rl.agents.predictor import Predictor
from rltui.rl.arrays import Floats, Ints
from rltui.rl.loop import train
from rltui.rl.simulator import Simulator


def rms_error(values: Floats, true_values: Floats, measured: Ints) -> float:
    """0 if there is nothing to measure."""
    squares = 0.0
    for state in measured:
        miss = values[state] - true_values[state]
        squares += miss * miss
    return sqrt(squares / max(len(measured), 1))


class Recorder(Predictor):
    """It follows the policy, and only takes notes."""

    moves: list[tuple[int, int, float, int, bool]]

    def __init__(self, agent: Predictor) -> None:
        super().__init__(agent.policy, np.zeros(0), agent.dials, agent.rng)
        self.moves = []
        self.over = False

    def learn(
        self, state: int, action: int, reward: float, next_state: int, terminated: bool
    ) -> None:
        self.moves.append((state, action, reward, next_state, terminated))

    def end_episode(self) -> None:
        self.over = True


class Runs:
    def __init__(
        self, env: Simulator, agent: Predictor, alphas: Floats, truth: Truth, ends: Ints, runs: int
    ) -> None:
        """`ends` has the episode at which each point of a curve is taken."""
        self.env, self.blank_env = env, copy(env)
        self.recorder, self.agent = Recorder(agent), agent
        self.alphas, self.guesses = alphas, agent.values.copy()
        self.tables = np.tile(agent.values, (len(alphas), 1))
        """For each α. Between episodes, a predictor knows nothing but its values."""
        self.turn = self.told = 0
        """Which α is hearing the episode, and how many moves it has heard."""
        self.true_values, self.measured = truth.values, truth.measured
        self.ends = ends
        self.errors = Tally(len(alphas) * len(ends))
        """Each α's curve, end to end."""
        self.point, self.since, self.summed = 0, 0, np.zeros(len(alphas))
        """The point under way, with its episodes so far and the sums of their errors."""
        self.runs, self.runs_done, self.cut_short = runs, 0, 0
        self.done = False

    def advance(self, effort: int) -> None:
        """It tries to stop between episodes, since a list is slow to pass to compiled code."""
        left = 2 * effort
        while left > (0 if self.recorder.moves else effort) and not self.done:
            left -= self.tell(left) if self.recorder.over else self.walk(left)

    def walk(self, most: int) -> int:
        """Returns the effort that it took, as `tell` does."""
        env, before = self.env, self.env.moves
        train(env, self.recorder, env.episodes + 1, before + most)
        return env.moves - before

    def tell(self, most: int) -> int:
        agent, moves, first = self.agent, self.recorder.moves, self.told
        if first == 0:
            agent.alpha = self.alphas[self.turn]
            _copy(self.tables[self.turn], agent.values)
        self.told = min(first + most, len(moves))
        for move in range(first, self.told):
            state, action, reward, next_state, terminated = moves[move]
            agent.learn(state, action, reward, next_state, terminated)
        if self.told < len(moves):
            return most
        agent.end_episode()
        effort = self.told - first + len(agent.values) // 4
        self.end_turn()
        return effort

    def end_turn(self) -> None:
        _copy(self.agent.values, self.tables[self.turn])
        self.summed[self.turn] += rms_error(self.agent.values, self.true_values, self.measured)
        self.turn, self.told = self.turn + 1, 0
        if self.turn == len(self.alphas):
            self.turn = 0
            self.end_episode()

    def end_episode(self) -> None:
        self.recorder.moves.clear()
        self.recorder.over = False
        self.cut_short += self.env.last_cut_short
        self.since += 1
        if self.env.episodes == self.ends[self.point]:
            for turn in range(len(self.alphas)):
                self.errors.add(turn * len(self.ends) + self.point, self.summed[turn] / self.since)
                self.summed[turn] = 0.0
            self.point, self.since = self.point + 1, 0
        if self.point == len(self.ends):
            self.end_run()

    def end_run(self) -> None:
        self.runs_done += 1
        self.done = self.runs_done == self.runs
        if not self.done:
            self.point = 0
            for turn in range(len(self.alphas)):
                _copy(self.guesses, self.tables[turn])
            restore(self.env, self.blank_env)
            self.env.reset()


def _copy(source: Floats, to: Floats) -> None:
    """`to[:] = source` takes numba ten seconds to compile."""
    for state in range(len(source)):
        to[state] = source[state]
