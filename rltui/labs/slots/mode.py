"""What the casino's modes have in common."""

from collections.abc import Iterable, Sequence

from rltui.common.language import tr
from rltui.labs.charts import Axis, Chart, Guide, Series
from rltui.labs.modes import Mode
from rltui.labs.slots.entrants import Entrant
from rltui.labs.slots.players import Player
from rltui.labs.slots.seat import agent_class
from rltui.labs.slots.seating import Seating
from rltui.labs.slots.strategies import OWN_CODE


class SlotsMode(Mode[Seating]):
    def reset(self) -> None:
        """Set up for the lab's settings and seed."""
        raise NotImplementedError

    def tuned(self, entrant: Entrant) -> None:
        """The chosen agent's dial has been turned, to make it this."""

    @property
    def player(self) -> Player | None:
        """Whom the facts are about, if it isn't you."""
        return None

    def playing(self) -> Iterable[Entrant]:
        return self.lab.line_up

    def code(self) -> Sequence[str]:
        ours = (each for each in self.playing() if each.strategy is not OWN_CODE)
        kinds = dict.fromkeys(agent_class(each, self.lab.settings) for each in ours)
        roots = ["loop.train"]
        for kind in kinds:
            name = f"{kind.__module__.removeprefix('rltui.rl.')}.{kind.__name__}"
            roots += [name, f"{name}.__init__"]
        return roots if kinds else [*roots, "agents.bandit.Bandit.learn"]

    def _pulls_axis(self) -> Axis:
        return Axis(tr("pulls"), 0, self.lab.settings.pulls, whole=True)

    def _winnings_chart(self, lines: Sequence[Series], best_mean: float) -> Chart:
        """Of one game."""
        limits = (None, None) if self.lab.settings.gaussian else (0, 10)
        up = Axis(tr("Average winnings per pull, $"), *limits)
        # Any sooner, it would give the best machine away.
        guides = [Guide(tr("the best machine"), best_mean)] if self.finished() else []
        return Chart(self._pulls_axis(), up, lines, guides)
