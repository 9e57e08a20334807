"""The learner's last move and its update, in the numbers that the screen shows."""

from typing import NamedTuple

from rltui.labs.qlearn.pupil import Turn
from rltui.worlds.maps.world import MapWorld
from rltui.worlds.world import World, action_of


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
    mdp = world.mdp if isinstance(world, MapWorld) else world.played
    shown, (state, outcome, updates) = world.shown, turn
    action = action_of(mdp, state, outcome)
    reward, sums = float(mdp.reward[outcome]), None
    if updates and updates[0][:2] == (state, action):
        _, _, old, target, alpha, new = updates[0]
        ahead = (target - reward) / mdp.gamma if mdp.gamma else 0.0
        sums = Sums(shown(ahead), shown(target), shown(old), alpha, shown(new))
    reached, others = int(mdp.next_state[outcome]), len(updates) - (sums is not None)
    return Arithmetic(state, action, outcome, reached, shown(reward), sums, others)
