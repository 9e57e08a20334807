"""What the lab and its trainer, in the child process, say to each other."""

from typing import NamedTuple

import numpy as np

from rltui.labs.ads.settings import Recipe
from rltui.rl.arrays import Floats, Ints


class Build(NamedTuple):
    truth: Floats
    """The average clicks, by run, shop and ad."""
    recipe: Recipe
    rng: np.random.Generator


class Train(NamedTuple):
    most_steps: int
    units_shown: int
    """How many hidden units the reply is to describe. 0 for nets that nobody looks into."""


class Visits(NamedTuple):
    """Arrays are by step, then run, and then by ad where that applies."""

    shop: Ints
    predicted: Floats
    chances: Floats
    ad: Ints
    clicks: Floats


class Wiring(NamedTuple):
    """One net's first few hidden units. They all start at random, so those are a fair sample."""

    into_hidden: Floats
    """Weights, by shop and unit."""
    hidden: Floats
    """What each unit gives for the last visitor."""
    into_ads: Floats
    """Weights, by unit and ad."""


class Nudge(NamedTuple):
    """A net on either side of its last training step."""

    before: Wiring
    after: Wiring


class Trained(NamedTuple):
    visits: Visits
    beliefs: Floats
    nudge: Nudge | None
