"""Painting a chart of your own, with Monte Carlo's evidence beside it."""

from rltui.common.language import tr
from rltui.labs.blackjack.cells import Cell
from rltui.labs.blackjack.gamblers import GAMBLERS
from rltui.ui.drawing.bars import Bar, draw_bars
from rltui.ui.drawing.lines import Block, Line, Span, beside, stack, widest, width_of, wrap
from rltui.ui.drawing.panels import split
from rltui.ui.keys import Key
from rltui.ui.views.blackjack.averages import column_table
from rltui.ui.views.blackjack.base import SMALLEST, ChartView
from rltui.ui.views.blackjack.sheet import (
    LEGEND_ROWS,
    Look,
    Sheet,
    as_many_as_fit,
    chosen,
    entry,
    learned_looks,
    learned_notes,
    legend,
    rows_within,
    width_within,
)

LOWER_ROWS = 12
TWO_CHARTS = 90


class DesignView(ChartView):
    def about(self) -> str:
        return tr(
            "Paint a chart of your own. Space makes a column stick from the cursor up and hit "
            "below, and x or a click flips one cell. A cell is faded where Monte Carlo's averages "
            "lean the other way, with a ! where that is too much to be luck. The chart's worth "
            "is worked out exactly, and t has fifty gamblers try it."
        )

    def keys(self) -> list[Key]:
        here = self.lab.cursor.name
        return [
            self.look_keys(),
            self.key("space", tr("stick from here"), "stick_from", hand=here),
            self.key("x", tr("flip"), "flip", hand=here),
            *([] if self.lab.finished() else [self.key("t", tr("try it"), "gamble")]),
            self.key("a", tr("copy Monte Carlo"), "copy"),
            self.key("u backspace", tr("undo"), "undo"),
        ]

    def sheet_title(self) -> str:
        return tr("Monte Carlo, after {count:,} hands", count=self.lab.hands_played())

    def draw(self, width: int, height: int) -> Block:
        if width < SMALLEST[0] or height < SMALLEST[1]:
            return []
        rows = height - 1
        roomy = rows >= 2 * LOWER_ROWS + 2
        body = self._roomy(width, rows) if roomy else self._compact(width, rows)
        return [[" ", *self._heading(width - 2, rows < LEGEND_ROWS)], *body]

    def _roomy(self, width: int, rows: int) -> Block:
        top = rows_within(rows - LOWER_ROWS - 1)
        lower = rows - top - 1
        two_charts = width >= TWO_CHARTS and self.shows("chart") and self.lab.hands_played() > 0
        if two_charts:
            own, other = split(width, (1, 1), gap=0)
            evidence = self.lab.seat.evidence
            looks, notes = learned_looks(evidence), learned_notes(evidence)
            learned = self.learned_sheet(looks, [self.lab.cursor], notes, other - 1, top)
            second = self.part("chart", learned.picture.block())
        else:
            own = width_within(width - 35) + 1 if self.shows("worth") else width
            second = self._worth(width - own, top)
        above = beside(self._own(own, top), second, gap=0)
        worth = two_charts and self.shows("worth")
        panels = [self._column] * self._has_evidence + [self._worth] * worth
        panels += [self._trial] * self.shows("trial")
        widths = split(width, [1] * len(panels), gap=0) if panels else []
        below = (panel(each, lower) for panel, each in zip(panels, widths, strict=True))
        return stack(above, beside(*below, gap=0), height=rows)

    def _compact(self, width: int, rows: int) -> Block:
        own = width_within(width - 35) + 1
        top = rows_within(rows - 4) if rows >= 18 else rows
        left = stack(self._own(own, top), self._worth(own, rows - top - 1), height=rows)
        tried = self.shows("trial") and (self.lab.gambled() or not self._has_evidence)
        return beside(left, (self._trial if tried else self._column)(width - own, rows), gap=0)

    @property
    def _has_evidence(self) -> bool:
        return self.shows("averages") and self.lab.hands_played() > 0

    def _own(self, width: int, rows: int) -> Block:
        lab, sheet = self.lab, Sheet(width - 1, rows)
        looks, notes = self._marked()
        sheet.cells(looks, [lab.cursor], self._click)
        sheet.labels(tr("Your chart"), lab.cursor, notes)
        return self.part("design", sheet.picture.block())

    def _marked(self) -> tuple[list[Look], list[Line]]:
        """The cells' looks, marked where they go against the averages, and what the marks mean."""
        design, evidence, both = self.lab.design, self.lab.seat.evidence, (chosen(0), chosen(1))
        looks = [both[int(hitting)] for hitting in design]
        against = (abs(design - evidence.leaders) == 1) & self.shows("chart")
        for state in against.nonzero()[0]:
            looks[state] = _doubted(int(design[state]), evidence.sure[state])
        faded = _doubted(0, False)._replace(letter=tr("faded"))
        notes = [entry(faded, tr("against the averages"))] if against.any() else []
        if (against & evidence.sure).any():
            notes.append(entry(_doubted(0, True)._replace(letter=""), tr("clearly so")))
        return looks, notes

    def _click(self, cell: Cell) -> None:
        self.page.act("flip" if self.page.allows("flip") else "look", hand=cell.name)

    def _column(self, width: int, rows: int) -> Block:
        evidence, cursor = self.lab.seat.evidence, self.lab.cursor

        def inside(room: int, height: int) -> Block:
            lines = column_table(evidence, cursor, room, height)
            words = tr(
                "Monte Carlo's average returns against this card. >> or << means a gap that is "
                "unlikely to be luck. In your chart, a cell that goes against a gap is "
                "faded, with a ! if the gap is that large."
            )
            if room - widest(lines) >= 30:
                return beside(
                    lines, [[], *wrap(Span(words, "dim"), room - widest(lines) - 6)], gap=6
                )
            return lines

        return self.card("averages", "", inside, width, rows)

    def _worth(self, width: int, rows: int) -> Block:
        if not self.shows("worth"):
            return []
        lab = self.lab
        worths = {tr("yours"): lab.design_worth()}
        if lab.hands_played() and self.shows("chart"):
            worths[tr("Monte Carlo")] = lab.learned_worth()
        if self.shows("best"):
            worths[tr("best")] = lab.best_worth()
        bars = [Bar(name, worth, f"{worth:+.4f}") for name, worth in worths.items()]

        def inside(room: int, height: int) -> Block:
            advice = wrap(Span(self.about(), "dim"), room)
            if height < 3 * len(bars) + len(advice) + 1:
                return draw_bars(bars, (-0.1, 0.02), room, height)
            return [*draw_bars(bars, (-0.1, 0.02), room, 3 * len(bars)), [], *advice]

        return self.card("worth", tr("Exact winnings per hand"), inside, width, rows)

    def _trial(self, width: int, rows: int) -> Block:
        return self.curve("trial", self.lab.mode.charts()["trial"], width, rows)

    def _heading(self, width: int, with_legend: bool) -> Line:
        lab, entries = self.lab, list[Line]()
        if self.shows("worth"):
            entries.append([Span(tr("your chart: {worth:+.4f}", worth=lab.design_worth()), "bold")])
        if lab.gambled() and self.shows("trial"):
            words = tr(
                "after {hands:,} hands, {ahead} of {count} gamblers are ahead",
                hands=lab.gambled(),
                ahead=lab.gamblers_ahead(),
                count=GAMBLERS,
            )
            entries.append([words])
        elif self.shows("trial") and self.page.allows("gamble"):
            entries.append([Span(tr("t has {count} gamblers try it", count=GAMBLERS), "gold")])
        if with_legend:
            entries.append(legend(self._marked()[1], width - sum(width_of(e) + 3 for e in entries)))
        if self._has_evidence and not lab.gambled():
            entries.append([Span(tr("> leads; >> by more than luck"), "dim")])
        return as_many_as_fit([[*each, " "] for each in entries], width)


def _doubted(action: int, surely: bool) -> Look:
    """A mark beside each letter would crowd the chart, so a line is what shows without colour."""
    look = chosen(action, sure=False)
    return look._replace(ink=f"{look.ink} underline", mark="!" if surely else "")
