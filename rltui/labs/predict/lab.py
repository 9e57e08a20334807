"""What can be known about the prediction game: facts for lessons, and the report."""

from typing import ClassVar

import numpy as np

from rltui.common.language import tr
from rltui.common.work import Work
from rltui.labs.lab import fact
from rltui.labs.predict import charts
from rltui.labs.predict.errors import Errors, fill_in
from rltui.labs.predict.game import PredictGame
from rltui.labs.predict.modes import POINTS, Race
from rltui.labs.predict.predictors import PREDICTORS, PredictorName
from rltui.labs.report import Later, Report, Table
from rltui.labs.world import words
from rltui.labs.world.reports import first_rows, values_report
from rltui.labs.world.steps import Step, step_of
from rltui.rl.arrays import Floats
from rltui.worlds.maps.world import MapWorld


class Predict(PredictGame):
    parts: ClassVar = {
        "board": "the walker and its world",
        "td": "TD(0)'s lane, curve and score",
        "n-step": "those of n-step TD",
        "monte-carlo": "those of Monte Carlo",
        "truth": "the true values, and the errors",
        "update": "each lane's last update, in numbers",
        "numbers": "γ and the policy, in the top line",
        "curves": "the error curves",
        "results": "the race's table",
    }

    def values(self, predictor: str) -> Floats:
        """With the scene's sign."""
        return self.world.shown(self.walk.lanes[predictor].agent.values)

    def true_values(self) -> Floats:
        """With the scene's sign. NaN where there is none, or none yet."""
        truth = self.subject.truth
        return self.world.shown(truth.values) if truth else np.full(len(self.world.states), np.nan)

    def last_step(self) -> Step | None:
        """On a map."""
        if not (self.walk.steps and isinstance(self.world, MapWorld)):
            return None
        state, move, _ = self.walk.steps[-1]
        return step_of(self.world, state, move, int(self.walk.env.outcome))

    def troubles(self, most: int = words.MOST_NAMED_ON_SCREEN) -> str:
        truth = self.subject.truth
        return words.without_values(self.world, truth.causes, most) if truth else ""

    @fact
    def walker(self) -> str:
        """The walker's state. After an episode's last move, it is where that led."""
        return self.world.states[self.walk.at]

    @fact
    def value(self, state: str, predictor: PredictorName) -> float:
        """What that predictor thinks that a state is worth: `value[C,td]`."""
        return float(self.values(predictor)[self.state_named(state)])

    @fact
    def true_value(self, state: str) -> float | None:
        """What a state is really worth under the policy."""
        value = float(self.true_values()[self.state_named(state)])
        return None if np.isnan(value) else value

    @fact
    def states_changed(self, predictor: PredictorName) -> int:
        """How many of its values differ from the first guess."""
        guesses = self.subject.guesses(self.settings.initial)
        return int((self.walk.lanes[predictor].agent.values != guesses).sum())

    @fact
    def last_target(self, predictor: PredictorName) -> float | None:
        """The target of the update that is written out."""
        working = self.walk.working(predictor)
        return self.world.shown(working.credit.target) if working else None

    @fact
    def last_error(self, predictor: PredictorName) -> float | None:
        """Target minus old value, in the update that is written out. For `td`, the TD error."""
        working = self.walk.working(predictor)
        return self.world.shown(working.credit.target - working.credit.old) if working else None

    def raced(self, predictor: str) -> Errors | None:
        race = self.mode_of(Race)
        return race.trials[predictor] if race.finished() and self.is_measurable else None

    @fact
    def final_error(self, predictor: PredictorName) -> float | None:
        """Its mean error at the end of the race."""
        trial = self.raced(predictor)
        return trial.final().mean if trial else None

    @fact
    def mean_error(self, predictor: PredictorName) -> float | None:
        """Its mean error over all the race's episodes."""
        trial = self.raced(predictor)
        return trial.overall() if trial else None

    @fact
    def error_ratio(self, one: PredictorName, other: PredictorName) -> float | None:
        """One's final error in the race, divided by the other's."""
        above, below = self.final_error(one), self.final_error(other)
        return above / below if above is not None and below else None

    @fact
    def race_winner(self) -> str | None:
        """The predictor with the least mean error."""
        errors = {name: trial.overall() for name in PREDICTORS if (trial := self.raced(name))}
        return min(errors, key=errors.__getitem__, default=None)

    def report(self) -> Work[Report]:
        settings, name = self.settings, self.settings.predictor
        trial = Errors(settings, name, self.seed, POINTS)
        yield from fill_in([trial])
        assert trial.first_values is not None
        truth = yield from self.subject.solve()
        # An agent is told an exit's prize as it arrives.
        learned = np.where(self.subject.ongoing, trial.first_values, truth.values)
        unchosen = np.full(len(learned), -1)
        ours, true = (values_report(self.world, v, unchosen) for v in (learned, truth.values))
        final = trial.final() if self.is_measurable else None
        data = {
            "values": ours.json["values"],
            "true_values": true.json["values"],
            "error": final and final.mean,
            "error_se": final and final.error,
            "episodes_cut_short": trial.cut_short,
            "no_value": words.listed_without_values(self.world, truth.causes),
        }
        notices = [trouble] if (trouble := self.troubles(words.MOST_NAMED)) else []
        notices += trial.notices()
        summary = [tr("RMS error at the end: {value}", value=final.text(3))] if final else []
        places = ours.csv.header[:-2]
        rows = Later(
            lambda: [(*a[:-1], b[-2]) for a, b in zip(ours.csv.rows, true.csv.rows, strict=True)]
        )
        header = [*(places if len(places) > 1 else [tr("state")]), tr("value"), tr("true value")]
        return Report(
            data,
            Later(
                lambda: [
                    *summary,
                    *notices,
                    *first_rows(tr("The first run"), header, rows, len(rows)),
                ]
            ),
            Table("", [*places, "value", "true_value"], rows),
            notices,
            curves={"error": charts.mean_errors(settings, {name: trial} if final else {})},
        )
