"""The algorithm that a lab is running, and a small debugger for it.

The lab takes a real step under a tracer, and the page then walks through the lines that ran.
"""

from collections.abc import Callable

from rltui.common.language import tr
from rltui.course.source import algorithm, functions_in
from rltui.labs.tracing.tracer import Stop
from rltui.ui.code import values
from rltui.ui.code.marking import GUTTER, function_around, marked
from rltui.ui.code.replay import Replay
from rltui.ui.code.text import coloured_sections, listing
from rltui.ui.drawing.lines import (
    Block,
    Line,
    Span,
    beside,
    cut,
    fill,
    fit,
    indent,
    spans,
    spread,
    text_width,
    width_of,
    wrap,
)
from rltui.ui.keys import Key, key
from rltui.ui.page import title_bar
from rltui.ui.pages.lab import LabPage
from rltui.ui.pages.scrolling import ScrollingPage

LAB_WIDTH = 80
CODE_WIDTHS = (55, 104)
"""Beside the lab: the least that is worth reading, and the most that a line needs."""
CONTEXT_ROWS = 2
NOTE_ROWS = 2


def prepare(roots: tuple[str, ...]) -> None:
    """Read and colour the code ahead of time, so that the page opens within a frame."""
    coloured_sections(roots)


class CodePage(ScrollingPage):
    def __init__(self, page: LabPage) -> None:
        super().__init__()
        self._page, self._lab = page, page.lab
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
        return [*self._stepping_keys(), *super().own_keys(), back]

    def _stepping_keys(self) -> list[Key]:
        replay = self._replay
        if replay is None or replay.stop is None:
            begin = key("space enter right l", tr("run a step"), self._take_step)
            return [] if self._obstacle() else [begin]
        follow = replay.follow_algorithm
        earlier = key("backspace left h", tr("line back"), lambda: self._move(follow, -1))
        if replay.at_end:
            onward = key("space enter right l", tr("next step"), self._take_step)
            return [onward._replace(in_footer=not self._obstacle()), earlier]
        return [
            key("space right l", tr("next line"), lambda: self._move(follow, 1)),
            key("i", tr("go inside"), lambda: self._move(replay.go_to, replay.position + 1)),
            key("enter", tr("step over"), replay.step_over),
            earlier,
            key("end", tr("to end"), lambda: self._move(replay.go_to, replay.last)),
        ]

    def _move(self, how: Callable[[int], None], where: int) -> None:
        how(where)
        self._in_view = None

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
        code: Block = [[*fit(row, side), Span("│", "faint")] for row in self._code(side, height)]
        return beside(code, self._picture(width - side - 1, height), gap=0)

    def _picture(self, width: int, height: int) -> Block:
        caption = tr("The lab, once this step is done") if self._replay else tr("The lab")
        rows = fill(self._page.view.draw(width, height - 1), height - 1)
        still: Block = [[span._replace(click=None) for span in spans(row)] for row in rows]
        return [[" ", Span(caption, "dim")], *(fit(row, width) for row in still)]

    def _code(self, width: int, height: int) -> Block:
        notes = self._under_the_rule(width - 2)
        room = height - max(len(notes), NOTE_ROWS)
        rows, running = self._marked_listing(width - 1)
        if running and self._in_view != (id(self._stop), width, height):
            self._in_view = id(self._stop), width, height
            self._bring_into_view(rows, running, room - 1)
        *shown, more = self.scrolled(rows, width - 1, room)
        rule = self._rule([part for part in spans(more) if part.text.strip()], width)
        return fill([*shown, rule, *indent(notes)], height)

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

    def _bring_into_view(self, rows: Block, running: range, room: int) -> None:
        """With as much of its function as fits, and by moving the listing as little as it can."""
        function = function_around(rows, running)
        self.top = max(self.top, function.stop - room)
        self.top = min(self.top, function.start - 1)
        self.top = max(self.top, running.stop + CONTEXT_ROWS - room)
        self.top = max(min(self.top, running.start), 0)

    def _rule(self, more: Line, width: int) -> Line:
        """It names the functions under way."""
        right = [" ", *more, " "] if more else []
        calls = [name.rpartition(".")[2] for name in self._stop.calls] if self._stop else []
        while len(calls) > 1 and text_width(" › ".join(calls)) > width - width_of(right) - 6:
            calls.pop(0)
        left = [Span("─", "faint"), Span(f" {cut(' › '.join(calls), width - 16)} ", "accent")]
        left = left if calls else []
        return [*left, Span("─" * (width - width_of(left) - width_of(right)), "faint"), *right]

    def _under_the_rule(self, width: int) -> Block:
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
