"""Solving V = reward + P·V, by a method that suits its size."""

from collections.abc import Callable

import numpy as np

from rltui.numerics.model import sums
from rltui.rl.arrays import Floats, Ints

DENSE_BELOW = 300
"""scipy takes longer to load than worlds this small take to solve."""

Solve = Callable[[Floats], Floats]


def equations(size: int, source: Ints, target: Ints, onward: Floats) -> Solve:
    """From rewards to values, given each move's discounted chance. State `size` is worth 0."""
    kept, own = (target < size) & (onward > 0), np.arange(size)
    rows, columns = np.append(source[kept], own), np.append(target[kept], own)
    solver = _dense if size < DENSE_BELOW else _sparse
    try:
        return solver(size, rows, columns, np.append(-onward[kept], np.ones(size)))
    except (np.linalg.LinAlgError, RuntimeError):
        # The chance of ever leaving some part of the world is lost in rounding.
        return solver(size, rows, columns, np.append(onward[kept] * (2e-15 - 1), np.ones(size)))


def _dense(size: int, rows: Ints, columns: Ints, entries: Floats) -> Solve:
    matrix = sums(rows * size + columns, entries, size * size).reshape(size, size)
    if not np.linalg.slogdet(matrix).sign:
        raise np.linalg.LinAlgError
    return lambda reward: np.linalg.solve(matrix, reward).astype(float)


def _sparse(size: int, rows: Ints, columns: Ints, entries: Floats) -> Solve:
    from rltui.numerics.sparse import solver

    return solver(size, rows, columns, entries)
