"""What the lab and its trainer, in the child process, say to each other."""

from typing import NamedTuple

import numpy as np

from rltui.labs.ads.settings import Recipe
from rltui.labs.ads.worlds import Worlds
from rltui.rl.arrays import Floats, Ints


class Build(NamedTuple):
    worlds: Worlds
    sees_features: bool
    recipe: Recipe
    rng: np.random.Generator


class Train(NamedTuple):
    most_steps: int
    units_shown: int
    """How many hidden units the reply is to describe. 0 for nets that nobody looks into."""
    seconds: float
    """How long to train before answering, if the steps aren't done by then."""


class Visits(NamedTuple):
    """Arrays are by step, then run, and then by ad where that applies."""

    shop: Ints
    predicted: Floats
    chances: Floats
    """Of the first run only."""
    ad: Ints
    clicks: Floats


class Wiring(NamedTuple):
    """One net's first few hidden units. They all start at random, so those are a fair sample."""

    inputs: Floats
    """The last visitor's shop, as the net was told it."""
    into_hidden: Floats
    """Weights, by input and unit."""
    biases: Floats
    sums: Floats
    """Each unit's weighted sum and bias, before the ReLU."""
    into_ads: Floats
    """Weights, by unit and ad."""
    ad_biases: Floats
    outputs: Floats
    """From all the units, before any ReLU on the outputs."""

    @property
    def hidden(self) -> Floats:
        return np.maximum(self.sums, 0)


class Nudge(NamedTuple):
    """A net on either side of its last training step."""

    before: Wiring
    after: Wiring


class Trained(NamedTuple):
    visits: Visits
    beliefs: Floats | None
    """Of nets that nobody looks into, only once the order is filled."""
    nudge: Nudge | None
