"""Hashed dice: any roll of an endless tape, found from the tape's key and the roll's position.

Nothing is stored, and the order of asking doesn't matter. Plain, the sums are on Python's
unbounded integers, cut to 64 bits; compiled, they are on unsigned ones, which wrap to the same.
"""

from math import cos, log1p, pi, sqrt

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

Keys = NDArray[np.uint64]
LOW_64_BITS = 2**64 - 1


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


def bell_curve(roll: float, another: float) -> float:
    """A standard normal number, by Box and Muller's method."""
    return sqrt(-2 * log1p(-roll)) * cos(2 * pi * another)
