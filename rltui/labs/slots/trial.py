"""One agent in many casinos, for a figure."""

from collections.abc import Iterator

import numpy as np

from rltui.common.errors import InputError
from rltui.common.language import phrase, tr
from rltui.labs.curves import Tally
from rltui.labs.seeds import named_stream
from rltui.labs.slots.casino import Casino, draw_machines
from rltui.labs.slots.games import Games
from rltui.labs.slots.seat import Seat
from rltui.labs.slots.settings import SlotsSettings
from rltui.labs.slots.tournament import portions
from rltui.labs.trials import Measure, Trial
from rltui.numerics.jobs import frozen
from rltui.rl.arrays import Ints

MEASURES = {
    "best": Measure(phrase("Share of pulls on the best machine"), share=True),
    "reward": Measure(phrase("Mean winnings per pull, $")),
    "regret": Measure(phrase("Total regret, $ (lower is better)")),
}
BEST, REWARD, REGRET = range(len(MEASURES))
MOST_JOB_PULLS = 1_000_000


class Meter:
    """Scores one measure alone, since a figure may want a point for every pull."""

    def __init__(self, measure: int, stops: Ints) -> None:
        self.measure, self.stops = measure, stops
        self.tally = Tally(len(stops) - 1)
        self.before = 0.0

    def note(self, casino: Casino, point: int) -> None:
        if self.measure == REGRET:
            self.tally.add(point, casino.regret)
            return
        total = float(casino.best_pulls) if self.measure == BEST else casino.winnings
        gained = total - self.before if point else total
        self.tally.add(point, gained / (self.stops[point + 1] - self.stops[point]))
        self.before = total


class SlotsTrial(Trial[Games[Meter]]):
    """It meets the casinos that the arena would. Regret is the total so far, as it is there."""

    def __init__(self, settings: SlotsSettings, seed: int, measure: str, points: int) -> None:
        if len(settings.agents) != 1:
            raise InputError(tr('A line takes one agent, such as agents = ["epsilon:0.1"].'))
        super().__init__(settings.pulls, points, settings.runs)
        self._settings, self._seed, self._measure = settings, seed, list(MEASURES).index(measure)

    def jobs(self) -> Iterator[Games[Meter]]:
        settings, (entrant,) = self._settings, self._settings.line_up()
        seat = Seat(entrant, settings, named_stream(self._seed, f"{entrant.kind} 0"))
        stops = frozen(np.append(0, self.curve.steps))
        batches = draw_machines(settings, self.runs, named_stream(self._seed, "casino"))
        for number, machines in enumerate(portions(batches, settings.pulls, MOST_JOB_PULLS)):
            yield Games(machines, seat.for_job(number), Meter(self._measure, stops))

    def take_in(self, job: Games[Meter]) -> None:
        games = len(job.casino.machines)
        self.curve.add_tally(games, job.score.tally)
        self.runs_done += games
