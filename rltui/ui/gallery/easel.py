"""The figure on show, and the computing of it."""

import threading
from collections import deque
from functools import partial

from rltui.common.errors import InputError, at
from rltui.common.language import language
from rltui.common.work import Work, in_background
from rltui.labs.charts import Chart
from rltui.labs.figures import Experiment, Figure, open_figure
from rltui.ui.gallery.exhibits import Exhibit
from rltui.ui.runner import Runner, RunnerHost

MOST_REMEMBERED = 40
_openers = threading.Lock()


class Easel:
    def __init__(self, page: RunnerHost, exhibit: Exhibit) -> None:
        self.exhibit, self.seed = exhibit, 0
        self.runner = Runner(page, page.redraw, self._failed)
        self.experiment: Experiment | None = None
        self.trouble = ""
        self._page = page
        self._finished: deque[Experiment] = deque(maxlen=MOST_REMEMBERED)
        self._before: Experiment | None = None
        """The same figure as it was, which stays up until the first new runs are in."""
        self._charted: tuple[object, Chart] | None = None

    def show(self, exhibit: Exhibit) -> None:
        """Drop the work in hand, and begin on this."""
        self.runner.cancel()
        self._before = self._on_show() if exhibit is self.exhibit else None
        self.exhibit, self.trouble = exhibit, ""
        self.experiment = self._remembered(exhibit.figure) if exhibit.figure else None
        if not self.experiment:
            self.runner.run(self._compute(exhibit), at_once=0)

    def chart(self) -> Chart | None:
        """It changes only once every line has had its turn.

        Lines that rested on different casinos would seem to differ by more than they do.
        """
        if not (experiment := self._on_show()):
            return None
        if not experiment.runs_done:
            return experiment.chart()
        stage = (experiment, experiment.runs_done, language())
        if not self._charted or self._charted[0] != stage:
            self._charted = stage, experiment.chart()
        return self._charted[1]

    def _note_a_turn(self) -> None:
        if self.experiment and self.experiment.runs_done:
            self.chart()

    def _on_show(self) -> Experiment | None:
        begun = self.experiment and self.experiment.runs_done
        return self.experiment if begun else self._before or self.experiment

    def _remembered(self, figure: Figure) -> Experiment | None:
        wanted = (self.seed, figure.form, figure.lines)
        return next(
            (e for e in self._finished if (e.seed, e.figure.form, e.figure.lines) == wanted), None
        )

    def _compute(self, exhibit: Exhibit) -> Work[None]:
        if not exhibit.figure:
            opened = yield from in_background(partial(open_figure, exhibit.path), _openers)
            exhibit.original = exhibit.figure = opened
            self._page.redraw()
        with at(exhibit.name):
            begin = partial(Experiment, exhibit.figure, self.seed)
            experiment = self.experiment = yield from in_background(begin, _openers)
            yield from experiment.compute(self._note_a_turn)
        self._finished.append(experiment)

    def _failed(self, error: InputError) -> None:
        self.trouble, self.experiment, self._before = str(error), None, None
        self._page.redraw()
