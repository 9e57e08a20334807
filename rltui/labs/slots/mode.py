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
from rltui.rl.arrays import Floats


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

    def _winnings_chart(self, lines: Sequence[Series], player: Player) -> Chart:
        """Of one game."""
        limits = (None, None) if self.lab.settings.gaussian else (0, 10)
        chart = Chart(self._pulls_axis(), Axis(tr("Average winnings per pull, $"), *limits), lines)
        if not self.finished():  # any sooner, it would give the best machine away
            return chart
        if self.lab.settings.drift:
            return with_ideal(chart, *player.ideal_line())
        return chart._replace(guides=[Guide(tr("the best machine"), player.casino.best_mean)])


def with_ideal(chart: Chart, pulls: Floats, ideal: Floats) -> Chart:
    """Where machines drift, the best that can be expected is no level line."""
    line = Series("ideal", tr("the best machine"), pulls, ideal, colour=None)
    return chart._replace(series=[line, *chart.series])
