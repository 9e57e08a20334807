"""The ways to watch an agent learn."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, ClassVar

from rltui.common.language import phrase, tr
from rltui.common.work import Work
from rltui.labs.charts import Chart
from rltui.labs.deep.charts import score_chart
from rltui.labs.deep.orders import Sample, Workings
from rltui.labs.modes import Mode

if TYPE_CHECKING:
    from rltui.labs.deep.game import DeepGame  # noqa: F401


class Trains(Mode["DeepGame"]):
    def code(self) -> Sequence[str]:
        settings, code = self.lab.settings, self.lab.learner.code
        memory = ["deep.dqn.Memory"] if settings.learner == "dqn" and settings.replay else []
        return [f"{code}.__init__", f"{code}.update", *memory]

    def remark_on_code(self) -> str:
        return tr(
            "Here games is {count} copies of the world, played side by side. It scales their "
            "numbers to about ±1.",
            count=self.lab.learner.games,
        )

    def charts(self) -> Mapping[str, Chart]:
        return {"score": score_chart(self.lab.training, self.lab.earlier, self.lab.record_line())}


class Watch(Trains):
    """A step is one move of the live game. That goes on when training is over."""

    name, label = "watch", phrase("watch")
    needs: ClassVar = {"shove": "step"}

    def enter(self) -> None:
        self.lab.race.line_up()

    def step(self) -> Work[None]:
        yield from self.lab.training.keep_pace()
        self.lab.race.step(*self.lab.brains())

    def finish(self) -> Work[None]:
        yield from self.lab.training.train(self.lab.settings.steps + 1)
        yield from self.lab.race.skip_ahead(*self.lab.brains())


class Inside(Watch):
    name, label = "inside", phrase("inside")


class Updates(Trains):
    """Training is frozen, and a step is one update."""

    name, label = "update", phrase("update")

    def reset(self) -> None:
        self.cursor = 0

    @property
    def workings(self) -> Workings | None:
        standing = self.lab.training.standing
        return standing.workings if standing else None

    @property
    def sample(self) -> Sample | None:
        """The move under the cursor."""
        samples = self.workings.samples if self.workings else []
        return samples[min(self.cursor, len(samples) - 1)] if samples else None

    def step(self) -> Work[None]:
        return self.lab.training.update()

    def finish(self) -> Work[None]:
        return self.lab.training.train(self.lab.settings.steps + 1)

    def finished(self) -> bool:
        return self.lab.training.over
