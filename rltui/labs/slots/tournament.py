"""Several entrants in the same many casinos: the arena, a sweep, or a duel's replays."""

from collections.abc import Callable, Iterable, Iterator, Sequence

import numpy as np

from rltui.common.work import Work
from rltui.labs.slots.casino import Machines, draw_machines
from rltui.labs.slots.games import Games, GamesInStep, Score
from rltui.labs.slots.results import Results
from rltui.labs.slots.seat import Seat
from rltui.numerics.jobs import run_owned, warm_up

FIRST_JOB_PULLS, MOST_JOB_PULLS = 200, 250_000
"""Jobs start small, so that every curve shows at once, and grow, since each has its overhead."""
WORTH_COMPILING = 20_000
"""Fewer pulls than this are over, plain, before compiled code could be loaded."""


class Tournament:
    def __init__(
        self, seats: Sequence[Seat], runs: int, machines: Callable[[], Iterable[Machines]]
    ) -> None:
        """`machines` gives the same casinos, a batch at a time, whenever it is called."""
        self.results = [Results(seat.entrant, runs, seat.settings.pulls) for seat in seats]
        self._seats, self._runs, self._machines = seats, runs, machines

    def play(self) -> Work[None]:
        yield from prepare(self._seats, self._runs)
        yield from run_owned(self._jobs(), lambda own, job: own.add(job.score), self._share_with)
        for seat, results in zip(self._seats, self.results, strict=True):
            if seat.guest:
                for machines in self._machines():
                    games = results.under_way = GamesInStep(machines, seat, seat.guest)
                    yield from games.play(self._share)
                    results.add(games.score)

    def _jobs(self) -> Iterator[tuple[Results, Games[Score]]]:
        """The entrants take turns, so that their curves sharpen together."""
        entries = [
            pair for pair in zip(self._seats, self.results, strict=True) if not pair[0].guest
        ]
        if not entries:
            return
        for number, machines in enumerate(portions(self._machines(), self.results[0].pulls)):
            for seat, results in entries:
                yield results, scored_games(machines, seat.for_job(number))

    def _share_with(self, begun: Iterable[Games[Score]]) -> float:
        pulls = self.results[0].pulls
        return self._share(sum(job.casino.number + job.casino.moves / pulls for job in begun))

    def _share(self, more: float = 0) -> float:
        return (more + sum(each.played for each in self.results)) / (len(self._seats) * self._runs)


def scored_games(machines: Machines, seat: Seat) -> Games[Score]:
    return Games(machines, seat, Score(len(machines), seat.settings.pulls))


def prepare(seats: Sequence[Seat], runs: int) -> Work[None]:
    """Ask for these agents to be compiled, if so many runs will need that. It doesn't wait."""
    ours = {seat.entrant.kind: seat for seat in seats if not seat.guest}
    if runs * sum(seat.settings.pulls for seat in seats if not seat.guest) >= WORTH_COMPILING:
        for seat in ours.values():
            machines = next(draw_machines(seat.settings, 1, np.random.default_rng(0)))
            warm_up(scored_games(machines, seat))
            yield None


def portions(
    batches: Iterable[Machines], pulls: int, most: int = MOST_JOB_PULLS
) -> Iterator[Machines]:
    job_pulls = FIRST_JOB_PULLS
    for batch in batches:
        start = 0
        while start < len(batch):
            casinos = max(job_pulls // pulls, 1)
            yield batch[start : start + casinos]
            start += casinos
            job_pulls = min(10 * job_pulls, most)
