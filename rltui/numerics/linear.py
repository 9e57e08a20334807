"""Solving V = reward + P·V, in a way that suits the size and shape of P."""

from collections.abc import Callable
from typing import Any

import numpy as np

from rltui.numerics.model import sums
from rltui.rl.arrays import Floats, Ints

DENSE_BELOW = 300
"""scipy takes longer to load than worlds this small take to solve."""
MOST_ELIMINATION = 4e9
"""Multiplications, by a generous estimate. A 200×200 map needs a quarter of this."""
MOST_STEPS = 150
CORRECTIONS = 12
RESIDUAL = 4e-15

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
    from scipy.sparse import csc_array
    from scipy.sparse.linalg import splu

    matrix = csc_array((entries, (rows, columns)))
    if _fills_in(size, rows, columns):
        return _Iteration(matrix)
    # The diagonal dominates, so no rows need swapping.
    solve: Solve = splu(
        matrix, "MMD_AT_PLUS_A", 0, relax=1, panel_size=4, options={"SymmetricMode": True}
    ).solve
    return solve


def _fills_in(size: int, rows: Ints, columns: Ints) -> bool:
    """Whether elimination may be dear. It never strays out of a band around the diagonal."""
    from scipy.sparse import csr_array
    from scipy.sparse.csgraph import reverse_cuthill_mckee

    def is_wide(place: Ints) -> bool:
        # Eliminating a state costs the rows that reach back past it × the columns that do.
        down, across = place[rows], place[columns]
        work = (_reaching_back(size, down, across) * _reaching_back(size, across, down)).sum()
        return bool(work > MOST_ELIMINATION)

    if not is_wide(np.arange(size)):
        return False
    return is_wide(reverse_cuthill_mckee(csr_array((rows >= 0, (rows, columns)))).argsort())


def _reaching_back(size: int, line: Ints, place: Ints) -> Floats:
    earliest = np.arange(size)
    np.minimum.at(earliest, line, place)
    return (np.bincount(earliest, minlength=size).cumsum() - np.arange(size)).astype(float)


class _Iteration:
    """Where moves lead all over the world, news spreads fast, and iterating is quick.

    If it proves slow, a factorisation that keeps only its largest entries helps it along.
    """

    def __init__(self, matrix: Any) -> None:
        self._matrix = matrix.tocsr()
        self._helper: Any = None

    def __call__(self, reward: Floats) -> Floats:
        from scipy.sparse.linalg import LinearOperator, gmres, spilu

        matrix, values = self._matrix, np.zeros(len(reward))
        for _ in range(CORRECTIONS):
            left = reward - matrix @ values
            if (size := abs(left).max()) <= RESIDUAL * abs(values).max():
                break
            more, slow = gmres(
                matrix, left / size, rtol=1e-8, restart=30, maxiter=MOST_STEPS // 30, M=self._helper
            )
            values += size * more
            if slow and self._helper is None:
                rough = spilu(matrix.tocsc(), 1e-4, 5, diag_pivot_thresh=0)
                self._helper = LinearOperator(matrix.shape, rough.solve)
        return values
