"""Telling actions that truly tie from those that differ past the last digit of a float.

An exit 400 moves away changes a value by γ⁴⁰⁰ of its reward. So the world is solved again and
again, each time for what the last answer left over (see `remainder`), and each pass rules out the
actions that it can see are worse.
"""

import math

import numpy as np

from rltui.common.work import Work
from rltui.numerics.model import Model
from rltui.numerics.routes import arriving, farthest
from rltui.numerics.truth.climb import ROUNDING
from rltui.numerics.truth.passes import BestPasses, RandomPasses
from rltui.numerics.truth.remainder import BITS, Remainder, typed
from rltui.rl.arrays import Bools, Floats, Ints

MOST_UPDATES = 10**8
"""Passes × states. Actions that are level after that count as tied."""
MOST_LINKS = 3 * 10**7
"""Likewise, passes × links, for a world with no stencil to speed it up."""
SPARE_UPDATES = 2000
"""What a small world may spend on passes that find nothing."""
SPARE_LINKS = 2 * 10**6
"""Likewise, in passes × links, a world that has one-way roads."""


def best_actions(q: Floats, rounding: float = 1e-10) -> Bools:
    """By state and action, mark the best: all of them, where they differ only by rounding."""
    q = np.asfortranarray(q) if q.shape[1] < 16 else q  # numpy is slow along short rows
    real = np.isfinite(q)
    best = q.max(axis=1, where=real, initial=-np.inf)
    marked: Bools = real & (q >= (best - tie_margins(q, real, rounding))[:, None])
    return marked


def tie_margins(q: Floats, real: Bools, rounding: float) -> Floats:
    """By state: how far below the best a Q may be, and still tie with it."""
    size = abs(q).max(axis=1, where=real, initial=0)
    margins: Floats = rounding * size + 1e-14 * size.max()
    return margins


def level_best(model: Model, values: Floats, policy: Ints | None) -> tuple[Bools, Ints]:
    """Like `best_of`, but actions that differ only by rounding count as tied."""
    best = model.pairs_in(best_actions(model.table(model.q(values))))
    return (
        (best, arriving(model, best)) if policy is None else (best | model.taken_by(policy), policy)
    )


class Contest:
    """The pairs that may yet be best, and how closely they have been looked at, in bits."""

    def __init__(self, model: Model, values: Floats, at_random: bool) -> None:
        self._model, self._at_random, self.in_play = model, at_random, model.everything.copy()
        self.chances, self.payouts = np.unique(model.chance), np.unique(model.payout)
        self.size = max(abs(values).max(), abs(self.payouts).max())
        self.depth = self._faintest = 0.0
        self._clear = 10 * ROUNDING / max(1 - model.gamma, 1e-5)
        self._outcomes = _fingerprints(model)
        self._per_move, self._fine = self._bits()
        self._due: float | None = None
        self.rule_out(model.q(values))

    def rule_out(self, q: Floats) -> Bools:
        """Drop the pairs that are clearly worse. Returns the states that lost one."""
        q = np.where(self.in_play, q, -np.inf)
        gap = self._model.most(q)[self._model.state] - q
        worse = self.in_play & (gap > self._clear * self.size)
        if worse.any():
            self._faintest = self.depth + math.log2(self.size / gap[worse].min())
        self.in_play ^= worse
        return self._model.states_of(worse)

    def is_open(self) -> bool:
        """A fading reward leaves a trail of ever closer calls. Where that ends, ties are true."""
        model, seen = self._model, self.depth - math.log2(self._clear)
        state, outcomes = model.state[self.in_play], self._outcomes[self.in_play]
        contested = state[1:][(state[1:] == state[:-1]) & (outcomes[1:] != outcomes[:-1])]
        if not len(contested):
            return False
        trail = self._faintest + self._per_move + max(self._fine, 6)
        states = model.size + 1
        thorough = min(states * self._per_move, BITS * (SPARE_UPDATES // states))
        if seen <= max(trail, thorough + self._fine):
            return True
        if self._due is None:
            self._due = self._without_trail(np.isin(np.arange(model.size), contested))
        return seen <= self._due

    def _without_trail(self, contested: Bools) -> float:
        """Where there is no turning back there are no close calls, so look down the whole road."""
        model = self._model
        if model.is_two_way:
            return 0
        road = farthest(model, model.everything if self._at_random else self.in_play, contested)
        return min(road * self._per_move, BITS * (SPARE_LINKS // len(model.target))) + self._fine

    def _bits(self) -> tuple[float, float]:
        """The most by which one move can dim a difference, and how small one can be at first."""
        model = self._model
        if not self.size or not model.gamma:
            return 0, 0
        walkers = self._at_random / model.choices.max()
        chances = np.diff(np.unique(np.append(self.chances, [0, walkers])))
        per_move = -math.log2(model.gamma) - math.log2(chances[chances > 1e-15].min(initial=1))
        finest = np.diff(np.union1d(self.payouts, 0)).min(initial=self.size)
        fine = max(math.log2(self.size) - math.log2(finest), -math.log2(1 - model.gamma or 1))
        return per_move, fine


def _fingerprints(model: Model) -> Ints:
    """Equal for pairs with the same outcomes, such as two ways of walking into a wall."""
    mixed = model.target.astype(np.uint64)
    for numbers in (model.chance, model.payout, model.chance):
        mixed *= np.uint64(0x9E3779B97F4A7C15)
        mixed ^= mixed >> np.uint64(29)
        mixed += numbers.view(np.uint64)
    return np.add.reduceat(mixed, model.first_link).astype(np.intp)


def best_of(
    model: Model, values: Floats, policy: Ints | None, at_random: bool
) -> Work[tuple[Bools, Ints]]:
    """Every best pair, and a policy among them, from values that are right but for rounding.

    The values are the best ones, or else those of a walker who moves at random.
    """
    contest = Contest(model, values, at_random)
    if not contest.size or not contest.is_open():
        return contest.in_play, arriving(model, contest.in_play) if policy is None else policy
    if (numbers := typed(model, contest.chances, contest.payouts)) is None:
        return level_best(model, values, policy)
    passes = RandomPasses(model) if at_random else BestPasses(model, policy)
    remainder = Remainder(model, numbers, at_random)
    values, contest.size = values * remainder.unit, contest.size * remainder.unit
    for _ in range(
        MOST_UPDATES // model.size if model.stencil else MOST_LINKS // len(model.target)
    ):
        taken = remainder.take_out(values, contest.size, contest.in_play)
        values = yield from passes.values(remainder, contest.in_play)
        contest.size = max(abs(values).max(), 1)
        if not contest.size < taken / 16:  # the equations are too ill-conditioned to go on
            break
        contest.depth += math.log2(taken / contest.size)
        decided = contest.rule_out(model.q(values, remainder.rewards()))
        if not contest.is_open():
            break
        passes.heed(contest.in_play, decided)
    return contest.in_play, passes.policy(contest.in_play)
