"""Distributions as bars: counted, exact, and in the long run."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from rltui.common.language import tr
from rltui.rl.arrays import Floats
from rltui.ui.drawing.colours import mix
from rltui.ui.drawing.inks import series_ink
from rltui.ui.drawing.lines import (
    Block,
    Line,
    Span,
    bar,
    beside,
    cut,
    indent,
    number,
    spread,
    widest,
)
from rltui.ui.drawing.panels import split
from rltui.ui.drawing.picture import Picture
from rltui.ui.drawing.tweens import ease, lerp
from rltui.ui.views.chain.emblems import emblem, things_of
from rltui.ui.views.chain.layout import Pane, across
from rltui.ui.views.chain.symbols import labels, symbol
from rltui.ui.views.chain.view import ChainView, kept_panel

UPRIGHT_FROM = 8
NUMBER_WIDTH = 6


Chances = tuple[float, ...]


class Shares(NamedTuple):
    part: str
    title: str
    values: Chances
    """Empty until they are known."""
    before: Chances = ()
    """What the bars grow from."""


class Glasses(NamedTuple):
    names: tuple[str, ...]
    shares: Shares
    grown: float


class Table(NamedTuple):
    names: tuple[str, ...]
    shown: tuple[Shares, ...]
    listed: tuple[int, ...]
    skyline: int
    """The rows for a thin bar for every state."""
    pointed: str


def chances(values: Floats | None) -> Chances:
    return () if values is None else tuple(values.tolist())


def distributions(view: ChainView) -> list[Shares]:
    """Those that are on show."""
    now = view.lab.now
    exact = tr("Exact") + (" S·Tⁿ" if view.shows("notation") else "")
    every = [
        Shares("counted", tr("Counted"), chances(now.frequencies)),
        Shares("exact", exact, chances(now.distribution), chances(now.earlier)),
        long_run(view),
    ]
    return [each for each in every if view.shows(each.part)]


def long_run(view: ChainView) -> Shares:
    outlook = view.lab.outlook
    return Shares("stationary", tr("Long run"), chances(outlook.far.average) if outlook else ())


def upright_width(states: int, panels: int) -> int:
    """The least that gives each upright bar its number."""
    return panels * (max(NUMBER_WIDTH * states, 14) + 2)


def bar_panels(view: ChainView, shown: list[Shares], width: int, height: int) -> Block:
    """A panel of upright bars for each; or where those can't have their numbers, one table."""
    if not shown or height < 2:
        return []
    names, pointed = tuple(view.lab.names), view.page.pointed_part()
    if height >= UPRIGHT_FROM and width >= upright_width(len(names), len(shown)):
        glasses = across(*((_glasses(view, each), 1) for each in shown))
        return glasses(width, height) if glasses else []
    skyline = (height // 2) * (len(names) >= height >= 8)
    listed = tuple(view.lab.in_sight(height - 1 - skyline))
    table = Table(names, tuple(shown), listed, skyline, pointed)
    drawn = kept_panel("", _table, table, width - 1, height)
    # The lesson's mark goes beside the whole table, so as not to part names from their numbers.
    return view.part(pointed, drawn) if any(s.part == pointed for s in shown) else indent(drawn)


def _glasses(view: ChainView, shares: Shares) -> Pane:
    grown = ease(view.progress("step")) if shares.before else 1
    glasses = Glasses(tuple(view.lab.names), shares, grown)
    return view.kept_card(shares.part, shares.title, _upright, glasses)


def _upright(glasses: Glasses, width: int, height: int) -> Block:
    """Every glass holds 1, so that bars can be compared from panel to panel and step to step."""
    names, shares = list(glasses.names), glasses.shares
    picture, count, things = Picture(width, height), len(names), things_of(names)
    pitch = min((width + 1) // count, 26)
    wide = pitch - max(pitch // 5, 1)
    faces = [
        emblem(things[n], n, count, pitch - 1, 11 if height >= 17 else 7) for n in range(count)
    ]
    tallest = max(face.height if face else 0 for face in faces)
    pictured = height >= tallest // 2 + 9 and any(things) and all(faces)
    floor = picture.height - 2 - (tallest + 2) // 2 * 2 * pictured
    written = labels(names, pitch - 3)
    for state, (name, face) in enumerate(zip(written, faces, strict=True)):
        left, colour = (width - pitch * (count - 1) - wide) // 2 + state * pitch, name.ink
        x = left + wide / 2
        picture.rect(left, 2, wide, floor - 2, mix("card", colour, 0.12))
        if shares.values:
            level = lerp(
                (shares.before or shares.values)[state], shares.values[state], glasses.grown
            )
            tall = max(round(level * (floor - 2)), int(shares.values[state] >= 0.0005))
            picture.rect(left, floor - tall, wide, tall, colour)
            picture.text(x, floor - tall - 2, number(shares.values[state]), "bold", "^")
        if pictured and face:
            picture.sprite(x - face.width / 2, floor + 1 + (tallest - face.height) // 2, face)
        whole = not any(each.text.endswith("…") for each in written) or pitch >= 10
        picture.text(x, picture.height - 1, [name if whole else symbol(state, count)], align="^")
    if not shares.values and shares.part == "counted":
        picture.text(width / 2, floor / 2, cut(tr("nothing yet"), width), "dim", "^")
    return picture.block()


def _table(table: Table, width: int, height: int) -> Block:
    """Where it can't list every state, it also has a thin bar for each, if there is room."""
    count, shown, states, skyline = len(table.names), table.shown, table.listed, table.skyline
    airy = height - skyline > 2 * len(states)
    names = labels(list(table.names), max(min(width - 11 * len(shown) - 2, 11), 3))
    some = tr("{shown} of {count}", shown=len(states), count=count)
    corner: Line = [Span(some + " ↑↓", "dim")] if len(states) < count else []
    margin: Block = [corner, *[[]] * skyline, *_spaced([[names[state]] for state in states], airy)]
    widths = split(width - widest(margin), [1] * len(shown), gap=0)
    most = max((max(each.values) for each in shown if each.values), default=1)
    columns = []
    for each, wide in zip(shown, widths, strict=True):
        # Among very many states, a short path's counts would dwarf every true chance.
        own = max(each.values, default=most)
        top = own if len(states) < count else most if count > 7 else 1
        mark, ink = ("▶ ", "accent") if each.part == table.pointed else ("", "dim bold")
        lines: Block = [[Span(cut(mark + each.title, wide - 1), ink)]]
        lines += _skyline(each.values, top, states, wide - 2, skyline)
        rows: Block = []
        for state in states:
            value = each.values[state] if each.values else None
            length = max(wide - 2 - NUMBER_WIDTH, 0)
            fill = bar((value or 0) / top, length, f"{series_ink(state)} panel")
            rows.append(spread(["  ·  " if value is None else number(value)], [fill, " "], 0))
        columns.append(indent(lines + _spaced(rows, airy)))
    return beside(margin, *columns, gap=0)


def _spaced(rows: Block, airy: bool) -> Block:
    return [line for row in rows for line in ([], row)] if airy else rows


def _skyline(values: Chances, top: float, listed: Sequence[int], width: int, rows: int) -> Block:
    """Where states share a column, it shows the tallest. The listed ones have their colours."""
    picture = Picture(width, rows)
    picture.rect(0, picture.height - 1, width, 1, "lit")
    if not values or not rows or width < 1:
        return picture.block()
    count, floor = len(values), picture.height - 1
    talls = np.rint(np.array(values) / top * (floor - 1)).astype(int).tolist()
    tallest = {width * state // count: state for state in np.argsort(values).tolist()}
    for state in (*tallest.values(), *listed):
        left, right = width * state // count, width * (state + 1) // count
        colour = series_ink(state) if state in listed else "faint"
        thick = max(right - left - (width >= 3 * count), 1)
        picture.rect(left, floor - talls[state], thick, talls[state], colour)
    return picture.block()
