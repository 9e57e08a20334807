"""The exact odds of the game, to measure charts by. No learner ever sees them."""

from collections import defaultdict
from functools import cache

import numpy as np

from rltui.labs.blackjack.cells import CELLS, Strategy
from rltui.rl.arrays import Floats
from rltui.rl.blackjack import HIT, STATES, STICK, Hand, outcome, state_number

RANKS = 13
MOST_CHOICES = 20
"""In one hand: from a soft 12, by aces, through every soft total and every hard one."""
Count = tuple[int, bool]
"""A hand's total, and whether it is soft."""


class Odds:
    def __init__(self, dealer_sticks: int) -> None:
        self._start, self._onward = np.zeros(STATES), np.zeros((STATES, STATES))
        self._sticking, self._bust = np.zeros(STATES), np.zeros(STATES)
        for state, (soft, total, shown) in enumerate(CELLS):
            dealt = _drawn_to(12, (0, False))[total, soft]
            self._start[state] = dealt * (4 if shown == 10 else 1) / RANKS
            endings = _drawn_to(dealer_sticks, _next_counts((0, False))[shown - 1])
            self._sticking[state] = sum(p * outcome(total, end[0]) for end, p in endings.items())
            for after, still_soft in _next_counts((total, soft)):
                if after > 21:
                    self._bust[state] += 1 / RANKS
                else:
                    self._onward[state, state_number(still_soft, after, shown)] += 1 / RANKS
        self.best_q = self._q(None)
        self.best: Strategy = self.best_q.argmax(axis=1).astype(float)
        self.best_worth = self.worth(self.best)

    def worth(self, strategy: Strategy) -> float:
        """The expected winnings of a hand that is played by it."""
        return float(self._start @ _values(self._q(strategy), strategy))

    def _q(self, strategy: Strategy | None) -> Floats:
        """No hand comes back to a state, so this many sweeps are exact."""
        q = np.column_stack([self._sticking, self._sticking])
        for _ in range(MOST_CHOICES):
            q[:, HIT] = self._onward @ _values(q, strategy) - self._bust
        return q


odds_against = cache(Odds)


def _values(q: Floats, strategy: Strategy | None) -> Floats:
    """With no strategy, of the best play."""
    values: Floats = (
        q.max(axis=1) if strategy is None else strategy * q[:, HIT] + (1 - strategy) * q[:, STICK]
    )
    return values


@cache
def _next_counts(count: Count) -> list[Count]:
    """After each rank of card, from the ace up."""
    hands = [Hand() for _ in range(RANKS)]
    for card, hand in enumerate(hands):
        hand.total, hand.soft = count
        hand.take(card)
    return [(hand.total, hand.soft) for hand in hands]


@cache
def _drawn_to(least: int, count: Count) -> dict[Count, float]:
    """The chance of each end, for one who draws until the total is `least` or more."""
    if count[0] >= least:
        return {count: 1.0}
    chances: dict[Count, float] = defaultdict(float)
    for after in _next_counts(count):
        for end, chance in _drawn_to(least, after).items():
            chances[end] += chance / RANKS
    return chances
