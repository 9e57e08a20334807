"""The blackjack lab's curves."""

from collections.abc import Sequence

import numpy as np

from rltui.common.language import tr
from rltui.labs.blackjack.gamblers import STAGES, Gamblers
from rltui.labs.blackjack.seat import Point
from rltui.labs.charts import Axis, Chart, Guide, Series

GHOSTS = 6
POWERS = ("10", "100", "1k", "10k", "100k", "1M", "10M", "100M")


def winnings_chart(history: Sequence[Point], best: float, planned: int) -> Chart:
    """By powers of ten, since most of the learning is over early."""
    hands, won, worth = np.array(history).reshape(-1, 3).T
    series = [
        Series("worth", tr("its chart"), hands, worth, colour=0),
        Series("won", tr("while exploring"), hands, won, colour=1),
    ]
    guides = [Guide(tr("best {worth:+.4f}", worth=best), best)]
    ticks = tuple(
        (10**n, name) for n, name in enumerate(POWERS, 1) if 10**n < 10 * max(planned, 11)
    )
    across = Axis(tr("hands"), ticks[0][0], ticks[-1][0], ticks=ticks, log=True)
    up = Axis(tr("Winnings per hand"), *(() if history else (-0.4, max(best, 0))))
    return Chart(across, up, series, guides)


def closed_in(chart: Chart, best: float) -> Chart:
    """On the curves' ends. In few rows, the first hands' luck squeezes the best up against 0."""
    ends = [0, best, *(np.asarray(each.y)[-1] for each in chart.series)]
    low, high = np.floor(10 * min(ends)) / 10, np.ceil(10 * max(ends)) / 10

    def tail(series: Series) -> Series:
        """Since it last left the range, or a line would bridge the points that are left out."""
        y = np.array(series.y, float)
        y[: max(np.flatnonzero((y < low) | (y > high)), default=0)] = np.nan
        return series._replace(y=y)

    return chart._replace(y=chart.y._replace(low=low, high=high), series=[*map(tail, chart.series)])


def trial_chart(gamblers: Gamblers) -> Chart:
    steps, chips = gamblers.steps, gamblers.chips
    ghosts = [
        Series(f"gambler {n + 1}", "", steps, chips[:, n], colour=None) for n in range(GHOSTS)
    ]
    series = [
        ghosts[0]._replace(label=tr("a few gamblers")),
        *ghosts[1:],
        Series("mean", tr("on average"), steps, chips.mean(axis=1), colour=0),
        Series("lucky", tr("luckiest at first"), steps, chips[:, gamblers.lucky], colour=1),
    ]
    across = Axis(tr("hands"), 0, max(gamblers.hands, STAGES[0]), whole=True)
    up = Axis(tr("Chips won"), whole=True) if gamblers.hands else Axis(tr("Chips won"), -20, 20)
    return Chart(across, up, series if gamblers.hands else [], [Guide("", 0)])
