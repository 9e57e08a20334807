"""A trial: many runs of one agent, measured in one way. It is what a figure asks of a lab."""

from collections.abc import Iterator
from typing import Any, Generic, NamedTuple, TypeVar

from rltui.labs.curves import Curve
from rltui.numerics.jobs import Job

J = TypeVar("J", bound=Job)


class Measure(NamedTuple):
    label: str
    """A phrase for its axis."""
    share: bool = False
    """Whether it runs from 0 to 1."""
    of: str = ""
    """A phrase for what it needs in brackets, as `share[left]` needs an action's name."""


class Trial(Generic[J]):
    """Quick to make. It keeps only sums, so its memory doesn't grow with the runs."""

    def __init__(self, steps: int, points: int, runs: int) -> None:
        self.curve = Curve(steps, points)
        """Each point is the mean over the pulls or episodes since the one before."""
        self.runs, self.runs_done = runs, 0

    def jobs(self) -> Iterator[J]:
        """The first is small, so that a curve shows at once. The settings alone size them."""
        raise NotImplementedError

    def take_in(self, job: J) -> None:
        """Add a finished job to `curve` and `runs_done`."""
        raise NotImplementedError


AnyTrial = Trial[Any]
