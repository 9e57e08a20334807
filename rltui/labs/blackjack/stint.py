"""Many hands at full speed, as a job. Learning and trials share it, and so one compile."""

import numpy as np
from numpy.random import Generator

from rltui.rl.agents.exploring_starts import ExploringStarts
from rltui.rl.agents.tabular import Dials
from rltui.rl.blackjack import STATES, Blackjack
from rltui.rl.loop import train


def averaging(epsilon: float) -> Dials:
    return Dials(alpha=1.0, epsilon=float(epsilon), gamma=1.0, average=True)


def new_agent(dials: Dials, whims: Generator) -> ExploringStarts:
    return ExploringStarts(np.ones((STATES, 2), dtype=bool), dials, whims)


class Stint:
    def __init__(self, env: Blackjack, agent: ExploringStarts, hands: int, rounds: int = 1) -> None:
        """So many rounds of so many hands."""
        self.env, self.agent, self.hands = env, agent, hands
        self.first = env.episodes
        self.winnings = np.full(rounds + 1, env.winnings)
        """All told: before the first round, and after each."""
        self.rounds = 0
        self.done = False

    def advance(self, effort: int) -> None:
        env = self.env
        last_move = env.moves + effort
        while env.moves < last_move and not self.done:
            until = self.first + (self.rounds + 1) * self.hands
            train(env, self.agent, until, last_move)
            if env.episodes == until:
                self.rounds += 1
                self.winnings[self.rounds] = env.winnings
                self.done = self.rounds == len(self.winnings) - 1
