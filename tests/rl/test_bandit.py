"""The agents for slot machines, and their sums."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import special, stats

from rltui.rl.agents.bandit import Dials
from rltui.rl.agents.blind import Blind
from rltui.rl.agents.epsilon_greedy import EpsilonGreedy
from rltui.rl.agents.greedy import Greedy
from rltui.rl.agents.softmax import Softmax
from rltui.rl.agents.thompson import GaussianThompson, Thompson
from rltui.rl.agents.ucb import UCB
from rltui.rl.averages import running_mean
from rltui.rl.choosing import epsilon_greedy_chances
from rltui.rl.softmax import softmax


def paid(kind, *payouts, **dials):
    """An agent that has had these payouts from each machine."""
    agent = kind(len(payouts), Dials(**dials), np.random.default_rng(0))
    for arm, rewards in enumerate(payouts):
        for reward in rewards:
            agent.learn(0, arm, reward, 0, False)
    return agent


def guesses(agent, times=3000):
    return np.array([(agent.act(0), agent.guesses.copy())[1] for _ in range(times)]).T


@pytest.mark.parametrize(
    ("values", "tau", "chances"),
    [
        ([9, 8, 7], 0.7, [0.771, 0.185, 0.044]),
        ([3, 2, 1], 0.7, [0.771, 0.185, 0.044]),
        ([-1000, -1001], 1, [0.7311, 0.2689]),
        ([1e300, -1e300], 5e-324, [1, 0]),
    ],
)
def test_softmax(values, tau, chances):
    assert softmax(np.array(values, dtype=float), tau) == pytest.approx(chances, abs=5e-4)


@given(st.lists(st.floats(-1e300, 1e300), min_size=2, max_size=100), st.floats(1e-300, 1e300))
def test_softmax_always_gives_chances(values, tau):
    chances = softmax(np.array(values), tau)
    assert chances.sum() == pytest.approx(1)
    assert chances[np.argmax(values)] == chances.max()


@given(st.lists(st.floats(-100, 100), min_size=1, max_size=50), st.floats(-100, 100))
def test_the_running_mean_is_the_mean_whatever_the_first_guess(rewards, mean):
    for count, reward in enumerate(rewards):
        mean = running_mean(mean, count, reward)
    assert mean == pytest.approx(np.mean(rewards), abs=1e-9)


@pytest.mark.parametrize(
    ("kind", "expected"),
    [
        (Blind, [0.25] * 4),
        (Greedy, [0.5, 0, 0.5, 0]),
        (EpsilonGreedy, [0.45, 0.05, 0.45, 0.05]),
        (Softmax, special.softmax(np.array([-1, -3, -1, -2]) / 0.7)),
        (UCB, [0.5, 0, 0.5, 0]),
    ],
)
def test_how_often_each_machine_is_chosen(kind, expected):
    agent = paid(kind, [-1], [-3], [-1], [-2], epsilon=0.2, tau=0.7, c=1)
    arms = [agent.act(0) for _ in range(10_000)]
    assert np.bincount(arms, minlength=4) / len(arms) == pytest.approx(expected, abs=0.015)


def test_epsilon_greedys_chances_share_the_rest_among_the_ties():
    chances = epsilon_greedy_chances(np.array([-1.0, -3, -1, -2]), 0.2)
    assert chances == pytest.approx([0.45, 0.05, 0.45, 0.05])


def test_trying_each_first_pulls_every_machine_once_in_a_shuffled_order():
    agent, order = paid(Greedy, *[[]] * 8, try_each_first=True), []
    for _ in range(10):
        order.append(arm := agent.act(0))
        agent.learn(0, arm, arm + 1, 0, False)
    assert order[:8] != sorted(order[:8]) == list(range(8))
    assert order[8:] == [7, 7]


def test_an_optimist_leaves_a_machine_that_pays_less_than_its_first_guess():
    assert paid(Greedy, [9], [], initial=10.0).act(0) == 1
    assert paid(Greedy, [9], []).act(0) == 0


def test_ucb_tries_the_untried_first():
    agent = paid(UCB, [9, 9, 9], [5], [], c=2)
    bounds = [9 + 2 * (np.log(4) / 3) ** 0.5, 5 + 2 * np.log(4) ** 0.5, np.inf]
    assert agent.upper_bounds() == pytest.approx(bounds)
    assert agent.act(0) == 2


@pytest.mark.parametrize("offset", [0, 1000, -1e6])
def test_gaussian_thompson_draws_from_the_posterior(offset):
    once, often, never = guesses(paid(GaussianThompson, [offset + 2], [offset + 5] * 25, []))
    assert stats.kstest(once, stats.norm(offset + 2, 1).cdf).pvalue > 0.01
    assert stats.kstest(often, stats.norm(offset + 5, 0.2).cdf).pvalue > 0.01
    assert (never == np.inf).all()


def test_thompson_for_coins_draws_from_the_posterior():
    twice, never = guesses(paid(Thompson, [6, 7], [], initial=99.0))
    assert stats.kstest(twice / 10, stats.beta(14, 8).cdf).pvalue > 0.001
    assert stats.kstest(never / 10, "uniform").pvalue > 0.001
