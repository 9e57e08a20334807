"""Value iteration and policy iteration, in a hurry."""

from collections.abc import Callable

import numpy as np

from rltui.common.work import Work
from rltui.rl.arrays import Bools, Floats, Ints
from rltui.rl.oldmdp import World, sweep
from rltui.rl.policies import as_chances, evaluate, is_progress
from rltui.rl.routes import head_for

MOST_SWEEPS = 1000
LOOK_AHEAD = 200
ROUNDING = 1e-12
"""A gain counts if it is more than this share of the largest value."""
LONGEST_STAY = 1e14
"""With γ = 1, a policy that earns for more moves than this can't be told from an endless one."""


def by_sweeps(world: World, precision: float = ROUNDING) -> Floats | None:
    """The best values, if sweeps soon stand still. The rest to come is change × moves to come."""
    gamma, values = world.gamma, np.zeros(world.size)
    moves = gamma / (1 - gamma) if gamma <= 0.999 else MOST_SWEEPS
    for count in range(MOST_SWEEPS):
        old, values = values, sweep(world, values)
        if count % 8 == 0 and abs(values - old).max() * moves <= precision * abs(values).max():
            return values
    return None


def climb(
    world: World,
    policy: Ints,
    q_of: Callable[[Floats], Floats],
    allowed: Bools,
    values: Floats | None = None,
) -> Work[tuple[Floats, Ints]]:
    """The best values and policy, or those of the first policy to earn for ever (NaN)."""
    values = _worth(world, policy) if values is None else values
    # With γ very near 1, a gain at each move adds up to a great deal.
    rounding = ROUNDING / 200 if 1 - 1e-6 < world.gamma < 1 else ROUNDING
    while not np.isnan(values).any():
        yield None
        margin = rounding * abs(values).max()
        better, spreading = _look_ahead(q_of, allowed, policy, values, margin)
        if (better == policy).all():
            break
        earned = _worth(world, better)
        if not np.isnan(earned).any():
            if not is_progress(world, values, earned):
                break
            if spreading:
                yield None
                better, earned = _leap(world, allowed, better, earned, earned > values + margin)
        policy, values = better, earned
    return values, policy


def _worth(world: World, policy: Ints) -> Floats:
    values = evaluate(world, as_chances(policy))
    if world.gamma == 1:
        values[abs(values) > LONGEST_STAY * abs(world.reward).max()] = np.nan
    return values


def _look_ahead(
    q_of: Callable[[Floats], Floats], allowed: Bools, policy: Ints, values: Floats, margin: float
) -> tuple[Ints, bool]:
    """Cheap sweeps carry news far, so that few of the dear evaluations are needed.

    Also says whether the news was still spreading when they stopped.
    """
    policy, states, barred = policy.copy(), np.arange(len(policy)), np.where(allowed, 0, -np.inf)
    for _ in range(LOOK_AHEAD):
        q = q_of(values) + barred
        enough, values = q.max(axis=0) - margin, q.take(policy * len(states) + states)
        behind = np.flatnonzero(values < enough)
        if not len(behind):
            return policy, False
        policy[behind] = (q[:, behind] >= enough[behind]).argmax(axis=0)
        values[behind] = q[policy[behind], behind]
    return policy, True


def _leap(
    world: World, allowed: Bools, policy: Ints, values: Floats, risen: Bools
) -> tuple[Ints, Floats]:
    """News crawls down a long corridor. Try sending everyone toward it, and keep what pays."""
    toward = head_for(world, allowed, values >= values[risen].min(initial=np.inf))
    bold = np.where(toward < 0, policy, toward)
    pays = _worth(world, bold) > values + ROUNDING * abs(values).max()
    if not pays.any():
        return policy, values
    mixed = np.where(pays, bold, policy)
    earned = _worth(world, mixed)
    return (mixed, earned) if is_progress(world, values, earned) else (policy, values)
