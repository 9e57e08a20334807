"""The deep lab: play by hand, then watch an agent learn to beat you."""

from typing import ClassVar, Literal

from rltui.common.errors import InputError
from rltui.common.language import tr
from rltui.common.work import Work
from rltui.labs.arguments import index_of
from rltui.labs.charts import Guide
from rltui.labs.deep.brains import Brain
from rltui.labs.deep.charts import YOU
from rltui.labs.deep.hand import ByHand
from rltui.labs.deep.learners import LEARNERS, Learner
from rltui.labs.deep.modes import Inside, Updates, Watch
from rltui.labs.deep.orders import SAMPLES, Test
from rltui.labs.deep.race import Race
from rltui.labs.deep.records import Records
from rltui.labs.deep.settings import DeepSettings
from rltui.labs.deep.training import Training
from rltui.labs.deep.tries import Try
from rltui.labs.deep.worlds import WORLDS, World
from rltui.labs.lab import action, cursor_action, fact
from rltui.labs.trainer.lab import TrainingLab


class DeepGame(TrainingLab[DeepSettings]):
    name = "deep"
    settings_type = DeepSettings
    default_scene = "cartpole"
    mode_types = (ByHand, Watch, Inside, Updates)
    stand_ins: ClassVar = {"demonstrate": "press", "train": "step"}

    def __init__(self, settings: DeepSettings, seed: int) -> None:
        self.records = Records()
        super().__init__(settings, seed)

    def begin(self, settings: DeepSettings, seed: int) -> None:
        self.earlier: tuple[Test, ...] = ()
        """The tests of the run before the last change of settings or seed."""
        super().begin(settings, seed)

    def reset(self) -> None:
        super().reset()
        self.training = Training(self.trainer, self.settings, self.seed)
        self.race = Race(self)
        self.mode_of(ByHand).reset()
        self.mode_of(Updates).reset()

    def adapt(self, before: DeepSettings) -> None:
        changed = self.settings.differences(before).keys()
        if changed and changed <= self.settings.idle().keys():
            return
        if before.world != self.settings.world:
            self.earlier = ()
        else:
            self._keep_curve()
        self.reset()

    def restart(self, seed: int | None = None) -> None:
        if seed not in (None, self.seed):
            self._keep_curve()
        super().restart(seed)

    def _keep_curve(self) -> None:
        if len(self.training.tests) > 1:
            self.earlier = self.training.tests

    @property
    def world(self) -> World:
        return WORLDS[self.settings.world]

    @property
    def learner(self) -> Learner:
        return LEARNERS[self.settings.learner]

    @property
    def best(self) -> Try | None:
        """Your best try in this world."""
        return self.records.best(self.world)

    def record_holder(self) -> str:
        return tr("you") if self.records.is_own(self.world) else tr("a beginner")

    def record_line(self) -> Guide | None:
        if self.best is None:
            return None
        return Guide(f"{self.record_holder()} {self.best.score}", self.best.score, colour=YOU)

    def brains(self) -> tuple[Brain, Brain]:
        """The agent's latest and its first, once training has begun."""
        assert self.training.standing is not None
        assert self.training.first_brain is not None
        return self.training.standing.brain, self.training.first_brain

    def names_in_code(self) -> dict[str, list[str]]:
        return {"action": [tr(name) for name in self.world.actions]}

    @cursor_action
    def press(self, key: Literal["left", "right", "flap"]) -> None:
        """By hand: tap `left` or `right` for the cart, or `flap`. It acts at the next step."""
        if (key == "flap") != (self.world.name == "flap"):
            raise InputError(tr("This world has no key “{key}”.", key=key))
        self.mode_of(ByHand).press(int(key != "left"))

    @action
    def demonstrate(self) -> None:
        """Play a whole try as a beginner might. It is the record until the learner sets one."""
        self.switch_to(ByHand).demonstrate()

    @cursor_action
    def shove(self, toward: Literal["left", "right", "up", "down"]) -> None:
        """Knock the agent's pole `left` or `right`, or its bird `up` or `down`."""
        self.race.shove(1 if toward in ("right", "up") else -1)

    @action
    def train(self, moves: int) -> Work[None]:
        """Train at full speed, until so many moves have been made in all."""
        return self.training.train(moves)

    @action
    def update(self) -> Work[None]:
        """Freeze training, and take one update."""
        return self.switch_to(Updates).step()

    @cursor_action
    def look(self, move: int) -> None:
        """Put the cursor on one of an update's moves: 1 is its best surprise, 5 its worst."""
        self.mode_of(Updates).cursor = index_of(move, SAMPLES, "move")

    @fact
    def tries(self) -> int:
        """Games that the agent has finished in training."""
        return self.training.standing.tries if self.training.standing else 0
