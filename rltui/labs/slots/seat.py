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
        """The lab's settings, but for those that the entrant has of its own."""
        entrant = self.entrant
        values = {name: getattr(self.settings, name) for name in entrant.strategy.options}
        values |= entrant.options
        if entrant.dial:
            values[entrant.dial.name] = float(entrant.number)
        return Dials(**values)

    def for_job(self, number: int) -> "Seat":
        """The first has the seat's own dice, which makes a duel an arena of one."""
        return self._replace(rng=self.rng.spawn(1)[0]) if number else self

    def new_agent(self) -> Bandit:
        kind = agent_class(self.entrant, self.settings)
        return kind(self.settings.arms, self.dials, self.rng)


def agent_class(entrant: Entrant, settings: SlotsSettings) -> type[Bandit]:
    strategy = entrant.strategy
    if settings.gaussian and strategy.for_bell_curves:
        return strategy.for_bell_curves
    return strategy.agent
