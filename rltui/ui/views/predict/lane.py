"""One predictor's values as bars against the truth, with the last move's credit flowing back."""

import math
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from rltui.labs.predict.strip import Column, Strip
from rltui.ui.drawing.arrows import along, curve
from rltui.ui.drawing.colours import Colour, mix
from rltui.ui.drawing.lines import Block, Line, number
from rltui.ui.drawing.picture import Picture
from rltui.ui.drawing.sprites import sprite
from rltui.ui.drawing.tweens import ease, lerp, phase
from rltui.ui.views.predict.stage import HOP, Spacing
from rltui.ui.views.predict.update import as_written

EIGHTHS = " ▁▂▃▄▅▆▇"
GROWING = 0.15
"""The share of a motion that a bar takes to grow, once its credit has arrived."""
WIDEST_BAR = 7
WAITING = "○"
TIGHT = 3
"""The fewest columns that a value is written in."""


class Scale(NamedTuple):
    """Heights in rows, down from the top of a lane. 0 lies between two rows."""

    top: int
    rows: int
    zero: int
    per_unit: float

    @classmethod
    def of(cls, numbers: Iterable[float], top: int, rows: int) -> "Scale":
        finite = [0.0, *filter(math.isfinite, numbers)]
        gain, loss = max(finite), -min(finite)
        if not (gain and loss and rows > 1):
            return cls(top, rows, top + rows * (gain >= loss), rows / (max(gain, loss) or 1))
        above = min(max(round(rows * gain / (gain + loss)), 1), rows - 1)
        return cls(top, rows, top + above, min(above / gain, (rows - above) / loss))

    def level(self, value: float) -> float:
        return min(max(self.zero - value * self.per_unit, self.top), self.top + self.rows)


class Lane(NamedTuple):
    strip: Strip
    spacing: Spacing
    columns: Mapping[int, Column]
    colour: Colour
    extent: list[float]
    """The numbers that its scale must take in, which are the same for every lane."""
    shows_truth: bool
    title: Line


def draw_lane(lane: Lane, rows: int, progress: float) -> Block:
    picture, spacing = Picture(lane.spacing.width, rows), lane.spacing
    sky = max(min(rows // 4, 3), bool(lane.title) and rows > 2)
    scale = Scale.of(lane.extent, sky, max(rows - sky - 1, 1))
    size = max(min(int(spacing.pitch) - 1 - int(spacing.pitch) // 4, WIDEST_BAR), 1)
    source = lane.strip.walker
    credited = [at for at, column in lane.columns.items() if column.credited]
    farthest = max((abs(at - source) for at in credited), default=0) or 1
    flown = phase(progress, HOP, 1 - GROWING) * farthest
    for at in credited if progress > HOP else ():
        _draw_credit(picture, spacing, source, at, 2 * sky, min(flown / (abs(at - source) or 1), 1))
    for at, column in lane.columns.items():
        arrival = lerp(HOP, 1 - GROWING, abs(at - source) / farthest)
        grown = ease(phase(progress, arrival, arrival + GROWING)) if progress < 1 else 1
        value, x = lerp(column.before_move, column.value, grown), spacing.span(at, size)
        picture.rect(x, 2 * scale.top, size, 2 * scale.rows, "track")
        if lane.shows_truth:
            _draw_truth(picture, scale, x, size, spacing.pitch, lane.strip.truths[at])
        changed = value != column.before_episode
        _draw_bar(picture, scale, x, size, value, mix("card", lane.colour, 1 if changed else 0.5))
        _write_value(picture, spacing, at, column, value)
    if scale.top < scale.zero < scale.top + scale.rows:
        _draw_zero(picture, spacing, scale)
    if sky and credited and progress > HOP:
        picture.text(spacing.middle(source), 2 * sky - 2, "●", "gold", "^")
    picture.text(1, 0, lane.title)
    return picture.block()


def _draw_bar(picture: Picture, scale: Scale, x: int, size: int, value: float, ink: Colour) -> None:
    """Its tip is drawn in eighths of a row, since one update moves it by less than a pixel."""
    row, eighths = divmod(round(8 * scale.level(value)), 8)
    rising = row < scale.zero
    first, end = (row + bool(eighths), scale.zero) if rising else (scale.zero, row + bool(eighths))
    picture.rect(x, 2 * first, size, 2 * (end - first), ink)
    for column in range(max(x, 0), min(x + size, picture.width)) if eighths else ():
        picture.braille(column, row, EIGHTHS[8 - eighths], ink if rising else "track")


def _draw_zero(picture: Picture, spacing: Spacing, scale: Scale) -> None:
    """At each side, where bars go both up and down from it."""
    size, y = int(spacing.ends), 2 * scale.zero - 2
    if size >= 2:
        picture.text(0, y, "0".rjust(size - 1).ljust(size, "▁"), "dim")
        picture.text(picture.width - size, y, "▁0", "dim")


def _draw_truth(
    picture: Picture, scale: Scale, x: int, size: int, pitch: float, truth: float
) -> None:
    """A tick on each side of the bar."""
    if math.isfinite(truth):
        y = min(2 * scale.level(truth), 2 * (scale.top + scale.rows) - 0.5)
        reach = 2 if pitch - size >= 5 else 1
        picture.line([(x + size, y), (x + size + reach - 0.5, y)], "text")
        if pitch - size >= 2:
            picture.line([(x - reach, y), (x - 0.5, y)], "text")


def _draw_credit(
    picture: Picture, spacing: Spacing, source: int, at: int, sky: int, share: float
) -> None:
    """An arc over the bars, from where the walker is back to a state that learns from it."""
    start, end = spacing.middle(source), spacing.middle(at)
    if not sky:
        return
    if at != source:
        rise = (sky - 1) * min(0.4 + abs(end - start) / spacing.width, 1)
        way = curve((start, sky - 0.5), (end, sky - 0.5), rise if start < end else -rise)
        picture.line([*way[: int(share * (len(way) - 1)) + 1], along(way, share)], "gold")
        if share < 1:
            picture.centre(*along(way, share), sprite("grid.spark"))
    if share >= 1:
        picture.text(end, sky - 2, "▼", "gold", "^")


def _write_value(picture: Picture, spacing: Spacing, at: int, column: Column, value: float) -> None:
    """Under its bar, if there is room. A mark says that it has learned, or is waiting to."""
    room, foot = int(spacing.pitch) - 1, picture.height - 2
    learned = column.credited and as_written(value) != as_written(column.before_move)
    mark = WAITING if column.waiting else ""
    if learned and room != TIGHT:  # there, arrows would run the numbers together
        mark = "↑" if value > column.before_move else "↓"
    ink = "gold bold" if learned else "" if value != column.before_episode else "dim"
    figure = _figure(value, room)
    marked = figure + mark if len(figure) + len(mark) <= room + 1 else figure
    picture.text(spacing.span(at, len(figure) or 1), foot, marked, ink)


def _figure(value: float, room: int) -> str:
    """Where room is tight, a fraction does without its leading 0, but keeps its sign."""
    if room == TIGHT and abs(value) < 0.95:
        sign = "-" * (value <= -0.005)
        return sign + number(abs(value), 2 - len(sign)).removeprefix("0")
    return number(value, 2, room) if room >= TIGHT else ""
