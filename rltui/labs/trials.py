"""A trial: many runs of one agent, measured in one way. It is what a figure asks of a lab."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from rltui.common.work import Work
from rltui.labs.curves import Curve
from rltui.numerics.jobs import Job, in_turns, run_owned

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

    def runs_in(self, job: J) -> float:
        """How many a job has done so far. It only smooths the progress bar."""
        return 0

    def take_in(self, job: J) -> None:
        """Add a finished job to `curve` and `runs_done`."""
        raise NotImplementedError

    def notices(self) -> list[str]:
        """What its curve alone wouldn't explain."""
        return []


AnyTrial = Trial[Any]


def run_trials(
    trials: Sequence[AnyTrial], after_job: Callable[[], None] = lambda: None
) -> Work[None]:
    def take_in(trial: AnyTrial, job: Job) -> None:
        trial.take_in(job)
        after_job()

    def share(under_way: Mapping[Any, AnyTrial]) -> float:
        begun = sum(trial.runs_in(job) for job, trial in under_way.items())
        return (begun + sum(each.runs_done for each in trials)) / sum(each.runs for each in trials)

    jobs = in_turns({trial: trial.jobs() for trial in trials})
    return run_owned(jobs, take_in, share)
