"""Where going each way from each square ends up, and what it pays.

Arrays are by state and direction. A slip only changes the direction, so it has no part in this.
"""

from typing import NamedTuple

import numpy as np

from rltui.numerics.typed import as_typed
from rltui.rl.arrays import Bools, Floats, Ints
from rltui.worlds.maps.layout import Layout

UP, DOWN, LEFT, RIGHT = range(4)
OPPOSITE = np.array([DOWN, UP, RIGHT, LEFT])


class Moves(NamedTuple):
    entered: Ints
    """Where the move ends, before a back-to-start square has its effect."""
    bumped: Bools
    blown: Bools
    """Whether the wind changed where it ends."""


def moves_on(layout: Layout) -> Moves:
    beside = _beside(layout)
    own = np.arange(len(beside))
    bumped, blown = beside == own[:, None], np.zeros(beside.shape, dtype=bool)
    entered = beside.copy()

    # As in the book, a step and the wind add up: a step into the wind only weakens its push.
    windy = np.flatnonzero(layout.wind[layout.open])
    way = layout.wind_way[layout.open][windy, None]
    against = way == OPPOSITE
    push = layout.wind[layout.open][windy, None] - against
    reached = np.where(against, windy[:, None], beside[windy])
    for pushed in range(push.max(initial=0)):
        reached = np.where(push > pushed, beside[reached, way], reached)
    entered[windy], blown[windy] = reached, reached != beside[windy]
    bumped[windy] &= ~against

    pads = np.flatnonzero(layout.landing >= 0)
    ends = np.flatnonzero((layout.exits | layout.sends_back)[layout.open])
    entered[pads], entered[ends] = layout.landing[pads, None], ends[:, None]
    bumped[pads] = bumped[ends] = False
    return Moves(entered, bumped, blown)


def rewards_of(
    layout: Layout, moves: Moves, *, step_reward: float, bump_reward: float, on_entry: bool
) -> Floats:
    """A move pays the map's numbers that it meets, or else the step reward; and a bump's."""
    number, sends_back = layout.rewards[layout.open], layout.sends_back[layout.open]
    pads = layout.landing >= 0
    paid_on_entry = ~pads if on_entry else sends_back
    leaving = np.where(paid_on_entry, np.nan, number)
    entering = np.where(paid_on_entry, number, np.nan)

    paid = np.where(np.isnan(entering), step_reward, entering)[moves.entered]
    numbered = np.flatnonzero(~np.isnan(leaving))
    paid[numbered] = _sum(np.nan_to_num(entering[moves.entered[numbered]]), leaving[numbered, None])
    if bump_reward:
        paid[moves.bumped] = _sum(paid[moves.bumped], np.array(bump_reward))
    paid[sends_back | (layout.exits[layout.open] & on_entry)] = 0
    return paid


def _sum(one: Floats, other: Floats) -> Floats:
    """As typed, so that −0.1 and −0.2 make −0.3, and moves that should tie do."""
    one, other = np.broadcast_arrays(one, other)
    total, both = one + other, (one != 0) & (other != 0)
    pairs, which = np.unique(one[both] + 1j * other[both], return_inverse=True)
    total[both] = np.array([float(as_typed(p.real) + as_typed(p.imag)) for p in pairs])[which]
    return total


def _beside(layout: Layout) -> Ints:
    """At a wall or an edge, that is the same square."""
    states = layout.states
    beside = np.full((4, *states.shape), -1)
    beside[UP, 1:], beside[DOWN, :-1] = states[:-1], states[1:]
    beside[LEFT, :, 1:], beside[RIGHT, :, :-1] = states[:, :-1], states[:, 1:]
    beside = np.where(beside < 0, states, beside).reshape(4, -1)
    return np.ascontiguousarray(beside.compress(layout.open.ravel(), axis=1).T)
