"""What a picture of a world points out: its good and bad ends, and a policy's route."""

from functools import lru_cache
from typing import Literal, NamedTuple

import numpy as np

from rltui.rl.arrays import Bools, Floats, Ints
from rltui.rl.mdp import outcomes
from rltui.worlds.maps.layout import Layout
from rltui.worlds.world import World

Ending = Literal["prize", "loss", "plain"]


class WaysOut(NamedTuple):
    """The outcomes that lead to a terminal state."""

    pair: Ints
    end: Ints
    reward: Floats
    ordinary: tuple[float, float]
    """The least and the greatest reward of any other outcome, with 0 between them."""


@lru_cache(maxsize=2)
def _ways_out(world: World) -> WaysOut:
    mdp = world.mdp
    ends = np.asarray(~mdp.allowed.any(axis=1))[mdp.next_state]
    pair, others = np.repeat(np.arange(mdp.count.size), mdp.count.ravel()), mdp.reward[~ends]
    ordinary = float(others.min(initial=0)), float(others.max(initial=0))
    return WaysOut(pair[ends], mdp.next_state[ends], mdp.reward[ends], ordinary)


def ending_at(world: World, state: int) -> Ending:
    """A prize if every way in gains, and more than any move that goes on; a loss likewise.

    So where every move costs 1, the goal isn't a loss.
    """
    ways = _ways_out(world)
    arriving, (least, greatest) = ways.reward[ways.end == state], ways.ordinary
    if not len(arriving):
        return "plain"
    if arriving.min() > greatest:
        return "prize"
    return "loss" if arriving.max() < least else "plain"


def traps_below(layout: Layout) -> float:
    """An exit with a lower reward is a trap. One that costs is none if no other is better."""
    return min(float(layout.rewards[layout.exits].max(initial=-np.inf)), 0)


def on_route(world: World, chosen: Bools) -> set[int]:
    """The states in which one may have to act, going from the start by the `chosen` actions."""
    mdp = world.mdp
    waiting, reached = np.flatnonzero(mdp.start).tolist(), set[int]()
    while waiting:
        if (state := waiting.pop()) not in reached and mdp.allowed[state].any():
            reached.add(state)
            for action in np.flatnonzero(chosen[state]).tolist():
                going_on = (o for o in outcomes(mdp, state, action) if not mdp.terminated[o])
                waiting += [int(mdp.next_state[outcome]) for outcome in going_on]
    return reached


def unvisited(world: World, tried: Bools) -> Bools:
    """The states where a learner has never acted, and the ends that no tried action can reach."""
    ways, left = _ways_out(world), np.asarray(~tried.any(axis=1))
    left[ways.end[tried.ravel()[ways.pair]]] = False
    return left
