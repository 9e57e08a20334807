"""Watching one agent play alone, and show its working."""

from collections.abc import Mapping

from rltui.common.language import phrase
from rltui.common.work import Work
from rltui.labs.charts import Chart
from rltui.labs.slots.bot import Bot
from rltui.labs.slots.casino import Casino
from rltui.labs.slots.entrants import Entrant
from rltui.labs.slots.mode import SlotsMode


class Watch(SlotsMode):
    name = "watch"
    label = phrase("watch")

    def reset(self) -> None:
        # Another casino, or watching would give the duel's machines away.
        machines, pulls = next(self.lab.machines(1, "watched casino")), self.lab.settings.pulls
        self._bots = [Bot(Casino(machines, pulls), seat) for seat in self.lab.seats()]

    @property
    def player(self) -> Bot | None:
        return self._bots[self.lab.chosen] if self._bots else None

    def tuned(self, entrant: Entrant) -> None:
        self._bots[self.lab.chosen].tune(entrant)

    def playing(self) -> list[Entrant]:
        return [self.player.entrant] if self.player else []

    def finished(self) -> bool:
        return self.player is None or self.player.pulls >= self.lab.settings.pulls

    def step(self) -> Work[None]:
        if (bot := self.player) and not self.finished():
            yield from bot.ask_guest()
            bot.pull()

    def charts(self) -> Mapping[str, Chart]:
        if (bot := self.player) is None:
            return {}
        line = bot.line(bot.entrant.name, bot.entrant.label, self.lab.chosen + 1)
        return {"winnings": self._winnings_chart([line], bot)}
