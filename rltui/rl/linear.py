"""Solving V = reward + P·V, where each state has four neighbours."""

from collections.abc import Callable

import numpy as np

from rltui.rl.arrays import Floats, Ints

DENSE_UP_TO = 300
"""scipy takes longer to load than worlds this small take to solve."""


def equations(neighbour: Ints, onward: Floats) -> Callable[[Floats], Floats]:
    """From rewards to values, given the discounted chance of going on to each neighbour."""
    try:
        return _factorised(neighbour, onward)
    except (np.linalg.LinAlgError, RuntimeError):
        # The chance of ever leaving some part of the world is lost in rounding.
        return _factorised(neighbour, onward * (1 - 2e-15))


def _factorised(neighbour: Ints, onward: Floats) -> Callable[[Floats], Floats]:
    size = neighbour.shape[1]
    rows = np.tile(np.arange(size), 5)
    columns = np.append(neighbour, np.arange(size))
    entries = np.append(-onward * (neighbour < size - 1), np.ones(size))  # the end is worth 0
    if size <= DENSE_UP_TO:
        matrix = np.bincount(rows * size + columns, entries, size * size).reshape(size, size)
        if not np.linalg.slogdet(matrix).sign:
            raise np.linalg.LinAlgError
        return lambda reward: np.linalg.solve(matrix, reward).astype(float)
    from scipy.sparse import csc_array
    from scipy.sparse.linalg import splu

    sparse = csc_array((entries, (rows, columns)))
    sparse.eliminate_zeros()
    # The diagonal dominates, so no rows need swapping.
    solve: Callable[[Floats], Floats] = splu(
        sparse, "MMD_AT_PLUS_A", 0, relax=1, panel_size=4, options={"SymmetricMode": True}
    ).solve
    return solve
