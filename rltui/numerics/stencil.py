"""A shortcut for worlds, such as maps, whose every state has the same chances.

Each state then has a few neighbours, and one small matrix gives every action's chance of each.
"""

from collections.abc import Callable
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from rltui.rl.arrays import Bools, Floats, Ints

MOST_LINKS = 64
"""For each state."""
LEG_STATES = 1200
MOST_LEGS = 16


class Stencil(NamedTuple):
    neighbour: Ints
    """By direction and state."""
    chances: Floats
    """By action and direction."""

    def ahead(self, padded: Floats) -> Floats:
        return (padded.take(self.neighbour, mode="wrap").T @ self.chances.T).ravel()

    def sweeper(self, gamma: float, reward: Floats, at_random: bool) -> Callable[[Floats], Floats]:
        onward, paid = gamma * self.chances, reward.reshape(-1, len(self.chances)).T.copy()
        if at_random:
            onward, paid = onward.mean(axis=0, keepdims=True), paid.mean(axis=0, keepdims=True)

        def sweep(values: Floats) -> Floats:
            q = onward @ np.concatenate((values, [0.0])).take(self.neighbour, mode="wrap")
            q += paid
            best: Floats = q.max(axis=0)
            return best

        return sweep

    def relay(self, gamma: float, reward: Floats, distance: Ints) -> Callable[[Floats], Floats]:
        """A sweep in several legs, each a move farther from the end, which carries news faster."""
        size = len(distance)
        leg = (distance % min(max(size // LEG_STATES, 2), MOST_LEGS)).astype(np.uint8)
        order, bounds = leg.argsort(kind="stable"), np.append(0, np.bincount(leg).cumsum())
        place, known = np.full(size + 1, size), np.zeros(size + 1)
        place[order] = np.arange(size)
        onward, paid = gamma * self.chances, reward.reshape(size, -1).T
        legs = [
            (known[a:b], place[self.neighbour.take(order[a:b], 1)], paid.take(order[a:b], 1))
            for a, b in pairwise(bounds)
        ]

        def sweep(values: Floats) -> Floats:
            values.take(order, out=known[:size], mode="wrap")
            for own, around, earned in legs:
                q = onward.dot(known.take(around, mode="wrap"))
                q += earned
                np.maximum.reduce(q, out=own)
            return known.take(place[:size], mode="wrap")

        return sweep

    def is_two_way(self) -> bool:
        """Whether every move can be walked back, unless it is the last or the last but one."""
        size = self.neighbour.shape[1]
        padded = np.pad(self.neighbour, ((0, 0), (0, 1)), constant_values=size)
        final, own = (padded == size).all(axis=0), np.arange(size)
        return all(
            (final[there] | (padded.take(there, axis=1) == own).any(axis=0)).all()
            for there in self.neighbour
        )

    def arcs(self, weights: Floats | Bools) -> tuple[Ints, Ints, Floats]:
        chance = weights.reshape(-1, len(self.chances)) @ self.chances
        source, direction = np.nonzero(chance)
        return source, self.neighbour[direction, source], chance[source, direction]


def stencil_of(
    size: int, actions: int, count: Ints, target: Ints, chance: Floats
) -> Stencil | None:
    each = int(count[0])
    if not 0 < actions * each <= MOST_LINKS or (count != each).any():
        return None
    if (chance.reshape(size, -1) != chance[: actions * each]).any():
        return None
    columns, directions = target.reshape(size, -1).T.copy(), dict[bytes, int]()
    ways = [directions.setdefault(column.tobytes(), len(directions)) for column in columns]
    chances = np.zeros((actions, len(directions)))
    np.add.at(chances, (np.arange(actions).repeat(each), np.array(ways)), chance[: len(ways)])
    return Stencil(columns[[ways.index(way) for way in directions.values()]], chances)
