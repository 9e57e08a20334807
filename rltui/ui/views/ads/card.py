"""One shop: its features, and what each learner expects there."""

from typing import NamedTuple

import numpy as np

from rltui.common.language import tr
from rltui.labs.ads.lab import Ads
from rltui.labs.ads.settings import ADS, FEATURES, ad_name, shop_name
from rltui.rl.ads import VIEWERS
from rltui.rl.arrays import Floats
from rltui.ui.drawing.colours import mix
from rltui.ui.drawing.lines import Line, Span, joined, number, window
from rltui.ui.drawing.panels import split
from rltui.ui.drawing.picture import Picture
from rltui.ui.views.ads.scenery import LEAST_STREET
from rltui.ui.views.ads.shop import shop_scene


class Learner(NamedTuple):
    name: str
    expects: Floats
    """Clicks by shop and ad. NaN where it has no idea."""


def learners_of(lab: Ads) -> list[Learner]:
    beliefs = lab.training.beliefs
    net = np.full(lab.truth.shape, np.nan) if beliefs is None else beliefs[0]
    return [Learner(tr("the net"), net), Learner(tr("a table"), lab.rivals["table"].averages())]


def draw_shop_card(
    lab: Ads, shop: int, learners: list[Learner], columns: int, rows: int
) -> Picture:
    """Its front and its features, and beside or under them a bar for each ad from each learner."""
    picture, visits = Picture(columns, rows), int(lab.training.shown[shop].sum())
    front, traits, _ = split(columns, (22, 19, 37) if columns < 110 else (26, 22, 60))
    listed = min(lab.settings.ads, len(ADS))
    high, corner = rows, (front + traits + 2, 0)
    if listed + LEAST_STREET < rows <= 2 * listed:  # too few rows to give each ad two
        high = rows - listed - 1
        traits, corner = columns - front - 2, (1, 2 * high)
    picture.paste(0, 2, shop_scene(shop, front, high - 1, has_visitor=visits > 0))
    title = tr("{shop}: {visits} visits", shop=shop_name(shop), visits=visits)
    if visits == 1:
        title = tr("{shop}: 1 visit", shop=shop_name(shop))
    elif not visits:
        title = tr("{shop}: never visited", shop=shop_name(shop))
    picture.text(1, 0, title, "bold" if visits else "gold bold")
    _feature_bars(picture, lab.features[shop], front + 1, traits, high - 1)
    (x, top), room = corner, rows - corner[1] // 2 - 1
    ads = window(lab.settings.ads, max(room, 1), int(lab.best_ads[shop]))
    ys = {ad: top + 2 + 2 * max(room // len(ads), 1) * place for place, ad in enumerate(ads)}
    for ad, y in ys.items():
        picture.text(x + 5, y, ad_name(ad), align=">")
    x += 6
    widths = split(columns - x - 1, [1] * len(learners)) if learners else []
    for learner, width in zip(learners, widths, strict=True):
        picture.text(x + width / 2, top, learner.name, "bold", "^")
        _click_bars(picture, learner.expects[shop], ys, x, width)
        x += width + 1
    return picture


def _feature_bars(picture: Picture, features: Floats, left: int, width: int, rows: int) -> None:
    """In two columns, if one would be too long."""
    picture.text(left + 1, 0, tr("its customers"), "dim")
    abreast = 1 if rows >= len(features) else 2
    deep, half = -(-len(features) // abreast), (width // abreast - 7) // 2
    pitch = 2 * min(max((rows - 1) // max(deep - 1, 1), 1), 2)
    for place, value in enumerate(features.tolist()):
        x, y = left + place // deep * (width // 2), 2 + pitch * (place % deep)
        middle, length = x + 7 + half, max(half * abs(value), 0.5) if value else 0
        picture.text(x + 6, y, tr(FEATURES[place]), align=">")
        picture.rect(middle - half, y, 2 * half, 2, "track")
        if value < 0:
            picture.rect(middle - length, y, length, 2, "bad")
            picture.text(middle + 1, y, signed_feature(value))
        else:
            picture.rect(middle, y, length, 2, "good")
            picture.text(middle - 1, y, signed_feature(value), align=">")


def signed_feature(value: float) -> str:
    return f"{value:+.1f}".replace("-", "−")


def features_line(features: Floats) -> Line:
    return joined(
        (
            [
                Span(tr(name) + " ", "dim"),
                Span(signed_feature(value), "bad" if value < 0 else "good"),
            ]
            for name, value in zip(FEATURES, features.tolist(), strict=False)
        ),
        "  ",
    )


def _click_bars(picture: Picture, clicks: Floats, ys: dict[int, int], x: int, width: int) -> None:
    top = np.where(np.isnan(clicks), -np.inf, clicks).argmax()
    for ad, y in ys.items():
        picture.rect(x, y, width, 2, "track")
        if np.isnan(value := float(clicks[ad])):
            picture.text(x + width / 2, y, "?", "dim", "^")
            continue
        colour = mix("card", "gold" if ad == top else "good", 0.5)
        picture.rect(x, y, width * min(max(value / VIEWERS, 0), 1), 2, colour)
        picture.text(x + width, y, number(value, 1, 4), "bold" if ad == top else "", ">")
        if ad == top:
            picture.text(x, y, "▶", "bold")
