"""Softmax: the higher a value, the likelier it is to be chosen. τ is the temperature."""

from math import exp

import numpy as np

from rltui.rl.arrays import Floats


def softmax(values: Floats | list[float], tau: float) -> Floats:
    """Turn values into chances in proportion to exp(value / τ)."""
    chances = np.zeros(len(values))
    fill_softmax(chances, values, tau)
    return chances


def fill_softmax(chances: Floats, values: Floats | list[float], tau: float) -> None:
    """Give each value its weight, then divide each weight by their total."""
    top = max(values)
    total = 0.0
    for action in range(len(values)):
        chances[action] = weight(values[action], top, tau)
        total += chances[action]
    for action in range(len(values)):
        chances[action] /= total


def weight(value: float, top: float, tau: float) -> float:
    """Only differences matter. Measured from the top, exp can't overflow."""
    return exp(float(value - top) / tau)
