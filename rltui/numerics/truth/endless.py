"""With γ = 1, which states have no value, and what it is worth to go round a loop for ever."""

from collections.abc import Callable
from enum import IntEnum

import numpy as np

from rltui.common.work import Work
from rltui.numerics.evaluation import Loops, evaluator, expected_reward
from rltui.numerics.model import Model, sums
from rltui.numerics.routes import distances, lasting, reaching, to_end
from rltui.numerics.truth.climb import Problem, climb, is_progress
from rltui.rl.arrays import Bools, Floats, Ints

MOST_SWEEPS = 5000
MOST_LINKS_SWEPT = 36 * 10**7
LONGEST_WALK = 1e12
LEVEL = 1e-11
"""Numbers that differ by less than this share of the largest are equal."""


class Cause(IntEnum):
    """Why a state has no value."""

    NONE = 0
    NO_EXIT = 1
    """No end can be reached, and the rewards never stop."""
    NEVER_LEAVES = 2
    """An end can be reached, but so can an endless gain."""
    SWINGS = 3
    TRAPPED = 4
    """An end can be reached, but there is no avoiding the risk of a `NO_EXIT` state."""
    TOO_LONG = 5
    """The episode does end, but after so many moves that floats can't add up the rewards."""


def is_endless(causes: Ints) -> Bools:
    """A sum that swings at least stays within bounds, so it still has an average."""
    return np.asarray((causes != Cause.NONE) & (causes != Cause.SWINGS))


def causes_of(model: Model, marked: dict[Cause, Bools]) -> Ints:
    """The first cause that marks each state, unless it has no way out at all."""
    causes = np.select(list(marked.values()), list(marked), Cause.NONE)
    if causes.any():
        causes[(causes > 0) & (to_end(model) < 0)] = Cause.NO_EXIT
    return causes


def avoiding(model: Model, states: Bools) -> Model:
    """The same world, where these states have no action, and none leads to them."""
    if not states.any():
        return model
    return model.only(~states[model.state] & ~model.leading_to(states))


def survey(model: Model) -> Work[tuple[Bools, Bools]]:
    """The states that can reach an endless gain, and the *havens* among the others' pairs.

    By those, one can go on for ever and in the long run neither gain nor lose.
    """
    gaining = np.zeros(model.size, dtype=bool)
    if model.gamma < 1:
        return gaining, ~model.everything
    staying = ~model.leading_to(gaining, end=True)
    if (model.reward[staying] > 0).any():
        staying = lasting(model, staying)
    while (model.reward[staying] > 0).any():
        # Let the player stop at will. Unless a loop gains, that has values, and no pair gains on
        # them. So the loops that break even are made of the pairs that lose nothing on them.
        free = model.only(staying, may_stop=True)
        values, _ = yield from climb(Problem(free, free.reward), free.first_pair)
        if np.isfinite(values).all():
            return gaining, lasting(model, staying & _level_with(model, values))
        gaining |= reaching(model, model.everything, ~np.isfinite(values))
        staying &= ~gaining[model.state]
    return gaining, lasting(model, staying & (model.reward == 0))


def _level_with(model: Model, values: Floats) -> Bools:
    size = abs(model.reward) + model.ahead(abs(values))
    return model.q(values) >= values[model.state] - LEVEL * size


def at_risk(model: Model, gaining: Bools, havens: Bools) -> Work[Bools]:
    """The states that can't be sure to reach the end or a haven."""
    if model.gamma < 1 or to_end(model).min() >= 0:
        return np.zeros(model.size, dtype=bool)
    goal = model.states_of(havens) | gaining
    # Waiting never helps. Without it, a row of doomed states is found all at once.
    safe = goal[model.state]
    safe[model.pair[model.target != model.state[model.pair]]] = True
    while True:
        yield None
        lost = distances(model, safe, goal, end=True) < 0
        kept = lasting(model, safe & ~lost[model.state], may_end=True)
        if (kept == safe).all():
            return lost
        safe = kept


def too_long(model: Model, weights: Floats) -> Bools:
    """Where a walk takes longer to end, or to be shut in, than the equations can tell."""
    if model.gamma < 1 or model.is_two_way:
        return np.zeros(model.size, dtype=bool)
    leaving = distances(model, weights > 0) >= 0
    moves = evaluator(model, weights)(leaving.astype(float))
    return reaching(model, weights > 0, leaving & ~((moves > 0.5) & (moves < LONGEST_WALK)))


def best_loops(problem: Problem, values: Floats, policy: Ints) -> Work[tuple[Floats, Ints]]:
    """Going round a loop that breaks even ties with the policy, yet may be worth more.

    It is if the values average below 0 along it. Veinott's rule finds such loops: among tied
    pairs, take those that put off the values' being spent.
    """
    model, stale = problem.model, 0
    while stale < model.size:
        delay = evaluator(model, model.taken_by(policy))(-values)
        merit = np.where(_level_with(model, values), model.ahead(np.nan_to_num(delay)), -np.inf)
        merit[policy] = model.ahead(np.nan_to_num(delay))[policy]
        best = model.most(merit)
        behind = merit[policy] < best - 100 * LEVEL * max(abs(delay).max(), abs(values).max())
        if not behind.any():
            break
        better = np.where(behind, model.first(merit == best[model.state]), policy)
        earned, better = yield from climb(problem, better)
        if not np.isfinite(earned).all():
            break
        stale = 0 if is_progress(values + LEVEL * abs(values).max(), earned) else stale + 1
        values, policy = earned, better
    return values, policy


def best_swinging(model: Model, policy: Ints, havens: Bools) -> Bools:
    """Where the best policy's sum swings, or the most that can be had in so many moves does."""
    swings = swinging(model, model.taken_by(policy))
    if (cycling := _cycling(model, model.sweeper(model.reward))) is None:
        return swings
    on_loops = model.states_of(havens & (model.reward < 0))
    return swings | (cycling & reaching(model, model.everything, on_loops))


def swinging(model: Model, weights: Floats | Bools) -> Bools:
    """Where the sum goes up and down for ever, if the pairs are taken with these chances."""
    used, reward = weights > 0, expected_reward(model, weights)
    if not (shut_in := distances(model, used) < 0).any():
        return shut_in
    suspects = reaching(model, used, Loops(model, weights, shut_in).swinging(reward))
    if not suspects.any():
        return suspects
    # A state may lead to two swings that cancel.
    cycling = _cycling(model, lambda values: sums(model.state, weights * model.q(values)))
    return suspects if cycling is None else suspects & cycling


def _cycling(model: Model, sweep: Callable[[Floats], Floats]) -> Bools | None:
    """The states whose sweeps go round in a cycle. None if the sweeps are too slow to tell."""
    values = landmark = np.zeros(model.size)
    moved = still = np.zeros(model.size, dtype=bool)
    scale = abs(model.reward).max()
    for count in range(1, min(MOST_SWEEPS, MOST_LINKS_SWEPT // len(model.target))):
        old, values = values, sweep(values)
        moving = abs(values - old) > 1e-7 * scale
        if not moving.any():
            return still
        moved = moved | moving
        if abs(values - landmark).max() < LEVEL * scale:
            return np.asarray(moved)
        if count.bit_count() == 1:
            landmark, moved = values, still
    return None
