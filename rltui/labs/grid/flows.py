"""Which neighbours the newest values came from."""

from typing import NamedTuple

import numpy as np

from rltui.labs.planning.planner import Planner
from rltui.numerics.truth import best_actions
from rltui.rl.arrays import Bools, Floats, Ints

VISIBLE_CHANGE = 5e-4


class Flows(NamedTuple):
    earlier: Floats
    """By state: the values before the update."""
    pairs: list[tuple[int, int]]
    """Each is a state whose value was read, and the state that it changed."""


def flows_of(planner: Planner, one_state: bool) -> Flows:
    """Of the last sweep, or only of the last state to be updated."""
    frame, values = planner.frame, planner.values
    before = frame.values if planner.states_done else frame.earlier
    changed = abs(values - before) > VISIBLE_CHANGE
    if one_state and not planner.by_rounds:
        changed &= np.arange(len(values)) == planner.turns[planner.states_done - 1]
    earlier = np.where(changed, before, values)
    if frame.shortcut or not changed.any():
        return Flows(earlier, [])

    # On a map, every move has as many outcomes: these are by state, move and outcome.
    mdp, states = planner.mdp, np.flatnonzero(changed)
    places = mdp.first[states, :, None] + np.arange(mdp.count[0, 0])
    reached, chance, own = mdp.next_state[places], mdp.chance[places], states[:, None, None]
    newest = planner.by_rounds | (planner.in_place & (reached < own))
    read = np.where(newest, values[reached], before[reached]) * ~mdp.terminated[places]
    q = (chance * (mdp.reward[places] + mdp.gamma * read)).sum(axis=2)
    likeliest = chance == chance.max(axis=2, keepdims=True)
    counted = _moves_counted(planner, states, q)[:, :, None] & likeliest
    # A neighbour that was worth no more and no less than the square itself has brought no news.
    counted &= (mdp.gamma * read != 0) & (read != before[own]) & (reached != own)
    targets = np.broadcast_to(own, reached.shape)
    pairs = zip(reached[counted].tolist(), targets[counted].tolist(), strict=True)
    return Flows(earlier, list(dict.fromkeys(pairs)))


def _moves_counted(planner: Planner, states: Ints, q: Floats) -> Bools:
    if planner.by_rounds:
        return planner.arrows[states]
    if planner.at_random:
        return np.ones(q.shape, dtype=bool)
    return best_actions(q)
