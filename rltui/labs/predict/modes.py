"""The prediction lab's modes."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from rltui.common.language import phrase
from rltui.common.work import Work
from rltui.labs.charts import Chart
from rltui.labs.modes import Mode
from rltui.labs.predict import charts
from rltui.labs.predict.errors import Errors, fill_in
from rltui.labs.predict.predictors import PREDICTORS

if TYPE_CHECKING:
    from rltui.labs.predict.lab import Predict  # noqa: F401 - the modes name it in quotes

POINTS = 1000
MOST_WATCHED = 20_000
"""Moves. After so many, End goes on in compiled code, which isn't worth starting for fewer."""
CODE = ("loop.train", *(method.code for method in PREDICTORS.values()), "simulator.Simulator")


class Credit(Mode["Predict"]):
    name = "credit"
    label = phrase("credit")

    def step(self) -> Work[None]:
        return self.lab.turn(self.lab.walk.move)

    def finish(self) -> Work[None]:
        lab, patience = self.lab, self.lab.moves() + MOST_WATCHED
        while not self.finished():
            for _ in lab.episode():
                yield lab.share_done()
            if lab.moves() > patience:
                yield from lab.hurry()

    def finished(self) -> bool:
        return self.lab.episodes_done() >= self.lab.settings.episodes

    def code(self) -> Sequence[str]:
        return CODE

    def charts(self) -> Mapping[str, Chart]:
        return {"error": charts.walk_errors(self.lab.settings, self.lab.errors)}


class Race(Mode["Predict"]):
    name = "race"
    label = phrase("race")
    trials: dict[str, Errors]

    def forget(self) -> None:
        self.trials = {}

    def step(self) -> Work[None]:
        lab = self.lab
        self.trials = {name: Errors(lab.settings, name, lab.seed, POINTS) for name in PREDICTORS}
        yield from fill_in(list(self.trials.values()))

    def finish(self) -> Work[None]:
        return self.step()

    def runs_behind(self) -> list[int]:
        return [trial.runs_done for trial in self.trials.values()]

    @property
    def runs_done(self) -> int:
        return min(self.runs_behind(), default=0)

    def finished(self) -> bool:
        return self.runs_done == self.lab.settings.runs

    def code(self) -> Sequence[str]:
        return CODE

    def charts(self) -> Mapping[str, Chart]:
        measurable = self.trials if self.lab.is_measurable else {}
        return {"error": charts.mean_errors(self.lab.settings, measurable)}
