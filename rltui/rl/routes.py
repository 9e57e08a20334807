"""Where moves can lead, whatever their chances. With γ = 1 this decides if values exist."""

import numpy as np

from rltui.rl.arrays import Bools, Floats, Ints
from rltui.rl.oldmdp import World


def distances(world: World, allowed: Bools, goal: Bools) -> Ints:
    """The fewest moves to `goal` with the best of luck, using `allowed` moves; −1 if never."""
    direction, source = np.nonzero(world.chances.T @ (allowed & ~goal))
    target = world.neighbour[direction, source]
    order = target.argsort()
    sources = source[order].tolist()
    bounds = np.searchsorted(target[order], np.arange(world.size + 1)).tolist()
    distance = np.where(goal, 0, -1).tolist()
    reached = np.flatnonzero(goal).tolist()
    for state in reached:
        for earlier in sources[bounds[state] : bounds[state + 1]]:
            if distance[earlier] < 0:
                distance[earlier] = distance[state] + 1
                reached.append(earlier)
    return np.array(distance)


def head_for(world: World, allowed: Bools, goal: Bools) -> Ints:
    """For each square, the allowed move most likely to get nearer; −1 where none does."""
    distance = distances(world, allowed, goal)
    ahead = distance[world.neighbour]
    nearer = allowed * (world.chances @ ((ahead >= 0) & (ahead < distance)))
    return np.where(distance > 0, nearer.argmax(axis=0), -1)


def toward_exit(world: World, allowed: Bools) -> Ints:
    return head_for(world, allowed, np.arange(world.size) == world.size - 1)


def moves_to_exit(world: World, allowed: Bools | None = None) -> Ints:
    """From each state, the fewest moves to an exit; −1 if it can reach none."""
    anything = np.ones((4, world.size), dtype=bool)
    return distances(world, anything if allowed is None else allowed, world.exits)


def arriving(world: World, best: Bools) -> Ints:
    """One move out of each tie, chosen so that the walker gets to an exit if it can."""
    policy = toward_exit(world, best)
    return np.where(policy >= 0, policy, best.argmax(axis=0))


def earning(world: World, used: Bools, reward: Floats) -> tuple[Bools, Bools]:
    """Where the `used` moves meet rewards whose sum has a limit, and where it may have none."""
    if world.gamma < 1:
        return np.ones(world.size, dtype=bool), np.zeros(world.size, dtype=bool)
    paid = distances(world, used, goal=reward != 0) >= 0
    for_ever = distances(world, used, goal=~paid) < 0
    if for_ever.any():
        for_ever = distances(world, used, goal=for_ever) >= 0
    return paid & ~for_ever, for_ever


def resting_moves(world: World) -> Bools:
    """Moves by which a walker can go on for ever without gaining or losing anything."""
    resting: Bools = world.reward == 0
    while True:
        restless = resting.sum(axis=0) == 0
        safe = resting & (world.chances @ restless[world.neighbour] == 0)
        if (safe == resting).all():
            return resting
        resting = safe
