"""Policy iteration, and through it a world's true values."""

from collections.abc import Callable, Iterator
from itertools import islice
from typing import NamedTuple

import numpy as np

from rltui.rl.chance import Bools, Floats, Ints
from rltui.rl.mdp import World, action_values, best_moves, random_sweep, sweep
from rltui.rl.routes import distances, head_for, resting_moves, toward_exit

DENSE_UP_TO = 300
LOOK_AHEAD = 200


class Solution(NamedTuple):
    values: Floats
    policy: Ints


def evaluate(world: World, policy: Floats) -> Floats | None:
    """Solve V = reward + γ·P·V for a policy π(a|s). None if its rewards add up for ever."""
    reward = (policy * world.reward).sum(axis=0)
    earning = np.ones(world.size, dtype=bool)
    if world.gamma == 1:
        earning = distances(world, policy > 0, goal=reward != 0) >= 0
        if (distances(world, policy > 0, goal=~earning) < 0).any():
            return None
    onward = world.gamma * (world.chances.T @ policy) * earning
    return _solve_linear(world.neighbour, onward, reward)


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
    resting = resting_moves(world) & (world.gamma == 1)

    def q_of(values: Floats) -> Floats:
        q = action_values(world, values)
        q[resting & (world.sign * q < 0)] = 0
        return q

    return q_of


def is_progress(world: World, old: Floats, new: Floats) -> bool:
    """Rounding can make a change look better than it is. Its evaluation has the last word."""
    return bool(world.sign * (new - old).sum() > 0)


def solving(world: World) -> Iterator[Solution | None]:
    """Ever better solutions. The last is the best, or None if the values never settle."""
    if world.size > DENSE_UP_TO and (swept := _by_sweeps_alone(world)):
        yield swept
        return
    q_of, states = with_rest(world), np.arange(world.size)
    policy = first_policy(world)
    values = evaluate(world, as_chances(policy))
    while values is not None:
        yield Solution(values, policy)
        # Cheap sweeps carry news far, so that few of the dear evaluations are needed.
        better, guess = policy, values
        for _ in range(LOOK_AHEAD):
            q = q_of(guess)
            before, better = better, improve(world, q, better)
            if (better == before).all():
                break
            guess = q[better, states]
        earned = values if guess is values else evaluate(world, as_chances(better))
        if earned is not None and not is_progress(world, values, earned):
            if _swings(world):
                yield None
            return
        policy, values = better, earned
    yield None


def solve_random(world: World) -> Solution | None:
    """The random walker's values, and the moves that look best by them."""
    values = evaluate(world, np.full((4, world.size), 0.25))
    if values is None and _mixed(world):
        # Gains and losses may cancel exactly, even with no way out.
        settled = (new for old, new in _sweeps(world, random_sweep) if _same(old, new))
        values = next(settled, None)
    if values is None:
        return None
    return Solution(values, arriving(world, best_moves(action_values(world, values), world.sign)))


def arriving(world: World, best: Bools) -> Ints:
    """One move out of each tie, chosen so that the walker gets to an exit if it can."""
    policy = toward_exit(world, best)
    return np.where(policy >= 0, policy, best.argmax(axis=0))


def _by_sweeps_alone(world: World) -> Solution | None:
    """With a discount, values are within change × γ / (1 − γ) of the truth: often soon enough."""
    gamma = world.gamma
    for old, new in islice(_sweeps(world, sweep), 1000 if gamma <= 0.999 else 0):
        if abs(new - old).max() * gamma <= 1e-12 * (1 - gamma) * abs(new).max():
            best = best_moves(action_values(world, new), world.sign, rounding=1e-12)
            return Solution(new, arriving(world, best))
    return None


def _mixed(world: World) -> bool:
    paid = world.reward[:, ~world.exits]
    return world.gamma == 1 and bool(paid.min() < 0 < paid.max())


def _swings(world: World) -> bool:
    """Whether a loop whose gains and losses cancel makes the sweeps go round in a cycle."""
    if not _mixed(world):
        return False
    landmark = np.zeros(world.size)
    for count, (old, new) in enumerate(_sweeps(world, sweep), start=1):
        if abs(new - old).max() < 1e-6:
            return False
        if _same(landmark, new):
            return True
        if count.bit_count() == 1:
            landmark = new
    return False


def _sweeps(
    world: World, update: Callable[[World, Floats], Floats]
) -> Iterator[tuple[Floats, Floats]]:
    values = np.zeros(world.size)
    for _ in range(5000):
        old, values = values, update(world, values)
        yield old, values


def _same(one: Floats, other: Floats) -> bool:
    return bool(abs(one - other).max() < 1e-11)


def _solve_linear(neighbour: Ints, onward: Floats, reward: Floats) -> Floats | None:
    size = len(reward)
    rows = np.tile(np.arange(size), 5)
    columns = np.append(neighbour, np.arange(size))
    entries = np.append(-onward, np.ones(size))
    try:
        if size <= DENSE_UP_TO:  # scipy takes longer to load than small worlds take to solve
            matrix = np.bincount(rows * size + columns, entries, size * size).reshape(size, size)
            values = np.linalg.solve(matrix, reward).astype(float)
        else:
            from scipy.sparse import csc_array
            from scipy.sparse.linalg import splu

            sparse = csc_array((entries, (rows, columns)))
            sparse.eliminate_zeros()
            values = splu(sparse).solve(reward)
    except (np.linalg.LinAlgError, RuntimeError):
        return None
    # Past this, the chance of ever leaving is lost in rounding.
    return values + 0.0 if abs(values).max() <= 1e14 * abs(reward).max() else None
