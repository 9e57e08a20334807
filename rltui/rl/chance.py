"""Drawing at random, for many runs at once. The first axis of every array is the run."""

import numpy as np
from numpy.typing import NDArray

from rltui.rl.arrays import Bools, Floats, Ints

Keys = NDArray[np.uint64]


def draw(weights: Floats, roll: Floats) -> Ints:
    """Lay each row's weights end to end, and see where a roll from 0 to 1 lands."""
    edges = weights.cumsum(axis=1)
    passed = edges <= roll[:, None] * edges[:, -1:]
    chosen: Ints = passed.sum(axis=1)
    return chosen


def any_of(marked: Bools, roll: Floats) -> Ints:
    """One of each row's marked places, all equally likely. Rows hold at most 255."""
    counted = marked.cumsum(axis=1, dtype=np.uint8)
    skip = (roll * counted[:, -1]).astype(np.uint8)
    chosen: Ints = (counted <= skip[:, None]).sum(axis=1, dtype=np.uint8).astype(np.intp)
    return chosen


def ties(values: Floats) -> Bools:
    """Mark the largest of each row: all of them, if several are equal."""
    marked: Bools = values == values.max(axis=1, keepdims=True)
    return marked


def new_keys(shape: int | tuple[int, ...], rng: np.random.Generator) -> Keys:
    return rng.integers(2**64, size=shape, dtype=np.uint64)


def roll_number(keys: Keys, position: Ints) -> Floats:
    """The roll at `position` on the endless tape that each key names.

    It is a hash (SplitMix64), so nothing is stored and the order of asking doesn't matter.
    """
    bits = keys + position.astype(np.uint64) * np.uint64(0x9E3779B97F4A7C15)
    bits = (bits ^ (bits >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    bits = (bits ^ (bits >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    rolls: Floats = ((bits ^ (bits >> np.uint64(31))) >> np.uint64(11)) * 2.0**-53
    return rolls
