"""Policy iteration on whole arrays. Its policies hold actions, not pairs."""

from dataclasses import replace
from functools import cached_property

import numpy as np

from rltui.common.work import Work
from rltui.numerics.model import Model, model_of
from rltui.numerics.routes import distances
from rltui.numerics.truth.climb import ROUNDING, Problem, first_policy, whole_problem
from rltui.numerics.truth.endless import avoiding, is_endless, survey
from rltui.numerics.truth.solve import in_slices
from rltui.numerics.truth.ties import best_actions, tie_margins
from rltui.rl.arrays import Floats, Ints
from rltui.rl.mdp import MDP
from rltui.rl.planning import NO_ACTION, IdlingPolicyIteration, PolicyIteration


class PolicySolver:
    """States whose rewards add up for ever are left out: they keep 0, and nothing leads to them."""

    def __init__(self, mdp: MDP, model: Model, opening: Ints) -> None:
        self._mdp, self._model, self._problem = mdp, model, whole_problem(model)
        self.opening = opening
        """A first guess that has values, even with γ = 1."""

    def evaluate(self, policy: Ints) -> Floats:
        model = self._model
        return self._problem.worth(model.first(model.action == policy[model.state]))

    def improve(self, policy: Ints, values: Floats) -> Ints:
        """As `PolicyIteration.improve` does it."""
        best = best_actions(self._q(values), ROUNDING)
        kept = best[np.arange(len(policy)), policy] | ~best.any(axis=1)
        return np.where(kept, policy, best.argmax(axis=1))

    @property
    def can_idle(self) -> bool:
        return self._problem.resting is not None

    def plain(self, policy: Ints, values: Floats) -> PolicyIteration:
        """The code that a learner reads, at this point. What is left out has no action there."""
        mdp, resting = self._without_endless, self._problem.resting
        policy = np.where(mdp.allowed.any(axis=1), policy, NO_ACTION)
        if resting is None:
            iteration = PolicyIteration(mdp, policy)
        else:
            iteration = IdlingPolicyIteration(mdp, policy, self._model.marked(resting))
        q = self._q(values)
        iteration.values, iteration.rounding = values, tie_margins(q, np.isfinite(q), ROUNDING)
        return iteration

    @cached_property
    def _without_endless(self) -> MDP:
        return replace(self._mdp, allowed=self._model.marked(self._model.everything))

    def _q(self, values: Floats) -> Floats:
        return self._model.table(self._problem.q(values))


def policy_solver(mdp: MDP, causes: Ints, naive: bool) -> Work[PolicySolver]:
    """A `naive` opening takes each state's first action, if that has values."""

    def prepare() -> Work[PolicySolver]:
        whole = model_of(mdp)
        model = avoiding(whole, is_endless(causes))
        _, havens = yield from survey(model)
        plain = naive and _has_values(model, model.first_pair)
        actions = model.action[model.first_pair if plain else first_policy(model, havens)]
        opening = np.where(actions < 0, whole.action[whole.first_pair], actions)
        return PolicySolver(mdp, model, opening)

    return in_slices(prepare())


def _has_values(model: Model, policy: Ints) -> bool:
    if model.gamma < 1:
        return True
    ends = distances(model, model.taken_by(policy)).min() >= 0
    return bool(ends and np.isfinite(Problem(model, model.reward).worth(policy)).all())
