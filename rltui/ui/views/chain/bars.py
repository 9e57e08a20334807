"""Distributions as bars: counted, exact, and in the long run."""

from collections.abc import Sequence
from functools import partial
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
from rltui.ui.drawing.panels import panel, split
from rltui.ui.drawing.picture import Picture
from rltui.ui.drawing.tweens import ease
from rltui.ui.views.chain.emblems import emblem, things_of
from rltui.ui.views.chain.layout import Pane, across
from rltui.ui.views.chain.symbols import labels, symbol
from rltui.ui.views.chain.view import ChainView

UPRIGHT_FROM = 8
NUMBER_WIDTH = 6


class Shares(NamedTuple):
    part: str
    title: str
    values: Floats | None
    before: Floats | None = None
    """What the bars grow from."""


def distributions(view: ChainView) -> list[Shares]:
    """Those that are on show."""
    now = view.lab.now
    exact = tr("Exact") + (" S·Tⁿ" if view.shows("notation") else "")
    every = [
        Shares("counted", tr("Counted"), now.frequencies),
        Shares("exact", exact, now.distribution, now.earlier),
        long_run(view),
    ]
    return [each for each in every if view.shows(each.part)]


def long_run(view: ChainView) -> Shares:
    outlook = view.lab.outlook
    return Shares("stationary", tr("Long run"), outlook.far.average if outlook else None)


def bar_panels(view: ChainView, shown: list[Shares], width: int, height: int) -> Block:
    """A panel of upright bars for each; or where those can't have their numbers, one table."""
    if not shown or height < 2:
        return []
    if height >= UPRIGHT_FROM and width // len(shown) - 2 >= max(
        NUMBER_WIDTH * len(view.lab.names), 14
    ):
        glasses = across(*((_glasses(view, each), 1) for each in shown))
        return glasses(width, height) if glasses else []

    def table(width: int, height: int) -> Block:
        return indent(panel("", partial(_table, view, shown), width - 1, height))

    state = view.lab.now.step, view.lab.focus, *map(_reading, shown)
    return view.remembered(table, *state)(width, height)


def _glasses(view: ChainView, shares: Shares) -> Pane:
    grown = 1 if shares.before is None else ease(view.progress("step"))
    card = partial(view.card, shares.part, shares.title, partial(_upright, view, shares, grown))
    return view.remembered(card, _reading(shares), grown)


def _reading(shares: Shares) -> tuple[str, bytes]:
    return shares.part, b"" if shares.values is None else shares.values.tobytes()


def _upright(view: ChainView, shares: Shares, grown: float, width: int, height: int) -> Block:
    """Every glass holds 1, so that bars can be compared from panel to panel and step to step."""
    names = view.lab.names
    picture, count, things = Picture(width, height), len(names), things_of(names)
    pitch = min((width + 1) // count, 26)
    wide = pitch - max(pitch // 5, 1)
    faces = [emblem(things[n], n, count, wide, 11 if height >= 17 else 7) for n in range(count)]
    tallest = max(face.height if face else 0 for face in faces)
    pictured = height >= tallest // 2 + 9 and any(things) and all(faces)
    floor = picture.height - 2 - (tallest + 2) // 2 * 2 * pictured
    heights = shares.values
    if heights is not None and shares.before is not None:
        heights = shares.before + (heights - shares.before) * grown
    written = labels(names, pitch - 3)
    for state, (name, face) in enumerate(zip(written, faces, strict=True)):
        left, colour = (width - pitch * (count - 1) - wide) // 2 + state * pitch, name.ink
        x = left + wide / 2
        picture.rect(left, 2, wide, floor - 2, mix("card", colour, 0.12))
        if shares.values is not None and heights is not None:
            tall = max(round(heights[state] * (floor - 2)), int(shares.values[state] >= 0.0005))
            picture.rect(left, floor - tall, wide, tall, colour)
            picture.text(x, floor - tall - 2, number(shares.values[state]), "bold", "^")
        if pictured and face:
            picture.sprite(x - face.width / 2, floor + 1 + (tallest - face.height) // 2, face)
        whole = not any(each.text.endswith("…") for each in written) or pitch >= 10
        picture.text(x, picture.height - 1, [name if whole else symbol(state, count)], align="^")
    if shares.values is None and shares.part == "counted":
        picture.text(width / 2, floor / 2, cut(tr("nothing yet"), width), "dim", "^")
    return picture.block()


def _table(view: ChainView, shown: list[Shares], width: int, height: int) -> Block:
    """Where it can't list every state, it also has a thin bar for each, if there is room."""
    lab, count = view.lab, len(view.lab.names)
    skyline = height // 2 if count >= height >= 8 else 0
    states = lab.in_sight(height - 1 - skyline)
    airy = height - skyline > 2 * len(states)
    names = labels(lab.names, max(min(width - 11 * len(shown) - 2, 11), 3))
    some = tr("{shown} of {count}", shown=len(states), count=count)
    corner: Line = [Span(some + " ↑↓", "dim")] if len(states) < count else []
    margin: Block = [corner, *[[]] * skyline, *_spaced([[names[state]] for state in states], airy)]
    widths = split(width - widest(margin), [1] * len(shown), gap=0)
    most = max([float(each.values.max()) for each in shown if each.values is not None], default=1)
    columns = []
    for each, wide in zip(shown, widths, strict=True):
        # Among very many states, a short path's counts would dwarf every true chance.
        own = most if each.values is None else float(each.values.max())
        top = own if len(states) < count else most if count > 7 else 1
        lines: Block = [[Span(cut(each.title, wide - 1), "dim bold")]]
        lines += _skyline(each.values, top, states, wide - 2, skyline)
        rows: Block = []
        for state in states:
            value = None if each.values is None else each.values[state]
            length = max(wide - 2 - NUMBER_WIDTH, 0)
            fill = bar((value or 0) / top, length, f"{series_ink(state)} panel")
            rows.append(spread(["  ·  " if value is None else number(value)], [fill, " "], 0))
        columns.append(view.part(each.part, lines + _spaced(rows, airy)))
    return beside(margin, *columns, gap=0)


def _spaced(rows: Block, airy: bool) -> Block:
    return [line for row in rows for line in ([], row)] if airy else rows


def _skyline(
    values: Floats | None, top: float, listed: Sequence[int], width: int, rows: int
) -> Block:
    """Where states share a column, it shows the tallest. The listed ones have their colours."""
    picture = Picture(width, rows)
    picture.rect(0, picture.height - 1, width, 1, "lit")
    if values is None or not rows or width < 1:
        return picture.block()
    count, floor = len(values), picture.height - 1
    talls = np.rint(values / top * (floor - 1)).astype(int).tolist()
    tallest = {width * state // count: state for state in np.argsort(values).tolist()}
    for state in (*tallest.values(), *listed):
        left, right = width * state // count, width * (state + 1) // count
        colour = series_ink(state) if state in listed else "faint"
        thick = max(right - left - (width >= 3 * count), 1)
        picture.rect(left, floor - talls[state], thick, talls[state], colour)
    return picture.block()
