"""The Skinner box: be the rat, or watch one learn."""

from collections.abc import Mapping, Sequence
from math import ceil
from typing import Annotated, ClassVar, Literal

from rltui.common.language import phrase, tr
from rltui.common.work import Work
from rltui.labs.arguments import index_of
from rltui.labs.box.life import ACTIONS, STATES, Life, pressing_chart
from rltui.labs.box.modes import BoxMode, Crowd, Hand, Watch
from rltui.labs.lab import Lab, action, chance_fact, fact
from rltui.labs.report import Report, Table
from rltui.labs.settings import Knob, Settings
from rltui.numerics.litter import expected_pressing

LEVERS = {
    "food": phrase("gives food"),
    "nothing": phrase("does nothing"),
    "shock": phrase("gives a shock"),
    "quiet": phrase("stops a buzzer"),
}
CURVE_POINTS = 1000


class BoxSettings(Settings, frozen=True):
    lever: Annotated[
        Literal["food", "nothing", "shock", "quiet"],
        Knob(phrase("lever"), phrase("What pressing the lever does."), names=LEVERS),
    ] = "food"
    rate: Annotated[
        float,
        Knob(phrase("learning rate"), phrase("How far one experience moves the rat."), 0, 1, 0.05),
    ] = 0.2
    steps: Annotated[
        int,
        Knob(phrase("steps"), phrase("How many steps End and `rltui run` take."), 1, 100_000, 10),
    ] = 60


class Box(Lab[BoxSettings]):
    name = "box"
    settings_type = BoxSettings
    default_scene = "food"
    mode_types = (Hand, Watch, Crowd)
    mode: BoxMode
    parts: ClassVar = {
        "box": "the picture of the box, or of the crowd",
        "terms": "the words state, action and reward",
        "diary": "the last few steps",
        "streak": "the count of good choices in a row",
        "urges": "the rat's chances of pressing",
        "chart": "those chances over time",
    }

    def reset(self) -> None:
        for kind in self.mode_types:
            self.mode_of(kind).reset()

    def adapt(self, before: BoxSettings) -> None:
        for kind in self.mode_types:
            self.mode_of(kind).adapt()

    def names_in_code(self) -> Mapping[str, Sequence[str]]:
        return {"state": [*map(tr, STATES)], "action": [*map(tr, ACTIONS)]}

    @property
    def life(self) -> Life:
        return self.mode.life

    @action
    def act(self, choice: Literal["press", "wait"]) -> None:
        """Press the lever, or wait."""
        self.life.step(ACTIONS.index(choice))

    @fact
    def steps_taken(self) -> int:
        """Steps so far."""
        return self.life.steps

    @fact
    def pellets(self) -> int:
        """Pellets eaten."""
        return self.life.pellets

    @fact
    def last_reward(self) -> float | None:
        """The reward for the last step."""
        return self.life.last.reward if self.life.last else None

    @fact
    def streak(self) -> int:
        """Steps in a row of pressing when hungry and waiting when fed."""
        return self.life.streak()

    @chance_fact
    def pressing(self, state: Literal["hungry", "fed"]) -> float:
        """The rat's chance of pressing in that state."""
        return self.life.pressing[STATES.index(state)]

    @chance_fact
    def litter_pressing(self, steps: int) -> float:
        """The exact average chance of pressing when hungry, for new rats after up to 100 steps."""
        steps = index_of(steps, 100, "steps") + 1
        return expected_pressing(self.settings.lever, self.settings.rate, steps)

    def report(self) -> Work[Report]:
        life, steps = self.switch_to(Watch).life, self.settings.steps
        history, every = [life.urges[-1]], ceil(steps / CURVE_POINTS)
        for done in range(1, steps + 1):
            life.step()
            if done % every == 0 or done == steps:
                history.append(life.urges[-1])
                yield done / steps
        press, wait = life.rat.worth.T.tolist()
        rows = list(zip(STATES, life.pressing, press, wait, strict=True))
        header = [tr("state"), tr("chance of pressing"), tr("press is worth"), tr("wait is worth")]
        title = tr("The rat after {steps:,} steps", steps=life.steps)
        return Report(
            {
                "steps": life.steps,
                "pellets": life.pellets,
                "total_reward": life.total,
                "pressing": dict(zip(STATES, life.pressing, strict=True)),
            },
            [Table(title, header, [(tr(row[0]), *row[1:]) for row in rows])],
            Table("", ["state", "pressing", "press_worth", "wait_worth"], rows),
            curves={"pressing": pressing_chart(history)},
        )
