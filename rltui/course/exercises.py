"""The coding exercises: their cases, smallest first, and the usual slips.

Every expected answer comes from `rltui.rl`, the code that the labs run.
"""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import numpy as np

from rltui.common.language import phrase
from rltui.rl import ads, bandit, markov, mdp, td

Case = tuple[Any, ...]
Reference = Callable[..., Any]


class Slip(NamedTuple):
    gives: Reference
    """What code with this slip would return. A slip that raises an error is named in `raises`."""
    advice: str
    raises: str = ""


class Exercise(NamedTuple):
    title: str
    ours: Sequence[str]
    parameters: str
    expected: Reference
    cases: Sequence[Case]
    slips: Sequence[Slip]
    random: bool = False
    """The function draws a position, and `expected` gives each position's chance."""


def _one_run(function: Reference, arrays: int) -> Reference:
    """Our functions serve many runs at once; the learner's serve one."""

    def call(*given: Any) -> Any:
        return function(*(np.array([value]) for value in given[:arrays]), *given[arrays:])[0]

    return call


def _bellman(reward: float, gamma: float, chances: list[list[float]], values: list[float]) -> float:
    """One square of our sweep, in a world where every move leads to the squares listed."""
    neighbour = np.arange(len(values))[:, None]
    paid = np.full((len(chances), 1), float(reward))
    world = mdp.World(neighbour, np.array(chances), paid, paid, np.array([False]), gamma, 1)
    return float(mdp.sweep(world, np.array(values, dtype=float))[0])


def _q_update(q: float, reward: float, next_q: list[float], alpha: float, gamma: float) -> float:
    ahead = td.q_learning_ahead(np.array([next_q]))
    return float(td.q_update(np.array([q]), np.array([reward]), ahead, alpha, gamma)[0])


def _naive_softmax(values: list[float], tau: float) -> Any:
    weights = np.exp(np.array(values) / tau)
    return weights / weights.sum()


def _first_of_ties(means: list[float], epsilon: float) -> Any:
    return _chances(np.eye(len(means))[np.argmax(means)], epsilon)


def _never_the_favourite(means: list[float], epsilon: float) -> Any:
    return np.where(
        np.arange(len(means)) == np.argmax(means), 1 - epsilon, epsilon / (len(means) - 1)
    )


_chances = _one_run(bandit.epsilon_greedy_chances, 1)
_softmax = _one_run(bandit.softmax, 1)
_FORGOT_GAMMA = phrase("That leaves out γ. What lies ahead is multiplied by gamma.")
_OVERFLOW = phrase(
    "exp() overflows or vanishes here. Subtract the largest value from every value first."
)

EXERCISES = {
    "running_mean": Exercise(
        phrase("Update an average"),
        ["bandit.running_mean"],
        "mean, count, reward",
        _one_run(bandit.running_mean, 3),
        [
            (0.0, 0, 10.0),
            (4.0, 1, 6.0),
            (4.0, 2, 7.0),
            (7.0, 0, 2.0),
            (-1.5, 9, 2.0),
            (6.25, 99, 0.0),
        ],
        [
            Slip(
                lambda mean, count, reward: (mean + reward) / 2,
                phrase("That gives the new reward as much say as all the old ones together."),
            ),
            Slip(
                lambda mean, count, reward: mean + (reward - mean) / np.float64(count),
                phrase(
                    "count is the number of rewards before this one, so divide by (count + 1), "
                    "brackets and all."
                ),
                raises="ZeroDivisionError",
            ),
        ],
    ),
    "epsilon_greedy": Exercise(
        phrase("Explore or exploit"),
        ["bandit.epsilon_greedy", "bandit.greedy"],
        "means, epsilon",
        _chances,
        [
            ([1.0, 2.0], 0.0),
            ([-1.0, -2.0], 0.0),
            ([1.0, 2.0], 1.0),
            ([1.0, 2.0], 0.4),
            ([5.0, 5.0], 0.0),
            ([-3.0, -1.0, -2.0], 0.3),
            ([2.0, 7.0, 7.0, 1.0], 0.2),
        ],
        [
            Slip(
                _first_of_ties,
                phrase("That always takes the first of the ties. Choose among them at random."),
            ),
            Slip(
                _never_the_favourite,
                phrase("Exploring may land on any machine, the favourite too."),
            ),
            Slip(
                lambda means, epsilon: _chances(means, 1 - epsilon),
                phrase("That is the wrong way round: explore when the roll is below epsilon."),
            ),
        ],
        random=True,
    ),
    "softmax": Exercise(
        phrase("Turn values into chances"),
        ["bandit.softmax"],
        "values, tau",
        _softmax,
        [
            ([0.0, 0.0], 1.0),
            ([1.0, 0.0], 1.0),
            ([1.0, 0.0], 0.5),
            ([9.0, 8.0, 7.0], 0.7),
            ([1000.0, 999.0], 1.0),
            ([-1000.0, -1001.0], 1.0),
            ([9.0, 1.0], 0.001),
        ],
        [
            Slip(_naive_softmax, _OVERFLOW, raises="OverflowError"),
            Slip(_naive_softmax, _OVERFLOW, raises="ZeroDivisionError: float"),
            Slip(
                lambda values, tau: _softmax(values, 1),
                phrase("That leaves out τ. Divide each value by tau before exp()."),
            ),
            Slip(
                lambda values, tau: np.exp(np.array(values) / tau),
                phrase("Chances must add up to 1. Divide each weight by their sum."),
            ),
        ],
    ),
    "ad_target": Exercise(
        phrase("Build the net's target"),
        ["ads.ad_target"],
        "predicted, ad, reward",
        _one_run(ads.ad_target, 3),
        [([2.0, 5.0], 0, 7.0), ([2.0, 5.0], 1, 0.0), ([1.5, 4.0, 6.5], 1, 9.0)],
        [
            Slip(
                lambda predicted, ad, reward: np.eye(len(predicted))[ad] * reward,
                phrase(
                    "That teaches the net that every unseen ad gets 0 clicks. Keep their "
                    "predictions."
                ),
            ),
            Slip(
                lambda predicted, ad, reward: np.eye(len(predicted))[ad] * reward + predicted,
                phrase("The reward replaces that prediction; it isn't added to it."),
            ),
        ],
    ),
    "chain_step": Exercise(
        phrase("Advance a chain"),
        ["markov.chain_step"],
        "distribution, matrix",
        lambda distribution, matrix: markov.chain_step(np.array(distribution), np.array(matrix)),
        [
            ([1.0, 0.0], [[0.9, 0.1], [0.5, 0.5]]),
            ([0.5, 0.5], [[0.9, 0.1], [0.5, 0.5]]),
            ([0.5, 0.25, 0.25], [[0.5, 0.25, 0.25], [0.2, 0.2, 0.6], [0.15, 0.15, 0.7]]),
        ],
        [
            Slip(
                lambda distribution, matrix: np.array(matrix) @ distribution,
                phrase("That is T·S. We need S·T: matrix[i][j] is the chance from i to j."),
            )
        ],
    ),
    "bellman": Exercise(
        phrase("One Bellman update"),
        ["mdp.sweep", "mdp.action_values"],
        "reward, gamma, chances, values",
        _bellman,
        [
            (0.0, 0.9, [[1.0]], [1.0]),
            (-0.04, 0.9, [[1.0]], [1.0]),
            (0.0, 1.0, [[1.0, 0.0], [0.0, 1.0]], [0.2, 0.6]),
            (0.0, 1.0, [[1.0, 0.0], [0.0, 1.0]], [-0.2, -0.6]),
            (-0.04, 0.9, [[0.8, 0.2], [0.2, 0.8]], [1.0, -1.0]),
            (-1.0, 0.5, [[0.8, 0.1, 0.1], [0.0, 0.5, 0.5]], [0.0, 4.0, -2.0]),
        ],
        [
            Slip(lambda reward, gamma, *rest: _bellman(reward, 1, *rest), _FORGOT_GAMMA),
            Slip(
                lambda reward, gamma, *rest: _bellman(gamma * reward, gamma, *rest),
                phrase("γ discounts only what lies ahead, not this square's own reward."),
            ),
            Slip(
                lambda reward, gamma, chances, values: reward + gamma * max(values),
                phrase(
                    "That takes the best square, but you only choose a move. Average over where "
                    "it may lead."
                ),
            ),
            Slip(
                lambda reward, gamma, *rest: max(_bellman(reward, gamma, *rest), reward),
                phrase("The best move can be worth less than 0, so don't start the search at 0."),
            ),
        ],
    ),
    "q_update": Exercise(
        phrase("One Q-learning update"),
        ["td.q_update", "td.q_learning_ahead"],
        "q, reward, next_q, alpha, gamma",
        _q_update,
        [
            (0.0, 1.0, [0.0], 0.5, 0.9),
            (0.0, 0.0, [1.0], 0.5, 0.9),
            (2.0, 0.0, [1.0], 0.5, 0.9),
            (0.0, 0.0, [1.0, 3.0], 0.5, 0.9),
            (0.4, -0.04, [-0.5, -0.2, -0.9], 0.1, 1.0),
        ],
        [
            Slip(
                lambda q, reward, ahead, alpha, gamma: _q_update(q, reward, ahead, alpha, 1),
                _FORGOT_GAMMA,
            ),
            Slip(
                lambda q, reward, ahead, alpha, gamma: _q_update(q, reward, ahead, 1, gamma),
                phrase(
                    "That jumps all the way to the target. Move only a fraction alpha of the way."
                ),
            ),
            Slip(
                lambda q, reward, ahead, alpha, gamma: (
                    q + _q_update(0, reward, ahead, alpha, gamma)
                ),
                phrase("Step by the surprise, target − q, not by the whole target."),
            ),
        ],
    ),
}
