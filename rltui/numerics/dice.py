"""Hashed dice: any roll of an endless tape, found from the tape's key and the roll's position.

Nothing is stored, and the order of asking doesn't matter. Plain, the sums are on Python's
unbounded integers, cut to 64 bits; compiled, they are on unsigned ones, which wrap to the same.
"""

from math import log, sqrt
from statistics import NormalDist

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

Keys = NDArray[np.uint64]
LOW_64_BITS = 2**64 - 1
SLICES, TAIL_SLICES = 2048, 8
CUTS = np.array([0, *(NormalDist().inv_cdf(cut / SLICES) for cut in range(1, SLICES))])
"""Where the bell curve is cut into slices of equal area. The first has no left edge."""


def new_keys(shape: int | tuple[int, ...], rng: Generator) -> Keys:
    return rng.integers(2**64, size=shape, dtype=np.uint64)


def roll_at(key: np.uint64, position: int) -> float:
    """A number from 0 up to 1, by SplitMix64."""
    bits = (int(key) + int(np.uint64(position)) * 0x9E3779B97F4A7C15) & LOW_64_BITS
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9 & LOW_64_BITS
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EB & LOW_64_BITS
    return ((bits ^ (bits >> 31)) >> 11) * 2.0**-53


def heads(coins: int, chance: float, roll: float) -> int:
    """Lay the binomial chances of 0, 1, 2… heads end to end, and see where the roll lands."""
    tails = 1 - float(chance)
    if tails == 0:
        return coins
    odds, exactly = float(chance) / tails, 1.0
    for _ in range(coins):  # since ** rounds one way plain, and another compiled
        exactly *= tails
    passed, at_most = 0, 0.0
    for count in range(coins):
        at_most += exactly
        passed += at_most <= roll
        exactly *= odds * ((coins - count) / (count + 1))
    return passed


def bell_curve(roll: float) -> float:
    """The standard normal number that has this share below it, to within 0.001."""
    place = roll * SLICES
    cut = int(place)
    if TAIL_SLICES <= cut < SLICES - TAIL_SLICES:
        return float(CUTS[cut] + (place - cut) * (CUTS[cut + 1] - CUTS[cut]))
    return _far_out(1 - roll) if roll > 0.5 else -_far_out(max(roll, 2.0**-53))


def _far_out(share: float) -> float:
    """Where the upper tail has this area, by Hastings's approximation."""
    t = sqrt(-2 * log(share))
    above = 2.515517 + t * (0.802853 + t * 0.010328)
    return t - above / (1 + t * (1.432788 + t * (0.189269 + t * 0.001308)))
