"""What the lab and its trainer, in the child process, say to each other."""

from typing import NamedTuple

import numpy as np

from rltui.rl.ads import Recipe, Visit
from rltui.rl.arrays import Floats


class Build(NamedTuple):
    truth: Floats
    recipe: Recipe
    rng: np.random.Generator


class Train(NamedTuple):
    job: int
    build: Build | None
    """Given with a job's first order only."""
    most_steps: int
    keep: int
    """The one other job whose nets are still wanted."""


class Trained(NamedTuple):
    visits: Visit
    """Each array has the step as an extra first axis."""
    beliefs: Floats
