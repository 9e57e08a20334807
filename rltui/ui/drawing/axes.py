"""A chart's scales, and their round ticks."""

import math
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from rltui.labs.charts import Axis, Chart, Ticks, log_ticks
from rltui.rl.arrays import Bools, Floats

HUGE = 1e100


class Scale(NamedTuple):
    low: float
    high: float
    ticks: Ticks

    def shares(self, values: ArrayLike) -> Floats:
        """From 0 at the low end to 1 at the high, and no further."""
        shares: Floats = np.interp(np.asarray(values, dtype=float), self[:2], (0, 1))
        return shares

    def holds(self, values: Floats) -> Bools:
        slack = 1e-6 * (self.high - self.low)
        return (self.low - slack <= values) & (values <= self.high + slack)


def round_ticks(low: float, high: float, most: int, whole: bool = False) -> list[float]:
    """Multiples of 1, 2, 2.5 or 5 times a power of ten, from at or below `low` to past `high`."""
    rough = max((high - low) / most, 1 if whole else 0)
    power = 10.0 ** math.floor(math.log10(rough))
    factors = (1, 2, 5, 10) if power < 10 else (1, 2, 2.5, 5, 10)
    step = next(power * factor for factor in factors if power * factor >= rough * (1 - 1e-9))
    first, last = math.floor(low / step + 1e-9), math.ceil(high / step - 1e-9)
    return [step * multiple for multiple in range(first, last + 1)]


def extent(axis: Axis, data: list[ArrayLike]) -> tuple[float, float]:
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


def _labelled(axis: Axis, ticks: Iterable[float]) -> Ticks:
    return tuple((at, f"{100 * at:.10g}%" if axis.share else f"{at:,.10g}") for at in ticks)


def straightened(chart: Chart, width: int, height: int) -> Chart:
    """The chart with logarithms in place of the values on any log axis."""
    for way, most in (("x", max(width // 8, 2)), ("y", min(max(height // 2, 2), 8))):
        if (axis := getattr(chart, way)).log:
            data = [getattr(series, way) for series in chart.series]
            ticks = tuple(
                (math.log2(at), text) for at, text in axis.ticks or log_ticks(axis, data, most)
            )
            low, high = (math.log2(e) if e and e > 0 else None for e in (axis.low, axis.high))
            chart, axis = _logged(chart, way), Axis(axis.label, low, high, ticks=ticks)
            chart = chart._replace(x=axis) if way == "x" else chart._replace(y=axis)
    return chart


@np.errstate(all="ignore")  # what isn't above 0 becomes NaN or −∞, and is left out
def _logged(chart: Chart, way: str) -> Chart:
    lines = []
    for series in chart.series:
        values = np.asarray(getattr(series, way), dtype=float)
        if way == "y" and series.se is not None:
            series = series._replace(se=np.log2(1 + np.asarray(series.se) / values))
        lines.append(series._replace(**{way: np.log2(values)}))
    guides = [
        guide._replace(at=float(np.log2(guide.at))) if guide.upright == (way == "x") else guide
        for guide in chart.guides
    ]
    return chart._replace(series=lines, guides=guides)


def across(axis: Axis, span: tuple[float, float], width: int) -> Scale:
    """Ticks that end with the axis, if any round ones do."""
    (low, high), usual = span, max(width // 12, 2)
    slack = 1e-9 * (high - low)
    options = [round_ticks(low, high, most, axis.whole) for most in (usual, max(width // 7, 2))]
    ticks = next((ticks for ticks in options if ticks[-1] <= high + slack), options[0])
    inside = (tick for tick in ticks if low - slack <= tick <= high + slack)
    given = tuple(tick for tick in axis.ticks if low - slack <= tick[0] <= high + slack)
    return Scale(low, high, given or _labelled(axis, inside))


def upward(axis: Axis, span: tuple[float, float], gaps: int) -> Scale:
    """Rows are few, so the axis is stretched until its ticks fall a whole number of rows apart."""

    def stretched(ticks: Ticks) -> Scale:
        low, steps = ticks[0][0], len(ticks) - 1
        return Scale(
            low, low + (ticks[-1][0] - low) * gaps / (max(gaps // steps, 1) * steps), ticks
        )

    def cost(scale: Scale) -> float:
        return (scale.high - scale.low) / (span[1] - span[0]) + 0.6 / len(scale.ticks)

    options = [
        _labelled(axis, round_ticks(*span, most, axis.whole))
        for most in range(1, min(max(gaps // 2, 2), 8) + 1)
    ]
    if given := tuple(sorted(axis.ticks)):
        strides = (n for n in range(1, len(given)) if (len(given) - 1) % n == 0)
        options = [given[::n] for n in strides if len(given[::n]) <= gaps + 1][:1]
    fitting = [ticks for ticks in options if len(ticks) <= gaps + 1]
    return min(map(stretched, fitting), key=cost, default=Scale(*span, axis.ticks[:1]))
