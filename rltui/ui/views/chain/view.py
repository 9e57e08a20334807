"""What the chain lab's screens share."""

from rltui.common.language import tr
from rltui.labs.chain.lab import Chain
from rltui.ui.drawing.lines import Block, Span, wrap
from rltui.ui.keys import STEPS, Key, arrows
from rltui.ui.views.chain import panels
from rltui.ui.views.view import View

THROWER_WIDTH = 17


class ChainView(View[Chain]):
    def opened(self) -> None:
        if self.lab.outlook is None:
            self.page.runner.run(self.lab.look_ahead())

    def kind(self, width: int) -> Block:
        words = self.lab.kind_in_words()
        return self.part("kind", wrap(words, width)) if words else []


class SteppingView(ChainView):
    def paces(self) -> tuple[tuple[float, ...], float]:
        return (1, 2, 4, 12, 60, 600), 2

    def keys(self) -> list[Key]:
        step = tr("throw") if panels.throws_blocks(self.lab) else tr("one step")
        keys = [
            self.key("space enter", step, "step"),
            self.key("backspace", tr("rewind"), "back"),
            self.key("t", "+10", "step", times=10),
            self.key("y", "+100", "step", times=100),
        ]
        if len(self.lab.names) > 3:
            keys.append(arrows(tr("scroll"), lambda way: self.lab.scroll(3 * sum(STEPS[way]))))
        return keys

    def status(self) -> Block:
        now = self.lab.now
        line = [Span(" "), Span(tr("Step {step:,}", step=now.step), "bold")]
        if now.counted != now.step:
            line.append(Span("   " + tr("counting the last {count:,}", count=now.counted), "dim"))
        if not now.step and self.lab.starts_by_chance and self.shows("exact"):
            note = tr("The start is itself drawn by chance; Exact doesn't peek.")
            line.append(Span("   " + note, "dim"))
        return [line]
