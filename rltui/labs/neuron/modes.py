"""Three ways to look at the same net."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from rltui.common.language import phrase
from rltui.common.work import Work
from rltui.labs.charts import Chart
from rltui.labs.modes import Mode

if TYPE_CHECKING:
    from rltui.labs.neuron.lab import NeuronLab  # noqa: F401 - named in quotes below


class Descent(Mode["NeuronLab"]):
    def step(self) -> None:
        self.lab.fit.step(self.lab.settings.rate)

    def finish(self) -> Work[None]:
        steps = self.lab.settings.steps
        for done in range(steps):
            if self.finished():
                return
            self.step()
            yield done / steps

    def finished(self) -> bool:
        return self.lab.fit.settled or self.lab.fit.diverged

    def code(self) -> Sequence[str]:
        if self.lab.settings.units:
            return ["neuron.descend", "neuron.Net", "neuron.Neuron"]
        return ["neuron.descend", "neuron.Neuron"]

    def charts(self) -> Mapping[str, Chart]:
        return {"loss": self.lab.fit.chart()}


class Valley(Descent):
    name = "valley"
    label = phrase("valley")


class Map(Descent):
    name = "map"
    label = phrase("from above")


class Hinges(Descent):
    name = "hinges"
    label = phrase("hinges")
