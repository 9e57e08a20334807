"""What the casino's views have in common."""

from functools import partial

from rltui.common.language import tr
from rltui.labs.slots.entrants import Entrant
from rltui.labs.slots.lab import Slots
from rltui.ui.drawing.chart import draw_chart
from rltui.ui.drawing.lines import Block, Line, Span, fill, indent, width_of
from rltui.ui.keys import Key, arrows
from rltui.ui.knobs import next_stop
from rltui.ui.views.slots.street import draw_street
from rltui.ui.views.slots.workshop import Workshop
from rltui.ui.views.view import FLAT_OUT, View, ViewHost

PACES = (1, 2, 4, 12, 48, FLAT_OUT), 4
PULL_SECONDS = 0.6


def status_line(facts: Line, advice: str, done: float, width: int) -> Line:
    """Then what to press, or else how much of the game has gone."""
    length = min(width - width_of(facts) - 6, 30)
    gone = round(done * length)
    meter = [Span("━" * gone, "accent"), Span("─" * (length - gone), "faint")]
    return [" ", *facts, "   ", *([Span(advice, "gold")] if advice else meter)]


class SlotsView(View[Slots]):
    def __init__(self, lab: Slots, page: ViewHost) -> None:
        super().__init__(lab, page)
        self.workshop = Workshop(self)

    def is_editing(self) -> bool:
        return self.workshop.knobs is not None

    def draw(self, width: int, height: int) -> Block:
        if not (bench := self.workshop.draw(width)):
            return self.draw_game(width, height)
        room = max(height - len(bench), 1)
        return [*fill(self.draw_game(width, room), room), *bench][:height]

    def draw_game(self, width: int, height: int) -> Block:
        raise NotImplementedError

    def opened(self) -> None:
        self.page.runner.run(self.lab.load_own_code())

    def winnings_chart(self, width: int, height: int) -> Block:
        chart = self.lab.mode.charts()["winnings"]
        return self.card("chart", "", partial(draw_chart, chart), width, height)

    def hidden(self, *parts: str) -> list[str]:
        return [part for part in parts if not self.shows(part)]

    def arena_key(self) -> Key:
        return self.key("a", tr("arena"), "arena")


class AgentsView(SlotsView):
    """For a mode in which only agents play, and one of them is chosen."""

    def draw_game(self, width: int, height: int) -> Block:
        if (entrant := self.lab.entrant) is None:
            why = tr("There are no agents. Add some in the settings.")
            return indent(draw_street((), why, width - 2, height))
        return self.draw_with(entrant, width, height)

    def draw_with(self, entrant: Entrant, width: int, height: int) -> Block:
        raise NotImplementedError

    def go_keys(self, *others: str) -> str:
        """Enter types a value while the workshop is open."""
        return " ".join(["space", *([] if self.is_editing() else ["enter"]), *others])

    def agent_keys(self, turning: bool = True) -> list[Key]:
        entrant, keys = self.lab.entrant, self.workshop.keys()
        if self.is_editing():
            return keys
        if entrant and entrant.dial and turning:
            turn = tr("turn {symbol}", symbol=entrant.dial.symbol)
            keys.append(arrows(turn, self._turn, "tune", only="left right"))
        if len(self.lab.line_up) > 1:
            keys.append(arrows(tr("agent"), self._choose, "choose", only="up down"))
        return keys

    def _turn(self, way: str) -> None:
        entrant = self.lab.entrant
        assert entrant is not None
        assert entrant.dial is not None
        onward = next_stop(entrant.dial.stops, entrant.number, 1 if way == "right" else -1)
        if onward != entrant.number:
            self.page.act("tune", value=onward)

    def _choose(self, way: str) -> None:
        agent = (self.lab.chosen + (1 if way == "down" else -1)) % len(self.lab.line_up)
        self.page.act("choose", agent=agent + 1)
