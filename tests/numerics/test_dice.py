import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from rltui.numerics.dice import bell_curve, heads, roll_at


def test_a_tape_is_splitmix64():
    """Its first three outputs from the seed 0, of which a roll keeps the top 53 bits."""
    outputs = [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4, 0x06C45D188009454F]
    rolls = [roll_at(np.uint64(0), position) for position in (1, 2, 3)]
    assert rolls == [(output >> 11) / 2**53 for output in outputs]


@pytest.mark.filterwarnings("error")
@given(st.integers(0, 2**64 - 1), st.integers(0, 2**62))
def test_any_key_and_position_give_a_roll_without_a_warning(key, position):
    assert 0 <= roll_at(np.uint64(key), np.int64(position)) < 1


@given(st.floats(0, 1), st.floats(0, 1, exclude_max=True))
def test_heads_is_the_binomials_quantile(chance, roll):
    count = heads(10, chance, roll)
    below, at_most = stats.binom.cdf([count - 1, count], 10, chance)
    assert below - 1e-12 <= roll <= at_most + 1e-12


@pytest.mark.parametrize("roll", [0, 1 - 2**-53])
def test_a_sure_coin_is_sure_at_any_roll(roll):
    assert (heads(10, 0, roll), heads(10, 1, roll)) == (0, 10)


def test_neighbouring_rolls_make_a_bell_curve():
    key = np.uint64(2**64 - 5)
    numbers = [bell_curve(roll_at(key, k)) for k in range(10_000)]
    assert stats.kstest(numbers, "norm").pvalue > 0.01


def test_bell_curve_is_the_normals_quantile_right_out_to_the_tails():
    tail = np.geomspace(2.0**-53, 0.5, 3000)
    rolls = np.concatenate([tail, 1 - tail, np.linspace(0.001, 0.999, 5000)])
    assert list(map(bell_curve, rolls)) == pytest.approx(stats.norm.ppf(rolls), abs=1e-3)
    assert bell_curve(0) == bell_curve(2.0**-53)
