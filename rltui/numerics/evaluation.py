"""What one way of playing is worth. That is a chance for each pair."""

import numpy as np

from rltui.numerics.linear import Solve, equations
from rltui.numerics.model import Model, net_sums, sums
from rltui.numerics.routes import arcs, closed_classes, distances, reaching
from rltui.rl.arrays import Bools, Floats, Ints

BALANCED = 1e-11
"""A loop's gains and losses cancel if their average is less than this share of their size."""
SCOUTING_MOVES = 100


def walker(model: Model) -> Floats:
    """Every allowed action is as likely as the next."""
    return 1 / model.choices[model.state]


def expected_reward(model: Model, weights: Floats | Bools) -> Floats:
    return net_sums(model.state, weights * model.reward)


def evaluator(model: Model, weights: Floats | Bools) -> Solve:
    """From each state's reward to its value, for one set of rewards after another.

    With γ = 1, a value is ±∞ where the rewards may add up for ever, and NaN if either way.
    """
    if model.gamma == 1:
        return lambda reward: _total(model, weights, reward)
    source, target, chance = arcs(model, weights)
    return equations(model.size, source, target, model.gamma * chance)


def _total(model: Model, weights: Floats | Bools, reward: Floats) -> Floats:
    used = weights > 0
    paid = reaching(model, used, reward != 0)
    shut_in = distances(model, used, ~paid, end=True) < 0
    if not shut_in.any():
        return _solver(model, weights, paid)(reward)
    loops = Loops(model, weights, shut_in)
    drift = loops.drift(reward)
    gains, losses = reaching(model, used, drift > 0), reaching(model, used, drift < 0)
    # Hold one state of each loop still. Then shift the loop's values, so that they average 0.
    solve = _solver(model, weights, paid & ~gains & ~losses & ~loops.anchors)
    values = solve(reward * ~loops.anchors)
    if (loops.anchors & (drift == 0)).any():
        values = solve(np.where(loops.anchors, -loops.average(values), reward))
    return np.select([gains & losses, gains, losses], [np.nan, np.inf, -np.inf], values)


def _solver(model: Model, weights: Floats | Bools, going_on: Bools) -> Solve:
    return equations(model.size, *arcs(model, weights * going_on[model.state]))


class Loops:
    """The groups of states in which a walk that is shut in goes round for ever."""

    def __init__(self, model: Model, weights: Floats | Bools, shut_in: Bools) -> None:
        self._model, self._weights = model, weights
        self._group, self._depth = closed_classes(model, weights > 0, shut_in)
        self.inside: Bools = self._group >= 0
        self._arcs = arcs(model, weights * self.inside[model.state])
        self._anchor = self._busiest()
        self.anchors = np.isin(np.arange(model.size), self._anchor)
        self._solve: Solve | None = None

    def _busiest(self) -> Ints:
        """Of each group. A state that is seldom visited would make the equations ill-behaved."""
        (source, target, chance), crowd = self._arcs, 1.0 * self.inside
        for _ in range(SCOUTING_MOVES):
            crowd = (crowd + sums(target, crowd[source] * chance, len(crowd))) / 2
        order = np.lexsort((-crowd, self._group))
        return order[np.diff(self._group[order], prepend=-1) > 0]

    def average(self, numbers: Floats) -> Floats:
        """For each state of a group, the group's average in the long run."""
        per_lap = self._per_lap(numbers) / self._per_lap(np.ones(len(numbers)))
        return np.where(self.inside, per_lap[self._group], 0.0)

    def _per_lap(self, numbers: Floats) -> Floats:
        """The sum to expect from a group's anchor until it is next reached."""
        between, (source, target, chance) = self.inside & ~self.anchors, self._arcs
        self._solve = self._solve or _solver(self._model, self._weights, between)
        rest = self._solve(numbers * between)
        return (numbers + sums(source, chance * rest[target], len(numbers)))[self._anchor]

    def drift(self, reward: Floats) -> Floats:
        """For each state of a group: 1 if the group gains in the long run, −1 if it loses."""
        gains, losses = (self._anywhere(some) for some in (reward > 0, reward < 0))
        if not (gains & losses).any():
            return 1.0 * gains - losses
        average = self.average(reward)
        drift: Floats = np.sign(average) * (abs(average) > BALANCED * self.average(abs(reward)))
        return drift

    def swinging(self, reward: Floats) -> Bools:
        """Groups that are walked in a fixed rhythm, on some of whose beats there is a net gain."""
        (source, target, _), periods = self._arcs, np.zeros(len(self._anchor), dtype=np.intp)
        np.gcd.at(periods, self._group[source], self._depth[source] + 1 - self._depth[target])
        crowd = self._visits() * self.inside
        beat = (periods.cumsum() - periods)[self._group] + self._depth % periods[self._group]
        net, gross = sums(beat, crowd * reward), sums(beat, crowd * abs(reward))
        return self._anywhere((abs(net) > BALANCED * gross)[beat])

    def _visits(self) -> Floats:
        """To each state, for each visit to its anchor."""
        source, target, chance = self._arcs
        backward = equations(self._model.size, target, source, chance * ~self.anchors[target])
        return backward(self.anchors.astype(float))

    def _anywhere(self, states: Bools) -> Bools:
        return np.isin(self._group, self._group[states & self.inside])
