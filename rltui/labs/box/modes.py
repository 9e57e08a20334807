"""Being the rat, watching one, and training a crowd. Each has rats of its own."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from rltui.common.language import phrase
from rltui.common.work import Work
from rltui.labs.box.life import Life, pressing_chart
from rltui.labs.box.litter import RATS, Litter
from rltui.labs.charts import Chart
from rltui.labs.modes import Mode
from rltui.rl.box import WAIT

if TYPE_CHECKING:
    from rltui.labs.box.lab import Box  # noqa: F401 - named in quotes below


class BoxMode(Mode["Box"]):
    def reset(self) -> None:
        lab = self.lab
        luck, whims = lab.stream(self.name), lab.stream(f"{self.name} rat")
        self.life = Life(lab.settings.lever, lab.settings.rate, luck, whims)

    def adapt(self) -> None:
        """The rat keeps its memories when the box is rewired."""
        self.life.box.lever, self.life.rat.rate = self.lab.settings.lever, self.lab.settings.rate

    def finish(self) -> Work[None]:
        return self.advance(self.lab.settings.steps)


class Hand(BoxMode):
    name = "hand"
    label = phrase("be the rat")

    def step(self) -> None:
        self.life.step(WAIT)

    def code(self) -> Sequence[str]:
        return ["loop.train", "box.SkinnerBox", "agents.rat.Rat.learn"]


class Watch(BoxMode):
    name = "watch"
    label = phrase("watch a rat")

    def step(self) -> Work[None] | None:
        self.life.step()
        return None

    def code(self) -> Sequence[str]:
        return ["loop.train", "agents.rat.Rat", "box.SkinnerBox"]

    def charts(self) -> Mapping[str, Chart]:
        return {"pressing": pressing_chart(self.life.urges)}


class Crowd(Watch):
    name = "crowd"
    label = phrase("500 rats")

    def reset(self) -> None:
        """Facts about one rat are about the first of the litter."""
        super().reset()
        self.litter = Litter(self.life)

    def adapt(self) -> None:
        """Each setting gets new rats, so that settings can be compared."""
        self.reset()

    def step(self) -> Work[None]:
        return self.litter.step()

    def charts(self) -> Mapping[str, Chart]:
        return {"pressing": self.litter.chart()}

    def runs_behind(self) -> list[int]:
        return [RATS]
