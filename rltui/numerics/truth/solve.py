"""Solving a world, whole or in part."""

import time
from typing import NamedTuple

import numpy as np

from rltui.common.work import T, Work, in_background
from rltui.numerics.evaluation import evaluator, expected_reward, walker
from rltui.numerics.linear import DENSE_BELOW
from rltui.numerics.model import Model, model_of
from rltui.numerics.routes import reaching, to_end
from rltui.numerics.truth.climb import ROUNDING, by_sweeps, climb, first_policy, whole_problem
from rltui.numerics.truth.endless import (
    Cause,
    at_risk,
    avoiding,
    best_loops,
    best_swinging,
    causes_of,
    survey,
    swinging,
    too_long,
)
from rltui.numerics.truth.ties import best_of, level_best
from rltui.rl.arrays import Bools, Floats, Ints
from rltui.rl.mdp import MDP

SLICE_SECONDS = 0.05


class Worth(NamedTuple):
    values: Floats
    """NaN where a state has none."""
    causes: Ints
    """For each state, a `Cause`."""


class Solution(NamedTuple):
    values: Floats
    causes: Ints
    best: Bools
    """By state and action: every best one. A state with no value has none."""
    policy: Ints
    """−1 in a terminal state. In one with no value, any action that it allows."""


class _Found(NamedTuple):
    model: Model
    """Without the states whose rewards add up for ever."""
    values: Floats
    causes: Ints
    policy: Ints | None = None
    breaks_even: bool = False
    """It has a loop whose gains and losses cancel."""

    def worth(self) -> Worth:
        return Worth(np.where(self.causes, np.nan, self.values + 0.0), self.causes)


def true_values(mdp: MDP) -> Work[Worth]:
    """The best values alone, which is quicker."""
    return (yield from in_slices(_best_values(mdp, None))).worth()


def true_solution(mdp: MDP, at_random: bool = False, guess: Floats | None = None) -> Work[Solution]:
    """For a random walker, the best actions are those that look best by its values.

    A `guess` at the values saves the sweeps that led to it.
    """
    return in_slices(_solution(mdp, at_random, guess))


def _solution(mdp: MDP, at_random: bool, guess: Floats | None) -> Work[Solution]:
    found = _random_values(mdp) if at_random else (yield from _best_values(mdp, guess))
    model, whole = found.model, model_of(mdp)
    if found.breaks_even:
        best, policy = level_best(model, found.values, found.policy)
    else:
        best, policy = yield from best_of(model, found.values, found.policy, at_random)
    marked = model.marked(best & (found.causes == Cause.NONE)[model.state])
    actions = model.action[policy]
    actions = np.where(actions < 0, whole.action[whole.first_pair], actions)
    return Solution(*found.worth(), marked, actions)


def _best_values(mdp: MDP, guess: Floats | None) -> Work[_Found]:
    whole = model = model_of(mdp)
    if model.size >= DENSE_BELOW and model.gamma <= 0.999:
        swept = by_sweeps(model, model.sweeper(model.reward), ROUNDING, guess)
        if swept is not None:
            return _Found(model, swept, np.zeros(model.size, dtype=np.intp))
    gaining, havens = yield from survey(whole)
    trapped = yield from at_risk(whole, gaining, havens)
    slow, in_havens = np.zeros(whole.size, dtype=bool), whole.marked(havens)
    while True:
        model = avoiding(whole, gaining | trapped | slow)
        problem, havens = whole_problem(model), model.pairs_in(in_havens) & (model.action >= 0)
        opening = first_policy(model, havens)
        values, policy = yield from climb(problem, opening)
        if np.isfinite(values).all():
            break
        if policy is opening:
            slow |= reaching(model, model.taken_by(policy), ~np.isfinite(values))
        else:
            gaining |= reaching(whole, whole.everything, ~np.isfinite(values))
    marked = {Cause.NEVER_LEAVES: gaining, Cause.TRAPPED: trapped, Cause.TOO_LONG: slow}
    causes = causes_of(whole, marked)
    if breaks_even := _pays_on_loops(model, havens):
        values, policy = yield from best_loops(problem, values, policy)
        causes[best_swinging(model, policy, havens)] = Cause.SWINGS
    return _Found(model, values, causes, policy, breaks_even)


def _pays_on_loops(model: Model, havens: Bools) -> bool:
    """A haven's loop that pays anything must both gain and lose."""
    paid = model.reward[havens]
    return bool(paid.min(initial=0) < 0 < paid.max(initial=0))


def _random_values(mdp: MDP) -> _Found:
    whole = model_of(mdp)
    reward = expected_reward(whole, walker(whole))
    values = evaluator(whole, walker(whole))(reward)
    marked = {Cause.TRAPPED: ~np.isfinite(values), Cause.TOO_LONG: too_long(whole, walker(whole))}
    endless = (causes := causes_of(whole, marked)) > 0
    model = avoiding(whole, endless)
    found = _Found(model, np.where(endless, 0.0, values), causes)
    if model.gamma < 1:
        return found
    shut_in = to_end(model) < 0
    if breaks_even := bool(reward[shut_in].any()):
        causes[swinging(model, walker(model))] = Cause.SWINGS
    return found._replace(breaks_even=breaks_even)


def in_slices(work: Work[T]) -> Work[T]:
    """Run work whose steps are too long for the screen's thread, yet can be given up between."""

    def one_slice() -> list[T]:
        due = time.monotonic() + SLICE_SECONDS
        try:
            while time.monotonic() < due:
                next(work)
        except StopIteration as stop:
            return [stop.value]
        return []

    while not (result := (yield from in_background(one_slice))):
        pass
    return result[0]
