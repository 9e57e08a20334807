"""Shop-by-ad tables: the net's beliefs and the truth, on one scale."""

from collections.abc import Callable

from rltui.common.language import tr
from rltui.labs.ads.lab import SELDOM, Ads
from rltui.labs.ads.settings import ad_name, shop_name
from rltui.rl.ads import VIEWERS
from rltui.ui.drawing.inks import heat
from rltui.ui.drawing.lines import (
    Block,
    Span,
    beside,
    number,
    pad,
    window,
)
from rltui.ui.views.view import View

NAME_WIDTH = 8


def clicks_cell(clicks: float, mark: str, width: int, ink: str = "") -> Span:
    figure = number(clicks, 1 if width > 4 else 0, width - 1) if abs(clicks) < 99 else "!"
    return Span(_aligned(mark + figure, width), f"{heat(clicks / VIEWERS)} {ink}")


def _aligned(text: str, width: int) -> str:
    return pad(f"{text} " if width > 5 else text, width, ">")


def _table(shops: range, ads: range, width: int, cell: Callable[[int, int], Span]) -> Block:
    heads = (pad(ad_name(ad) if width > 5 else str(ad + 1), width, ">") for ad in ads)
    return [[Span("".join(heads), "dim")], *([cell(shop, ad) for ad in ads] for shop in shops)]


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
        if ad == lab.truth[shop].argmax():
            return clicks_cell(lab.truth[shop, ad], "★", each, "bold")
        return clicks_cell(lab.truth[shop, ad], "", each)

    def believed_cell(shop: int, ad: int) -> Span:
        if believed is None:
            return Span(pad("·", each, ">"), "dim")
        if believed[shop, ad] == 0:
            return Span(_aligned("✗", each), "bad")
        if ad == believed[shop].argmax():
            return clicks_cell(
                believed[shop, ad], "★" if ad == lab.truth[shop].argmax() else "▶", each, "bold"
            )
        return clicks_cell(
            believed[shop, ad], "?" if training.shown[shop, ad] < SELDOM else "", each
        )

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
    if left and len(lines) < height and (errors := lab.misjudgement()):
        misjudged = tr(
            "Seldom-shown ads are off by {seldom:.2g} clicks on average; the others by "
            "{others:.2g}.",
            seldom=errors[0],
            others=errors[1],
        )
        lines.append([" " + misjudged])
    return lines
