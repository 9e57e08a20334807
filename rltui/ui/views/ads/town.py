"""A town at night, with a window for each shop. It is lit where a learner picks a good ad."""

from functools import lru_cache
from itertools import cycle, islice

import numpy as np

from rltui.common.language import tr
from rltui.labs.ads.lab import Ads
from rltui.rl.arrays import Ints
from rltui.ui.drawing.colours import Colour, by_theme
from rltui.ui.drawing.lines import Line, Span, joined
from rltui.ui.drawing.picture import Picture, kept
from rltui.ui.views.ads.card import Learner
from rltui.ui.views.ads.scenery import or_of_256, sky

NEAR = 1
"""A pick that loses fewer clicks than this is a good one."""
NO_IDEA, POOR, GOOD = WINDOWS = "·▫▪"
LAMP, UNLIT = "#ffd75f", "#8a8fb0"
HOUSES = (
    (5, 0.8), (4, 1), (6, 0.7), (3, 0.9), (5, 0.6), (6, 0.95), (4, 0.75), (5, 0.85), (3, 0.65),
)  # fmt: skip
"""Their widths, and their heights as shares of the tallest."""


def town_legend() -> Line:
    names = {
        GOOD: tr("its pick is within 1 click of the best"),
        POOR: tr("a poor pick"),
        NO_IDEA: tr("no idea"),
    }
    inks = {GOOD: "gold"}
    entries = (
        [Span(f"{mark} ", inks.get(mark, "dim")), Span(name, "dim")] for mark, name in names.items()
    )
    return joined(entries, "   ")


def draw_town(lab: Ads, learner: Learner, columns: int, rows: int) -> Picture:
    """Shops that have sent a visitor stand on the left, and the rest on the right."""
    known = ~np.isnan(learner.expects)
    picks = np.where(known, learner.expects, -np.inf).argmax(axis=1)
    lost = lab.truth.max(axis=1) - lab.truth[np.arange(len(picks)), picks]
    windows = np.where(known.any(axis=1), np.where(lost < NEAR, GOOD, POOR), NO_IDEA)
    visited = lab.training.shown.any(axis=1)
    seen, unseen = ("".join(windows[part].tolist()) for part in (visited, ~visited))
    return _town(learner.name, seen, unseen, columns, rows)


@kept
def _town(name: str, seen: str, unseen: str, columns: int, rows: int) -> Picture:
    picture, shops, ground = Picture(columns, rows), seen + unseen, 2 * (rows - 1)
    skyline, xs, floors = _skyline(len(shops), max(columns - 2, 1), max(rows - 3, 1))
    count = len(xs)
    sample = len(shops) * np.arange(count) // count
    border = int((sample < len(seen)).sum())
    first_unseen = int(xs[border]) if border < count else columns
    picture.paste(0, 2, sky(columns, rows - 2, ground))
    for x, (house, height) in enumerate(skyline, 1):
        wall = _wall(house, is_known=x < first_unseen)
        picture.rect(x, ground - 2 * height - 1, 1, 2 * height + 1, wall)
    windows = np.full((floors.max() + 1, len(skyline) + 1), " ")
    windows[floors, xs] = np.array(list(shops))[sample]
    for floor, cells in enumerate(windows.tolist()):
        line, y = "".join(cells), ground - 2 * floor - 2
        picture.scatter(0, y, line.replace(GOOD, " "), UNLIT)
        picture.scatter(0, y, line.replace(POOR, " ").replace(NO_IDEA, " "), LAMP)
    picture.text(1, 0, name, "bold")
    if count < len(shops):
        drawn = tr("a sample of the shops")
        picture.text(columns - 1, 0, drawn, "dim", ">")
    if unseen:
        picture.rect(first_unseen, ground, columns, 2, _wall(0, is_known=False))
        picture.text(columns - 1, ground, _lit(tr("never visited"), unseen), align=">")
    if seen:
        picture.text(1, ground, _lit(tr("visited"), seen))
    return picture


def _lit(name: str, windows: str) -> Line:
    return [f"{name} ", Span(f"{GOOD} {windows.count(GOOD) / len(windows):.0%}", "gold bold")]


@lru_cache(maxsize=8)
def _skyline(shops: int, columns: int, most: int) -> tuple[list[tuple[int, int]], Ints, Ints]:
    """Each column's house and height, as low as will hold the shops; each window's x and floor."""
    shares = ((n, share) for n, (wide, share) in enumerate(cycle(HOUSES)) for _ in range(wide))
    row = list(islice(shares, columns))
    for tallest in range(1, most + 1):
        skyline = [(house, max(round(tallest * share), 1)) for house, share in row]
        if sum(height for _, height in skyline) >= shops:
            break
    places = [(x, floor) for x, (_, height) in enumerate(skyline, 1) for floor in range(height)]
    xs, floors = np.array(places[:shops]).T
    return skyline[: xs[-1]], xs, floors


def _wall(house: int, is_known: bool) -> Colour:
    if is_known:
        walls = (
            or_of_256("#14152b", "#121212"),
            or_of_256(by_theme("#2b2d4d", "#3b3f66"), "#303030"),
        )
    else:
        walls = or_of_256("#0f3d45", "#005f5f"), or_of_256("#1a5560", "#005f87")
    return walls[house % 2]
