"""What the cursor can be on, and how it looks off the map."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from rltui.common.language import tr
from rltui.ui.drawing.colours import by_theme, palette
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
from rltui.ui.drawing.posters import landmarks, poster
from rltui.ui.drawing.sprites import sprite
from rltui.ui.home.atlas import CHOSEN
from rltui.ui.keys import Handler

DARK_LOGO = {"1": "#e08c0a", "2": "#c96f00", "3": "#a85200", "a": "#0062a0"}
WIDE = 110
LABEL = 6
POSTER = 22
"""The columns that a poster needs. In a narrower tile, a lab has its landmark."""
NARROWEST_TILE = 11


class Spot(NamedTuple):
    name: str
    """On its button."""
    title: str
    about: str
    run: Handler
    picture: str
    digit: str = ""
    chapter: str = ""


def masthead(spot: Spot, width: int, rows: int, pitched: bool) -> Block:
    """The logo, and a card for the chosen spot. If `pitched`, the pitch is under the logo."""
    logo = _logo(width >= WIDE and rows >= 6, rows - 2 * pitched)
    if pitched:
        logo = logo + beside([["  "]], wrap(_pitch(), width_of(logo[0]) - 2), gap=0)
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
    name, scale = ("home.logo_large", rows // 5) if large else ("home.logo", 1)
    logo = sprite(name, scale, **({} if palette().dark else DARK_LOGO))
    picture = Picture(logo.width + (6 if large else 4), rows, "paper")
    picture.sprite(2, (picture.height - logo.height + 1) // 2, logo)
    return picture.block()


def _pitch() -> Span:
    return Span(tr("Learn reinforcement learning by playing it."), "dim")


def onward_button(spot: Spot, chosen: bool, click: Handler, width: int) -> Line:
    """The way to go on with the course."""
    name = cut(spot.name, width - 13)
    button: Line = [" ▶ ", Span(name, "bold"), "  ", "Enter " if chosen else ""]
    return [" ", *inked(button, CHOSEN if chosen else "lit", click)]


def with_motto(left: Line, width: int) -> Line:
    """As much of it as fits."""
    pitch: Line = [_pitch(), " "]
    motto: Line = [*pitch, Span(tr("Predict, play, and see why."), "dim"), " "]
    fitting = (words for words in (motto, pitch) if width_of([*left, *words]) + 1 < width)
    return spread(left, next(fitting, []), width)


def buttons(
    label: str,
    spots: Sequence[Spot],
    chosen: int | None,
    click: Callable[[int], object],
    width: int,
) -> Block:
    """As many rows as they need."""
    lines: list[list[Span | str]] = [[" ", Span(pad(label, LABEL - 2), "dim bold")]]
    for number, spot in enumerate(spots):
        face = _face(spot, number == chosen)
        if width_of([*lines[-1], *face]) >= width:
            lines.append([" " * (LABEL - 1)])
        lines[-1] += [" ", *inked(face, "", partial(click, number))]
    return [inked(fit(line, width), "card") for line in lines]


def tiles(
    spots: Sequence[Spot], chosen: int | None, click: Callable[[int], object], width: int
) -> Block:
    """Buttons with their pictures, or nothing if their names wouldn't fit."""
    widths = _shares([width_of(_face(spot, True)) for spot in spots], width - len(spots) + 1)
    if not widths:
        return []
    buildings = landmarks([spot.picture for spot in spots])
    blocks: list[Block] = []
    for number, (spot, across) in enumerate(zip(spots, widths, strict=True)):
        ink = CHOSEN if number == chosen else "panel"
        name = inked(fit(_face(spot, number == chosen), across, "^"), ink)
        art = (
            poster(spot.picture, across, 6)
            if across >= POSTER
            else _icon(buildings[number], across)
        )
        blocks.append([inked(line, "", partial(click, number)) for line in (*art, name)])
    margin = " " * ((width + 1 - len(spots) - sum(widths)) // 2)
    return [[margin, *line] for line in beside(*blocks, gap=1)]


def _shares(names: Sequence[int], room: int) -> list[int]:
    """Tiles are as wide as they can be and all alike, but that a long name widens its own."""
    for usual in range(room // len(names), NARROWEST_TILE - 1, -1):
        if sum(widths := [max(name, usual) for name in names]) <= room:
            return widths
    return []


@kept
def _icon(name: str, width: int) -> Block:
    picture, art = Picture(width, 6, by_theme("#16233d", "#2f4f7f")), sprite(name)
    picture.sprite((width - art.width) // 2, picture.height - art.height, art)
    return picture.block()


def _face(spot: Spot, chosen: bool) -> Line:
    digit = [Span(f"{spot.digit} ", "" if chosen else "accent")] if spot.digit else []
    if chosen:
        return inked(["[", *digit, spot.name, "]"], CHOSEN)
    return [" ", *digit, spot.name, " "]
