"""Computing a figure afresh, with the lab's own agents. Its chart sharpens as the runs come in."""

from collections.abc import Callable

import numpy as np

from rltui.common.errors import at
from rltui.common.language import speaking, tr
from rltui.common.work import Work
from rltui.labs.charts import Chart, Series, provenance
from rltui.labs.figures.axes import x_axis, y_axis
from rltui.labs.figures.figure import Figure
from rltui.labs.figures.files import credit, line_place
from rltui.labs.figures.line import Line
from rltui.labs.trials import AnyTrial, run_trials

MOST_POINTS = 10_000
"""With more pulls or episodes than this, each point is the mean of several."""


class Experiment:
    def __init__(self, figure: Figure, seed: int) -> None:
        self.figure, self.seed = figure, seed
        self._trials: list[list[AnyTrial]] = []
        """By line. A sweep may have one for each point."""
        for number, line in enumerate(figure.lines, 1):
            with at(figure.path), at(line_place(number)):
                self._trials.append(self._trials_of(line))
        self._all = [trial for trials in self._trials for trial in trials]

    def _trials_of(self, line: Line) -> list[AnyTrial]:
        figure = self.figure
        if figure.swept:
            return figure.lab.trials_along(line.settings, self.seed, figure.measure, figure.of)
        [settings] = line.settings
        return [figure.lab.trial(settings, self.seed, figure.measure, figure.of, MOST_POINTS)]

    @property
    def runs(self) -> int:
        return max(trial.runs for trial in self._all)

    @property
    def runs_done(self) -> int:
        """The fewest that any unfinished point rests on."""
        unfinished = (each.runs_done for each in self._all if each.runs_done < each.runs)
        return min(unfinished, default=self.runs)

    def compute(self, after_job: Callable[[], None] = lambda: None) -> Work[None]:
        """Call it once."""
        return run_trials(self._all, after_job)

    def chart(self) -> Chart:
        """As it stands."""
        pairs = zip(self.figure.lines, self._trials, strict=True)
        series = [_series(line, trials, colour) for colour, (line, trials) in enumerate(pairs)]
        series = [_told_apart(line, series[:place]) for place, line in enumerate(series)]
        return Chart(x_axis(self.figure), y_axis(self.figure, series), series)

    def caption(self) -> str:
        """What a reader needs, to get the same again."""
        mean = provenance([trial.runs_done for trial in self._all], self.seed)
        conditions = ", ".join(self.figure.conditions())
        return f"{mean} ({conditions})" if conditions else mean

    def footnote(self) -> str:
        return f"{credit(self.figure.form)} {self.caption()}".strip()

    def notices(self) -> list[str]:
        """Once it is computed."""
        said = [
            tr("{line}: {notice}", line=line.label(), notice=notice)
            for line, trials in zip(self.figure.lines, self._trials, strict=True)
            for notice in max((trial.notices() for trial in trials), key=len)
        ]
        return [*self.figure.notices(), *said]


def _told_apart(line: Series, before: list[Series]) -> Series:
    """Turning a knob can give two lines one name, and a CSV would run them together."""
    same = sum(other.name == line.name for other in before)
    again = f" ({same + 1})" * bool(same)
    return line._replace(name=line.name + again, label=line.label + again)


def _series(line: Line, trials: list[AnyTrial], colour: int) -> Series:
    x = np.array(line.values) if line.values else trials[0].curve.steps
    y = np.concatenate([trial.curve.means for trial in trials])
    # A single run has no standard error.
    se = np.concatenate([t.curve.errors * (1 if t.runs_done > 1 else np.nan) for t in trials])
    with speaking("en"):
        name = line.label()
    return Series(name, line.label(), x, y, se, colour)
