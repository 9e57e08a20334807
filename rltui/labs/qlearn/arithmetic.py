"""The learner's last move and its update, in the numbers that the screen shows."""

from typing import NamedTuple

import numpy as np

from rltui.labs.qlearn.pupil import QUpdate, Turn
from rltui.rl.arrays import Floats
from rltui.worlds.maps.world import MapWorld
from rltui.worlds.world import World, action_of


class Arithmetic(NamedTuple):
    state: int
    action: int
    outcome: int
    next_state: int
    reward: float
    """On a map, without the prize of any exit reached, which is what lies `ahead`."""
    old: float
    new: float
    """The move's own Q-value, before and after."""
    updates: list[QUpdate]
    ahead: float | None
    """What the first update's target adds to the reward, over γ, if it was for this very move."""
    span: tuple[float, float]
    """The least and the greatest of 0, the table and the first update: a scale to judge it by."""


def arithmetic_of(world: World, turn: Turn, q: Floats) -> Arithmetic:
    mdp = world.mdp if isinstance(world, MapWorld) else world.played
    shown, (state, outcome, made, old_q) = world.shown, turn
    action, reward = action_of(mdp, state, outcome), shown(float(mdp.reward[outcome]))
    updates = [
        each._replace(old=shown(each.old), target=shown(each.target), new=shown(each.new))
        for each in made
    ]
    ahead = None
    if updates and updates[0][:2] == (state, action):
        ahead = (updates[0].target - reward) / mdp.gamma if mdp.gamma else 0.0
    reached, old, new = int(mdp.next_state[outcome]), float(old_q[action]), float(q[state, action])
    known = shown(q[np.isfinite(q)])
    ends = [float(known.min(initial=0)), float(known.max(initial=0))]
    ends += [updates[0].old, updates[0].target] if updates else []
    span = min(ends), max(ends)
    return Arithmetic(
        state, action, outcome, reached, reward, shown(old), shown(new), updates, ahead, span
    )
