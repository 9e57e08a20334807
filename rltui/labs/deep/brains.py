"""A learner's policy at one moment, in numpy, so that the screen can play it without torch."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from rltui.rl.arrays import Floats
from rltui.rl.choosing import epsilon_greedy_chances
from rltui.rl.deep.dials import SENSES
from rltui.worlds.flap import Seen


@dataclass(frozen=True, eq=False)
class Brain:
    middle: Seen
    spread: Seen
    epsilon: float | None
    """None if its scores are preferences, and not Q-values."""

    def scores(self, seen: Seen) -> Floats:
        """One for each action, for a state or for each row of states. The highest is its choice."""
        raise NotImplementedError

    def chances(self, seen: Seen) -> Floats:
        """Of each action in one state, while it is still exploring."""
        scores = self.scores(seen).astype(float)
        if self.epsilon is None:
            # Not rl's own softmax, whose lines the code page would take for part of an update.
            weights: Floats = np.exp(scores - scores.max())
            return weights / float(weights.sum())
        return epsilon_greedy_chances(scores, self.epsilon)


@dataclass(frozen=True, eq=False)
class NetBrain(Brain):
    weights: list[Floats]
    """For each layer, by source and target."""
    biases: list[Floats]
    relu: bool
    """If not, its hidden units use tanh."""

    def layers(self, seen: Seen) -> list[Floats]:
        """The scaled inputs, what each hidden layer gives, and the scores."""
        layers: list[Any] = [(seen - self.middle) / self.spread]
        for weights, biases in zip(self.weights[:-1], self.biases, strict=False):
            sums = layers[-1] @ weights + biases
            layers.append(np.maximum(sums, 0) if self.relu else np.tanh(sums))
        return [*layers, layers[-1] @ self.weights[-1] + self.biases[-1]]

    def scores(self, seen: Seen) -> Floats:
        return self.layers(seen)[-1]


@dataclass(frozen=True, eq=False)
class TableBrain(Brain):
    q: Floats
    """By box and action."""
    bins: int

    def digits(self, seen: Seen) -> Any:
        """Which bin each number falls in, from 0."""
        return bins_of((seen - self.middle) / self.spread, self.bins).astype(int)

    def scores(self, seen: Seen) -> Floats:
        scores: Floats = self.q[self.digits(seen) @ place_values(self.bins)]
        return scores

    def boxes_learned(self) -> int:
        """Boxes in which some Q has moved."""
        return int(self.q.any(axis=1).sum())


def bins_of(scaled: Any, bins: int) -> Any:
    """For arrays or tensors, as `Table.box_of` does for one number. Round it down."""
    return ((scaled + 1) / 2 * bins).clip(0, bins - 1)


def place_values(bins: int) -> list[int]:
    return [bins**place for place in reversed(range(SENSES))]
