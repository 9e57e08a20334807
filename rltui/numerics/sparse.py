"""Large systems of equations. Only this file needs scipy's solvers, which are slow to load."""

from collections.abc import Callable
from typing import Any

import numpy as np
from scipy.sparse import csc_array, csr_array, diags_array, eye_array
from scipy.sparse.linalg import LinearOperator, gmres, splu

from rltui.common.errors import InputError
from rltui.common.language import tr
from rltui.rl.arrays import Bools, Floats, Ints

MOST_ELIMINATION = 4e9
"""Multiplications, by a generous estimate. A 200×200 map needs less than half of this."""
DEAR_STATE = 1e5
STEPS = 40
MOST_RESTARTS = 50
RESIDUAL = 4e-15
GOOD_ENOUGH = 1e-12
DAMPING = 0.8

Solve = Callable[[Floats], Floats]


def solver(size: int, rows: Ints, columns: Ints, entries: Floats) -> Solve:
    matrix = csc_array((entries, (rows, columns)), (size, size))
    return _Iteration(matrix.tocsr()) if _fills_in(matrix) else _eliminated(matrix)


def _eliminated(matrix: Any) -> Solve:
    # The diagonal dominates, so no rows need swapping.
    solve: Solve = splu(
        matrix, "MMD_AT_PLUS_A", 0, relax=1, panel_size=4, options={"SymmetricMode": True}
    ).solve
    return solve


def _fills_in(matrix: Any) -> bool:
    if _costs(matrix, np.arange(matrix.shape[0])).sum() <= MOST_ELIMINATION:
        return False
    return bool(_costs(matrix, _banded(matrix)).sum() > MOST_ELIMINATION)


def _banded(matrix: Any) -> Ints:
    """Each state's place in an order that keeps its neighbours near."""
    from scipy.sparse.csgraph import reverse_cuthill_mckee  # which no map needs to load

    return np.asarray(reverse_cuthill_mckee(matrix).argsort())


def _costs(matrix: Any, place: Ints) -> Floats:
    """Eliminating a state costs at most the rows that reach back past it × the columns that do."""
    own = np.arange(len(place))

    def reaching_back(line: Ints, other: Ints) -> Floats:
        earliest = own.copy()
        np.minimum.at(earliest, line, other)
        return np.asarray(np.bincount(earliest, minlength=len(own)).cumsum() - own, dtype=float)

    down, across = place[matrix.indices], place.repeat(np.diff(matrix.indptr))
    return np.asarray(reaching_back(down, across) * reaching_back(across, down))[place]


class _Iteration:
    """Where moves lead all over the world, news spreads fast, and iterating is quick.

    If it proves slow, a coarse picture of the world carries the news over long distances.
    """

    def __init__(self, matrix: Any) -> None:
        self._matrix = matrix
        self._helper: Any = None

    def __call__(self, reward: Floats) -> Floats:
        matrix, values, before = self._matrix, np.zeros(len(reward)), np.inf
        for _ in range(MOST_RESTARTS):
            left = reward - matrix @ values
            if (size := abs(left).max()) <= RESIDUAL * abs(values).max():
                break
            if size > before / 100 and self._helper is None:
                leaky = matrix + RESIDUAL * eye_array(len(reward))  # or it might be singular
                self._helper = LinearOperator(matrix.shape, _roughly(leaky), dtype=float)
            elif size > before / 2 and size <= 100 * RESIDUAL * abs(values).max():
                break  # only rounding is left
            more, _ = gmres(
                matrix, left / size, rtol=1e-9, restart=STEPS, maxiter=1, M=self._helper
            )
            values, before = values + size * more, size
        if not size <= GOOD_ENOUGH * abs(values).max():
            raise InputError(tr("This world's equations are too tangled to solve. Lower γ."))
        return values


def _roughly(matrix: Any) -> Solve:
    """Lump together the states that are dear to eliminate, and solve that smaller world."""
    dear = _costs(matrix, _banded(matrix)) > min(MOST_ELIMINATION / matrix.shape[0], DEAR_STATE)
    lump = _lumps(matrix, dear)
    if lump.max() + 1 == len(lump):
        return _eliminated(matrix.tocsc())
    spread = csr_array((np.ones(len(lump)), (np.arange(len(lump)), lump)))
    gather = spread.T.tocsr()
    solve = _roughly((gather @ matrix @ spread).tocsr())
    along_roads = _eliminated(_roads(matrix))

    def guess(reward: Floats) -> Floats:
        values = DAMPING * along_roads(reward)
        values += solve(gather @ (reward - matrix @ values))[lump]
        values += DAMPING * along_roads(reward - matrix @ values)
        return values

    return guess


def _roads(matrix: Any) -> Any:
    """With only the moves that are likelier than not, of which a state has one at most."""
    roads = matrix.tocsc(copy=True)
    roads.data *= abs(roads.data) > 0.51 * matrix.diagonal()[roads.indices]
    roads.eliminate_zeros()
    return roads


def _lumps(matrix: Any, dear: Bools) -> Ints:
    """Each dear state joins the dear one that it is most bound to."""
    from scipy.sparse.csgraph import connected_components

    own = np.arange(matrix.shape[0])
    among = diags_array(dear.astype(float))
    bonds = abs(among @ (matrix - diags_array(matrix.diagonal())) @ among)
    # Shaken, so that equal bonds don't string a whole corridor into one lump.
    bonds.data *= 1 + np.sin(np.arange(bonds.nnz) ** 2.0) / 2
    bonds = (bonds + bonds.T).tocsr()
    partner = np.where(bonds.sum(axis=1) > 0, bonds.argmax(axis=1).ravel(), own)
    pairs = csr_array((np.ones(len(own)), (own, partner)), matrix.shape)
    return np.asarray(connected_components(pairs, directed=False)[1], dtype=np.intp)
