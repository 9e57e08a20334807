"""The exact arithmetic that policy iteration is handed. Its policies hold actions, not pairs."""

import numpy as np

from rltui.common.work import Work
from rltui.numerics.model import Model, model_of
from rltui.numerics.truth.climb import ROUNDING, first_policy, whole_problem
from rltui.numerics.truth.endless import avoiding, is_endless, survey
from rltui.numerics.truth.solve import in_slices
from rltui.numerics.truth.ties import best_actions
from rltui.rl.arrays import Bools, Floats, Ints
from rltui.rl.mdp import MDP


class PolicySolver:
    """States whose rewards add up for ever are left out: they keep 0, and nothing leads to them."""

    def __init__(self, model: Model, havens: Bools, fallback: Ints) -> None:
        self._model, self._problem = model, whole_problem(model)
        actions = model.action[first_policy(model, havens)]
        self.opening: Ints = np.where(actions < 0, fallback, actions)
        """A first guess that has values, even with γ = 1."""

    def evaluate(self, policy: Ints) -> Floats:
        model = self._model
        return self._problem.worth(model.first(model.action == policy[model.state]))

    def q_values(self, values: Floats) -> Floats:
        """By state and action. Those that are best but for rounding are made exactly equal."""
        q = self._model.table(self._problem.q(values))
        return np.where(best_actions(q, ROUNDING), q.max(axis=1, keepdims=True), q)


def policy_solver(mdp: MDP, causes: Ints) -> Work[PolicySolver]:
    def prepare() -> Work[PolicySolver]:
        whole = model_of(mdp)
        model = avoiding(whole, is_endless(causes))
        _, havens = yield from survey(model)
        return PolicySolver(model, havens, whole.action[whole.first_pair])

    return in_slices(prepare())
