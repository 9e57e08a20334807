"""An MDP laid out for arithmetic on whole arrays.

A *pair* is a state with one of its actions, and a *link* is one outcome of a pair. Links that end
the episode lead to one more state, the *end*, whose number is `size`. A state with no action has
one pair, with action −1, which goes to the end and pays nothing. A policy is a pair for each state.
"""

from collections.abc import Callable
from functools import cached_property
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

import numpy as np

from rltui.numerics.stencil import Stencil, stencil_of
from rltui.rl.arrays import Bools, Floats, Ints
from rltui.rl.mdp import MDP

SPARSE_FROM = 100_000
"""With fewer links than this, scipy takes longer to load than it saves."""
CANCELLED = 1e-14
"""A sum that is this small a share of its terms is 0, but for rounding."""


class Pairs(NamedTuple):
    state: Ints
    action: Ints
    links: Ints
    """How many it has."""


class Links(NamedTuple):
    target: Ints
    chance: Floats
    payout: Floats


class Model:
    def __init__(self, shape: tuple[int, ...], gamma: float, pairs: Pairs, links: Links) -> None:
        self.shape, self.size, self.gamma = shape, shape[0], gamma
        self.state, self.action, self.count = pairs
        self.target, self.chance, self.payout = links
        self.choices = np.bincount(self.state, minlength=self.size)
        self.first_pair = self.choices.cumsum() - self.choices
        self.first_link = self.count.cumsum() - self.count
        self.pair = np.arange(len(self.state)).repeat(self.count)
        self.everything = np.ones(len(self.state), dtype=bool)
        self.reward = net_sums(self.pair, self.chance * self.payout)
        self._width = int(self.choices[0]) if (self.choices == self.choices[0]).all() else 0
        self.stencil: Stencil | None = stencil_of(self.size, self._width, self.count, *links[:2])

    @cached_property
    def is_two_way(self) -> bool:
        """Whether it is known that every move can be walked back, as on a plain map."""
        return self.stencil is not None and self.stencil.is_two_way()

    def ahead(self, numbers: Floats, at_end: float = 0.0) -> Floats:
        """For each pair, the average of the states' numbers over where it leads."""
        padded = np.append(numbers, at_end)
        return self.stencil.ahead(padded) if self.stencil else self._average(padded)

    @cached_property
    def _average(self) -> Callable[[Floats], Floats]:
        pair, chance, target = self.pair, self.chance, self.target
        if len(target) < SPARSE_FROM:
            return lambda padded: sums(pair, chance * padded[target])
        from scipy.sparse import csr_array

        bounds = np.append(self.first_link, len(target))
        matrix = csr_array((chance, target, bounds), (len(self.state), self.size + 1))
        return lambda padded: matrix @ padded

    def q(self, values: Floats, reward: Floats | None = None) -> Floats:
        q = self.ahead(self.gamma * values)
        q += self.reward if reward is None else reward
        return q

    def sweeper(self, reward: Floats, at_random: bool = False) -> Callable[[Floats], Floats]:
        """A synchronous sweep, as `rl.planning` does it but for rounding."""
        if self.stencil:
            return self.stencil.sweeper(self.gamma, reward, at_random)
        pick = self.mean if at_random else self.most
        return lambda values: pick(self.q(values, reward))

    def most(self, numbers: Floats) -> Floats:
        """For each state, the largest of its pairs' numbers."""
        if not 0 < self._width <= 8:
            return np.asarray(np.maximum.reduceat(numbers, self.first_pair))
        most = numbers[:: self._width].copy()
        for place in range(1, self._width):
            np.maximum(most, numbers[place :: self._width], out=most)
        return most

    def mean(self, numbers: Floats) -> Floats:
        return sums(self.state, numbers) / self.choices

    def states_of(self, pairs: Bools) -> Bools:
        states = np.zeros(self.size, dtype=bool)
        states[self.state[pairs]] = True
        return states

    def leading_to(self, states: Bools, end: bool = False) -> Bools:
        """The pairs that may lead to any of these states."""
        return self.ahead(states.astype(float), float(end)) > 0

    def first(self, pairs: Bools) -> Ints:
        """The policy that takes the first of these pairs, or else the first of all."""
        policy: Ints = self.first_pair.copy()
        marked = np.flatnonzero(pairs)
        leading = marked[np.diff(self.state[marked], prepend=-1) > 0]
        policy[self.state[leading]] = leading
        return policy

    def taken_by(self, policy: Ints) -> Bools:
        taken = np.zeros(len(self.state), dtype=bool)
        taken[policy] = True
        return taken

    def table(self, numbers: Floats) -> Floats:
        """By state and action, with −∞ where there is no pair."""
        if self._width == self.shape[1] and self.action.min() >= 0:
            return numbers.reshape(self.shape)
        table, real = np.full(self.shape, -np.inf), self.action >= 0
        table[self.state[real], self.action[real]] = numbers[real]
        return table

    def marked(self, pairs: Bools) -> Bools:
        """By state and action."""
        table, real = np.zeros(self.shape, dtype=bool), pairs & (self.action >= 0)
        table[self.state[real], self.action[real]] = True
        return table

    def pairs_in(self, table: Bools) -> Bools:
        """The pairs that are marked by state and action, and those of states with no action."""
        pairs: Bools = table[self.state, self.action] | (self.action < 0)
        return pairs

    def only(self, kept: Bools, may_stop: bool = False) -> "Model":
        """With these pairs alone. If it `may_stop`, each state's first pair is one to the end."""
        if kept.all() and not may_stop:
            return self
        pairs = Pairs(self.state[kept], self.action[kept], self.count[kept])
        its = kept[self.pair]
        links = Links(self.target[its], self.chance[its], self.payout[its])
        return _with_stops(self.shape, self.gamma, pairs, links, ~self.states_of(kept) | may_stop)


def sums(group: Ints, numbers: Floats, groups: int = 0) -> Floats:
    return np.asarray(np.bincount(group, numbers, groups), dtype=float)


def net_sums(group: Ints, numbers: Floats) -> Floats:
    """Sums in which gains and losses that cancel leave exactly 0."""
    totals = sums(group, numbers)
    if numbers.min() < 0 < numbers.max():
        totals[abs(totals) <= CANCELLED * sums(group, abs(numbers))] = 0
    return totals


_models: WeakKeyDictionary[MDP, Model] = WeakKeyDictionary()


def model_of(mdp: MDP) -> Model:
    if mdp not in _models:
        size, (state, action) = len(mdp.allowed), np.nonzero(mdp.allowed)
        terminal = np.bincount(state, minlength=size) == 0
        target = np.where(mdp.terminated | terminal[mdp.next_state], size, mdp.next_state)
        pairs, links = Pairs(state, action, mdp.count[mdp.allowed]), (mdp.chance, mdp.reward)
        _models[mdp] = _with_stops(
            mdp.allowed.shape, mdp.gamma, pairs, Links(target, *links), terminal
        )
    return _models[mdp]


def _with_stops(
    shape: tuple[int, ...], gamma: float, pairs: Pairs, links: Links, stopping: Bools
) -> Model:
    if len(states := np.flatnonzero(stopping)):
        at_pair = np.searchsorted(pairs.state, states)
        at_link = np.append(0, pairs.links.cumsum())[at_pair]
        pairs = Pairs(*_inserted(pairs, at_pair, states, -1, 1))
        links = Links(*_inserted(links, at_link, shape[0], 1.0, 0.0))
    return Model(shape, gamma, pairs, links)


def _inserted(columns: Pairs | Links, places: Ints, *entries: Any) -> list[Any]:
    return [np.insert(old, places, new) for old, new in zip(columns, entries, strict=True)]
