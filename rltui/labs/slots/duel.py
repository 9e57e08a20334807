"""The duel: you and the line-up in one casino, and then their replays of it."""

from collections import deque
from collections.abc import Mapping, Sequence

import numpy as np

from rltui.common.language import phrase, tr
from rltui.common.work import Work
from rltui.labs.charts import Chart
from rltui.labs.slots.bot import Bot
from rltui.labs.slots.casino import Casino
from rltui.labs.slots.entrants import Entrant
from rltui.labs.slots.mode import SlotsMode
from rltui.labs.slots.players import Player, You
from rltui.labs.slots.results import Results
from rltui.labs.slots.seating import Seating
from rltui.labs.slots.tournament import Tournament, prepare

REPLAYS = 1000


class Duel(SlotsMode):
    name = "duel"
    label = phrase("duel")

    def __init__(self, lab: Seating) -> None:
        super().__init__(lab)
        self.series: deque[tuple[float, list[float]]] = deque(maxlen=10)
        """Your regret and each opponent's, for each duel scored since the last restart."""

    def reset(self) -> None:
        machines, pulls = next(self.lab.machines(1)), self.lab.settings.pulls
        self.cursor = 0
        self.you = You(Casino(machines, pulls), self.lab.stream("you"))
        self.rivals = [Bot(Casino(machines, pulls), seat) for seat in self.lab.seats()]
        self.replays: list[Results] | None = None
        """None until they have all been played."""

    @property
    def players(self) -> list[Player]:
        return [self.you, *self.rivals]

    def tuned(self, entrant: Entrant) -> None:
        if not self.you.pulls:
            self.rivals[self.lab.chosen].tune(entrant)

    def playing(self) -> list[Entrant]:
        """The chosen one first."""
        entrants, chosen = [rival.entrant for rival in self.rivals], self.lab.chosen
        return entrants[chosen:] + entrants[:chosen]

    def code(self) -> Sequence[str]:
        """Your averages are kept as a plain bandit's are, whoever you play."""
        return list(dict.fromkeys([*super().code(), "agents.bandit.Bandit.learn"]))

    def secrets(self) -> list[str]:
        """The opponents' estimates are theirs alone."""
        return ["loop.train"] if self.rivals and not self.finished() else []

    def finished(self) -> bool:
        return self.you.pulls >= self.lab.settings.pulls

    def step(self) -> Work[None]:
        """Pull the machine at the cursor; every opponent pulls too."""
        arm = self.cursor
        if not self.finished():
            for rival in self.rivals:
                yield from rival.ask_guest()
            self.you.pull_machine(arm)
            for rival in self.rivals:
                rival.pull()
            if self.you.pulls == 1:
                yield from self.prepare_replays()
        yield from self._replay()

    def finish(self) -> Work[None]:
        while not self.finished():
            if self.you.pulls:
                self.cursor = self.you.best_so_far()
            yield from self.step()
            yield None
        yield from self._replay()

    def prepare_replays(self) -> Work[None]:
        """Have their code compiled while the duel is played."""
        return prepare([rival.seat for rival in self.rivals], self._replay_count)

    def careful_choice(self) -> int:
        """The benefit of the doubt shrinks as the game runs out."""
        counts, left = self.you.counts, 1 - self.you.pulls / self.lab.settings.pulls
        untried = np.inf if self.lab.settings.gaussian else 6 + 3 * left
        hopes = np.where(counts, self.you.means + 1.5 * left / counts.clip(1), untried)
        return int(hopes.argmax())

    def settle(self) -> None:
        """If the replays were stopped, the duel itself is the score."""
        if self.replays is None:
            self.series.append((self.you.regret, [rival.regret for rival in self.rivals]))

    def opponents_beaten(self) -> int:
        leads = [np.subtract(theirs, yours) for yours, theirs in self.series]
        return int((np.sum(leads, axis=0) > 0).sum())

    def charts(self) -> Mapping[str, Chart]:
        lines = [self.you.line("you", tr("You"), 0)]
        lines += [
            rival.line(rival.entrant.name, rival.entrant.label, n)
            for n, rival in enumerate(self.rivals, 1)
        ]
        # Yours last, so that it is drawn on top.
        return {"winnings": self._winnings_chart(lines[::-1], self.you)}

    @property
    def _replay_count(self) -> int:
        return min(REPLAYS, 10**8 // self.lab.settings.pulls)

    def _replay(self) -> Work[None]:
        """After the duel, every opponent plays these machines again and again, with fresh luck."""
        if not self.finished() or self.replays is not None:
            return
        lab, runs = self.lab, self._replay_count
        here = self.you.casino.machines
        seats = [
            seat._replace(entrant=rival.entrant, rng=lab.stream("replayer"))
            for seat, rival in zip(lab.seats(), self.rivals, strict=True)
        ]
        replays = Tournament(seats, runs, lambda: here.replayed(runs, lab.stream("replays")))
        yield from replays.play()
        self.replays = replays.results
        self.series.append((self.you.regret, [each.regret.mean for each in self.replays]))
