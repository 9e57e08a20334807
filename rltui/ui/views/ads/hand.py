"""Choosing ads by hand, with a table of what you have found."""

from rltui.common.language import tr
from rltui.labs.ads.lab import Ads
from rltui.labs.ads.modes import ByHand
from rltui.labs.ads.settings import ADS, ad_name, shop_name
from rltui.ui.drawing.lines import (
    Block,
    Line,
    Span,
    beside,
    indent,
    pad,
    stack,
    text_width,
    width_of,
    wrap,
)
from rltui.ui.drawing.picture import Picture
from rltui.ui.drawing.tweens import phase
from rltui.ui.keys import STEPS, Key, arrows, digits
from rltui.ui.views.ads.billboard import showing
from rltui.ui.views.ads.card import features_line
from rltui.ui.views.ads.heatmap import Grid, Tile, grid_for, heat_map
from rltui.ui.views.ads.scenery import LEAST_STREET, hue_of, sign_of
from rltui.ui.views.ads.shop import shop_scene
from rltui.ui.views.training import StartsTrainer

GAP = 2
KEY_AND_NAME = 8
"""In narrower columns, the keys go above the names if there is a row for them."""


class HandView(StartsTrainer[Ads]):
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

    def motion_seconds(self, action: str) -> float:
        return 0.5 if action in ("advertise", "step") else 0

    def draw(self, width: int, height: int) -> Block:
        needed = self._table_rows(width - 2, height - 1) if self.shows("findings") else 0
        spare = height - 1 - needed
        notes = self._note(width - 2) if needed and spare >= 7 else []
        if self.lab.settings.features:
            needed, spare = min(needed, 6), height - 1 - min(needed, 6)
            notes = wrap(features_line(self.lab.features[self.hand.shop]), width - 2)
        gap = height >= 30
        least = min(spare - len(notes) - (spare > 5), max(height * 2 // 5, 7))
        room = height - 1 - len(notes) - gap - (least if least >= LEAST_STREET else 0)
        findings = self.part("findings", self._findings(width - 2, room)) if needed else []
        high = height - 1 - len(notes) - gap - len(findings)
        street = self._street(width - 2, high if high >= LEAST_STREET else 0)
        if self.lab.settings.features:
            return stack(indent(street + notes), findings, height=height)
        return stack(indent(street), findings + indent(notes), height=height)

    def _table_rows(self, width: int, height: int) -> int:
        """Narrow columns take a row for their keys, or these would run into the names."""
        grid = grid_for(self.hand.found.shape, (0, 0), width, height, KEY_AND_NAME)
        return min(self.lab.settings.sites, 10) + 1 + (grid.wide < KEY_AND_NAME)

    def _street(self, width: int, rows: int) -> Block:
        """Two scenes, each under its own heading: the ad last shown was for another visitor."""
        last, share = self.hand.last, self.progress("advertise", "step")
        left = width // 3 if width >= 120 else width * 27 // 100 - 1
        right, shop = width - left - GAP, shop_name(self.hand.shop)
        question = tr("A visitor from {shop}. Which ad?", shop=shop)
        if rows and text_width(question) > left:
            question = tr("Which ad for {shop}?", shop=shop)
        status: Line = [Span(pad(question, max(left, text_width(question)) + GAP), "gold bold")]
        if last:
            result = tr(
                "Last time: {shop} × {ad}: {clicks:.0f} clicks",
                shop=shop_name(last.shop),
                ad=ad_name(last.ad),
                clicks=last.clicks,
            )
            sign = f"on:{sign_of(hue_of(last.shop))} #ffffff bold"
            heading = pad(f" {result} ", width - width_of(status) if rows else 0)
            status = [*status, Span(heading, sign if rows or share == 1 else "flash bold")]
        if not rows:
            return [status]
        ad, clicks, served = (
            (last.ad, last.clicks, shop_name(last.shop)) if last else (None, None, "")
        )
        waiting = shop_scene(self.hand.shop, left, rows, phase(share, 0.5, 1))
        shown = showing(ad, clicks, right, rows, share, served)
        return [status, *beside(waiting.block(), shown.block(), gap=GAP)]

    def _findings(self, width: int, height: int) -> Block:
        hand = self.hand
        grid = grid_for(hand.found.shape, (hand.shop, hand.cursor), width, height, KEY_AND_NAME)
        picture = Picture(width, grid.bottom // 2)
        picture.paste(0, 0, heat_map(grid, self._tile, width, hand.shop))
        picture.paste(0, grid.top - 2 * grid.name_rows, Picture(width, grid.name_rows))
        for ad in grid.ads:
            self._button(picture, grid, ad)
        return picture.block()

    def _tile(self, shop: int, ad: int) -> Tile:
        return Tile(self.hand.found[shop, ad] if self.hand.tried[shop, ad] else None)

    def _button(self, picture: Picture, grid: Grid, ad: int) -> None:
        """Each column can be clicked, and is headed by its key."""
        x, _ = grid.corner(grid.shops.start, ad)
        picture.clickable(x, 0, grid.wide, grid.bottom, self.acting("advertise", ad=ad + 1))
        key, name = str(ad + 1) if ad < len(ADS) else "", ad_name(ad)
        wide, y, tall = grid.wide - 1, grid.top - 2, 2 * grid.name_rows
        if text_width(name) > wide:
            key, name = "", str(ad + 1)
        is_chosen = ad == self.hand.cursor
        ink, key_ink = ("bold", "bold") if is_chosen else ("", "accent")
        picture.rect(x, grid.top - tall, wide, tall, "text" if is_chosen else "lit")
        if grid.name_rows > 1 or not key:
            picture.text(x + wide / 2, grid.top - tall, key, key_ink, "^")
            picture.text(x + wide / 2, y, name, ink, "^")
        elif grid.wide >= KEY_AND_NAME:
            picture.text(x + wide / 2, y, [Span(key + " ", key_ink), name], ink, "^")
        else:
            picture.text(x, y, key, "on:gold on_bright bold")
            picture.text(x + min(len(key) + 1, wide - text_width(name)), y, name, ink)

    def _note(self, width: int) -> Block:
        note = tr("Each entry is your average clicks, out of 10 viewers.")
        if (average := self.lab.hand_average()) is not None:
            note += " " + tr("Overall: {average:.1f}.", average=average)
        return wrap(Span(note, "dim"), width)
