"""Softmax: the higher a value, the likelier it is to be chosen. τ is the temperature."""

from math import exp

import numpy as np

from rltui.rl.arrays import Floats


def softmax(values: Floats | list[float], tau: float) -> Floats:
    """Turn values into chances in proportion to exp(value / τ)."""
    top = max(values)
    chances = np.zeros(len(values))
    total = 0.0
    for action in range(len(values)):
        chances[action] = weight(values[action], top, tau)
        total += chances[action]
    return chances / total


def weight(value: float, top: float, tau: float) -> float:
    """Only differences matter. Measured from the top, exp can't overflow."""
    return exp(float(value - top) / tau)
