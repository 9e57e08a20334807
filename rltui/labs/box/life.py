"""One rat in one box, and a diary of how it has gone."""

from collections import deque
from collections.abc import Sequence
from typing import NamedTuple

from numpy.random import Generator

from rltui.common.language import phrase, tr
from rltui.labs.charts import Axis, Chart, Series
from rltui.labs.steering import Steered
from rltui.rl.agents.rat import Rat
from rltui.rl.box import HUNGRY, PRESS, SkinnerBox, eats, reward_for
from rltui.rl.loop import train

STATES = (phrase("hungry"), phrase("fed"))
ACTIONS = (phrase("press"), phrase("wait"))
PERCENTS = ((0, "0%"), (0.5, "50%"), (1, "100%"))


class Event(NamedTuple):
    lever: str
    state: int
    action: int

    @property
    def reward(self) -> float:
        return reward_for(*self)

    @property
    def ate(self) -> bool:
        return eats(*self)

    @property
    def pressed(self) -> bool:
        return self.action == PRESS

    @property
    def shocked(self) -> bool:
        return self.lever == "shock" and self.pressed

    @property
    def buzzed(self) -> bool:
        return self.lever == "quiet" and not self.pressed


class Urges(NamedTuple):
    step: int
    pressing: list[float]
    """The chance of pressing, by state."""


class Life:
    def __init__(self, lever: str, rate: float, luck: Generator, whims: Generator) -> None:
        self.box, self.rat = SkinnerBox(lever, luck), Rat(rate, whims)
        self.pellets, self.total = 0, 0.0
        self.events: deque[Event] = deque(maxlen=30)
        self.urges = deque([self._urges()], maxlen=300)

    @property
    def steps(self) -> int:
        return self.box.moves

    @property
    def state(self) -> int:
        return self.box.state

    @property
    def last(self) -> Event | None:
        return self.events[-1] if self.events else None

    @property
    def pressing(self) -> list[float]:
        return self.urges[-1].pressing

    def step(self, action: int | None = None) -> None:
        """The rat chooses, unless an action is given."""
        box, state = self.box, self.box.state
        train(box, self.rat if action is None else Steered(self.rat, action), 1, box.moves + 1)
        event = Event(box.lever, state, box.last_action)
        self.events.append(event)
        self.pellets += event.ate
        self.total += event.reward
        self.urges.append(self._urges())

    def streak(self) -> int:
        right = [(event.state == HUNGRY) == (event.action == PRESS) for event in self.events]
        return [*reversed(right), False].index(False)

    def _urges(self) -> Urges:
        pressing = [float(self.rat.urges(state)[PRESS]) for state in range(len(STATES))]
        return Urges(self.steps, pressing)


def pressing_chart(history: Sequence[Urges]) -> Chart:
    steps = [urges.step for urges in history]
    series = [
        Series(name, tr(name), steps, [urges.pressing[state] for urges in history], colour=state)
        for state, name in enumerate(STATES)
    ]
    across = Axis(tr("step"), high=max(steps[-1], 20), whole=True)
    return Chart(across, Axis(tr("Pressing"), 0, 1, ticks=PERCENTS), series)
