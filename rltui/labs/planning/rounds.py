"""Policy iteration, half a round at a time."""

from functools import partial

import numpy as np

from rltui.common.work import Work
from rltui.labs.planning.frames import Frame, bulk, plainly, runs_plain, without_blocking
from rltui.numerics.policies import PolicySolver
from rltui.numerics.truth import Solution
from rltui.numerics.truth.climb import is_progress
from rltui.rl.arrays import Floats, Ints
from rltui.rl.mdp import MDP
from rltui.rl.planning import NO_ACTION

THETA = 1e-6
"""As a share of the largest number, if that is above 1."""
FEWEST_ROUNDS, MOST_ROUNDS = 10, 50
MOST_EVALUATED = 3 * 10**5
"""Rounds × bulk: a big world gets fewer rounds, since each takes longer."""


class Rounds:
    """Odd frames evaluate the policy, and even ones improve it."""

    def __init__(self, mdp: MDP, solver: PolicySolver, truth: Solution) -> None:
        self._mdp, self._solver, self._truth = mdp, solver, truth
        self._most_frames = 2 * min(max(MOST_EVALUATED // bulk(mdp), FEWEST_ROUNDS), MOST_ROUNDS)

    @property
    def code(self) -> str:
        return "IdlingPolicyIteration" if self._solver.can_idle else "PolicyIteration"

    def after(self, frame: Frame, hurried: bool) -> Work[Frame]:
        plain = not hurried and runs_plain(self._mdp)
        step = self._improved if frame.number % 2 else self._evaluated
        return (plainly if plain else without_blocking)(self._mdp, partial(step, frame, plain))

    def policy_of(self, frame: Frame) -> Ints:
        return self._solver.opening if frame.policy is None else frame.policy

    def improvement(self, frame: Frame) -> Ints:
        return self._solver.improve(self.policy_of(frame), frame.values)

    def _evaluated(self, frame: Frame, plain: bool) -> Frame:
        policy = self.policy_of(frame)
        after = Frame(frame.values, frame.values, policy=policy, number=frame.number + 1)
        values = self._solver.evaluate(policy)
        if not np.isfinite(values).all():
            return self._last(after)
        if plain:
            iteration = self._solver.plain(policy, values)
            iteration.run(self._theta(values), 1)
            values = iteration.values
        if frame.number and not is_progress(frame.values, values):
            return self._last(after)
        return after._replace(values=values, change=float(abs(values - frame.values).max()))

    def _improved(self, frame: Frame, plain: bool) -> Frame:
        old, values, number = self.policy_of(frame), frame.values, frame.number + 1
        if plain:
            iteration = self._solver.plain(old, values)
            iteration.evaluated = True
            iteration.run(self._theta(values), 1)
            policy = np.where(iteration.policy == NO_ACTION, old, iteration.policy)
        else:
            policy = self.improvement(frame)
        after = Frame(values, values, policy=policy, switches=policy != old, number=number)
        return after if after.switched and number < self._most_frames else self._last(after)

    def _theta(self, values: Floats) -> float:
        return THETA * float(max(abs(values).max(), abs(self._mdp.reward).max(initial=1)))

    def _last(self, frame: Frame) -> Frame:
        """Rounding or a tie can hide a better action, and time can run out."""
        assert frame.policy is not None
        truth, valueless = self._truth, np.isnan(self._truth.values)
        values = np.where(valueless, frame.values, truth.values)
        best = truth.best[np.arange(len(values)), frame.policy] | valueless | (frame.policy < 0)
        right = best.all() and abs(values - frame.values).max() <= 1e-6 * abs(values).max()
        if right and frame.switched == 0:
            return frame._replace(arrived=True)
        shortcut = not right or bool(frame.switched)
        return frame._replace(values=values, policy=truth.policy, arrived=True, shortcut=shortcut)
