"""Line charts. plotext aborts the process on a NaN or a far-off point, so none reaches it."""

import math
import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import cycle
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from rltui.common.language import tr
from rltui.labs.charts import Axis, Chart, Guide, Series, Ticks
from rltui.rl.arrays import Floats
from rltui.ui.drawing.inks import marker, series_ink
from rltui.ui.drawing.lines import Block, Line, Span, cut, fill, text_width, width_of, wrap

SMALLEST = (20, 4)
HUGE = 1e100
_COLOURED = re.compile(r"\x1b\[(?:38;5;(\d+)|[\d;]*)m([^\x1b]*)")
LEVEL_TIPS = "╌━·"
UPRIGHT_TIPS = "┊│"


class _Scale(NamedTuple):
    low: float
    high: float
    ticks: Ticks


class _Pen(NamedTuple):
    label: str
    ink: str
    mark: str = ""
    """Shown in the legend and at the line's end."""
    tip: str = "braille"


class _Stroke(NamedTuple):
    xs: tuple[float, ...]
    ys: tuple[float, ...]
    pen: _Pen


def draw_chart(chart: Chart, width: int, height: int) -> Block:
    """A heading with the legend, then the plot. Empty if there is no room."""
    pens = [*_guide_pens(chart.guides), *map(_series_pen, chart.series)]
    heading = _heading(pens, chart.y.label, width)
    rows = height - len(heading)
    if width < SMALLEST[0] or rows < SMALLEST[1]:
        return []
    given = [_finite(series.x, series.y) for series in chart.series]
    lines = [(_thinned(xs, width), _thinned(ys, width)) for xs, ys in given]
    uprights, levels = ([g.at for g in chart.guides if g.upright is way] for way in (True, False))
    x = _across(chart.x, _span(chart.x, [uprights, *(xs for xs, _ in given)]), width)
    y = _upward(chart.y, _span(chart.y, [levels, *(ys for _, ys in lines)]), gaps=rows - 3)
    ends = [_ends(guide, x, y) for guide in chart.guides]
    strokes = (_stroke(*line, pen, x, y) for line, pen in zip([*ends, *lines], pens, strict=True))
    try:
        drawn = tuple(stroke for stroke in strokes if stroke.xs)
        return heading + _plot(drawn, x, y, chart.x.label, width, rows)
    except ImportError:
        why = tr("Charts need plotext. Add it with `pip install plotext`.")
        return heading + fill(wrap(Span(why, "dim"), width), rows)


def _guide_pens(guides: Sequence[Guide]) -> Iterator[_Pen]:
    """Each one in the legend has a tip of its own."""
    tips = {False: cycle(LEVEL_TIPS), True: cycle(UPRIGHT_TIPS)}
    for label, _, upright, colour in guides:
        ink = "dim" if colour is None else series_ink(colour)
        yield _Pen(label, ink, tip=next(tips[upright]) if label else "·")


def _series_pen(series: Series) -> _Pen:
    if series.colour is None:
        return _Pen(series.label, "faint", "○")
    return _Pen(series.label, series_ink(series.colour), marker(series.colour))


def _ends(guide: Guide, x: _Scale, y: _Scale) -> tuple[Floats, Floats]:
    at = (guide.at, guide.at)
    return _finite(at, y[:2]) if guide.upright else _finite(x[:2], at)


def _stroke(xs: Floats, ys: Floats, pen: _Pen, x: _Scale, y: _Scale) -> _Stroke:
    """A point off the scale is left out: pinned to the edge, it would read as a real value."""
    slack = 1e-6 * (y.high - y.low)
    inside = (y.low - slack <= ys) & (ys <= y.high + slack)
    return _Stroke(_shares(xs[inside], x), _shares(ys[inside], y), pen)


def round_ticks(low: float, high: float, most: int, whole: bool = False) -> list[float]:
    """Multiples of 1, 2, 2.5 or 5 times a power of ten, from at or below `low` to past `high`."""
    rough = max((high - low) / most, 1 if whole else 0)
    power = 10.0 ** math.floor(math.log10(rough))
    factors = (1, 2, 5, 10) if power < 10 else (1, 2, 2.5, 5, 10)
    step = next(power * factor for factor in factors if power * factor >= rough * (1 - 1e-9))
    first, last = math.floor(low / step + 1e-9), math.ceil(high / step - 1e-9)
    return [step * multiple for multiple in range(first, last + 1)]


def _finite(x: ArrayLike, y: ArrayLike) -> tuple[Floats, Floats]:
    xs, ys = np.asarray(x, dtype=float), np.asarray(y, dtype=float)
    usable = np.isfinite(xs) & np.isfinite(ys)
    return xs[usable].clip(-HUGE, HUGE), ys[usable].clip(-HUGE, HUGE)


def _span(axis: Axis, data: list[ArrayLike]) -> tuple[float, float]:
    everything = np.concatenate(data)
    everything = everything[np.isfinite(everything)]
    lowest, highest = (everything.min(), everything.max()) if len(everything) else (0, 1)
    low, high = (
        float(np.clip(np.nan_to_num(found if given is None else given), -HUGE, HUGE))
        for given, found in ((axis.low, lowest), (axis.high, highest))
    )
    if high - low <= 1e-9 * max(abs(low), abs(high), 1e-30):
        high = low + max(abs(low), 1)
    return low, high


def _labelled(ticks: Iterable[float]) -> Ticks:
    return tuple((tick, f"{tick:,.10g}") for tick in ticks)


def _across(axis: Axis, span: tuple[float, float], width: int) -> _Scale:
    """Ticks that end with the axis, if any round ones do."""
    (low, high), usual = span, max(width // 12, 2)
    slack = 1e-9 * (high - low)
    options = [round_ticks(low, high, most, axis.whole) for most in (usual, max(width // 7, 2))]
    ticks = next((ticks for ticks in options if ticks[-1] <= high + slack), options[0])
    inside = (tick for tick in ticks if low - slack <= tick <= high + slack)
    return _Scale(low, high, axis.ticks or _labelled(inside))


def _upward(axis: Axis, span: tuple[float, float], gaps: int) -> _Scale:
    """Rows are few, so the axis is stretched until its ticks fall a whole number of rows apart."""

    def stretched(ticks: Ticks) -> _Scale:
        low, steps = ticks[0][0], len(ticks) - 1
        return _Scale(
            low, low + (ticks[-1][0] - low) * gaps / (max(gaps // steps, 1) * steps), ticks
        )

    def cost(scale: _Scale) -> float:
        return (scale.high - scale.low) / (span[1] - span[0]) + 0.6 / len(scale.ticks)

    options = [
        _labelled(round_ticks(*span, most, axis.whole))
        for most in range(1, min(max(gaps // 2, 2), 8) + 1)
    ]
    if given := tuple(sorted(axis.ticks)):
        strides = (n for n in range(1, len(given)) if (len(given) - 1) % n == 0)
        options = [given[::n] for n in strides if len(given[::n]) <= gaps + 1][:1]
    fitting = [ticks for ticks in options if len(ticks) <= gaps + 1]
    return min(map(stretched, fitting), key=cost, default=_Scale(*span, axis.ticks[:1]))


def _thinned(values: Floats, width: int) -> Floats:
    """At most one point a column: the mean of those that fall in it."""
    if len(values) <= width:
        return values
    starts = np.linspace(0, len(values), width, endpoint=False).astype(int)
    return np.add.reduceat(values, starts) / np.diff(starts, append=len(values))


def _shares(values: Floats, scale: _Scale) -> tuple[float, ...]:
    return tuple(((values - scale.low) / (scale.high - scale.low)).clip(0, 1).tolist())


def _heading(pens: Sequence[_Pen], title: str, width: int) -> Block:
    lines: list[Line] = [[Span(cut(title, width), "bold")]]
    for each in (each for each in pens if each.label):
        sample = each.mark or (each.tip if each.tip != "braille" else "⠒") * 2
        entry: Line = [
            Span(sample, each.ink),
            Span(" " + cut(each.label, max(width - 4, 1)), "dim"),
        ]
        if width_of(lines[-1]) + 2 + width_of(entry) <= width:
            lines[-1] = [*lines[-1], "  ", *entry]
        else:
            lines.append(entry)
    return lines


@lru_cache(maxsize=8)
def _plot(
    strokes: tuple[_Stroke, ...], x: _Scale, y: _Scale, x_label: str, width: int, height: int
) -> Block:
    import plotext

    plotext.terminal.limit(False, False)
    figure = plotext.figure
    figure.clear()
    figure.plot_size(width, height)
    figure.theme("simple")
    figure.axes(False, side=1)
    colours = [plotext.pixel(foreground=16 + number) for number in range(len(strokes))]
    for stroke, colour in zip(strokes, colours, strict=True):
        figure.draw(
            figure.signal(
                stroke.xs, stroke.ys, marker=plotext.marker(stroke.pen.tip, colour)
            ).lines()
        )
    for stroke, colour in zip(strokes, colours, strict=True):
        if stroke.pen.mark:
            figure.draw(
                figure.signal(
                    stroke.xs[-1:], stroke.ys[-1:], marker=plotext.marker(stroke.pen.mark, colour)
                )
            )
    for name, (low, high, ticks) in (("x", x), ("y", y)):
        shares = [min(max((at - low) / (high - low), 0), 1) for at, _ in ticks]
        figure.ruler(name).lim(0, 1).ticks(shares, [label for _, label in ticks])
    lines: Block = [
        [
            Span(text, strokes[int(pen) - 16].pen.ink if pen else "dim")
            for pen, text in _COLOURED.findall("\x1b[m" + row)
        ]
        for row in figure.build().string().splitlines()
    ]
    axis = "".join(span.text for span in lines[-2] if isinstance(span, Span))
    label = f" {cut(x_label, width // 2)} "
    lines[-2] = [Span(axis[: -text_width(label) - 2] + label + axis[-2:], "dim")]
    return lines
