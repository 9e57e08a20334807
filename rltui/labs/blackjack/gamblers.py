"""A trial of one chart: fifty gamblers play by it, and learn nothing."""

import numpy as np
from numpy.random import Generator

from rltui.common.work import Work
from rltui.labs.blackjack.cells import Strategy
from rltui.labs.blackjack.stint import Stint, new_agent
from rltui.numerics.jobs import run
from rltui.rl.agents.tabular import Dials
from rltui.rl.blackjack import HIT, STICK, Blackjack

GAMBLERS = 50
STAGES = (100, 1000, 10_000)
"""How many hands each has played, after each stage."""
POINTS = 50
"""In a stage."""
STUBBORN = Dials(alpha=0.0, epsilon=0.0, gamma=1.0)


class Gamblers:
    def __init__(self, strategy: Strategy, dealer_sticks: int, cards: Generator) -> None:
        self._env, self._agent = Blackjack(dealer_sticks, cards), new_agent(STUBBORN, cards)
        self._agent.q[:, HIT], self._agent.q[:, STICK] = strategy, 1 - strategy
        self._stint: Stint | None = None
        self.steps = np.zeros(1, dtype=int)
        self.chips = np.zeros((1, GAMBLERS))
        """What each has won, after each of `steps` hands."""

    @property
    def hands(self) -> int:
        return int(self.steps[-1])

    @property
    def next_stage(self) -> int | None:
        return next((stage for stage in STAGES if stage > self.hands), None)

    @property
    def ahead(self) -> int:
        return int((self.chips[-1] > 0).sum())

    @property
    def winnings(self) -> float | None:
        """A hand, over all of them."""
        return float(self.chips[-1].mean()) / self.hands if self.hands else None

    @property
    def lucky(self) -> int:
        """The one who led after the first stage."""
        return int(self.chips[: POINTS + 1][-1].argmax())

    def play_stage(self) -> Work[None]:
        """They take turns at one table. A stage that was stopped goes on from where it was."""
        if (stage := self.next_stage) is None:
            return
        turn, turns = (stage - self.hands) // POINTS, POINTS * GAMBLERS
        stint = self._stint = self._stint or Stint(self._env, self._agent, turn, turns)
        yield from run(stint, lambda: stint.rounds / turns)
        won = np.diff(stint.winnings).reshape(POINTS, GAMBLERS).cumsum(axis=0)
        self.chips = np.vstack([self.chips, self.chips[-1] + won])
        self.steps = np.append(self.steps, self.hands + turn * np.arange(1, POINTS + 1))
        self._stint = None
