"""Many learners of each kind on one world. The results fill in as the runs come back."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import pairwise

import numpy as np
from numpy.random import Generator

from rltui.common.work import Work
from rltui.labs.curves import Curve, Estimate, estimate
from rltui.labs.qlearn.beliefs import Beliefs, Yardstick
from rltui.labs.qlearn.runs import POINTS, Runs, Task
from rltui.numerics.jobs import in_turns, run_owned
from rltui.worlds.maps.world import MapWorld
from rltui.worlds.world import World

BATCHES = 16
"""At least, if there are runs enough: for the cores to share, and for results to stream in."""
BATCH_EPISODES = 50_000
BATCH_Q_VALUES = 100_000
LARGE_TABLE = 5000
"""Plain code would take too long to set aside a table larger than this, between two runs."""
Streams = Callable[[str], Generator]


def dice(streams: Streams, batch: int = 0) -> tuple[Generator, Generator]:
    """The world's and the agent's. The learner on screen has those of the first run."""
    return streams(f"world {batch}"), streams(f"learner {batch}")


def batches(
    task: Task, runs: int, streams: Streams, first: int = 0, least: int = BATCHES
) -> Iterator[Runs]:
    """Their sizes depend on the settings alone, so the number of cores changes nothing.

    `first` is a size for the first of them, if that should differ.
    """
    table = task.mdp.allowed.size
    most = min(BATCH_EPISODES // task.episodes, BATCH_Q_VALUES // table)
    size = 1 if table > LARGE_TABLE else max(min(-(-runs // least), most), 1)
    for batch, (done, until) in enumerate(pairwise([0, *range(first or size, runs, size), runs])):
        yield Runs(task, until - done, *dice(streams, batch))


class Results:
    """How the learners of one kind did, in the MDP's own numbers."""

    def __init__(self, world: World, task: Task, runs: int, truth: Yardstick | None) -> None:
        self.world, self.task, self.runs, self._truth = world, task, runs, truth
        self.returns, self.lengths = Curve(task.episodes, POINTS), Curve(task.episodes, POINTS)
        self.final_returns: list[float] = []
        """Each run's mean over the last tenth of its episodes."""
        self.errors: list[float | None] = []
        self.cut_short = self.moves = 0
        self.first: Beliefs | None = None
        self._by_route: dict[tuple[int, ...], list[Beliefs]] = {}

    @property
    def done(self) -> bool:
        return len(self.final_returns) == self.runs

    @property
    def episodes(self) -> int:
        return len(self.final_returns) * self.task.episodes

    @property
    def share_cut_short(self) -> float:
        return self.cut_short / max(self.episodes, 1)

    @property
    def is_marred_by_cuts(self) -> bool:
        """Even a few episodes that were cut short matter, if they took many of the moves."""
        wasted = self.cut_short * self.task.most_moves
        return self.share_cut_short >= 0.01 or wasted > 0.1 * self.moves

    @property
    def merit(self) -> float:
        """The mean final return, of which more is always better."""
        return sum(self.final_returns) / len(self.final_returns)

    def mean_moves(self) -> float:
        """In a whole run."""
        return self.moves / len(self.final_returns)

    def final_return(self) -> Estimate:
        """With the scene's sign."""
        return estimate(self.world.shown(np.array(self.final_returns)))

    def error(self) -> float | None:
        known = [error for error in self.errors if error is not None]
        return float(np.mean(known)) if known else None

    def commonest(self) -> list[Beliefs]:
        """On a map, the learners whose favourite moves take the route that most of them take."""
        return max(self._by_route.values(), key=len, default=[])

    def add(self, batch: Runs) -> None:
        score, tables = batch.score, [*batch.earlier_tables, batch.agent.q]
        self.returns.add_tally(len(tables), score.returns)
        self.lengths.add_tally(len(tables), score.lengths)
        self.final_returns += (score.final_returns / score.late).tolist()
        self.moves += round(float(score.lengths.sums @ np.diff(score.ends)))
        self.cut_short += int(score.cut_short)
        self.first = self.first or Beliefs(self.world, tables[0])
        if self._truth:  # only a comparison looks at every learner
            for beliefs in (Beliefs(self.world, q) for q in tables):
                self.errors.append(self._truth.error(beliefs))
                if isinstance(self.world, MapWorld):
                    route = tuple(self.world.route(beliefs.policy))
                    self._by_route.setdefault(route, []).append(beliefs)


def fill_in(everyone: Sequence[Results], streams: Streams) -> Work[None]:
    def share(under_way: Iterable[Runs]) -> float:
        begun = sum(batch.run * batch.until + batch.env.episodes for batch in under_way)
        planned = sum(results.runs * results.task.episodes for results in everyone)
        return float(begun + sum(results.episodes for results in everyone)) / planned

    queues = {each: batches(each.task, each.runs, streams) for each in everyone}
    return run_owned(in_turns(queues), Results.add, share)
