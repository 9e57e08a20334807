"""Policy iteration: find what a policy is worth, improve it, and go round again."""

from collections.abc import Callable

import numpy as np

from rltui.rl.arrays import Floats, Ints
from rltui.rl.linear import equations
from rltui.rl.oldmdp import World, action_values, best_moves
from rltui.rl.routes import earning, head_for, resting_moves, toward_exit


def evaluate(world: World, policy: Floats) -> Floats:
    """Solve V = reward + γ·P·V for a policy π(a|s). NaN where its rewards add up for ever."""
    reward = (policy * world.reward).sum(axis=0)
    for_a_while, for_ever = earning(world, policy > 0, reward)
    onward = world.gamma * (world.chances.T @ policy) * for_a_while
    values = equations(world.neighbour, onward)(reward)
    return np.where(for_ever, np.nan, values + 0.0)


def improve(world: World, q: Floats, policy: Ints) -> Ints:
    """Switch to a better move wherever there is one. A tie keeps the old move, or we'd cycle."""
    best = best_moves(q, world.sign, rounding=1e-12)
    return np.where(best[policy, np.arange(world.size)], policy, best.argmax(axis=0))


def as_chances(policy: Ints) -> Floats:
    return np.eye(4)[:, policy]


def first_policy(world: World) -> Ints:
    """Head for the nearest exit, good or bad, or else for somewhere that costs nothing."""
    anything = np.ones((4, world.size), dtype=bool)
    policy = toward_exit(world, anything)
    if (policy[:-1] >= 0).all():
        return np.maximum(policy, 0)
    resting = resting_moves(world)
    to_rest = head_for(world, anything, resting.sum(axis=0) > 0)
    return np.where(policy >= 0, policy, np.where(to_rest >= 0, to_rest, resting.argmax(axis=0)))


def with_rest(world: World) -> Callable[[Floats], Floats]:
    """Q-values that know that, with no discount, idling for ever is worth 0.

    One step of look-ahead can't see this: idling once and then falling in a trap ties with
    falling in at once.
    """
    if world.gamma < 1:
        return lambda values: action_values(world, values)
    resting = resting_moves(world)

    def q_of(values: Floats) -> Floats:
        q = action_values(world, values)
        q[resting & (world.sign * q < 0)] = 0
        return q

    return q_of


def is_progress(world: World, old: Floats, new: Floats) -> bool:
    """Rounding can make a change look better than it is. Its evaluation has the last word."""
    return bool(world.sign * (new - old).sum() > 0)
