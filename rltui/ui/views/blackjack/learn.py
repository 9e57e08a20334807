"""Monte Carlo plays on, and its chart settles."""

from rltui.common.language import tr
from rltui.labs.blackjack.cells import ACTIONS
from rltui.labs.blackjack.charts import closed_in
from rltui.ui.drawing.lines import Block, Line, Span, beside, stack
from rltui.ui.keys import Key, key
from rltui.ui.views.blackjack import felt as table
from rltui.ui.views.blackjack.averages import cell_line
from rltui.ui.views.blackjack.base import SMALLEST, TableView
from rltui.ui.views.blackjack.dealing import Moment
from rltui.ui.views.blackjack.sheet import Look, as_many_as_fit, rows_within, width_within
from rltui.ui.views.view import FLAT_OUT

CURVE_ROWS = 10
ROWS_FOR_ALL_LUCK, SETTLED = 20, 10_000
"""In fewer rows, and after so many hands, the curve leaves out the wild start."""


class LearnView(TableView):
    dealing_actions = ("step",)
    by_hand = False

    def about(self) -> str:
        return tr(
            "Monte Carlo plays each hand to its end, and averages the returns that followed each "
            "choice. It takes the choice with the higher average, but with chance ε makes a "
            "hand's first choice at random. That costs it chips, so the curve also shows the "
            "exact worth of its chart, played without exploring."
        )

    def paces(self) -> tuple[tuple[float, ...], float]:
        return (0.5, 1, 3, 12, 120, 1200, 12_000, FLAT_OUT), 120

    def keys(self) -> list[Key]:
        hands = tr("{count:,} hands", count=self.lab.settings.hands)
        return [
            self.key("space", tr("one hand"), "step"),
            *([] if self.lab.finished() else [key("end", hands, self.acting("finish"), "finish")]),
            self.key("enter", tr("{count:,} hands", count=100), "hundred"),
            self.look_keys(),
        ]

    def draw(self, width: int, height: int) -> Block:
        if width < SMALLEST[0] or height < SMALLEST[1]:
            return []
        moment, rows = self.moment(), height - 1
        side = width_within(width * 5 // 8) + 1
        left, tall = width - side, rows >= table.LEAST_ROWS + CURVE_ROWS
        top = rows_within(rows - 7) if tall else rows
        sheet = self.sheet(moment, side - 1, top)
        if tall:
            curve = max(CURVE_ROWS, rows * 2 // 5) * self.shows("curve")
            gap = bool(curve) and rows - curve > table.LEAST_ROWS + 1
            felt = self.felt(moment, left - 1, rows - curve - gap)
            self.pay(moment, felt, sheet)
            above = self.part("table", felt.picture.block())
            below = self.averages(moment, side, rows - top - 1)
        elif self.shows("curve"):
            gap, above, below = False, self.averages(moment, left, 3), []
        elif self._dwells_on_a_cell:
            gap, above, below = False, self.averages(moment, left, rows, with_sums=False), []
        else:
            felt = self.felt(moment, left - 1, rows)
            self.pay(moment, felt, sheet)
            gap, above, below = False, self.part("table", felt.picture.block()), []
        chart = self.page.motion.once("winnings", lambda: self.lab.mode.charts()["winnings"])
        if rows - len(above) < ROWS_FOR_ALL_LUCK and self.lab.hands_played() >= SETTLED:
            chart = closed_in(chart, self.lab.best_worth())
        chart = chart if self.shows("best") else chart._replace(guides=())
        drawn = self.page.motion.once(
            ("curve", width, height),
            lambda: self.curve("curve", chart, left, rows - len(above) - gap),
        )
        right = stack(self.part("chart", sheet.picture.block()), below, height=rows)
        columns = beside(stack(above, drawn, height=rows), right, gap=0)
        return [[" ", *self._heading(width - 2, moment, tall)], *columns]

    @property
    def _dwells_on_a_cell(self) -> bool:
        """In a low window its averages then take the table's place, whose hand is another."""
        return self.lab.looking and self.shows("averages")

    def marked(self, moment: Moment) -> tuple[list[Look], list[Line]]:
        looks, notes = super().marked(moment)
        wrong = abs(self.evidence(moment).leaders - self.lab.odds.best) == 1
        if not (self.shows("best") and wrong.any()):
            return looks, notes
        marked = [look._replace(mark="×" * bool(x)) for look, x in zip(looks, wrong, strict=True)]
        return marked, [*notes, [Span(tr("× not best"), "dim")]]

    def note(self) -> str:
        if not self.shows("best"):
            return super().note()
        best = ACTIONS[int(self.lab.odds.best[self.lab.cursor.state])]
        return tr("the best is to {choice}", choice=tr(best))

    def _heading(self, width: int, moment: Moment, tall: bool) -> Line:
        """In a low window the table and the curve take turns, and the table leaves one line."""
        lab, cramped = self.lab, not (tall or self.shows("curve") or self._dwells_on_a_cell)
        count = lab.hands_played()
        played = tr("1 hand") if count == 1 else tr("{count:,} hands", count=count)
        entries: list[Line] = [[Span(played, "bold")]]
        if not count and self.page.allows("finish"):
            entries.append([Span(tr("Space lets Monte Carlo play one; End plays all."), "gold")])
        elif self.shows("best"):
            entries.append([tr("{count} of 200 cells are blank or wrong", count=lab.differing())])
        if self.shows("averages") and cramped:
            entries.append(cell_line(self.evidence(moment), lab.cursor))
        if self.shows("worth"):
            worth = self.page.motion.once("worth", lab.learned_worth)
            entries.append([Span(tr("its chart: {worth:+.4f}", worth=worth), "series0")])
        if lab.seat.explored() and self.shows("table") and (tall or cramped):
            entries.append([Span(tr("this hand explored"), "gold")])
        return as_many_as_fit([[*entry, " "] for entry in entries], width)
