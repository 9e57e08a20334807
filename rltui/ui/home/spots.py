"""What the cursor can be on, and how it looks off the map."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from rltui.common.language import tr
from rltui.ui.drawing.colours import palette
from rltui.ui.drawing.lines import (
    Block,
    Line,
    Span,
    beside,
    cut,
    fit,
    inked,
    pad,
    spread,
    width_of,
    wrap,
)
from rltui.ui.drawing.panels import panel
from rltui.ui.drawing.picture import Picture, kept
from rltui.ui.drawing.posters import poster
from rltui.ui.drawing.sprites import sprite
from rltui.ui.home.atlas import CHOSEN
from rltui.ui.keys import Handler

DARK_LOGO = {"1": "#e08c0a", "2": "#c96f00", "3": "#a85200", "a": "#0062a0"}
WIDE = 110
LABEL = 6
TILE = 19
"""The fewest columns in which a lab has its poster."""


class Spot(NamedTuple):
    name: str
    """On its button."""
    title: str
    about: str
    run: Handler
    picture: str
    digit: str = ""
    chapter: str = ""


def masthead(spot: Spot, width: int, rows: int) -> Block:
    """The logo, and a card for the chosen spot."""
    logo = _logo(width >= WIDE and rows >= 6, rows)
    art = poster(spot.picture, 24 if rows < 10 else 48, rows)
    across = width - width_of(logo[0]) - width_of(art[0]) - 1

    def words(room: int, _: int) -> Block:
        title = wrap(Span(cut(spot.title, 2 * room - 12), "accent"), room)[:2]
        about = wrap(cut(spot.about, (rows - len(title)) * (room - 5)), room)
        lines = [*title, *about]
        if spot.chapter and len(lines) < rows - 1:
            lines.insert(0, [Span(cut(spot.chapter, room), "dim")])
        return [*[[]] * ((rows - len(lines)) // 2), *lines][:rows]

    return beside(logo, art, panel("", words, across, rows), gap=0)


@kept
def _logo(large: bool, rows: int) -> Block:
    """The small one has the pitch under it. Beside the large one, `onward_bar` has room for it."""
    name, scale = ("home.logo_large", rows // 5) if large else ("home.logo", 1)
    logo = sprite(name, scale, **({} if palette().dark else DARK_LOGO))
    picture = Picture(logo.width + (6 if large else 3), rows, "paper")
    picture.sprite(2 if large else 1, (picture.height - logo.height) // 2 if large else 0, logo)
    for number, line in enumerate([] if large else wrap(_pitch(), picture.width - 2)):
        picture.text(1, logo.height + 2 * number, line)
    return picture.block()


def _pitch() -> Span:
    return Span(tr("Learn reinforcement learning by playing it."), "dim")


def onward_bar(spot: Spot, chosen: bool, click: Handler, width: int) -> Line:
    """The way to go on with the course."""
    name = cut(spot.name, width - 16)
    button: Line = [" ▶ ", Span(name, "bold"), "  ", "Enter " if chosen else ""]
    left = [" ", *inked(button, CHOSEN if chosen else "lit", click)]
    motto: Line = [Span(tr("Predict, play, and see why."), "dim"), " "]
    motto = [_pitch(), " ", *motto] if width >= WIDE else motto
    return spread(left, motto, width) if width_of([*left, *motto]) < width else left


def buttons(
    label: str,
    spots: Sequence[Spot],
    chosen: int | None,
    click: Callable[[int], object],
    width: int,
) -> Block:
    """As many rows as they need."""
    roomy = width >= WIDE
    lines: list[list[Span | str]] = [[" ", Span(pad(label, LABEL - 2), "dim bold")]]
    for number, spot in enumerate(spots):
        face = _face(spot, number == chosen, roomy)
        if width_of([*lines[-1], *face]) >= width:
            lines.append([" " * (LABEL - 1)])
        lines[-1] += [" ", *inked(face, "", partial(click, number))]
    return [inked(fit(line, width), "card") for line in lines]


def tiles(
    spots: Sequence[Spot], chosen: int | None, click: Callable[[int], object], width: int
) -> Block:
    """Buttons with their posters."""
    across = (width - 1) // len(spots) - 1
    blocks: list[Block] = []
    for number, spot in enumerate(spots):
        ink = CHOSEN if number == chosen else "panel"
        name = inked(fit(_face(spot, number == chosen, True), across, "^"), ink)
        tile = [*poster(spot.picture, across, 6), name]
        blocks.append([inked(line, "", partial(click, number)) for line in tile])
    return [[" ", *line] for line in beside(*blocks, gap=1)]


def _face(spot: Spot, chosen: bool, with_digit: bool) -> Line:
    digit = (
        [Span(f"{spot.digit} ", "" if chosen else "accent")] if spot.digit and with_digit else []
    )
    if chosen:
        return inked(["[", *digit, spot.name, "]"], CHOSEN)
    return [" ", *digit, spot.name, " "]
