"""Shop-by-ad tables: your own findings, the net's beliefs and the truth, all on one scale."""

from collections.abc import Callable

import numpy as np

from rltui.common.language import tr
from rltui.labs.ads.lab import Ads
from rltui.labs.ads.settings import ad_name, shop_name
from rltui.rl.ads import VIEWERS
from rltui.ui.drawing.inks import heat
from rltui.ui.drawing.lines import (
    Block,
    Line,
    Span,
    beside,
    inked,
    number,
    pad,
    stack,
    window,
    wrap,
)
from rltui.ui.views.view import View

NAME_WIDTH = 8
SELDOM = 5


def _cell(clicks: float, mark: str, width: int, ink: str = "") -> Span:
    figure = number(clicks, 1 if width > 4 else 0, width - 1) if abs(clicks) < 99 else "!"
    return Span(
        pad(mark + figure + " " * (width > 5), width, ">"), f"{heat(clicks / VIEWERS)} {ink}"
    )


def _table(shops: range, ads: range, width: int, cell: Callable[[int, int], Span]) -> Block:
    heads = (pad(ad_name(ad) if width > 5 else str(ad + 1), width, ">") for ad in ads)
    return [[Span("".join(heads), "dim")], *([cell(shop, ad) for ad in ads] for shop in shops)]


def by_hand(view: View[Ads], width: int, height: int) -> Block:
    lab = view.lab
    each = min(max((width - NAME_WIDTH - 2) // min(lab.settings.ads, 10), 7), 12)
    ads = window(lab.settings.ads, (width - NAME_WIDTH - 2) // each, lab.cursor)
    shops = window(lab.settings.sites, height - 3, lab.shop)
    keys = [
        Span(pad(f"[{ad + 1}]" if ad == lab.cursor else f"{ad + 1} ", each, ">"), "accent")
        for ad in ads
    ]
    rows: Block = [
        [" " * NAME_WIDTH, *keys],
        [" " * NAME_WIDTH, *(pad(ad_name(ad) + " ", each, ">") for ad in ads)],
    ]
    for shop in shops:
        here = shop == lab.shop
        cells = [
            _cell(lab.found[shop, ad], "", each, "bold")
            if lab.tried[shop, ad]
            else Span(pad("· ", each, ">"), "dim")
            for ad in ads
        ]
        clickable = [
            c._replace(click=view.acting("advertise", ad=ad + 1))
            for c, ad in zip(cells, ads, strict=True)
        ]
        name = Span(pad("▶" * here + shop_name(shop), NAME_WIDTH), "accent" if here else "dim")
        rows.append(inked([name, *clickable], "lit" * here))
    status: Line = [
        " ",
        Span(tr("A visitor from {shop}. Which ad?", shop=shop_name(lab.shop)), "gold bold"),
    ]
    if shown := lab.last_shown:
        result = tr(
            "{shop} × {ad}: {clicks:.0f} clicks",
            shop=shop_name(shown.shop),
            ad=ad_name(shown.ad),
            clicks=shown.reward,
        )
        status = [
            *status,
            "   ",
            Span(result, "flash bold" if view.moving("advertise") else "bold"),
        ]
    note = tr("Each entry is your average clicks, out of 10 viewers.")
    if (average := lab.hand_average()) is not None:
        note += " " + tr("Overall: {average:.1f}.", average=average)
    spaced = rows[:2] + stack(*([row] for row in rows[2:]), height=(height >= 27) * height)
    notes = wrap(Span(" " + note, "dim"), width - 1)
    return stack(
        [status], view.part("findings", spaced), notes * (height >= len(rows) + 3), height=height
    )


def beliefs(view: View[Ads], focus: tuple[int, int], width: int, height: int) -> Block:
    lab, training = view.lab, view.lab.training
    count = max(view.shows("beliefs") + view.shows("truth"), 1)
    room = (width - NAME_WIDTH - 1) // count - 3
    each = min(max(room // min(lab.settings.ads, 10), 3), 8)
    shops, ads = (
        window(lab.settings.sites, min(height - 3, 30), focus[0]),
        window(lab.settings.ads, room // each, focus[1]),
    )
    believed = None if training.beliefs is None else training.beliefs[0]

    def true_cell(shop: int, ad: int) -> Span:
        best = ad == lab.truth[shop].argmax()
        return _cell(lab.truth[shop, ad], "★" * int(best), each, "bold" * int(best))

    def believed_cell(shop: int, ad: int) -> Span:
        if believed is None:
            return Span(pad("·", each, ">"), "dim")
        if believed[shop, ad] == 0:
            return Span(pad("✗" + " " * (each > 5), each, ">"), "bad")
        if ad == believed[shop].argmax():
            return _cell(
                believed[shop, ad], "★" if ad == lab.truth[shop].argmax() else "▶", each, "bold"
            )
        return _cell(believed[shop, ad], "?" * int(training.shown[shop, ad] < SELDOM), each)

    names: Block = [
        [],
        [],
        *([Span(" " + pad(shop_name(shop), NAME_WIDTH - 1), "dim")] for shop in shops),
    ]
    left = view.part(
        "beliefs",
        [[Span(tr("What the net predicts"), "bold")], *_table(shops, ads, each, believed_cell)],
    )
    right = view.part(
        "truth",
        [[Span(tr("The true average clicks"), "bold")], *_table(shops, ads, each, true_cell)],
    )
    legend = tr("★ the best ad")
    if left:
        legend = tr("★ best ad  ▶ a wrong pick  ? shown under 5 times  ✗ dead: stuck at 0")
    lines = [*beside(names, left, right, gap=1), [Span(" " + legend, "dim")]]
    seldom = training.shown < SELDOM
    if left and believed is not None and len(lines) < height and seldom.any() and not seldom.all():
        errors = np.nan_to_num(abs(believed - lab.truth))
        misjudged = tr(
            "Seldom-shown ads are off by {seldom:.2g} clicks on average; the others by "
            "{others:.2g}.",
            seldom=errors[seldom].mean(),
            others=errors[~seldom].mean(),
        )
        lines.append([" " + misjudged])
    return lines
