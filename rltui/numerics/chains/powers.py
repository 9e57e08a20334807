"""Leaping over many steps by powers of the matrix."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from rltui.rl.arrays import Floats

MOST_SQUARINGS = 40


class Powers:
    """T, T², T⁴, T⁸…, each worked out when it is first needed."""

    def __init__(self, matrix: Floats) -> None:
        self._known = [matrix]

    def __getitem__(self, squarings: int) -> Floats:
        while len(self._known) <= squarings:
            self._known.append(squared(self._known[-1]))
        return self._known[squarings]

    def after(self, distribution: Floats, steps: int) -> Floats:
        """S·Tⁿ in a few jumps."""
        for squarings in range(steps.bit_length()):
            if steps >> squarings & 1:
                distribution = distribution @ self[squarings]
        return distribution

    def along(self, start: Floats, steps: Sequence[int]) -> Floats:
        """A row for each of these steps, which are in order."""
        rows = [start]
        for last, step in pairwise([0, *steps]):
            rows.append(self.after(rows[-1], step - last))
        return np.array(rows[1:])


def squared(matrix: Floats) -> Floats:
    """T·T, with rows put back to 1 so that rounding can't build up."""
    product = matrix @ matrix
    product /= product.sum(axis=1, keepdims=True)
    return product


def gap(one: Floats, other: Floats) -> float:
    """How much chance would have to move to turn one distribution into the other."""
    return float(abs(one - other).sum() / 2)


def steps_to_settle(start: Floats, matrix: Floats, limit: Floats, within: float) -> int | None:
    """The first step at which the gap to `limit` is below `within`. The gap never grows."""
    if gap(start, limit) < within:
        return 0
    powers, enough = Powers(matrix), 0
    while gap(start @ powers[enough], limit) >= within:
        if enough == MOST_SQUARINGS:
            return None
        enough += 1
    steps = 0
    for squarings in reversed(range(enough)):
        later = start @ powers[squarings]
        if gap(later, limit) >= within:
            start, steps = later, steps + 2**squarings
    return steps + 1
