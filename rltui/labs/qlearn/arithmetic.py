"""The learner's last move and its update, in the numbers that the screen shows."""

from typing import NamedTuple

import numpy as np

from rltui.labs.qlearn.listener import QUpdate
from rltui.labs.qlearn.pupil import Turn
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
    """The first thousand or so."""
    update_count: int
    ahead: float | None
    """What the first update's target adds to the reward, over γ, if it was for this very move."""
    span: tuple[float, float]
    """The least and the greatest of 0 and the table: a scale to judge an update by."""


def arithmetic_of(world: World, turn: Turn, q: Floats) -> Arithmetic:
    mdp = world.mdp if isinstance(world, MapWorld) else world.played
    shown, (state, outcome, old_q, heard) = world.shown, turn
    action, reward = action_of(mdp, state, outcome), shown(float(mdp.reward[outcome]))
    updates = heard.updates
    if world.seeks_least:
        updates = [
            each._replace(old=shown(each.old), target=shown(each.target), new=shown(each.new))
            for each in updates
        ]
    ahead = None
    if updates and updates[0][:2] == (state, action):
        ahead = (updates[0].target - reward) / mdp.gamma if mdp.gamma else 0.0
    reached, old, new = int(mdp.next_state[outcome]), float(old_q[action]), float(q[state, action])
    ends = [shown(float(q.min(initial=0, where=q > -np.inf))), shown(float(q.max(initial=0)))]
    move = state, action, outcome, reached, reward, shown(old), shown(new)
    return Arithmetic(*move, updates, heard.count, ahead, (min(ends), max(ends)))
