"""The coding exercises: their cases, and the usual mistakes.

Every expected answer comes from `rltui.rl`, the code that the labs run.
"""

from typing import Any

import numpy as np

from rltui.common.language import phrase
from rltui.course import exercise_inputs as inputs
from rltui.course.comparing import ROUNDING
from rltui.course.exercise import Exercise, UsualMistake
from rltui.rl.ads import ad_target
from rltui.rl.agents.q_learning import QLearning
from rltui.rl.agents.tabular import Dials
from rltui.rl.averages import running_mean
from rltui.rl.choosing import epsilon_greedy_chances
from rltui.rl.markov import chain_step
from rltui.rl.planning import ValueIteration
from rltui.rl.softmax import softmax
from rltui.worlds.world import Transitions, build_mdp


def _chances(means: Any, epsilon: float) -> Any:
    return epsilon_greedy_chances(np.array(means), epsilon)


def _bellman(reward: float, gamma: float, chances: list[list[float]], values: list[float]) -> float:
    """Our backup of state 0, in a world where its moves lead to the states listed."""
    action, next_state = np.indices(np.shape(chances)).reshape(2, -1)
    zeros, paid = np.zeros_like(action), np.full(len(action), float(reward))
    outcomes = Transitions(zeros, action, next_state, np.ravel(chances), paid, zeros.astype(bool))
    mdp, known = build_mdp(outcomes, len(chances), np.eye(len(values))[0], gamma), np.array(values)
    return float(ValueIteration(mdp, in_place=False).backup(known, 0))


def _q_update(q: float, reward: float, next_q: list[float], alpha: float, gamma: float) -> float:
    """Our agent's move from state 0 to state 1."""
    allowed = np.ones((2, len(next_q)), dtype=bool)
    agent = QLearning(allowed, Dials(alpha, 0.0, gamma), np.random.default_rng(0))
    agent.q[0, 0], agent.q[1] = q, next_q
    agent.learn(0, 0, reward, 1, terminated=False)
    return float(agent.q[0, 0])


def _rounding_among(*numbers: float) -> float:
    return ROUNDING * max(map(abs, numbers))


def _softmax_margin(values: list[float], tau: float) -> Any:
    """Rounding moves each value / τ a little, and so each chance by that share of itself."""
    return ROUNDING + softmax(values, tau) * min(_rounding_among(*values) / tau / 2, 0.25)


def _search_from(start: float, advice: str) -> UsualMistake:
    return UsualMistake(
        lambda reward, gamma, *rest: max(_bellman(reward, gamma, *rest), reward + gamma * start),
        advice,
    )


def _first_of_ties(means: list[float], epsilon: float) -> Any:
    return _chances(np.eye(len(means))[np.argmax(means)], epsilon)


def _never_the_favourite(means: list[float], epsilon: float) -> Any:
    return np.where(
        np.arange(len(means)) == np.argmax(means), 1 - epsilon, epsilon / (len(means) - 1)
    )


_FORGOT_GAMMA = phrase("That leaves out γ. What lies ahead is multiplied by gamma.")
_TOO_HIGH = phrase(
    "The best move can be worth less than the number that the search starts at. Start with the "
    "first move's worth, or use max()."
)

EXERCISES = {
    "running_mean": Exercise(
        phrase("Update an average"),
        ["averages.running_mean"],
        "mean, count, reward",
        running_mean,
        [(4.0, 2, 7.0), (7.0, 0, 2.0), (4.0, 1, 6.0), (6.0, 9, 0.0)],
        inputs.running_mean,
        [
            UsualMistake(
                lambda mean, count, reward: mean + (reward - mean) / max(count, 1),
                phrase(
                    "count is the number of rewards before this one, so divide by (count + 1), "
                    "brackets and all."
                ),
                signs=["ZeroDivisionError"],
            ),
            UsualMistake(
                lambda mean, count, reward: (mean + reward) / 2,
                phrase("That gives the new reward as much say as all the old ones together."),
            ),
        ],
        lambda mean, count, reward: _rounding_among(mean, reward),
    ),
    "epsilon_greedy": Exercise(
        phrase("Explore or exploit"),
        ["choosing.epsilon_greedy"],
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
            ([-2e6, -1e6], 0.0),
            ([5.0, 5.0, 5.0], 0.0),
            ([3.0, 1.0, 2.0, 0.0], 0.05),
            ([0.0, 3.0, 1.0, 2.0], 0.95),
        ],
        inputs.epsilon_greedy,
        [
            UsualMistake(
                _first_of_ties,
                phrase("That always takes the first of the ties. Choose among them at random."),
            ),
            UsualMistake(
                _never_the_favourite,
                phrase("Exploring may land on any machine, the favourite too."),
            ),
            UsualMistake(
                lambda means, epsilon: _chances(means, 1 - epsilon),
                phrase("That is the wrong way round: explore when the roll is below epsilon."),
            ),
        ],
        random=True,
    ),
    "softmax": Exercise(
        phrase("Turn values into chances"),
        ["softmax.softmax"],
        "values, tau",
        softmax,
        [
            ([0.0, 0.0], 1.0),
            ([1.0, 0.0], 1.0),
            ([1.0, 0.0], 0.5),
            ([9.0, 8.0, 7.0], 0.7),
            ([1000.0, 999.0], 1.0),
            ([-1000.0, -1001.0], 1.0),
            ([9.0, 1.0], 0.001),
            ([1.0, 9.0], 0.001),
            ([1000.0, -1000.0], 1.0),
            ([-1000.0, 1000.0, -1000.0], 1.0),
            ([-2e6, -1e6], 1.0),
        ],
        inputs.softmax,
        [
            UsualMistake(
                None,
                phrase(
                    "exp() overflows or vanishes here. Subtract the largest value from every "
                    "value first."
                ),
                signs=["OverflowError", "ZeroDivisionError", "nan"],
            ),
            UsualMistake(
                lambda values, tau: softmax(values, 1),
                phrase("That leaves out τ. Divide each value by tau before exp()."),
            ),
            UsualMistake(
                lambda values, tau: np.exp(np.array(values) / tau),
                phrase("Chances must add up to 1. Divide each weight by their sum."),
            ),
        ],
        _softmax_margin,
    ),
    "ad_target": Exercise(
        phrase("Build the net's target"),
        ["ads.ad_target"],
        "predicted, ad, reward",
        ad_target,
        [([2.0, 5.0], 0, 7.0), ([2.0, 5.0], 1, 0.0), ([2.0, 2.0], 1, 7.0)],
        inputs.ad_target,
        [
            UsualMistake(
                lambda predicted, ad, reward: np.eye(len(predicted))[ad] * reward,
                phrase(
                    "That teaches the net that every unseen ad gets 0 clicks. Keep their "
                    "predictions."
                ),
            ),
            UsualMistake(
                lambda predicted, ad, reward: np.eye(len(predicted))[ad] * reward + predicted,
                phrase("The reward replaces that prediction; it isn't added to it."),
            ),
            UsualMistake(
                lambda predicted, ad, reward: np.where(
                    np.equal(predicted, predicted[ad]), reward, predicted
                ),
                phrase("Two ads can have the same prediction. Find the ad by its position."),
            ),
        ],
        lambda predicted, ad, reward: _rounding_among(reward, *predicted),
    ),
    "chain_step": Exercise(
        phrase("Advance a chain"),
        ["markov.chain_step"],
        "distribution, matrix",
        chain_step,
        [
            ([1.0, 0.0], [[0.9, 0.1], [0.5, 0.5]]),
            ([0.5, 0.5], [[0.9, 0.1], [0.5, 0.5]]),
            ([0.5, 0.25, 0.25], [[0.5, 0.25, 0.25], [0.2, 0.2, 0.6], [0.15, 0.15, 0.7]]),
        ],
        inputs.chain_step,
        [
            UsualMistake(
                lambda distribution, matrix: np.array(matrix) @ distribution,
                phrase("That is T·S. We need S·T: matrix[i][j] is the chance from i to j."),
            )
        ],
    ),
    "bellman": Exercise(
        phrase("One Bellman update"),
        ["planning.ValueIteration.backup"],
        "reward, gamma, chances, values",
        _bellman,
        [
            (0.0, 0.9, [[1.0]], [1.0]),
            (-0.04, 0.9, [[1.0]], [1.0]),
            (0.0, 1.0, [[1.0, 0.0], [0.0, 1.0]], [0.2, 0.6]),
            (0.0, 1.0, [[1.0, 0.0], [0.0, 1.0]], [-0.2, -0.6]),
            (0.0, 1.0, [[1.0, 0.0], [0.0, 1.0]], [0.0, -0.6]),
            (-0.04, 0.9, [[0.8, 0.2], [0.2, 0.8]], [1.0, -1.0]),
            (-1.0, 0.5, [[0.8, 0.1, 0.1], [0.0, 0.5, 0.5]], [0.0, 4.0, -2.0]),
        ],
        inputs.bellman,
        [
            UsualMistake(lambda reward, gamma, *rest: _bellman(reward, 1, *rest), _FORGOT_GAMMA),
            UsualMistake(
                lambda reward, gamma, *rest: _bellman(gamma * reward, gamma, *rest),
                phrase("γ discounts only what lies ahead, not this square's own reward."),
            ),
            UsualMistake(
                lambda reward, gamma, chances, values: reward + gamma * max(values),
                phrase(
                    "That takes the best square, but you only choose a move. Average over where "
                    "it may lead."
                ),
            ),
            _search_from(
                0, phrase("The best move can be worth less than 0, so don't start the search at 0.")
            ),
            *(_search_from(start, _TOO_HIGH) for start in (-1, -100, -999, -1000, -9999)),
        ],
        lambda reward, gamma, chances, values: _rounding_among(reward, *values),
    ),
    "q_update": Exercise(
        phrase("One Q-learning update"),
        ["agents.q_learning.QLearning.learn"],
        "q, reward, next_q, alpha, gamma",
        _q_update,
        [
            (0.0, 1.0, [0.0], 0.5, 0.9),
            (0.0, 0.0, [1.0], 0.5, 0.9),
            (2.0, 0.0, [1.0], 0.5, 0.9),
            (0.0, 0.0, [1.0, 3.0], 0.5, 0.9),
            (0.0, 0.0, [0.0, -1.0], 0.5, 0.9),
            (0.4, -0.04, [-0.5, -0.2, -0.9], 0.1, 1.0),
        ],
        inputs.q_update,
        [
            UsualMistake(
                lambda q, reward, ahead, alpha, gamma: _q_update(q, reward, ahead, alpha, 1),
                _FORGOT_GAMMA,
            ),
            UsualMistake(
                lambda q, reward, ahead, alpha, gamma: _q_update(q, reward, ahead, 1, gamma),
                phrase(
                    "That jumps all the way to the target. Move only a fraction alpha of the way."
                ),
            ),
            UsualMistake(
                lambda q, reward, ahead, alpha, gamma: (
                    q + _q_update(0, reward, ahead, alpha, gamma)
                ),
                phrase("Step by the surprise, target − q, not by the whole target."),
            ),
        ],
        lambda q, reward, next_q, alpha, gamma: _rounding_among(q, reward, *next_q),
    ),
}
