"""Ways to choose an action, given a score for each. A score of −∞ means that it isn't allowed."""

from math import inf

import numpy as np
from numpy.random import Generator

from rltui.rl.arrays import Floats


def epsilon_greedy(scores: Floats, epsilon: float, rng: Generator) -> int:
    """With chance ε take any action, the best included. Else the best."""
    roll = rng.random()
    if roll < epsilon:
        return any_allowed(scores, rng)
    return greedy(scores, rng)


def epsilon_greedy_chances(scores: Floats, epsilon: float) -> Floats:
    """ε is shared by all actions, 1 − ε by the best. All must be allowed."""
    top = max(scores)
    best = [action for action in range(len(scores)) if scores[action] == top]
    chances = np.full(len(scores), epsilon / len(scores))
    for action in best:
        chances[action] += (1 - epsilon) / len(best)
    return chances


def greedy(scores: Floats, rng: Generator) -> int:
    """Take the highest score. If several share it, take any of those."""
    best, ties = 0, 1
    for action in range(1, len(scores)):
        if scores[action] > scores[best]:
            best, ties = action, 1
        elif scores[action] == scores[best]:
            ties += 1
    while ties > 1:
        action = roll_die(len(scores), rng)
        if scores[action] == scores[best]:
            return action
    return best


def any_allowed(scores: Floats, rng: Generator) -> int:
    """Roll until the die shows an action that is allowed."""
    while True:
        action = roll_die(len(scores), rng)
        if scores[action] > -inf:
            return action


def roll_die(sides: int, rng: Generator) -> int:
    """A whole number from 0 to sides − 1, each as likely as the next."""
    roll = rng.random()
    return int(roll * sides)


def draw(chances: Floats | list[float], rng: Generator) -> int:
    """Lay the chances end to end, and see where a roll from 0 to 1 lands."""
    roll = rng.random()
    last = len(chances) - 1
    for place in range(last):
        if roll < chances[place]:
            return place
        roll -= chances[place]
    return last
