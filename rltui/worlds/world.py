"""A world: an MDP, with names for its states and actions."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple, TypeVar

import numpy as np

from rltui.numerics.jobs import frozen
from rltui.rl.arrays import Bools, Floats, Ints
from rltui.rl.mdp import MDP

Numbers = TypeVar("Numbers", float, Floats)


class Transitions(NamedTuple):
    """One entry for each outcome, in any order."""

    state: Ints
    action: Ints
    next_state: Ints
    chance: Floats
    reward: Floats
    terminated: Bools


@dataclass(frozen=True, eq=False)
class World:
    mdp: MDP
    """More reward is always better here: to seek the least, its rewards have been negated."""
    states: Sequence[str]
    actions: Sequence[str]
    sign: int

    @property
    def seeks_least(self) -> bool:
        return self.sign < 0

    def shown(self, numbers: Numbers) -> Numbers:
        """Rewards, values or returns from the MDP, with the sign that the scene gave them."""
        return self.sign * numbers + 0.0

    @cached_property
    def played(self) -> MDP:
        """The MDP as an agent meets it. An episode that begins at its end takes one idle move."""
        mdp = self.mdp
        idle = np.flatnonzero((mdp.start > 0) & ~mdp.allowed.any(axis=1))
        if not len(idle):
            return mdp
        nothing, sure = np.zeros(len(idle), dtype=np.intp), np.ones(len(idle), dtype=bool)
        added = Transitions(idle, nothing, idle, sure.astype(float), np.zeros(len(idle)), sure)
        every = Transitions._make(map(np.append, transitions_of(mdp), added))
        return build_mdp(every, len(self.actions), mdp.start, mdp.gamma)


def build_mdp(rows: Transitions, actions: int, start: Floats, gamma: float) -> MDP:
    """Outcomes that can't happen are left out. Those of one action keep their order."""
    pair = rows.state * actions + rows.action
    possible = np.flatnonzero(rows.chance > 0)
    order = possible[np.argsort(pair[possible], kind="stable")]
    count = np.bincount(pair[order], minlength=len(start) * actions).reshape(len(start), actions)
    return MDP(
        allowed=frozen(count > 0),
        first=frozen(count.cumsum().reshape(count.shape) - count),
        count=frozen(count),
        chance=frozen(rows.chance[order]),
        next_state=frozen(rows.next_state[order]),
        reward=frozen(rows.reward[order]),
        terminated=frozen(rows.terminated[order]),
        start=frozen(start),
        gamma=float(gamma),
    )


def transitions_of(mdp: MDP) -> Transitions:
    pair = np.repeat(np.arange(mdp.count.size), mdp.count.ravel())
    state, action = np.divmod(pair, mdp.count.shape[1])
    return Transitions(state, action, mdp.next_state, mdp.chance, mdp.reward, mdp.terminated)


def action_of(mdp: MDP, state: int, outcome: int) -> int:
    """The action that one of a state's outcomes belongs to."""
    return int(mdp.first[state].searchsorted(outcome, "right")) - 1


def starting_anywhere(mdp: MDP, places: Bools) -> MDP:
    return replace(mdp, start=frozen(places / places.sum())) if places.any() else mdp
