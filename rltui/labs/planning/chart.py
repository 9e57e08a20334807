"""How far each sweep moved the values."""

import math

import numpy as np

from rltui.common.language import tr
from rltui.labs.charts import Axis, Chart, Guide, Series
from rltui.labs.planning.planner import Planner

QUIETEST = -6
"""The power of ten at which the log scale ends."""


def largest_changes(planner: Planner) -> Chart:
    changes = np.array(planner.changes[: planner.frame.number][:: 2 if planner.by_rounds else 1])
    guides = []
    if at := planner.policy_settled_at:
        guides.append(Guide(tr("policy settled: {at}", at=at), at, upright=True, colour=1))
    if planner.settled and not planner.frame.shortcut:
        at = planner.sweeps
        guides.append(Guide(tr("values settled: {at}", at=at), at, upright=True, colour=2))
    return Chart(
        Axis(
            tr("round") if planner.by_rounds else tr("sweep"), 0, max(len(changes), 10), whole=True
        ),
        Axis(tr("Largest change")),
        [Series("change", "", np.arange(1, len(changes) + 1), changes)],
        guides,
    )


def on_log_scale(chart: Chart, most_gaps: int) -> Chart:
    """The same chart in powers of ten, with no more gaps between its ticks than this."""
    (series,) = chart.series
    powers = np.log10(np.maximum(series.y, 10.0**QUIETEST))
    top = max(2 * math.ceil(powers.max(initial=0) / 2 - 1e-9), 0)
    span = top - QUIETEST
    every = next(n for n in range(2, span + 1) if span % n == 0 and span // n <= max(most_gaps, 1))
    ticks = tuple(
        (float(p), f"{10.0**p:,.{max(-p, 0)}f}") for p in range(top, QUIETEST - 1, -every)
    )
    return chart._replace(
        y=Axis(chart.y.label, QUIETEST, top, ticks=ticks), series=[series._replace(y=powers)]
    )
