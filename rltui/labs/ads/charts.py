"""The ad lab's charts."""

from collections.abc import Sequence

import numpy as np

from rltui.common.language import tr
from rltui.labs.ads.scores import Stretches, moving_average
from rltui.labs.ads.worlds import Yardsticks
from rltui.labs.charts import Axis, Chart, Guide, Series
from rltui.labs.curves import POINTS
from rltui.rl.ads import VIEWERS
from rltui.rl.arrays import Floats, Ints

WINDOW = 50


def sampled(values: Floats, reach: int) -> tuple[Ints, Floats]:
    """At fixed steps, so that what is already drawn stays still as the curve grows."""
    values = values[:reach]
    at = np.append(np.arange(0, len(values) - 1, max(reach // POINTS, 1)), len(values) - 1)
    at = at[: len(values)]
    return at + 1, values[at]


def smoothed(values: Floats, reach: int) -> tuple[Ints, Floats]:
    steps, _ = sampled(values, reach)
    return steps, moving_average(values, WINDOW, steps - 1)


def over_runs(name: str, stretches: Stretches, runs: int, colour: int = 0) -> Series:
    curve = stretches.curve
    return Series(name, "", curve.steps, curve.means, curve.errors if runs > 1 else None, colour)


def guides_at(levels: Yardsticks) -> list[Guide]:
    return [
        Guide(tr("ignores shop"), levels.blind, colour=3),
        Guide(tr("best possible"), levels.best, colour=2),
        Guide(tr("random"), levels.random),
    ]


def clicks_chart(
    lines: Sequence[Series], reach: int, guides: Sequence[Guide], low: float | None = 0
) -> Chart:
    return Chart(_visitors(reach), Axis(tr("Average clicks"), low, VIEWERS), lines, guides)


def close_up(chart: Chart) -> Chart:
    """Its axis starts just under what is drawn, but for a long curve's first few wild averages."""
    first = WINDOW if (chart.x.high or 0) > 20 * WINDOW else 0
    heights = [np.asarray(line.y)[np.asarray(line.x) >= first] for line in chart.series]
    low = int(np.concatenate([[VIEWERS - 2], [guide.at for guide in chart.guides], *heights]).min())
    ticks = tuple((tick, f"{tick:g}") for tick in (low, (low + VIEWERS) / 2, VIEWERS))
    return chart._replace(y=chart.y._replace(low=low, ticks=ticks))


def loss_chart(line: Series, reach: int) -> Chart:
    return Chart(_visitors(reach), Axis(tr("Loss"), 0), [line])


def regret_chart(lines: Sequence[Series], reach: int) -> Chart:
    return Chart(_visitors(reach), Axis(tr("Regret"), 0), lines)


def _visitors(reach: int) -> Axis:
    return Axis(tr("visitor"), 0, reach, whole=True)
