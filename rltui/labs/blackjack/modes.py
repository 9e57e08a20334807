"""Playing by hand, letting Monte Carlo play on, and designing a chart."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from rltui.common.language import phrase
from rltui.common.work import Work
from rltui.labs.blackjack.charts import trial_chart, winnings_chart
from rltui.labs.charts import Chart
from rltui.labs.modes import Mode

if TYPE_CHECKING:
    from rltui.labs.blackjack.lab import BlackjackLab  # noqa: F401 - named in quotes below

LEARNER = "agents.exploring_starts.ExploringStarts"
NOTES = "agents.monte_carlo.MonteCarlo"
"""The part of the learner that runs when you make the choices."""


class Play(Mode["BlackjackLab"]):
    name = "play"
    label = phrase("play a hand")

    def enter(self) -> None:
        self.lab.follow_hand()

    def step(self) -> None:
        if self.lab.seat.deal.over:
            self.lab.deal()
        else:
            self.lab.hit()

    def finish(self) -> None:
        if not self.lab.seat.deal.over:
            self.lab.stick()

    def code(self) -> Sequence[str]:
        return ["loop.train", "blackjack.Blackjack", f"{NOTES}.learn", f"{NOTES}.end_episode"]


class Learn(Mode["BlackjackLab"]):
    name = "learn"
    label = phrase("learn")

    def step(self) -> Work[None]:
        return self.advance(1)

    def advance(self, times: int, lingering: bool = False) -> Work[None]:
        lab = self.lab
        yield from lab.seat.play_on(times, lingering)
        if not lab.looking:
            lab.follow_hand()

    def finish(self) -> Work[None]:
        if not self.finished():
            yield from self.advance(self.lab.settings.hands - self.lab.seat.hands, lingering=True)

    def finished(self) -> bool:
        return self.lab.seat.hands >= self.lab.settings.hands

    def code(self) -> Sequence[str]:
        return ["loop.train", LEARNER, "blackjack.Blackjack"]

    def charts(self) -> Mapping[str, Chart]:
        lab = self.lab
        planned = max(lab.settings.hands, lab.seat.hands)
        return {"winnings": winnings_chart(lab.seat.history(), lab.best_worth(), planned)}


class Design(Mode["BlackjackLab"]):
    name = "design"
    label = phrase("design")
    edits = True

    def step(self) -> Work[None]:
        return self.lab.gamblers.play_stage()

    def finished(self) -> bool:
        return self.lab.gamblers.next_stage is None

    def code(self) -> Sequence[str]:
        return ["loop.train", "blackjack.Blackjack"]

    def charts(self) -> Mapping[str, Chart]:
        return {"trial": trial_chart(self.lab.gamblers)}
