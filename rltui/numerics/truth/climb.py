"""Value iteration and policy iteration, in a hurry."""

from collections.abc import Callable
from copy import copy
from typing import NamedTuple

import numpy as np

from rltui.common.work import Work, complete
from rltui.numerics.evaluation import evaluator
from rltui.numerics.model import Model
from rltui.numerics.routes import head_for, lasting
from rltui.rl.arrays import Bools, Floats, Ints

MOST_SWEEPS = 1000
MOST_LINKS_SWEPT = 10**8
LOOK_AHEAD = 200
PATIENT_ROUNDS = 10
ROUNDING = 1e-12
"""A gain counts if it is more than this share of the largest value."""
LONGEST_STAY = 1e14
"""With γ = 1, a policy that earns for more moves than this can't be told from an endless one."""
SLOW = 1e7
"""So many moves that policy iteration had better begin from a quicker policy."""


class Problem(NamedTuple):
    model: Model
    reward: Floats
    """By pair; −∞ for one that is ruled out."""
    resting: Bools | None = None
    """With γ = 1, the pairs by which one can idle for ever."""

    def q(self, values: Floats) -> Floats:
        """Idling for ever is worth 0, which one step of look-ahead can't see.

        To that, idling once and then falling in a trap ties with falling in at once.
        """
        q = self.model.q(values, self.reward)
        if self.resting is not None:
            q[self.resting & (q < 0)] = 0
        return q

    def worth(self, policy: Ints) -> Floats:
        values = evaluator(self.model, self.model.taken_by(policy))(self.reward[policy]) + 0.0
        if self.model.gamma == 1:
            largest = abs(self.reward[self.reward > -np.inf]).max()
            endless = abs(values) > LONGEST_STAY * largest
            values[endless & np.isfinite(values)] = np.nan
        return values


def whole_problem(model: Model) -> Problem:
    resting = lasting(model, model.reward == 0) if model.gamma == 1 else None
    return Problem(model, model.reward, resting if np.any(resting) else None)


def first_policy(model: Model, havens: Bools) -> Ints:
    """Head for the nearest end, good or bad, or else for where staying costs nothing."""
    policy = head_for(model, model.everything)
    if (policy < 0).any():
        havens = havens if model.gamma == 1 else lasting(model, model.reward == 0)
        to_rest = head_for(model, model.everything, model.states_of(havens))
        policy = np.select([policy >= 0, to_rest >= 0], [policy, to_rest], model.first(havens))
    return policy if model.gamma < 1 or model.is_two_way else _brisk(model, havens, policy)


def _brisk(model: Model, havens: Bools, policy: Ints) -> Ints:
    """The nearest end may take such luck to reach that no float could count the moves."""
    timed = copy(model)
    timed.gamma = 1 - 1 / (100 * SLOW)
    race = Problem(timed, np.where(havens, 0.0, -1.0))
    moves = race.worth(policy)
    return policy if moves.min() > -SLOW else complete(climb(race, policy, moves))[1]


def is_progress(old: Floats, new: Floats) -> bool:
    """Rounding can make a change look better than it is. Its evaluation has the last word."""
    return bool((new - old).sum() > 0)


def by_sweeps(
    model: Model, sweep: Callable[[Floats], Floats], precision: float, values: Floats | None = None
) -> Floats | None:
    """The best values, if sweeps soon stand still. The rest to come is change × moves to come."""
    gamma, values = model.gamma, np.zeros(model.size) if values is None else values
    moves = gamma / (1 - gamma) if gamma <= 0.999 else MOST_SWEEPS
    affordable = MOST_SWEEPS if model.stencil else MOST_LINKS_SWEPT // len(model.target)
    for count in range(min(MOST_SWEEPS, affordable)):
        old, values = values, sweep(values)
        if count % 8 == 0 and abs(values - old).max() * moves <= precision * abs(values).max():
            return values
    return None


def climb(
    problem: Problem, policy: Ints, values: Floats | None = None
) -> Work[tuple[Floats, Ints]]:
    """The best values and policy, or those of the first policy to earn for ever (not finite)."""
    values = problem.worth(policy) if values is None else values
    # With γ very near 1, a gain at each move adds up to a great deal.
    rounding = ROUNDING / 200 if 1 - 1e-6 < problem.model.gamma < 1 else ROUNDING
    rounds = 0
    while np.isfinite(values).all():
        yield None
        rounds += 1
        margin = rounding * abs(values).max()
        better, spreading = _look_ahead(problem, policy, values, margin)
        if (better == policy).all():
            break
        earned = problem.worth(better)
        if np.isfinite(earned).all():
            if not is_progress(values, earned):
                break
            if spreading or rounds > PATIENT_ROUNDS:
                yield None
                better, earned = _leap(problem, better, earned, earned > values + margin)
        policy, values = better, earned
    return values, policy


def _look_ahead(problem: Problem, policy: Ints, values: Floats, margin: float) -> tuple[Ints, bool]:
    """Cheap sweeps carry news far, so that few of the dear evaluations are needed.

    Also says whether the news was still spreading when they stopped.
    """
    model, policy = problem.model, policy.copy()
    for _ in range(LOOK_AHEAD):
        q = problem.q(values)
        enough, values = model.most(q) - margin, q[policy]
        behind = np.flatnonzero(values < enough)
        if not len(behind):
            return policy, False
        choices = model.choices[behind]
        starts = choices.cumsum() - choices
        pairs = (model.first_pair[behind] - starts).repeat(choices) + np.arange(choices.sum())
        good = np.where(q[pairs] >= enough[model.state[pairs]], pairs, len(q))
        policy[behind] = np.minimum.reduceat(good, starts)
        values[behind] = q[policy[behind]]
    return policy, True


def _leap(problem: Problem, policy: Ints, values: Floats, risen: Bools) -> tuple[Ints, Floats]:
    """News crawls down a long corridor. Try sending everyone toward it, and keep what pays."""
    goal = values >= values[risen].min(initial=np.inf)
    toward = head_for(problem.model, problem.reward > -np.inf, goal)
    bold = np.where(toward < 0, policy, toward)
    pays = problem.worth(bold) > values + ROUNDING * abs(values).max()
    if not pays.any():
        return policy, values
    mixed = np.where(pays, bold, policy)
    earned = problem.worth(mixed)
    return (mixed, earned) if is_progress(values, earned) else (policy, values)
