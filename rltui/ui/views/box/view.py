"""Being the rat, and watching one."""

from rltui.common.language import tr
from rltui.labs.box.lab import Box
from rltui.labs.box.life import ACTIONS, STATES
from rltui.ui.drawing.chart import draw_chart
from rltui.ui.drawing.inks import marker, series_ink
from rltui.ui.drawing.lines import (
    Block,
    Cells,
    Line,
    Span,
    bar,
    beside,
    fit,
    joined,
    spread,
    stack,
    table,
    width_of,
)
from rltui.ui.drawing.panels import panel, split
from rltui.ui.drawing.picture import Picture
from rltui.ui.keys import Key
from rltui.ui.views.box.diary import FILM_ROWS, diary
from rltui.ui.views.box.scene import scene
from rltui.ui.views.box.words import reward_span, state_span
from rltui.ui.views.view import View

TALL = 28
"""From so many rows, the box has the whole width, and the panels go under it."""
SIDE = 36


class BoxView(View[Box]):
    """Each part's width includes the margin on its left."""

    def about(self) -> str:
        return tr(
            "A rat is hungry or fed, and can press the lever or wait. Be the rat, or watch one "
            "learn from its rewards alone. In the settings you can rewire the lever; the rat "
            "keeps its memories."
        )

    def motion_seconds(self, action: str) -> float:
        return 0.6 if action in ("act", "step") else 0

    def box(self, width: int, rows: int, prompt: str) -> Block:
        if not self.shows("box"):
            return []
        progress = self.progress("act", "step")
        prompt = prompt if any(self.page.allows(each.does) for each in self.keys()) else ""
        return self.part("box", scene(self.lab.life, width - 1, rows, progress, prompt))

    def terms(self, width: int, tall: bool) -> Block:
        life, blank = self.lab.life, Span("?", "dim")
        names = [tr("state"), tr("action"), tr("reward"), tr("state now")]
        values = [blank, blank, blank, state_span(life.state)]
        if event := life.last:
            action = Span(tr(ACTIONS[event.action]), "bold")
            values[:3] = state_span(event.state), action, reward_span(event.reward)
        terms = [[Span(f"{n} ", "dim"), value] for n, value in zip(names, values, strict=True)]
        if not tall or width < 86:
            line = joined(terms if event else terms[-1:], " → ")
            return self.part("terms", panel("", [line], width - 1))
        cards = [
            panel("", [[], fit(term, size - 2, "^"), []], size)
            for term, size in zip(terms, split(min(width - 1, 181), [1] * 4, 3), strict=True)
        ]
        arrow: Block = [[], [Span(" → ", "accent")]]
        row = [block for card in cards for block in (arrow, card)][1:]
        return self.part("terms", beside(*row, gap=0))

    def diary(self, width: int, rows: int, note: Line = ()) -> Block:
        life = self.lab.life
        counts = tr("step {steps}  pellets {pellets}", steps=life.steps, pellets=life.pellets)
        total = tr("total {total:+.1f}", total=life.total)

        def inside(room: int, height: int) -> Block:
            title: Line = [Span(f"{counts}  {total}", "bold")]
            if width_of(title) + width_of(note) < room:
                heading = [spread(title, note, room)]
            else:
                broken: Block = [[Span(counts, "bold")], [Span(total, "bold")]]
                heading = [title] if width_of(title) <= room else broken
                heading += [note] if note else []
            return [*heading, *diary(life, room, height - len(heading))][:height]

        return self.card("diary", "", inside, width, rows)


class HandView(BoxView):
    def keys(self) -> list[Key]:
        return [
            self.key("1 right l", tr("press"), "act", choice="press"),
            self.key("2 left h space", tr("wait"), "act", choice="wait"),
        ]

    def draw(self, width: int, height: int) -> Block:
        width, prompt = width - 1, tr("1 presses the lever, and 2 waits")
        if height >= TALL:
            terms = self.terms(width, tall=True)
            below = self.diary(width, FILM_ROWS + 1, self._streak())
            rows = height - sum(len(part) + 1 for part in (terms, below) if part)
            return stack(self.box(width, rows, prompt), terms, below, height=height)
        terms = self.terms(width, tall=False)
        rows = height - len(terms) - (bool(terms) and height > 16)
        under = min(max(rows - 13, 2), 4) if self.shows("box") else rows
        below = self.diary(width, under, self._streak())
        return stack(self.box(width, rows - len(below), prompt), terms, below, height=height)

    def _streak(self) -> Line:
        """Its good choices are good only while the lever gives food."""
        if not self.shows("streak") or self.lab.settings.lever != "food":
            return []
        words = tr("good choices in a row: {count}", count=self.lab.streak())
        return [Span(words, "gold bold")]


class WatchView(BoxView):
    def paces(self) -> tuple[tuple[float, ...], float]:
        return (1, 2, 4, 8, 24, 96), 4

    def keys(self) -> list[Key]:
        return [self.key("space enter", tr("one step"), "step")]

    def draw(self, width: int, height: int) -> Block:
        width, prompt = width - 1, tr("Space lets it take a step")
        terms = self.terms(width, tall=False)
        if height >= TALL:
            below = self._below(width, max(round(0.37 * height), 12))
            rows = height - sum(len(part) + 1 for part in (terms, below) if part)
            return stack(self.box(width, rows, prompt), terms, below, height=height)
        rows = height - len(terms)
        urges = self._urges(SIDE, 3)
        side = urges + self.chart(SIDE, rows - len(urges))
        box = self.box(width - (SIDE if side else 0), rows, prompt)
        return stack(beside(box, side, gap=0), terms)

    def chart(self, width: int, rows: int) -> Block:
        chart = self.lab.mode.charts()["pressing"]
        drawn = self.card("chart", "", lambda *room: draw_chart(chart, *room), width, rows)
        return drawn if rows >= 5 else []

    def _below(self, width: int, rows: int) -> Block:
        if width >= 130:
            left = [self._urges(SIDE, rows), self.diary(SIDE, rows)]
        else:
            urges = self._urges(SIDE + 4, 8 if self.shows("diary") else rows)
            left = [stack(urges, self.diary(SIDE + 4, rows - len(urges) - 1), height=rows)]
        used = sum(width_of(block[0]) for block in left if block)
        return beside(*left, self.chart(width - used, rows), gap=0)

    def _urges(self, width: int, rows: int) -> Block:
        inside = self._gauges if rows >= 8 else self._bars
        return self.card("urges", tr("Chance of pressing, when…"), inside, width, rows)

    def _bars(self, width: int, _: int) -> Block:
        rows: list[Cells] = [
            [_label(state), bar(chance, width - 14, "lit " + series_ink(state)), f"{chance:4.0%}"]
            for state, chance in enumerate(self.lab.life.pressing)
        ]
        return table(rows, "<<>", gap=1)

    def _gauges(self, width: int, rows: int) -> Block:
        picture, pitch = Picture(width, rows), rows // 2 * 2
        for state, chance in enumerate(self.lab.life.pressing):
            top, ink, large = state * pitch + 2 * (rows % 2), series_ink(state), pitch >= 12
            picture.text(0, top + 2 * large, [_label(state)])
            picture.text(width, top + 2 * large, f"{chance:.0%}", "bold", ">")
            top, thick = top + 2 + 2 * large, pitch - 5 if large else 3
            picture.rect(0, top, width, thick, "lit")
            picture.rect(0, top, chance * width, thick, ink)
        return picture.block()


def _label(state: int) -> Span:
    return Span(f"{marker(state)} {tr(STATES[state])}", series_ink(state))
