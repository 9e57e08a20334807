"""The 200 cells of a strategy chart, and a chart as text."""

import re
from typing import NamedTuple

import numpy as np

from rltui.common.errors import InputError, unknown
from rltui.common.language import phrase, tr
from rltui.labs.planning.blackjack import CARDS, TOTALS
from rltui.rl.arrays import Floats
from rltui.rl.blackjack import STATES, state_number

ACTIONS = (phrase("stick"), phrase("hit"))
LETTERS = "Sh"
Strategy = Floats
"""By state, the chance of hitting: 0 or 1, or a half where there is nothing to choose."""


class Cell(NamedTuple):
    soft: bool
    total: int
    shown: int
    """The points of the dealer's card. An ace is 1."""

    @property
    def state(self) -> int:
        return state_number(*self)

    @property
    def name(self) -> str:
        """As lessons write it, and as the scene `blackjack` of the lab `mdp` does."""
        return f"{'soft ' * self.soft}{self.total} vs {CARDS[self.shown - 1]}"

    @property
    def label(self) -> str:
        total = total_label(self.total, self.soft)
        return tr("{total} vs {card}", total=total, card=CARDS[self.shown - 1])

    @property
    def column(self) -> list["Cell"]:
        """From the top down."""
        return [self._replace(total=total) for total in TOTALS]

    def moved(self, across: int, down: int) -> "Cell":
        """Soft hands lie to the right of hard ones. It stops at the edge."""
        row = min(max(TOTALS.index(self.total) + down, 0), len(TOTALS) - 1)
        return ROWS[row][min(max(10 * self.soft + self.shown - 1 + across, 0), 19)]


ROWS = [
    [Cell(soft, total, shown) for soft in (False, True) for shown in range(1, 11)]
    for total in TOTALS
]
CELLS = sorted(cell for row in ROWS for cell in row)
"""By state."""
_NAMED = {cell.name: cell for cell in CELLS}


def total_label(total: int, soft: bool) -> str:
    return tr("soft {total}", total=total) if soft else str(total)


def cell_named(name: str) -> Cell:
    if name not in _NAMED:
        raise unknown(tr("hand"), name, _NAMED)
    return _NAMED[name]


def choice_in(strategy: Strategy, cell: Cell) -> str | None:
    hitting = strategy[cell.state]
    return None if hitting == 0.5 else ACTIONS[int(hitting)]


def sticking_from(total: int) -> Strategy:
    return np.array([float(cell.total < total) for cell in CELLS])


def written(strategy: Strategy) -> str:
    """Laid out as on screen. Where there is nothing to choose, it sticks."""
    rows = ("".join(LETTERS[int(strategy[cell.state])] for cell in row) for row in ROWS)
    return "".join(f"{row[:10]} {row[10:]}\n" for row in rows)


def read(text: str) -> Strategy:
    words = text.lower().split()
    if len(words) != 2 * len(ROWS) or not all(re.fullmatch("[sh]{10}", word) for word in words):
        raise InputError(
            tr(
                "chart must have a row for each total from 21 down to 12: ten letters for hard "
                "hands, a space, and ten for soft ones. S is stick, and h is hit."
            )
        )
    strategy = np.zeros(STATES)
    strategy[[cell.state for row in ROWS for cell in row]] = [c == "h" for c in "".join(words)]
    return strategy
