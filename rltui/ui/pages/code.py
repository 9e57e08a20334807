"""The algorithm that a lab is running, and a small debugger for it.

The lab takes a real step under a tracer, and the page then walks through the lines that ran.
"""

from collections.abc import Callable
from typing import Any, Protocol

from rltui.common.language import tr
from rltui.course.source import algorithm, functions_in
from rltui.labs.lab import Lab
from rltui.labs.tracing.tracer import Stop, Tracer
from rltui.ui.code import values
from rltui.ui.code.marking import GUTTER, as_source, marked, top_to_show
from rltui.ui.code.replay import Replay
from rltui.ui.code.text import listing
from rltui.ui.drawing.lines import (
    Block,
    Line,
    Span,
    beside,
    cut,
    fill,
    fit,
    spans,
    spread,
    text_width,
    wrap,
)
from rltui.ui.drawing.panels import padding, panel
from rltui.ui.keys import Key, key
from rltui.ui.page import Page, title_bar
from rltui.ui.playback import Playback
from rltui.ui.runner import Runner
from rltui.ui.views.view import View
from rltui.ui.widgets.reader import SCROLLBAR, Reader

LAB_WIDTH = 80
CODE_WIDTHS = (55, 104)
"""Beside the lab: the least that is worth reading, and the most that a line needs."""
NOTE_ROWS = 2


class Watched(Protocol):
    """The page whose lab this is."""

    lab: Lab[Any]
    runner: Runner
    playback: Playback
    tracer: Tracer | None
    message: Span | None
    onlooker: Page | None

    @property
    def view(self) -> View[Any]: ...
    def allows(self, action: str) -> bool: ...
    def holds_back_an_answer(self) -> bool: ...
    def status(self) -> Line: ...


class CodePage(Page):
    is_overlay = True

    def __init__(self, page: Watched) -> None:
        super().__init__()
        self._page, self._lab = page, page.lab
        self.browsed = self._reader = Reader()
        self._replay: Replay | None = None
        self._strays: tuple[str, ...] = ()
        self._in_view: object = None
        """The stop and the size for which the listing was last scrolled."""

    def on_mount(self) -> None:
        self._page.onlooker = self

    def on_unmount(self) -> None:
        if self._page.onlooker is self:
            self._page.onlooker = None

    @property
    def _stop(self) -> Stop | None:
        return self._replay.stop if self._replay else None

    def _space(self) -> Key | None:
        """The lab's own Space, if it plays on."""
        found = next((each for each in self._page.view.keys() if "space" in each.runs), None)
        return found if found and found.does and not self._lab.interrupts(found.does) else None

    def _obstacle(self) -> str:
        """Why no step can be taken, if none can."""
        space = self._space()
        if self._lab.mode.edits:
            return tr("Nothing runs in the editor, so there is no line to follow.")
        if self._page.runner.busy and not self._page.playback.playing:
            return tr("The lab is still working.")
        if self._lab.finished():
            return tr("This run is over. Esc goes back to the lab, where r restarts it.")
        if space is None:
            return tr("Space takes no step here, so there is no line to follow.")
        if not self._page.allows(space.does):
            return tr("The lesson keeps the lab still for now. Esc goes back to it.")
        return ""

    def _take_step(self) -> None:
        space = self._space()
        if space is None or self._obstacle():
            return
        self._page.playback.pause()
        self._page.message, self._replay = None, Replay()
        self._page.tracer = self._replay.tracer
        try:
            space.runs["space"]()
        finally:
            self._page.tracer = None

    def own_keys(self) -> list[Key]:
        back = key("c", tr("back"), self.leave, in_footer=False)
        return [*self._stepping_keys(), *self._reader.keys(), back]

    def _stepping_keys(self) -> list[Key]:
        replay = self._replay
        if replay is None or replay.stop is None:
            begin = key("space enter right l", tr("run a step"), self._take_step)
            return [] if self._obstacle() else [begin]
        follow = replay.follow_algorithm
        earlier = key("backspace left h", tr("line back"), lambda: self._move(follow, -1))
        to_end = key("end", tr("to end"), lambda: self._move(replay.go_to, replay.last))
        if replay.at_end:
            onward = key("space enter right l", tr("next step"), self._take_step)
            return [
                onward._replace(in_footer=not self._obstacle()),
                earlier,
                to_end._replace(in_footer=False),
            ]
        return [
            key("space right l", tr("next line"), lambda: self._move(follow, 1)),
            key("i", tr("go inside"), lambda: self._move(replay.go_to, replay.position + 1)),
            key("enter", tr("step over"), replay.step_over),
            earlier,
            to_end,
        ]

    def _move(self, how: Callable[[int], None], where: int) -> None:
        how(where)
        self._in_view = None

    def selected_text(self) -> str:
        return as_source(super().selected_text())

    def about(self) -> list[str]:
        return [
            tr(
                "This is the code that the lab really runs, less most type hints. Space takes "
                "one step of the lab, then walks through the lines that it ran. ▶ marks the line, "
                "and under it are the values that it read, and after → what it made of them. "
                "Space passes over small helpers, such as dice, tie-breaking and the simulator, "
                "and i goes inside them. Enter passes over any call."
            )
        ]

    def header(self, width: int) -> Line:
        place = self._page.status() if self._page.runner.busy else []
        if not place and self._replay and self._replay.stop:
            count = f"{self._replay.last + 1:,}{'+' if self._replay.tracer.cut_short else ''}"
            text = tr("{line:,} of {count} lines run", line=self._replay.position + 1, count=count)
            place = [Span(text, "dim")]
        return spread(title_bar(tr("The code that is running")), [*place, " "], width)

    def body(self, width: int, height: int) -> Block:
        side = min(width - LAB_WIDTH - 1, CODE_WIDTHS[1])
        if side < CODE_WIDTHS[0]:
            return self._code(width, height)
        return beside(self._code(side, height), self._picture(width - side - 1, height), gap=1)

    def _picture(self, width: int, height: int) -> Block:
        caption = tr("The lab, once this step is done") if self._replay else tr("The lab")
        rows = fill(self._page.view.draw(width, height - 1), height - 1)
        still: Block = [[span._replace(click=None) for span in spans(row)] for row in rows]
        return [[" ", Span(caption, "dim")], *(fit(row, width) for row in still)]

    def _code(self, width: int, height: int) -> Block:
        inner = width - 2 * padding(width)
        notes = self._notes(inner)[: height // 2]
        title = self._calls(inner)
        under = panel(title, notes, width, max(len(notes), NOTE_ROWS) + 1)
        gap: Block = [[]] if height >= 28 else []
        room = height - len(under) - len(gap)
        rows, running = self._marked_listing(width - SCROLLBAR)
        top = None
        if running and self._in_view != (id(self._stop), width, room):
            self._in_view = id(self._stop), width, room
            top = top_to_show(rows, running, room, self._reader.top)
        return [*self._reader.draw(rows, width, room, top), *gap, *under]

    def _marked_listing(self, width: int) -> tuple[Block, range]:
        """The rows, and which of them are the running line and its values."""
        code, stop = listing(self._roots(), width - GUTTER), self._stop
        if stop is None:
            return marked(code, None, [], width)
        names, hidden = self._lab.names_in_code(), self._why_values_are_hidden(stop)
        entries = values.outcome(stop) if hidden else values.of_line(stop, names)
        return marked(code, stop, entries, width)

    def _roots(self) -> tuple[str, ...]:
        """Anything else that has run is listed too, so that the running line is always there."""
        roots = (*self._lab.code(), *self._strays)
        if (stop := self._stop) and stop.calls[-1] not in functions_in(algorithm(roots)):
            self._strays += (stop.calls[-1],)
            return (*roots, stop.calls[-1])
        return roots

    def _calls(self, width: int) -> Line:
        """A rule that names the functions under way."""
        calls = [name.rpartition(".")[2] for name in self._stop.calls] if self._stop else []
        while len(calls) > 1 and text_width(" › ".join(calls)) > width - 2:
            calls.pop(0)
        names = cut(" › ".join(calls), width - 2) + " " if calls else ""
        return [Span(names, "accent"), Span("─" * (width - text_width(names)), "faint")]

    def _notes(self, width: int) -> Block:
        stop, message = self._stop, self._page.message or Span(self._news(), "gold")
        news = wrap(message, width) if message.text else []
        if remark := self._remark():
            news = [*wrap(Span(remark, "dim"), width), *news]
        if stop is None:
            return news
        if hidden := self._why_values_are_hidden(stop):
            return [*wrap(Span(hidden, "dim"), width), *news]
        variables = values.flowed(values.of_function(stop, self._lab.names_in_code()), width)
        return [*variables[: NOTE_ROWS + 1], *news]

    def _news(self) -> str:
        replay, obstacle = self._replay, self._obstacle()
        if replay is None:
            return obstacle or tr("Press Space to run one step of the lab, a line at a time.")
        if not replay.at_end:
            return ""
        if replay.tracer.cut_short:
            end = tr(
                "Only this step's first {count:,} lines are shown; the rest are skipped.",
                count=replay.last + 1,
            )
        elif self._page.runner.busy:
            return obstacle
        elif replay.stop:
            end = tr("That was this step's last line.")
        else:
            end = tr("That step ran none of this code.")
        return f"{end} {obstacle or tr('Space takes the next step.')}"

    def _remark(self) -> str:
        """What must be kept in mind at every line."""
        remark = self._lab.remark_on_code()
        state = self._replay.tracer.only_state if self._replay else None
        if state is None:
            return remark
        name = cut(self._lab.names_in_code()["state"][state], values.LONGEST_NAME)
        scope = tr("Every state has its turn, but only the cursor's is shown: {state}.", state=name)
        return f"{scope} {remark}".rstrip()

    def _why_values_are_hidden(self, stop: Stop) -> str:
        if self._page.holds_back_an_answer():
            return tr("The values are hidden until you have made this lesson's predictions.")
        secrets = tuple(f"{name}." for name in self._lab.mode.secrets())
        if any(f"{name}.".startswith(secrets) for name in stop.calls):
            return tr("These values would spoil the game, so only the other modes show them.")
        return ""
