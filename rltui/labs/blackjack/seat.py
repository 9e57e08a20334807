"""The seat at the table. You or Monte Carlo may play from it, and either way Monte Carlo learns."""

from bisect import bisect
from sys import maxsize
from typing import NamedTuple

from numpy.random import Generator

from rltui.common.work import PAUSE, Work
from rltui.labs.blackjack.cells import CELLS
from rltui.labs.blackjack.deals import Credit, Onlooker, on_table
from rltui.labs.blackjack.evidence import Evidence
from rltui.labs.blackjack.odds import odds_against
from rltui.labs.blackjack.settings import BlackjackSettings
from rltui.labs.blackjack.stint import Stint, averaging, new_agent
from rltui.labs.steering import Steered
from rltui.numerics.jobs import run
from rltui.rl.blackjack import Blackjack
from rltui.rl.loop import Agent, train

CHECKPOINTS = [lead * 10**zeros for zeros in range(9) for lead in (10, 15, 20, 30, 40, 50, 60, 80)]
"""About evenly spread on a scale of powers of ten."""
SIGHTS = {lead * 10**zeros for zeros in range(2, 9) for lead in (1, 3)}
"""Where a long run stops for a moment, so that the chart can be seen to settle."""


class Point(NamedTuple):
    hands: int
    winnings: float
    """A hand, over all so far."""
    worth: float
    """Exactly, of the chart as it stood."""


class Seat:
    def __init__(self, settings: BlackjackSettings, cards: Generator, whims: Generator) -> None:
        self.env = Blackjack(settings.dealer_sticks, cards)
        self.agent = new_agent(averaging(settings.epsilon), whims)
        self.own_hands = self.own_winnings = 0
        """Of those that were finished by hand."""
        self._points: list[Point] = []
        self._evidence = self.before = Evidence(self.agent.q, self.agent.updates)
        self._evidence_at = 0
        self.deal = on_table(self.env)
        """It stays on the table when it is over, until the next is asked for."""

    @property
    def hands(self) -> int:
        return self.env.episodes

    @property
    def evidence(self) -> Evidence:
        if self._evidence_at != self.hands:
            self._evidence = Evidence(self.agent.q, self.agent.updates)
            self._evidence_at = self.hands
        return self._evidence

    def worth(self) -> float:
        return odds_against(self.env.dealer_sticks).worth(self.evidence.strategy)

    def history(self) -> list[Point]:
        """From the first checkpoint up to now."""
        if not self._points or self._points[-1].hands == self.hands:
            return self._points
        return [*self._points, self._point()]

    def explored(self) -> bool:
        """Whether the hand on the table began with a choice that went against the averages."""
        first = self.deal.credits[:1]
        return any(self.before.strategy[each.cell.state] == 1 - each.action for each in first)

    def next_deal(self) -> None:
        self.deal = on_table(self.env)

    def choose(self, action: int) -> None:
        self._watch(Steered(self.agent, action), self.env.moves + 1)
        if self.deal.reward is not None:
            self.own_hands += 1
            self.own_winnings += int(self.deal.reward)

    def play_on(self, hands: int, lingering: bool = False) -> Work[None]:
        """Monte Carlo plays so many. Only the last is seen on the table."""
        first, last = self.hands, self.hands + hands - 1
        try:
            while self.hands < last:
                until = min(CHECKPOINTS[bisect(CHECKPOINTS, self.hands)], last)
                stint = Stint(self.env, self.agent, until - self.hands)
                yield from run(stint, lambda: (self.hands - first) / hands)
                self._note()
                if lingering and self.hands in SIGHTS:
                    self._watch(self.agent)
                    yield PAUSE
        finally:
            self.next_deal()
        if self.hands == last:
            self._watch(self.agent)

    def _watch(self, player: Agent, moves: int = maxsize) -> None:
        """To the end of the hand, or until so many moves have been made."""
        self.before, onlooker = self.evidence, Onlooker(self.env, player)
        earlier = [(state, action) for state, action, _ in self.agent.steps]
        train(self.env, onlooker, self.hands + 1, moves)
        self.deal = onlooker.deal
        if self.deal.over:
            choices = (self._credit(*choice) for choice in earlier + onlooker.choices)
            self.deal = self.deal._replace(credits=tuple(choices))
            self._note()

    def _credit(self, state: int, action: int) -> Credit:
        """No hand meets a state twice, so each average has moved just once."""
        old, new = (float(each.averages[state, action]) for each in (self.before, self.evidence))
        return Credit(CELLS[state], action, int(self.before.counts[state, action]), old, new)

    def _note(self) -> None:
        if self.hands in CHECKPOINTS:
            self._points.append(self._point())

    def _point(self) -> Point:
        return Point(self.hands, self.env.winnings / self.hands, self.worth())
