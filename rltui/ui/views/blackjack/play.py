"""Blackjack by hand, while the chart forms beside the table."""

from rltui.common.language import tr
from rltui.labs.blackjack.cells import Cell
from rltui.rl.blackjack import HIT, STICK
from rltui.ui.drawing.lines import Block, Line, beside, fit, stack, width_of
from rltui.ui.keys import Key
from rltui.ui.views.blackjack.averages import cell_line, sums_line
from rltui.ui.views.blackjack.base import SMALLEST, TableView
from rltui.ui.views.blackjack.dealing import Moment
from rltui.ui.views.blackjack.felt import GOLD, Button
from rltui.ui.views.blackjack.sheet import (
    COLOURS,
    LEGEND_ROWS,
    legend,
    rows_within,
    width_within,
)

PANEL_ROWS = 6


class PlayView(TableView):
    dealing_actions = ("deal", "hit", "stick")
    by_hand = True

    def about(self) -> str:
        return tr(
            "Get nearer to 21 than the dealer, without going over. Hit to take a card, or stick. "
            "J, Q and K count 10. An ace counts 11 while it can, and the hand is then soft. Below "
            "12 no card can hurt, so those are dealt unasked. A win pays +1 and a loss costs 1. "
            "The chart shows which choice has had the better average return, faded if that may be "
            "luck. A ? is a tie, or a cell whose one tried choice has done badly. A · is unvisited."
        )

    def keys(self) -> list[Key]:
        if self.lab.seat.deal.over:
            return [self.key("space enter left right h", tr("deal"), "deal")]
        return [
            self.key("left enter", tr("stick"), "stick")._replace(cap="←"),
            self.key("right space h", tr("hit"), "hit")._replace(cap="→"),
        ]

    def draw(self, width: int, height: int) -> Block:
        if width < SMALLEST[0] or height < SMALLEST[1]:
            return []
        moment, charted = self.moment(), self.shows("chart")
        side = width_within(width // 2) + 1 if charted else 0
        top = rows_within(height - PANEL_ROWS - 1) if height >= 20 else height - 1
        in_one_line = height < 20 and self.shows("averages")
        felt = self.felt(moment, width - side - 1, height - in_one_line)
        felt.chips(self.lab.chips())
        felt.buttons(self._buttons() if moment.settled else [])
        right: Block = []
        if charted:
            sheet = self.sheet(moment, side - 1, top if self.shows("averages") else height)
            self.pay(moment, felt, sheet)
            below = [] if in_one_line else self.averages(moment, side, height - top - 1)
            right = stack(self.part("chart", sheet.picture.block()), below, height=height)
        line = self._line(moment, width - 1, charted and top < LEGEND_ROWS)
        foot = self.part("averages", [line]) if in_one_line else []
        return beside(self.part("table", felt.picture.block()), right, gap=0) + foot

    def lit(self, moment: Moment) -> list[Cell]:
        credits = self.lab.seat.deal.credits
        if not credits and not moment.settled:
            return []
        return [self.lab.cursor, *(credit.cell for credit in credits if moment.paid == 1)]

    def _buttons(self) -> list[Button]:
        if self.lab.seat.deal.over:
            offered = {"deal": (tr("Space: next hand"), GOLD)}
        else:
            offered = {
                "stick": ("← " + tr("stick"), COLOURS[STICK]),
                "hit": (tr("hit") + " →", COLOURS[HIT]),
            }
        return [
            Button(label, colour, self.acting(action))
            for action, (label, colour) in offered.items()
            if self.page.allows(action)
        ]

    def _line(self, moment: Moment, width: int, with_legend: bool) -> Line:
        deal = self.lab.seat.deal
        if deal.reward is not None and moment.paid == 1:
            return sums_line(deal.credits, deal.reward, width)
        line = cell_line(self.evidence(moment), self.lab.cursor)
        room = width - width_of(line) - 1
        key = legend(self.marked(moment)[1], room - 1) if with_legend else []
        return [*line, *fit(key, room, ">")]
