"""The net of `rl/neuron.py` on arrays, to draw a whole curve, valley or map at once."""

from collections.abc import Mapping

import numpy as np

from rltui.labs.neuron.names import of_unit
from rltui.labs.neuron.settings import NeuronSettings
from rltui.rl.arrays import Floats

Weights = Mapping[str, float | Floats]
"""Where one is an array, its last axis has length 1, to leave room for the inputs."""


class Landscape:
    def __init__(self, settings: NeuronSettings) -> None:
        self.xs, self.ys = np.array(settings.points).T
        self.units = range(1, settings.units + 1)
        self.bends = settings.relu and settings.units > 0

    def hidden(self, weights: Weights, unit: int, xs: Floats) -> Floats:
        w, b, _ = of_unit(unit)
        total: Floats = weights[w] * xs + weights[b]
        return np.maximum(total, 0) if self.bends else total

    def share(self, weights: Weights, unit: int, xs: Floats) -> Floats:
        """What one unit adds to the prediction."""
        return weights[f"v{unit}"] * self.hidden(weights, unit, xs)

    def predictions(self, weights: Weights, xs: Floats) -> Floats:
        shares = [self.share(weights, unit, xs) for unit in self.units] or [weights["w"] * xs]
        return np.asarray(sum(shares) + weights["b"])

    def errors(self, weights: Weights) -> Floats:
        errors: Floats = self.predictions(weights, self.xs) - self.ys
        return errors

    def losses(self, weights: Weights) -> Floats:
        return np.asarray(np.square(self.errors(weights)).sum(axis=-1) / len(self.xs))

    def loss(self, weights: Weights) -> float:
        return float(self.losses(weights))

    def valley(self, weights: Weights, name: str, along: Floats) -> Floats:
        """The loss as one weight turns, and the rest stand still."""
        return self.losses({**weights, name: along[:, None]})

    def bottom(self, weights: Mapping[str, float], names: tuple[str, ...]) -> list[float]:
        """Where these weights give the least loss. If they move a hinge, just where they are."""
        here = [weights[name] for name in names]
        if self.bends and any(name[0] != "v" and name != "b" for name in names):
            return here
        errors = self.errors(weights)
        effects = [self.errors({**weights, name: weights[name] + 1}) - errors for name in names]
        moves = np.linalg.lstsq(np.transpose(effects), -errors)[0]
        return [float(each) for each in here + moves]

    def hinge(self, weights: Mapping[str, float], unit: int) -> float | None:
        """The x at which a unit switches on."""
        w, b, _ = of_unit(unit)
        return -weights[b] / weights[w] if self.bends and weights[w] else None

    def dead(self, weights: Weights) -> list[int]:
        """The units that are off at every point, and so have no slope to learn by."""
        units = self.units if self.bends else ()
        return [unit for unit in units if not self.hidden(weights, unit, self.xs).any()]

    def best_line_loss(self) -> float:
        inputs = np.column_stack([self.xs, np.ones(len(self.xs))])
        return float(np.square(inputs @ np.linalg.lstsq(inputs, self.ys)[0] - self.ys).mean())
