"""Play in many casinos: the arena for the line-up, and the sweep of one agent's dial."""

from collections.abc import Mapping
from functools import partial

from rltui.common.language import phrase, tr
from rltui.common.work import Work, part_of
from rltui.labs.charts import Axis, Chart, Guide, Series
from rltui.labs.curves import Estimate
from rltui.labs.slots.entrants import Entrant
from rltui.labs.slots.mode import SlotsMode, with_ideal
from rltui.labs.slots.results import Results
from rltui.labs.slots.seat import Seat
from rltui.labs.slots.tournament import Tournament, prepare

SHARES = ((0, "0%"), (0.5, "50%"), (1, "100%"))


class Contest(SlotsMode):
    def reset(self) -> None:
        self.results: list[Results] = []

    def seats(self) -> list[Seat]:
        raise NotImplementedError

    def enter(self) -> Work[None]:
        return prepare(self.seats(), self.lab.settings.runs)

    def finished(self) -> bool:
        due = list(self.playing())
        return not due or due == [each.entrant for each in self.results if each.complete]

    def leader(self) -> Results | None:
        """Once all have played, the one with the least regret."""
        if not (self.results and all(each.complete for each in self.results)):
            return None
        return min(self.results, key=lambda each: each.regret.mean)

    def places(self) -> list[int]:
        """By regret, from 1, once all have played."""
        regrets = [each.regret.mean for each in self.results] if self.leader() else []
        return [1 + sum(other < regret for other in regrets) for regret in regrets]

    def _tournament(self, seats: list[Seat]) -> Tournament:
        runs = self.lab.settings.runs
        return Tournament(seats, runs, partial(self.lab.machines, runs))

    def _regret_axis(self) -> Axis:
        return Axis(tr("Total regret, $ (lower is better)"), 0)


class Arena(Contest):
    name = "arena"
    label = phrase("arena")

    def seats(self) -> list[Seat]:
        return self.lab.seats()

    def tuned(self, entrant: Entrant) -> None:
        self.reset()

    def step(self) -> Work[None]:
        tournament = self._tournament(self.seats())
        self.results = tournament.results
        yield from tournament.play()

    def runs_behind(self) -> list[int]:
        return [each.played for each in self.results if each.played]

    def played(self) -> int:
        """The fewest casinos that any agent's figures rest on."""
        return min(self.runs_behind(), default=0)

    def complete(self, index: int) -> Results | None:
        return self.results[index] if self.results and self.results[index].complete else None

    def charts(self) -> Mapping[str, Chart]:
        share = Axis(tr("Share of pulls on the best machine"), 0, 1, ticks=SHARES)
        across = self._pulls_axis()
        reward = Chart(across, Axis(tr("Mean winnings per pull, $")), self._lines("reward"))
        return {
            "regret": Chart(across, self._regret_axis(), self._lines("regret")),
            "reward": self._with_ideal(reward),
            "best": Chart(across, share, self._lines("best")),
        }

    def _with_ideal(self, chart: Chart) -> Chart:
        if not (self.results and self.results[0].played):
            return chart
        if self.lab.settings.drift:
            ideal = self.results[0].curves["ideal"]
            return with_ideal(chart, ideal.steps, ideal.means)
        return chart._replace(guides=[Guide(tr("the best machine"), self.results[0].ideal)])

    def _lines(self, curve: str) -> list[Series]:
        return [each.line(curve, colour) for colour, each in enumerate(self.results, 1)]


class Sweep(Contest):
    name = "sweep"
    label = phrase("sweep")

    def playing(self) -> list[Entrant]:
        """The chosen agent at each stop of its dial."""
        entrant = self.lab.entrant
        stops = entrant.dial.stops if entrant and entrant.dial else ()
        return [entrant._replace(number=stop) for stop in stops] if entrant else []

    def seats(self) -> list[Seat]:
        """Each with the same luck."""
        return [self.lab.seats()[self.lab.chosen]._replace(entrant=each) for each in self.playing()]

    def step(self) -> Work[None]:
        tournaments = [self._tournament([seat]) for seat in self.seats()]
        self.results = [tournament.results[0] for tournament in tournaments]
        for turn, tournament in enumerate(tournaments):
            yield from part_of(tournament.play(), turn, len(tournaments))
            yield (turn + 1) / len(tournaments)

    def runs_behind(self) -> list[int]:
        return [self.lab.settings.runs]

    def regrets(self) -> dict[Entrant, Estimate]:
        """At each of the chosen agent's stops that has been played."""
        due = self.playing()
        return {r.entrant: r.regret for r in self.results if r.complete and r.entrant in due}

    def charts(self) -> Mapping[str, Chart]:
        entrant = self.lab.entrant
        if entrant is None or (dial := entrant.dial) is None:
            return {}
        ticks = tuple((float(place), f"{stop:g}") for place, stop in enumerate(dial.stops))
        label = tr("{symbol}, in uneven steps", symbol=dial.symbol)
        regrets = self.regrets().values()
        means = [regret.mean for regret in regrets]
        errors = [regret.error or 0 for regret in regrets] if self.lab.settings.runs > 1 else None
        colour, name = self.lab.chosen + 1, entrant.label_for_any_dial
        line = Series(entrant.kind, "", range(len(means)), means, errors, colour, name)
        across = Axis(label, 0, len(ticks) - 1, ticks=ticks)
        return {"regret": Chart(across, self._regret_axis(), [line])}
