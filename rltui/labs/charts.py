"""A chart as data, which the screen, JSON and CSV all draw from."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

Ticks = tuple[tuple[float, str], ...]


class Axis(NamedTuple):
    label: str
    low: float | None = None
    high: float | None = None
    whole: bool = False
    ticks: Ticks = ()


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
