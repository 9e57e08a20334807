"""The exact odds of the game, for the bundled table and to measure charts by."""

from collections import Counter, defaultdict
from fractions import Fraction
from functools import cache

import numpy as np

from rltui.labs.blackjack.cells import CELLS, Cell, Strategy
from rltui.rl.arrays import Floats
from rltui.rl.blackjack import HIT, LEAST, STATES, STICK, Hand, outcome, points

RANKS = 13
MOST_CHOICES = 20
"""In one hand: from a soft 12, by aces, through every soft total and every hard one."""
Count = tuple[int, bool]
"""A hand's total, and whether it is soft."""
NO_CARDS, BUST = (0, False), (22, False)


class Odds:
    def __init__(self, dealer_sticks: int) -> None:
        self._start = np.array([float(chance_dealt(cell)) for cell in CELLS])
        self._onward = np.zeros((STATES, STATES))
        self._sticking, self._bust = np.zeros(STATES), np.zeros(STATES)
        for state, cell in enumerate(CELLS):
            for reward, chance in after_sticking(cell.total, cell.shown, dealer_sticks).items():
                self._sticking[state] += reward * float(chance)
            for after, chance in after_hitting(cell).items():
                if after is None:
                    self._bust[state] = chance
                else:
                    self._onward[state, after.state] = chance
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


def chance_dealt(cell: Cell) -> Fraction:
    cards = sum(points(card) == cell.shown for card in range(RANKS))
    return Fraction(cards, RANKS) * _drawn_to(LEAST, NO_CARDS)[cell.total, cell.soft]


def after_hitting(cell: Cell) -> dict[Cell | None, Fraction]:
    """The chance of each next cell. None is bust."""
    return {
        None if (total, soft) == BUST else Cell(soft, total, cell.shown): chance
        for (total, soft), chance in _after_a_card((cell.total, cell.soft)).items()
    }


@cache
def after_sticking(total: int, shown: int, dealer_sticks: int) -> dict[float, Fraction]:
    """The chance of each reward."""
    chances: dict[float, Fraction] = defaultdict(Fraction)
    for (dealer, _), chance in _drawn_to(dealer_sticks, _with(NO_CARDS, shown - 1)).items():
        chances[outcome(total, dealer)] += chance
    return chances


def _with(count: Count, card: int) -> Count:
    hand = Hand()
    hand.total, hand.soft = count
    hand.add(card)
    return BUST if hand.total > 21 else (hand.total, hand.soft)


@cache
def _after_a_card(count: Count) -> dict[Count, Fraction]:
    ways = Counter(_with(count, card) for card in range(RANKS))
    return {after: Fraction(cards, RANKS) for after, cards in ways.items()}


@cache
def _drawn_to(least: int, count: Count) -> dict[Count, Fraction]:
    """The chance of each end, for one who draws until the total is `least` or more."""
    if count[0] >= least:
        return {count: Fraction(1)}
    chances: dict[Count, Fraction] = defaultdict(Fraction)
    for after, first in _after_a_card(count).items():
        for end, chance in _drawn_to(least, after).items():
            chances[end] += first * chance
    return chances
