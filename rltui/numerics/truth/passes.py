"""Solving one world for one set of rewards after another, each time in the quickest way."""

import numpy as np

from rltui.common.work import Work
from rltui.numerics.evaluation import evaluator, walker
from rltui.numerics.linear import DENSE_BELOW, Solve
from rltui.numerics.model import Model
from rltui.numerics.routes import arriving, head_for, to_end
from rltui.numerics.truth.climb import MOST_SWEEPS, ROUNDING, Problem, by_sweeps, climb
from rltui.numerics.truth.remainder import Remainder
from rltui.rl.arrays import Bools, Floats, Ints


class RandomPasses:
    def __init__(self, model: Model) -> None:
        self._model, self._worth = model, evaluator(model, walker(model))

    def values(self, remainder: Remainder, in_play: Bools) -> Work[Floats]:
        yield None
        return self._worth(remainder.walker_rewards())

    def heed(self, in_play: Bools, decided: Bools) -> None:
        """The walker takes no notice of which actions are best."""

    def policy(self, in_play: Bools) -> Ints:
        return arriving(self._model, in_play)


class BestPasses:
    def __init__(self, model: Model, policy: Ints | None) -> None:
        self._model, self._policy, self._turned = model, policy, False
        self._worth: Solve | None = None
        # Otherwise, tied actions may lead round in circles that earn nothing.
        self._any_tie_will_do = model.gamma < 1 or _always_costs(model)
        self._sweeping = (
            self._any_tie_will_do
            and model.size >= DENSE_BELOW
            and to_end(model).max() <= MOST_SWEEPS
        )

    def values(self, remainder: Remainder, in_play: Bools) -> Work[Floats]:
        yield None
        model = self._model
        problem = Problem(model, np.where(in_play, remainder.rewards(), -np.inf))
        if self._sweeping:
            sweep = (
                model.stencil.relay(model.gamma, problem.reward, to_end(model))
                if model.stencil
                else model.sweeper(problem.reward)
            )
            swept = by_sweeps(model, sweep, ROUNDING if model.gamma <= 0.99 else 50 * ROUNDING)
            if swept is not None:
                return swept
            self._sweeping, self._policy = False, None
        if self._policy is None:
            self._policy = arriving(model, in_play)
        if not in_play[self._policy].all():
            kept = np.where(in_play[self._policy], self._policy, arriving(model, in_play))
            self._policy, self._worth = kept, None
        self._worth = self._worth or evaluator(model, model.taken_by(self._policy))
        values = self._worth(problem.reward[self._policy])
        if not np.isfinite(values).all():
            return values
        gains = model.most(problem.q(values)) > values + ROUNDING * abs(values).max()
        self._turned = bool(gains.any())
        if self._turned:
            values, policy = yield from climb(problem, self._policy, values)
            if np.isfinite(values).all():
                self._policy, self._worth = policy, None
        return values

    def heed(self, in_play: Bools, decided: Bools) -> None:
        """A guess that saves work: undecided states will go where the news is coming from."""
        if self._turned and self._model.gamma < 1 and self._policy is not None:
            toward = head_for(self._model, in_play, decided)
            self._policy = np.where(toward < 0, self._policy, toward)

    def policy(self, in_play: Bools) -> Ints:
        if self._any_tie_will_do or self._policy is None:
            return arriving(self._model, in_play)
        return self._policy


def _always_costs(model: Model) -> bool:
    """Whether every move loses something, unless the episode must end with it or the next."""
    going_on = model.states_of(model.leading_to(np.ones(model.size, dtype=bool)))
    return bool(model.payout[np.append(going_on, False)[model.target]].max(initial=-1) < 0)
