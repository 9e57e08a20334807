"""What the chain lab's screens share."""

from collections.abc import Callable, Hashable
from functools import partial
from typing import TypeVar

from rltui.common.language import tr
from rltui.labs.chain.lab import Chain
from rltui.ui.drawing.lines import Block, Line, Span, text_width, width_of, wrap
from rltui.ui.drawing.panels import panel
from rltui.ui.drawing.picture import kept
from rltui.ui.keys import STEPS, Key, arrows
from rltui.ui.views.chain.emblems import World, world_of
from rltui.ui.views.chain.layout import Pane, usable
from rltui.ui.views.view import NARROWEST_CARD, View

Data = TypeVar("Data", bound=Hashable)


@kept
def kept_panel(
    title: str, draw: Callable[[Data, int, int], Block], data: Data, width: int, height: int
) -> Block:
    return panel(title, partial(draw, data), width, height)


class ChainView(View[Chain]):
    def opened(self) -> None:
        if self.lab.outlook is None:
            self.page.runner.run(self.lab.look_ahead())

    def kind(self, width: int) -> Block:
        words = self.lab.kind_in_words()
        return self.part("kind", wrap(words, width)) if words else []

    def followed(self) -> int | None:
        """This thrower's state, unless their path is hidden."""
        return self.lab.now.path[-1] if self.shows("path") else None

    def pane(self, part: str, draw: Callable[["ChainView", int, int], Block]) -> Pane | None:
        return partial(draw, self) if self.shows(part) else None

    def kept_card(
        self, part: str, title: str, draw: Callable[[Data, int, int], Block], data: Data
    ) -> Pane:
        """A card that is drawn again only when `data` changes, which is all that `draw` sees."""

        def pane(width: int, height: int) -> Block:
            if width < NARROWEST_CARD:
                return []
            return self.part(part, kept_panel(title, draw, data, width - 1, height))

        return pane


class SteppingView(ChainView):
    def panes(self, width: int, height: int) -> Pane | None:
        """What goes between the step's number and the words on what kind of chain it is."""
        raise NotImplementedError

    def draw(self, width: int, height: int) -> Block:
        kind = self.kind(width - 2)
        room = usable(width), height - 1 - len(kind)
        panes = self.panes(*room)
        return [self._status(width), *(panes(*room) if panes else []), *kind]

    def paces(self) -> tuple[tuple[float, ...], float]:
        return (1, 2, 4, 12, 60, 600), 2

    def motion_seconds(self, action: str) -> float:
        return 0.6 if action == "step" else 0

    def keys(self) -> list[Key]:
        step = tr("throw") if world_of(self.lab.looks) is World.TEMPLE else tr("one step")
        keys = [
            self.key("space enter", step, "step"),
            self.key("backspace", tr("rewind"), "back"),
            self.key("t", "+10", "step", times=10),
            self.key("y", "+100", "step", times=100),
        ]
        if len(self.lab.names) > 3:
            keys.append(arrows(tr("scroll"), lambda way: self.lab.scroll(3 * sum(STEPS[way]))))
        return keys

    def _status(self, width: int) -> Line:
        now = self.lab.now
        line = [Span(" "), Span(tr("Step {step:,}", step=now.step), "bold")]
        notes = []
        if now.counted != now.step:
            notes.append(Span(tr("counting the last {count:,}", count=now.counted), "dim"))
        if not now.step and self.page.allows("step"):
            notes.append(Span(tr("Press Space."), "accent"))
        if not now.step and self.lab.starts_by_chance and self.shows("exact"):
            notes.append(
                Span(tr("The start is itself drawn by chance; Exact doesn't peek."), "dim")
            )
        for note in notes:
            if width_of(line) + text_width(note.text) + 2 < width:
                line += [Span("  "), note]
        return line
