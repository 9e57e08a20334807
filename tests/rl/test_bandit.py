import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from rltui.rl import bandit
from rltui.rl.casino import Casino
from rltui.rl.chance import draw


def rows(*values, runs=1):
    return np.tile(np.array(values, dtype=float), (runs, 1))


@pytest.mark.parametrize(
    ("values", "tau", "chances"),
    [
        ([9, 8, 7], 0.7, [0.771, 0.185, 0.044]),
        ([3, 2, 1], 0.7, [0.771, 0.185, 0.044]),
        ([-1000, -1001], 1, [0.7311, 0.2689]),
        ([1e308, -1e308], 1e-300, [1, 0]),
    ],
)
def test_softmax(values, tau, chances):
    assert bandit.softmax(rows(*values), tau)[0] == pytest.approx(chances, abs=5e-4)


@given(st.lists(st.floats(-1e300, 1e300), min_size=2, max_size=100), st.floats(1e-300, 1e300))
def test_softmax_always_gives_chances(values, tau):
    chances = bandit.softmax(rows(*values), tau)[0]
    assert chances.sum() == pytest.approx(1)
    assert chances[np.argmax(values)] == chances.max()


@given(st.lists(st.floats(-100, 100), min_size=1, max_size=50), st.floats(-100, 100))
def test_the_running_mean_is_the_mean_whatever_the_first_guess(rewards, mean):
    for count, reward in enumerate(rewards):
        mean = bandit.running_mean(mean, count, reward)
    assert mean == pytest.approx(np.mean(rewards), abs=1e-9)


def test_epsilon_greedy_pulls_as_often_as_its_chances_say():
    means = rows(-1, -3, -1, -2, runs=40_000)
    arms = bandit.epsilon_greedy(means, 0.2, np.random.default_rng(0)).arm
    expected = [0.45, 0.05, 0.45, 0.05]
    assert bandit.epsilon_greedy_chances(means[:1], 0.2)[0] == pytest.approx(expected)
    assert np.bincount(arms) / len(arms) == pytest.approx(expected, abs=0.01)


def test_ucb_tries_the_untried_first():
    bounds = bandit.upper_bounds(rows(9, 5, 0), np.array([[3, 1, 0]]), 2)[0]
    assert bounds == pytest.approx(
        [9 + 2 * (np.log(4) / 3) ** 0.5, 5 + 2 * np.log(4) ** 0.5, np.inf]
    )


@pytest.mark.parametrize("offset", [0, 1000, -1e6])
def test_gaussian_thompson_draws_from_the_posterior(offset):
    counts = np.tile([1, 25, 0], (5000, 1))
    guesses = bandit.thompson_gaussian(
        rows(2, 5, 0, runs=5000) + offset, counts, np.random.default_rng(0)
    )
    assert stats.kstest(guesses[:, 0], stats.norm(offset + 2, 1).cdf).pvalue > 0.01
    assert stats.kstest(guesses[:, 1], stats.norm(offset + 5, 0.2).cdf).pvalue > 0.01
    assert (guesses.argmax(axis=1) == 2).all()


def test_thompson_for_coins_draws_from_the_posterior():
    counts = np.tile([2, 0], (5000, 1))
    guesses = bandit.thompson_coins(rows(6.5, 99, runs=5000), counts, np.random.default_rng(0))
    assert stats.kstest(guesses[:, 0] / 10, stats.beta(14, 8).cdf).pvalue > 0.001
    assert stats.kstest(guesses[:, 1] / 10, "uniform").pvalue > 0.001


def test_a_draw_never_lands_on_a_weight_of_zero():
    rolls = np.array([0, np.nextafter(1, 0)])
    assert draw(rows(0, 0.3, 0.7, 0, runs=2), rolls).tolist() == [1, 2]


@pytest.mark.parametrize("gaussian", [False, True])
def test_payouts_follow_their_distribution(gaussian):
    pulls = 20_000
    casino = Casino(rows(3, 7, runs=pulls), gaussian, np.random.default_rng(1))
    paid = casino.pay(np.ones(pulls, dtype=int), np.arange(pulls))
    if gaussian:
        assert stats.kstest(paid, stats.norm(7).cdf).pvalue > 0.01
    else:
        shares = np.bincount(paid.astype(int), minlength=11) / pulls
        assert shares == pytest.approx(stats.binom(10, 0.7).pmf(range(11)), abs=0.01)
