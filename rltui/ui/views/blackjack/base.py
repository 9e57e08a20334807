"""What the views share: the cursor, and the table beside Monte Carlo's chart."""

from collections.abc import Sequence

from rltui.common.language import tr
from rltui.labs.blackjack.cells import Cell
from rltui.labs.blackjack.evidence import Evidence
from rltui.labs.blackjack.lab import BlackjackLab
from rltui.labs.charts import Chart
from rltui.ui.drawing.chart import draw_chart
from rltui.ui.drawing.lines import Block, Line, Span, stack, wrap
from rltui.ui.drawing.picture import Picture
from rltui.ui.drawing.tweens import arc, lerp, phase
from rltui.ui.keys import STEPS, Key, arrows
from rltui.ui.views.blackjack.averages import cell_bars, sums
from rltui.ui.views.blackjack.dealing import Moment, moment_of, seconds_for
from rltui.ui.views.blackjack.felt import ALARM, CREAM, GOLD, Felt, signed_return
from rltui.ui.views.blackjack.sheet import Look, Sheet, learned_looks, learned_notes
from rltui.ui.views.view import View

SMALLEST = (70, 11)


class ChartView(View[BlackjackLab]):
    def look_keys(self) -> Key:
        return arrows(tr("look"), lambda way: self.look(self.lab.cursor.moved(*STEPS[way])), "look")

    def look(self, cell: Cell) -> None:
        self.page.act("look", hand=cell.name)

    def curve(self, part: str, chart: Chart, width: int, rows: int) -> Block:
        return self.card(part, "", lambda *room: draw_chart(chart, *room), width, rows)

    def learned_sheet(
        self, looks: list[Look], lit: Sequence[Cell], notes: list[Line], width: int, rows: int
    ) -> Sheet:
        sheet = Sheet(width, rows)
        sheet.cells(looks, lit, self.look)
        sheet.labels(self.sheet_title(), self.lab.cursor, notes)
        return sheet

    def sheet_title(self) -> str:
        return tr("Your total against the dealer's card")


class TableView(ChartView):
    dealing_actions: tuple[str, ...]
    by_hand: bool

    def motion_seconds(self, action: str) -> float:
        return seconds_for(self.lab.seat.deal, action) if action in self.dealing_actions else 0

    def moment(self) -> Moment:
        action = min(self.dealing_actions, key=self.progress)
        return moment_of(self.lab.seat.deal, action, self.progress(action))

    def evidence(self, moment: Moment) -> Evidence:
        """The chart changes only when the return reaches it."""
        seat = self.lab.seat
        return seat.before if seat.deal.over and moment.paid < 1 else seat.evidence

    def felt(self, moment: Moment, width: int, rows: int) -> Felt:
        felt = Felt(width, rows, self.lab.seat.deal, moment, self.by_hand)
        felt.words(tr("The dealer sticks on {total}", total=self.lab.settings.dealer_sticks))
        felt.hands(tr("You") if self.by_hand else tr("Agent"))
        return felt

    def sheet(self, moment: Moment, width: int, rows: int) -> Sheet:
        looks, notes = self.marked(moment)
        return self.learned_sheet(looks, self.lit(moment), notes, width, rows)

    def marked(self, moment: Moment) -> tuple[list[Look], list[Line]]:
        """The cells' looks, and what they mean."""
        evidence = self.evidence(moment)
        return learned_looks(evidence), learned_notes(evidence)

    def lit(self, moment: Moment) -> list[Cell]:
        return [self.lab.cursor]

    def pay(self, moment: Moment, felt: Felt, sheet: Sheet) -> None:
        """The return flies from the table to each cell that the hand went through."""
        deal, share = self.lab.seat.deal, phase(moment.paid, 0.25, 1)
        if deal.reward is None or not 0 < share < 1:
            return
        ground = GOLD if deal.reward > 0 else ALARM if deal.reward < 0 else CREAM
        (x, y), beyond = felt.middle, felt.picture.width + 1
        for credit in deal.credits:
            to_x, to_y = sheet.corner(credit.cell)
            now = lerp(x, beyond + to_x, share), max(lerp(y, to_y, share) - 6 * arc(share), 0)
            for picture, left in ((felt.picture, 0), (sheet.picture, beyond)):
                token = Picture(4, 1, ground)
                token.text(2, 0, signed_return(deal.reward), "on_bright bold", "^")
                if -1 <= (at := round(now[0]) - left - 1) <= picture.width - 3:
                    picture.paste(min(max(at, 0), picture.width - 4), int(now[1]) // 2 * 2, token)

    def averages(self, moment: Moment, width: int, rows: int, with_sums: bool = True) -> Block:
        def inside(room: int, height: int) -> Block:
            told = self._told(moment, room, height - 3) if height >= 6 and with_sums else []
            left = height - len(told) - (height > 8)
            bars = cell_bars(self.evidence(moment), self.lab.cursor, self.note(), room, left)
            return stack(told, bars, height=height)

        return self.card("averages", "", inside, width, rows)

    def note(self) -> str:
        return tr("average return (count)")

    def _told(self, moment: Moment, width: int, rows: int) -> Block:
        deal = self.lab.seat.deal
        if deal.reward is None or moment.paid < 1:
            words = tr("When a hand ends, its return goes to every choice that was made in it.")
            return [*wrap(Span(words, "dim"), width), []][:3]
        words = tr("The return, {gain}, joins these averages:", gain=signed_return(deal.reward))
        return [[Span(words, "bold")], *sums(deal.credits, deal.reward, width, rows - 1), []][
            : min(max(len(deal.credits) + 1, 3), rows)
        ]
