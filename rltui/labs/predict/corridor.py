"""A world whose states stand in a row, such as the random walk."""

from typing import NamedTuple

import numpy as np

from rltui.rl.mdp import MDP, outcomes
from rltui.worlds.world import World

LONGEST = 1000


class Corridor(NamedTuple):
    states: list[int]
    """From left to right, without the terminal ones."""
    ends: tuple[int, int]
    """At each end, the outcome that leads into a terminal state, or bumps into a wall."""


def corridor_of(world: World) -> Corridor | None:
    """Each state has one action, and two outcomes: a step to the left, then one to the right."""
    mdp = world.mdp
    states: list[int] = np.flatnonzero(mdp.allowed.any(axis=1)).tolist()
    if mdp.allowed.shape[1] > 1 or not 1 < len(states) <= LONGEST:
        return None
    ways = [outcomes(mdp, state, 0) for state in states]
    if any(len(way) != 2 for way in ways):
        return None
    inner = [way[0] for way in ways[1:]] + [way[1] for way in ways[:-1]]
    if mdp.next_state[inner].tolist() != states[:-1] + states[1:] or mdp.terminated[inner].any():
        return None
    left, right = ways[0][0], ways[-1][1]
    if not (_goes_no_further(mdp, states[0], left) and _goes_no_further(mdp, states[-1], right)):
        return None
    return Corridor(states, (left, right))


def _goes_no_further(mdp: MDP, state: int, outcome: int) -> bool:
    return bool(mdp.terminated[outcome] or mdp.next_state[outcome] == state)
