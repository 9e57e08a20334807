"""The Skinner box: be the rat, or watch one learn."""

from collections import deque
from collections.abc import Sequence
from typing import Annotated, ClassVar, Literal, NamedTuple

import numpy as np

from rltui.common.language import phrase, tr
from rltui.common.work import Work
from rltui.labs.lab import Lab, action, chance_fact, fact, index_of
from rltui.labs.report import Report, Table
from rltui.labs.settings import Knob, Settings
from rltui.rl import rat
from rltui.rl.arrays import Floats, Ints
from rltui.rl.chance import draw

STATES = (phrase("hungry"), phrase("fed"))
ACTIONS = (phrase("press"), phrase("wait"))
LEVERS = {
    "food": phrase("gives food"),
    "nothing": phrase("does nothing"),
    "shock": phrase("gives a shock"),
    "quiet": phrase("stops a buzzer"),
}
LITTER = 500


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


class Event(NamedTuple):
    state: int
    action: int
    reward: float
    ate: bool
    lever: str


class Rats:
    """One rat, or a litter, each in a box of its own."""

    def __init__(self, count: int, rng: np.random.Generator) -> None:
        self.rng = rng
        self.each = np.arange(count)
        self.state: Ints = np.full(count, rat.HUNGRY)
        self.worth = np.zeros((count, 2, 2))
        self.steps = self.pellets = 0
        self.total = 0.0
        self.events: deque[Event] = deque(maxlen=30)
        self.urges: deque[Floats] = deque([self.pressing()], maxlen=300)

    def pressing(self) -> Floats:
        """The average chance of pressing, in each state."""
        chances = rat.urges(self.worth.reshape(-1, 2))[:, rat.PRESS]
        average: Floats = chances.reshape(-1, 2).mean(axis=0)
        return average

    def live(self, settings: BoxSettings, chosen: Ints | None = None) -> None:
        rolls = self.rng.random((2, len(self.each)))
        if chosen is None:
            chosen = draw(rat.urges(self.worth[self.each, self.state]), rolls[0])
        reward, ate = rat.consequence(settings.lever, self.state, chosen)
        tried = (self.each, self.state, chosen)
        self.worth[tried] = rat.learn(self.worth[tried], reward, settings.rate)
        first = (int(self.state[0]), int(chosen[0]), float(reward[0]), bool(ate[0]))
        self.events.append(Event(*first, settings.lever))
        self.state = rat.next_state(self.state, ate, rolls[1])
        self.steps += 1
        self.pellets += int(ate[0])
        self.total += float(reward[0])
        self.urges.append(self.pressing())


class Box(Lab[BoxSettings]):
    name = "box"
    settings_type = BoxSettings
    default_scene = "food"
    modes: ClassVar = {"hand": phrase("be the rat"), "watch": phrase("watch a rat")}
    parts: ClassVar = {
        "box": "the picture of the box",
        "terms": "the words state, action and reward",
        "diary": "the last few steps",
        "streak": "the count of good choices in a row",
        "urges": "the rat's chances of pressing",
        "chart": "those chances over time",
    }

    def reset(self) -> None:
        self.rats = {mode: Rats(1, self.stream(mode)) for mode in self.modes}

    def adapt(self, before: BoxSettings) -> None:
        """The rat keeps its memories when the box is rewired."""

    @property
    def rat(self) -> Rats:
        return self.rats[self.mode.name]

    def code(self) -> Sequence[str]:
        return ["rat.learn", "rat.urges", "rat.consequence", "rat.next_state"]

    def step(self) -> None:
        self.rat.live(self.settings, np.array([rat.WAIT]) if self.mode == "hand" else None)

    def finish(self) -> Work[None]:
        yield from self.advance(self.settings.steps)

    def finished(self) -> bool:
        return False

    @action
    def act(self, choice: Literal["press", "wait"]) -> None:
        """Press the lever, or wait."""
        self.rat.live(self.settings, np.array([ACTIONS.index(choice)]))

    @fact
    def steps_taken(self) -> int:
        """Steps so far."""
        return self.rat.steps

    @fact
    def pellets(self) -> int:
        """Pellets eaten."""
        return self.rat.pellets

    @fact
    def last_reward(self) -> float | None:
        """The reward for the last step."""
        return self.rat.events[-1].reward if self.rat.events else None

    @fact
    def streak(self) -> int:
        """Steps in a row of pressing when hungry and waiting when fed."""
        right = [(e.state == rat.HUNGRY) == (e.action == rat.PRESS) for e in self.rat.events]
        return [*reversed(right), False].index(False)

    @chance_fact
    def pressing(self, state: Literal["hungry", "fed"]) -> float:
        """The rat's chance of pressing in that state."""
        return float(self.rat.urges[-1][STATES.index(state)])

    @chance_fact
    def litter_pressing(self, steps: int) -> float:
        """The average chance of pressing when hungry, for 500 new rats after up to 100 steps."""
        litter = Rats(LITTER, self.stream("litter"))
        for _ in range(index_of(steps, 100, "steps") + 1):
            litter.live(self.settings)
        return float(litter.urges[-1][rat.HUNGRY])

    def report(self) -> Work[Report]:
        self.mode = "watch"
        yield from self.finish()
        pressing, worth = self.rat.urges[-1].tolist(), self.rat.worth[0].tolist()
        rows = [(state, pressing[i], *worth[i]) for i, state in enumerate(STATES)]
        header = [tr("state"), tr("chance of pressing"), tr("press is worth"), tr("wait is worth")]
        title = tr("The rat after {steps:,} steps", steps=self.rat.steps)
        return Report(
            {
                "steps": self.rat.steps,
                "pellets": self.rat.pellets,
                "total_reward": self.rat.total,
                "pressing": dict(zip(STATES, pressing, strict=True)),
            },
            [Table(title, header, [(tr(row[0]), *row[1:]) for row in rows])],
            Table("", ["state", "pressing", "press_worth", "wait_worth"], rows),
        )


LAB = Box
