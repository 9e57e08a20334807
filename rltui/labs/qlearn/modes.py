"""The learning lab's modes."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from rltui.common.language import phrase
from rltui.common.work import Work
from rltui.labs.charts import Chart
from rltui.labs.modes import Mode
from rltui.labs.qlearn import charts
from rltui.labs.qlearn.casino import going_left
from rltui.labs.qlearn.experiment import Results, fill_in
from rltui.labs.qlearn.learners import LEARNERS
from rltui.labs.qlearn.rivals import label_of, learner_of
from rltui.labs.world.editing import Editing

if TYPE_CHECKING:
    from rltui.labs.qlearn.lab import QLearn  # noqa: F401 - the modes name it in quotes

COMPARED_RUNS = 100
MOST_EPISODES = 10**7
MOST_Q_VALUES = 10**6


class Learn(Mode["QLearn"]):
    name = "learn"
    label = phrase("learn")

    def step(self) -> Work[None]:
        return self.lab.turn()

    def finish(self) -> Work[None]:
        return self.lab.learn_to_the_end()

    def finished(self) -> bool:
        return self.lab.pupil.done

    def code(self) -> Sequence[str]:
        return ["loop.train", self.lab.learner.code, "simulator.Simulator"]

    def charts(self) -> Mapping[str, Chart]:
        lab = self.lab
        best = None if lab.settings.random_starts else lab.true_start_value()
        measurable = lab.truth is None or bool(lab.truth.measured.any())
        name = label_of(lab.settings.learner)
        return {
            "return": charts.pupil_returns(lab.world, lab.pupil, name, best),
            "error": charts.pupil_errors(lab.errors, name, lab.settings.episodes, measurable),
        }


class Curves(Learn):
    name = "curves"
    label = phrase("curves")

    def step(self) -> Work[None]:
        return self.lab.episode()


class Compare(Mode["QLearn"]):
    name = "compare"
    label = phrase("compare")
    results: dict[str, Results]

    @property
    def learners(self) -> list[str]:
        """By their names as rivals."""
        return self.lab.racing

    @property
    def runs(self) -> int:
        """Of each kind: fewer if they would be slow."""
        episodes, table = self.lab.settings.episodes, self.lab.world.mdp.allowed.size
        return max(min(COMPARED_RUNS, MOST_EPISODES // episodes, MOST_Q_VALUES // table), 2)

    def forget(self) -> None:
        self.results = {}

    def step(self) -> Work[None]:
        lab = self.lab
        truth, world, settings = (yield from lab.solve()), lab.world, lab.settings
        self.results = {
            name: Results(world, settings.task(world, name), self.runs, truth)
            for name in self.learners
        }
        yield from fill_in(list(self.results.values()), lab.stream)

    def finish(self) -> Work[None]:
        return self.step()

    def finished(self) -> bool:
        return bool(self.results) and all(each.done for each in self.results.values())

    def code(self) -> Sequence[str]:
        return [
            "loop.train",
            *dict.fromkeys(LEARNERS[learner_of(name)].code for name in self.learners),
            "simulator.Simulator",
        ]

    def charts(self) -> Mapping[str, Chart]:
        curves = charts.mean_curves(self.results) if self.results else {}
        if curves and self.lab.casino:
            curves["moves"] = going_left(curves["moves"])
        return curves

    def runs_behind(self) -> list[int]:
        return [len(each.final_returns) for each in self.results.values()]


class Edit(Editing["QLearn"]):
    pass
