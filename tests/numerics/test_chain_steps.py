import numpy as np
import pytest

from rltui.numerics.chains.moments import CROWD, Stepper, first_moment
from rltui.numerics.chains.powers import Powers
from rltui.rl.markov import run_chain

OZ = [[0.5, 0.25, 0.25], [0.5, 0, 0.5], [0.25, 0.25, 0.5]]


def sparse_chain(size, rng):
    weights = rng.random((size, size)) * (rng.random((size, size)) < 0.5)
    weights[range(size), rng.integers(size, size=size)] += 0.1
    return weights / weights.sum(axis=1, keepdims=True)


def test_the_loop_gives_grinstead_and_snells_sixth_day():
    _, chances, crowd = run_chain(0, [1, 0, 0], [10_000, 0, 0], OZ, 6, np.random.default_rng(0))
    assert chances == [0.400146484375, 0.199951171875, 0.39990234375]
    assert sum(crowd) == 10_000
    assert crowd == pytest.approx([4001, 2000, 3999], abs=150)


@pytest.mark.parametrize("size", [1, 2, 3, 9, 17, 64, 200])
def test_quick_steps_are_the_plain_ones(size):
    rng = np.random.default_rng(size)
    matrix = sparse_chain(size, rng)
    stepper, now = Stepper(matrix, seed=5), first_moment(0, rng.dirichlet(np.ones(size)), rng)
    for _ in range(12):
        quick, now = stepper.quickly(now), stepper.plainly(now)
        assert (quick.path, quick.crowd.tolist()) == (now.path, now.crowd.tolist())
        np.testing.assert_allclose(quick.distribution, now.distribution, rtol=1e-13)
        assert matrix[now.path[-2:]] > 0
        assert now.crowd.sum() == CROWD


@pytest.mark.parametrize("seed", range(5))
def test_leaps_land_where_numpys_own_powers_do(seed):
    rng = np.random.default_rng(seed)
    matrix, start = sparse_chain(6, rng), rng.dirichlet(np.ones(6))
    steps = [0, 1, 2, 7, 64, 1001]
    expected = [start @ np.linalg.matrix_power(matrix, step) for step in steps]
    np.testing.assert_allclose(Powers(matrix).along(start, steps), expected, atol=1e-12)
