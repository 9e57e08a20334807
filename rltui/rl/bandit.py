"""Ways to choose a slot machine. Arrays are (run, machine): one run is a game, many an arena."""

from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from rltui.rl.arrays import Floats, Ints
from rltui.rl.chance import any_of, draw, ties


class Choice(NamedTuple):
    arm: Ints
    scores: Floats
    """The numbers that it compared."""
    roll: Floats


def running_mean(mean: Floats, count: Ints, reward: Floats) -> Floats:
    """The average after one more reward, from the old average and the old count."""
    return (count * mean + reward) / (count + 1)


def greedy(scores: Floats, rng: Generator) -> Choice:
    """Take the highest score. Ties break at random."""
    roll = rng.random(len(scores))
    return Choice(any_of(ties(scores), roll), scores, roll)


def epsilon_greedy(means: Floats, epsilon: float, rng: Generator) -> Choice:
    """With chance ε take any machine, the favourite included. Otherwise take the favourite."""
    runs, arms = len(means), len(means[0])
    roll = rng.random(runs)
    any_arm = rng.integers(arms, size=runs)
    favourite = greedy(means, rng).arm
    return Choice(np.where(roll < epsilon, any_arm, favourite), means, roll)


def epsilon_greedy_chances(means: Floats, epsilon: float) -> Floats:
    """ε is shared among all the machines, and 1 − ε among the favourites."""
    favourites = ties(means)
    share: Floats = favourites / favourites.sum(axis=1, keepdims=True)
    return epsilon / int(means.shape[1]) + (1 - epsilon) * share


def softmax(values: Floats, tau: float) -> Floats:
    """Turn values into chances in proportion to exp(value / τ)."""
    # Only differences matter. Measured from the top, none is above 0, so exp can't overflow.
    with np.errstate(over="ignore"):
        weights = np.exp((values - values.max(axis=1, keepdims=True)) / tau)
    chances: Floats = weights / weights.sum(axis=1, keepdims=True)
    return chances


def softmax_choice(means: Floats, tau: float, rng: Generator) -> Choice:
    """Draw a machine by its softmax chance."""
    chances = softmax(means, tau)
    roll = rng.random(len(means))
    return Choice(draw(chances, roll), chances, roll)


def upper_bounds(means: Floats, counts: Ints, c: float) -> Floats:
    """UCB: each estimate plus a bonus for doubt, c·√(ln t / n). Untried machines come first."""
    t = max(counts[0].sum(), 1)
    bonus = c * np.sqrt(np.log(t) / np.maximum(counts, 1))
    return np.where(counts == 0, np.inf, means + bonus)


def thompson_coins(means: Floats, counts: Ints, rng: Generator) -> Floats:
    """Thompson sampling: one plausible average per machine, given the coins won and lost."""
    won = means * counts
    lost = 10 * counts - won
    return 10 * rng.beta(1 + won, 1 + lost)


def thompson_gaussian(means: Floats, counts: Ints, rng: Generator) -> Floats:
    """Thompson sampling for bell-curve payouts: the more pulls, the narrower the guess.

    One payout strays by about 1, so an average of n strays by 1 / √n. An untried machine
    could pay anything, so it comes first.
    """
    guesses = rng.normal(means, 1 / np.sqrt(np.maximum(counts, 1)))
    return np.where(counts == 0, np.inf, guesses)
