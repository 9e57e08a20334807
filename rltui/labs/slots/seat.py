"""An entrant that is ready to play."""

from typing import NamedTuple

from numpy.random import Generator

from rltui.labs.slots.entrants import Entrant
from rltui.labs.slots.guests import Guest
from rltui.labs.slots.settings import SlotsSettings
from rltui.rl.agents.bandit import Bandit, Dials


class Seat(NamedTuple):
    entrant: Entrant
    settings: SlotsSettings
    rng: Generator
    guest: Guest | None = None
    """The learner's file, if that chooses."""

    @property
    def dials(self) -> Dials:
        dial = self.entrant.dial
        turned = {dial.name: float(self.entrant.number)} if dial else {}
        return Dials(float(self.settings.initial), self.settings.try_each_first, **turned)

    def new_agent(self) -> Bandit:
        kind = agent_class(self.entrant, self.settings)
        return kind(self.settings.arms, self.dials, self.rng)


def agent_class(entrant: Entrant, settings: SlotsSettings) -> type[Bandit]:
    strategy = entrant.strategy
    if settings.gaussian and strategy.for_bell_curves:
        return strategy.for_bell_curves
    return strategy.agent
