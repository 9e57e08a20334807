"""Choosing ads by hand, with a table of what you have found."""

from rltui.common.language import tr
from rltui.labs.ads.modes import ByHand
from rltui.labs.ads.settings import ad_name, shop_name
from rltui.ui.drawing.lines import Block, Line, Span, inked, pad, stack, window, wrap
from rltui.ui.keys import STEPS, Key, arrows, digits
from rltui.ui.views.ads.tables import NAME_WIDTH, clicks_cell
from rltui.ui.views.ads.view import AdsView


class HandView(AdsView):
    @property
    def hand(self) -> ByHand:
        return self.lab.mode_of(ByHand)

    def about(self) -> str:
        return tr(
            "Visitors come from different shops. Pick an ad for each; ten viewers see it, "
            "and you count the clicks."
        )

    def keys(self) -> list[Key]:
        chosen = self.hand.cursor + 1
        return [
            digits(tr("show ad"), self.lab.settings.ads, self._advertise, "advertise"),
            arrows(tr("choose"), self._choose, "advertise", only="left right"),
            self.key("enter space", tr("show ad {ad}", ad=chosen), "advertise", ad=chosen),
        ]

    def _advertise(self, ad: int) -> None:
        self.page.act("advertise", ad=ad)

    def _choose(self, way: str) -> None:
        self.page.act("look", ad=(self.hand.cursor + STEPS[way][0]) % self.lab.settings.ads + 1)

    def draw(self, width: int, height: int) -> Block:
        settings, cursor = self.lab.settings, self.hand.cursor
        each = min(max((width - NAME_WIDTH - 2) // min(settings.ads, 10), 7), 12)
        ads = window(settings.ads, (width - NAME_WIDTH - 2) // each, cursor)
        numbers = (f"[{ad + 1}]" if ad == cursor else f"{ad + 1} " for ad in ads)
        heads: Block = [
            [" " * NAME_WIDTH, *(Span(pad(number, each, ">"), "accent") for number in numbers)],
            [" " * NAME_WIDTH, *(pad(ad_name(ad) + " ", each, ">") for ad in ads)],
        ]
        shops = window(settings.sites, height - 3, self.hand.shop)
        rows = stack(
            *([self._row(shop, ads, each)] for shop in shops), height=height if height >= 27 else 0
        )
        notes = self._note(width) if height >= len(shops) + 5 else []
        return stack([self._status()], self.part("findings", heads + rows), notes, height=height)

    def _row(self, shop: int, ads: range, each: int) -> Line:
        cells = []
        for ad in ads:
            cell = Span(pad("· ", each, ">"), "dim")
            if self.hand.tried[shop, ad]:
                cell = clicks_cell(self.hand.found[shop, ad], "", each, "bold")
            cells.append(cell._replace(click=self.acting("advertise", ad=ad + 1)))
        if shop == self.hand.shop:
            return inked([Span(pad("▶" + shop_name(shop), NAME_WIDTH), "accent"), *cells], "lit")
        return [Span(pad(shop_name(shop), NAME_WIDTH), "dim"), *cells]

    def _status(self) -> Line:
        question = tr("A visitor from {shop}. Which ad?", shop=shop_name(self.hand.shop))
        status: Line = [" ", Span(question, "gold bold")]
        if (shown := self.hand.last) is None:
            return status
        result = tr(
            "{shop} × {ad}: {clicks:.0f} clicks",
            shop=shop_name(shown.shop),
            ad=ad_name(shown.ad),
            clicks=shown.clicks,
        )
        return [*status, "   ", Span(result, "flash bold" if self.moving("advertise") else "bold")]

    def _note(self, width: int) -> Block:
        note = tr("Each entry is your average clicks, out of 10 viewers.")
        if (average := self.lab.hand_average()) is not None:
            note += " " + tr("Overall: {average:.1f}.", average=average)
        return wrap(Span(" " + note, "dim"), width - 1)
