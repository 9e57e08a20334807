"""A chart as data, which the screen, JSON and CSV all draw from."""

import math
from collections.abc import Collection, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from rltui.common.language import tr

Ticks = tuple[tuple[float, str], ...]


class Axis(NamedTuple):
    label: str
    low: float | None = None
    high: float | None = None
    whole: bool = False
    ticks: Ticks = ()
    log: bool = False
    """Equal ratios take equal room. What isn't above 0 is left out."""
    share: bool = False
    """Its values run from 0 to 1, and are shown as percentages."""


class Series(NamedTuple):
    name: str
    """For JSON and CSV, in English."""
    label: str
    """For the legend, in the user's language. Empty if it needs no entry."""
    x: ArrayLike
    y: ArrayLike
    """NaN where there is nothing yet."""
    se: ArrayLike | None = None
    """The standard error of each y."""
    colour: int | None = 0
    """Whose line it is: a number has the same colour and mark everywhere. None is a faint ghost."""
    known_as: str = ""
    """For a saved image's legend, if it has no label because the screen names it elsewhere."""


class Guide(NamedTuple):
    """A reference line across the whole chart."""

    label: str
    at: float
    upright: bool = False
    colour: int | None = None


class Chart(NamedTuple):
    x: Axis
    y: Axis
    """Its label is the chart's title."""
    series: Sequence[Series]
    guides: Sequence[Guide] = ()


def points(series: Series) -> dict[str, list[float | None]]:
    """Its `x`, `y` and `se` as plain numbers, with None where there is none."""
    se = np.full(np.shape(series.y), np.nan) if series.se is None else series.se
    columns = {"x": series.x, "y": series.y, "se": se}
    return {
        name: [each if math.isfinite(each) else None for each in np.asarray(column).tolist()]
        for name, column in columns.items()
    }


def span_of(counts: Collection[int]) -> str:
    """Such as 1–7, or 7 if they are all alike."""
    return "–".join(f"{count:,}" for count in sorted({min(counts), max(counts)}))


def provenance(runs: Collection[int], seed: int) -> str:
    """For a caption. `runs` has a count for each line, if they are means."""
    if not runs:
        return tr("Seed {seed}.", seed=seed)
    if {*runs} == {1}:
        return tr("A single run, with seed {seed}.", seed=seed)
    return tr("The mean of {runs} runs, with seed {seed}.", runs=span_of(runs), seed=seed)


def log_ticks(axis: Axis, data: Sequence[ArrayLike], most: int) -> Ticks:
    """Powers of 2, such as 1/4, 1 and 4, or of 10 if those suit better. They span the data."""
    ends = [end for end in (axis.low, axis.high) if end is not None]
    values = np.concatenate([ends, *data])
    powers = np.log2(values[np.isfinite(values) & (values > 0)].clip(1e-100, 1e100))
    low, high = (powers.min(), powers.max()) if len(powers) else (0, 0)
    doubling = bool((powers % 1 == 0).all())
    base = 2 if high - low < (20 if doubling else 6) and max(-low, high) <= 20 else 10
    first, last = math.floor(low / math.log2(base) + 1e-9), math.ceil(high / math.log2(base) - 1e-9)
    last = max(last, first + 1)
    stride = math.ceil((last - first) / max(most - 1, 1))
    ticks = [float(base) ** power for power in range(first - first % stride, last + stride, stride)]
    return tuple((at, f"1/{1 / at:,.0f}" if base == 2 and at < 1 else f"{at:,.7g}") for at in ticks)
