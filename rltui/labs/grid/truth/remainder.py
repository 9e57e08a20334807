"""What is left of a world's rewards, exactly, once a guess at its values is taken out.

For any guess X, the world that pays reward + γ·P·X − X has the same best moves, and the values
V − X. With a good guess these are tiny, so they can be magnified and solved for again. Whole
numbers keep that free of rounding, however often it is done.
"""

import math
from fractions import Fraction
from typing import Any

import numpy as np
from numpy.typing import NDArray

from rltui.numerics.typed import as_typed
from rltui.rl.arrays import Bools, Floats
from rltui.rl.oldmdp import SIDEWAYS, World

BITS = 40
"""How much of a guess is taken out at a time."""
FAINTEST_REWARD = 1e-200
"""In units of anything smaller, a large reward would overflow a float."""


class Remainder:
    """One row for each move, and for a random walker a fifth: their average."""

    def __init__(self, world: World, at_random: bool) -> None:
        gamma, chances = as_typed(world.gamma), _chances(world, at_random)
        parts = math.lcm(*(chance.denominator for chance in chances.flat))
        shares = _whole(chances * parts)
        amounts, which = np.unique(world.payout, return_inverse=True)
        paid = [as_typed(amount * (abs(amount) > FAINTEST_REWARD)) for amount in amounts]
        unit = math.lcm(*(amount.denominator for amount in paid))
        payout = _small(_whole(np.array(paid) * unit))[which]
        self._neighbour, self._at_random = world.neighbour, at_random
        self._one = parts * gamma.denominator
        # Smaller bites are worth it, if they keep the numbers within machine integers.
        spare = 60 - self._one.bit_length()
        self._bits = spare if BITS / 4 < spare < BITS else BITS
        self._onward = shares * gamma.numerator
        self._left = _small(shares * gamma.denominator) @ payout
        self.unit = float(unit)
        """What the world's own values are multiplied by at first."""

    def rewards(self) -> Floats:
        left = self._left if self._one < 2**62 else self._left.astype(object)
        return np.asarray(left / self._one, dtype=float)

    def take_out(self, guess: Floats, size: float, in_play: Bools) -> float:
        """Take out a guess no larger than `size`. Returns that size, magnified with the rest.

        Moves that are no longer in play are forgotten, or they would grow without end.
        """
        bits = self._bits - math.frexp(size)[1]
        whole = np.rint(np.ldexp(guess, bits)).astype(np.int64)
        left, onward = self._left, self._onward
        left[:4] *= in_play
        if bits >= 0 and max(int(abs(left).max()) << bits, self._one << self._bits) < 2**61:
            left, onward = left.astype(np.int64), onward.astype(np.int64)
        else:
            left, whole = left.astype(object), whole.astype(object) << max(-bits, 0)
        bits = max(bits, 0)
        self._left = (left << bits) + onward @ whole.take(self._neighbour) - self._one * whole
        if self._at_random:  # its moves are compared with one another, not with its value
            self._left[:4] -= self._left[in_play.argmax(axis=0), np.arange(len(guess))]
        return math.ldexp(size, bits)


def _chances(world: World, at_random: bool) -> NDArray[Any]:
    slip = as_typed(2 * world.chances[0, SIDEWAYS[0, 0]])
    chances = np.eye(4, dtype=object) * (1 - slip)
    chances[np.arange(4)[:, None], SIDEWAYS] = slip / 2
    return np.vstack([chances, np.full(4, Fraction(1, 4))]) if at_random else chances


def _whole(fractions: NDArray[Any]) -> NDArray[Any]:
    return np.array(np.frompyfunc(int, 1, 1)(fractions), dtype=object)


def _small(numbers: NDArray[Any]) -> NDArray[Any]:
    """As machine integers, which are far quicker, if their products will fit."""
    return numbers.astype(np.int64) if abs(numbers).max() < 2**30 else numbers
