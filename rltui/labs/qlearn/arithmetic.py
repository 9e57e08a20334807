"""The learner's last move and its update, in the numbers that the screen shows."""

from typing import NamedTuple

import numpy as np

from rltui.labs.qlearn.pupil import Turn
from rltui.worlds.world import World


class Sums(NamedTuple):
    ahead: float
    target: float
    old: float
    alpha: float
    new: float


class Arithmetic(NamedTuple):
    state: int
    action: int
    outcome: int
    next_state: int
    reward: float
    """On a map, without the prize of any exit reached, which is what lies `ahead`."""
    sums: Sums | None
    """The update of this move's own Q-value, if it was the first that the agent made."""
    others: int
    """How many more updates it made."""


def arithmetic_of(world: World, turn: Turn) -> Arithmetic:
    mdp, shown, (state, outcome, updates) = world.mdp, world.shown, turn
    action = int(np.searchsorted(mdp.first[state], outcome, side="right")) - 1
    reward, sums = float(mdp.reward[outcome]), None
    if updates and updates[0][:2] == (state, action):
        _, _, old, target, alpha, new = updates[0]
        ahead = (target - reward) / mdp.gamma if mdp.gamma else 0.0
        sums = Sums(shown(ahead), shown(target), shown(old), alpha, shown(new))
    reached, others = int(mdp.next_state[outcome]), len(updates) - (sums is not None)
    return Arithmetic(state, action, outcome, reached, shown(reward), sums, others)
