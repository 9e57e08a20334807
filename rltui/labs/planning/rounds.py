"""Policy iteration, half a round at a time."""

from functools import partial

import numpy as np

from rltui.common.work import Work
from rltui.labs.planning.frames import Frame, bulk, without_blocking
from rltui.numerics.policies import PolicySolver
from rltui.numerics.truth import Solution
from rltui.numerics.truth.climb import is_progress
from rltui.rl.mdp import MDP
from rltui.rl.planning import PolicyIteration

PATIENCE = 50
MOST_EVALUATED = 3 * 10**5
"""Rounds × bulk: a big world gets fewer rounds, since each takes longer."""


class Rounds:
    """Odd frames evaluate the policy, and even ones improve it."""

    def __init__(self, mdp: MDP, solver: PolicySolver, truth: Solution) -> None:
        self._mdp, self._solver, self._truth = mdp, solver, truth
        self._most_frames = 2 * min(PATIENCE, MOST_EVALUATED // bulk(mdp))

    def after(self, frame: Frame) -> Work[Frame]:
        return without_blocking(self._mdp, partial(self._after, frame))

    def _after(self, frame: Frame) -> Frame:
        solver, number = self._solver, frame.number + 1
        policy = solver.opening if frame.policy is None else frame.policy
        iteration = PolicyIteration(policy, frame.values, solver.evaluate, solver.q_values)
        iteration.steps = frame.number
        iteration.run(pause_at=number)
        after = Frame(frame.values, frame.values, policy=iteration.policy, number=number)
        if number % 2 == 0:
            after = after._replace(switched=int((iteration.policy != policy).sum()))
            return self._last(after) if iteration.stable or number >= self._most_frames else after
        values = iteration.values
        if not np.isfinite(values).all() or (number > 1 and not is_progress(frame.values, values)):
            return self._last(after)
        return after._replace(values=values, change=float(abs(values - frame.values).max()))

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
