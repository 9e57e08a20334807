"""A table that has been checked. It is made once, and shared by every setting of the knobs."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

import numpy as np

from rltui.common.errors import check_limit
from rltui.common.language import tr
from rltui.numerics.jobs import frozen
from rltui.rl.arrays import Floats
from rltui.rl.mdp import MDP
from rltui.worlds.world import Transitions, World, build_mdp

MOST_STATES = 200_000
MOST_TRANSITIONS = 2_000_000
MOST_PAIRS = 5_000_000
"""States × actions, since arrays have a place for each pair, allowed or not."""
MOST_REWARD = 1e9
FLOAT_ERROR = 1e-14
"""Chances that miss 1 by less are kept as they were typed, so that actions that should tie do."""

Notice = Callable[[], str]
"""Worded when it is shown, in the language of the moment."""


class Beginning(NamedTuple):
    chances: Floats
    """By state."""
    notices: Sequence[Notice] = ()


@dataclass(frozen=True, eq=False, repr=False)
class Table:
    states: Sequence[str]
    actions: Sequence[str]
    rows: Transitions
    """In the order that they were written, before chances are rescaled."""
    start: Floats
    """Where episodes begin, unless the scene says otherwise."""
    notices: Sequence[Notice] = ()
    beginnings: dict[object, Beginning] = field(default_factory=dict)
    """Those that scenes have asked for, by their `start`."""

    def __eq__(self, other: object) -> bool:
        return self is other or (
            isinstance(other, Table)
            and (self.states, self.actions) == (other.states, other.actions)
            and all(map(np.array_equal, (*self.rows, self.start), (*other.rows, other.start)))
        )

    def __hash__(self) -> int:
        return len(self.rows.state)

    def __repr__(self) -> str:
        return f"<{len(self.rows.state):,} transitions>"

    @cached_property
    def numbers(self) -> dict[str, int]:
        """Each state's number, by its name."""
        return {name: number for number, name in enumerate(self.states)}

    def world(self, start: Floats, gamma: float, sign: int) -> World:
        mdp = self._mdp if sign > 0 else self._negated
        return World(replace(mdp, start=start, gamma=gamma), self.states, self.actions, sign)

    @cached_property
    def _mdp(self) -> MDP:
        rows = self.rows
        pair = rows.state * len(self.actions) + rows.action
        chance = rescaled(rows.chance, np.bincount(pair, rows.chance)[pair])
        return build_mdp(rows._replace(chance=chance), len(self.actions), self.start, 1)

    @cached_property
    def _negated(self) -> MDP:
        return replace(self._mdp, reward=frozen(0.0 - self._mdp.reward))


def rescaled(chances: Floats, totals: Floats | float) -> Floats:
    return np.where(np.abs(totals - 1) > FLOAT_ERROR, chances / totals, chances)


def check_size(states: int = 0, actions: int = 0, transitions: int = 0) -> None:
    check_limit(tr("rows"), transitions, MOST_TRANSITIONS)
    check_limit(tr("states"), states, MOST_STATES)
    check_limit(tr("states × actions"), states * actions, MOST_PAIRS)
