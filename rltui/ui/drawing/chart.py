"""Line charts. plotext aborts the process on a NaN or a far-off point, so none reaches it."""

from collections.abc import Iterator, Sequence
from itertools import cycle

import numpy as np
from numpy.typing import ArrayLike

from rltui.common.language import tr
from rltui.labs.charts import Chart, Guide, Series
from rltui.rl.arrays import Floats, Ints
from rltui.ui.drawing.axes import HUGE, Scale, across, extent, straightened, upward
from rltui.ui.drawing.inks import marker, series_ink
from rltui.ui.drawing.lagging import lagging
from rltui.ui.drawing.lines import Block, Line, Span, cut, fill, fit, inked, width_of, wrap
from rltui.ui.drawing.plot import Pen, Stroke, plot

SMALLEST = (20, 4)
SPIKE = 4
"""In standard errors."""
LEVEL_TIPS = ("⠒ ", "⠒⠒", "⠂⠂")
"""Dashes for level guides. Braille's four heights to a row put each at its true level."""
UPRIGHT_TIPS = "┊│"


class Title(str):
    """A chart's title as drawn. It keeps hold of the chart, however a view caches or moves it."""

    chart: Chart
    size: tuple[int, int]


def charts_in(block: Block) -> list[Title]:
    """Those that are on show, from the top left."""
    return [
        part[0]
        for line in block
        for part in line
        if isinstance(part, Span) and isinstance(part[0], Title)
    ]


def draw_chart(chart: Chart, width: int, height: int) -> Block:
    """A heading with the legend, then the plot, on a card. Empty if there is no room."""
    pens = [*_guide_pens(chart.guides), *map(_series_pen, chart.series)]
    title = Title(cut(chart.y.label, width))
    title.chart, title.size = chart, (width, height)
    heading = _heading(pens, title, width)
    rows = height - len(heading)
    if width < SMALLEST[0] or rows < SMALLEST[1]:
        return []
    stretched, chart = chart.x.log, straightened(chart, width, rows)
    given = [_finite(series.x, series.y, series.se) for series in chart.series]
    lines = [_thinned(points, width, stretched) for points in given]
    uprights, levels = ([g.at for g in chart.guides if g.upright is way] for way in (True, False))
    x = across(chart.x, extent(chart.x, [uprights, *(points[0] for points in given)]), width)
    y = upward(chart.y, extent(chart.y, [levels, *(points[1] for points in lines)]), gaps=rows - 3)
    ends = [_ends(guide, x, y) for guide in chart.guides]
    strokes = (_stroke(line, pen, x, y) for line, pen in zip([*ends, *lines], pens, strict=True))
    drawn = tuple(stroke for stroke in strokes if stroke.xs)
    band: Line = ["  ", Span("  ", "lit"), Span(" " + tr("± standard error"), "dim")]
    if any(stroke.lows for stroke in drawn) and width_of([*heading[-1], *band]) <= width:
        heading[-1] = [*heading[-1], *band]
    heading = [inked(fit(line, width), "card") for line in heading]
    try:
        data = (drawn, x, y, chart.x.label, width, rows)
        return heading + lagging((chart.y.label, width, rows), data, lambda: plot(*data))
    except ImportError:
        why = tr("Charts need plotext. Add it with `pip install plotext`.")
        return heading + fill(wrap(Span(why, "dim"), width), rows)


def _guide_pens(guides: Sequence[Guide]) -> Iterator[Pen]:
    """Each one in the legend has a tip of its own."""
    tips = {False: cycle(LEVEL_TIPS), True: cycle(UPRIGHT_TIPS)}
    for label, _, upright, colour in guides:
        ink = "dim" if colour is None else series_ink(colour)
        yield Pen(label, ink, tip=next(tips[upright]) if label else "·" if upright else "⠂⠂")


def _series_pen(series: Series) -> Pen:
    if series.colour is None:
        return Pen(series.label, "faint", "○")
    return Pen(series.label, series_ink(series.colour), marker(series.colour))


def _ends(guide: Guide, x: Scale, y: Scale) -> Floats:
    at = (guide.at, guide.at)
    return _finite(at, y[:2]) if guide.upright else _finite(x[:2], at)


def _stroke(points: Floats, pen: Pen, x: Scale, y: Scale) -> Stroke:
    """A point off the scale is left out: pinned to the edge, it would read as a real value."""
    xs, ys, errors = points[:, x.holds(points[0]) & y.holds(points[1])]
    edges = [ys - errors, ys + errors] if errors.any() else []
    return Stroke(
        pen, *(tuple(each.tolist()) for each in [x.shares(xs), *map(y.shares, [ys, *edges])])
    )


def _finite(x: ArrayLike, y: ArrayLike, errors: ArrayLike | None = None) -> Floats:
    """Three rows: each usable point's x, y and standard error."""
    points = np.array([x, y, np.zeros(np.shape(y)) if errors is None else errors], dtype=float)
    usable: Floats = points[:, np.isfinite(points[:2]).all(axis=0)]
    return np.nan_to_num(usable).clip(-HUGE, HUGE)


def _thinned(points: Floats, width: int, unevenly: bool) -> Floats:
    """About one point a column: the mean of those that fall in it."""
    xs, count = points[0], points.shape[1]
    if count <= width:
        return points
    if unevenly:
        starts = np.searchsorted(xs, np.linspace(xs[0], xs[-1], width, endpoint=False))
    else:
        starts = np.linspace(0, count, width, endpoint=False).astype(int)
    spikes = _spikes(points)
    starts = np.unique(np.concatenate([starts, spikes, spikes + 1]).clip(0, count - 1))
    return np.add.reduceat(points, starts, axis=1) / np.diff(starts, append=count)


def _spikes(points: Floats) -> Ints:
    """The first few points that stand too far above both neighbours for luck. A mean hides them."""
    _, ys, errors = points
    rise = ys[1:-1] - np.maximum(ys[:-2], ys[2:])
    return np.flatnonzero((rise > SPIKE * errors[1:-1]) & (errors[1:-1] > 0))[:3] + 1


def _heading(pens: Sequence[Pen], title: str, width: int) -> Block:
    lines: list[Line] = [[Span(title, "bold")]]
    for each in (each for each in pens if each.label):
        sample = each.mark or (each.tip * 2)[:2].replace(" ", "⠂")
        entry: Line = [
            Span(sample, each.ink),
            Span(" " + cut(each.label, max(width - 4, 1)), "dim"),
        ]
        if width_of(lines[-1]) + 2 + width_of(entry) <= width:
            lines[-1] = [*lines[-1], "  ", *entry]
        else:
            lines.append(entry)
    return lines
