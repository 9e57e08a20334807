"""What is left of a world's rewards, exactly, once a guess at its values is taken out.

For any guess X, the world that pays reward + γ·P·X − X has the same best actions, and the values
V − X. With a good guess these are tiny, so they can be magnified and solved for again. Whole
numbers keep that free of rounding, however often it is done.
"""

import math
from fractions import Fraction
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from rltui.numerics.model import Model
from rltui.numerics.typed import as_typed
from rltui.rl.arrays import Bools, Floats

BITS = 40
"""How much of a guess is taken out at a time."""
FAINTEST_REWARD = 1e-200
"""In units of anything smaller, a large reward would overflow a float."""
MOST_CHANCES = 2000
MOST_REWARDS = 50_000
MOST_UNIT_BITS = 900
FEW_CHANCES = 4

Whole = NDArray[Any]
"""Machine integers while they fit, and Python's beyond."""


class Typed(NamedTuple):
    """A world's numbers as whole shares of `parts`, and whole rewards in `unit`ths, by link."""

    parts: int
    shares: Whole
    unit: int
    payout: Whole


def typed(model: Model, chances: Floats, payouts: Floats) -> Typed | None:
    """From its distinct numbers, in order. None if they look computed, and so already rounded."""
    if len(chances) > MOST_CHANCES or len(payouts) > MOST_REWARDS:
        return None
    parts, shares = _over_one_denominator([_as_meant(chance) for chance in chances.tolist()])
    paid = [as_typed(amount * (abs(amount) > FAINTEST_REWARD)) for amount in payouts.tolist()]
    unit, payout = _over_one_denominator(paid)
    if max(parts, unit).bit_length() > MOST_UNIT_BITS:
        return None
    shares = shares[np.searchsorted(chances, model.chance)]
    missing = parts - np.add.reduceat(shares, model.first_link)
    if missing.any() and len(chances) > FEW_CHANCES:
        return None
    shares[model.first_link] += missing
    return Typed(parts, shares, unit, payout[np.searchsorted(payouts, model.payout)])


def _as_meant(chance: float) -> Fraction:
    """(1 − 1/3) / 2 is a third, whatever its last digit."""
    simple = Fraction(chance).limit_denominator(10**5)
    return simple if math.isclose(simple, chance, rel_tol=1e-15) else as_typed(chance)


def _over_one_denominator(fractions: list[Fraction]) -> tuple[int, Whole]:
    unit = math.lcm(*{fraction.denominator for fraction in fractions})
    whole = [fraction.numerator * (unit // fraction.denominator) for fraction in fractions]
    return unit, np.array(whole, dtype=np.int64 if max(map(abs, whole)) < 2**30 else object)


class Remainder:
    def __init__(self, model: Model, numbers: Typed, at_random: bool) -> None:
        gamma = as_typed(model.gamma)
        self._model, self._shares, self._gamma = model, numbers.shares, gamma.numerator
        self._one = numbers.parts * gamma.denominator
        self._room = 61 - (int(model.choices.max()).bit_length() if at_random else 0)
        # Smaller bites are worth it, if they keep the numbers within machine integers.
        spare = self._room - 1 - self._one.bit_length()
        self._bits = spare if BITS / 4 < spare < BITS else BITS
        left = np.add.reduceat(numbers.shares * numbers.payout, model.first_link)
        fits = (int(abs(left).max()) + 1) * gamma.denominator < 2**self._room
        self._left = left.astype(np.int64 if fits else object) * gamma.denominator
        self._walker = np.add.reduceat(self._left, model.first_pair) if at_random else None
        self.unit = float(numbers.unit)
        """What the world's own values are multiplied by at first."""

    def rewards(self) -> Floats:
        """By pair."""
        return self._as_floats(self._left)

    def walker_rewards(self) -> Floats:
        """By state."""
        assert self._walker is not None
        return self._as_floats(self._walker) / self._model.choices

    def _as_floats(self, left: Whole) -> Floats:
        left = left if self._one < 2**62 else left.astype(object)
        return np.asarray(left / self._one, dtype=float)

    def take_out(self, guess: Floats, size: float, in_play: Bools) -> float:
        """Take out a guess no larger than `size`. Returns that size, magnified with the rest.

        Pairs that are no longer in play are forgotten, or they would grow without end.
        """
        model, bits = self._model, self._bits - math.frexp(size)[1]
        whole = np.rint(np.ldexp(np.append(guess, 0), bits)).astype(np.int64)
        left, walker = self._left * in_play, self._walker
        largest = int(max(abs(left).max(), 0 if walker is None else abs(walker).max()))
        fits = bits >= 0 and max(largest << bits, self._one << self._bits) < 2**self._room
        kind = np.int64 if fits else object
        whole, bits = whole.astype(kind) << max(-bits, 0), max(bits, 0)
        onward = self._shares.astype(kind, copy=False) * whole[model.target]
        taken = self._gamma * np.add.reduceat(onward, model.first_link)
        taken -= self._one * whole[model.state]
        self._left = (left.astype(kind) << bits) + taken
        if walker is not None:  # its actions are compared with one another, not with its value
            self._walker = (walker.astype(kind) << bits) + np.add.reduceat(taken, model.first_pair)
            self._left -= self._left[model.first(in_play)][model.state]
        return math.ldexp(size, bits)
