"""Which of a table's rows and columns are states, and which are margins."""

from itertools import product
from typing import NamedTuple

import numpy as np

from rltui.labs.chain.chances import ROUNDING
from rltui.labs.chain.sheet.names import is_total
from rltui.labs.chain.sheet.table import Table
from rltui.rl.chance import Floats

MARGINS = range(4)
"""How many columns of margins there may be on each side."""


class Block(NamedTuple):
    table: Table
    columns: list[int]
    percent: bool = False

    @property
    def rows(self) -> list[int]:
        columns = set(self.columns)
        return [row for row, column in self.table.own.items() if column in columns]

    @property
    def rowless(self) -> list[int]:
        owned = set(self.table.own.values())
        return [column for column in self.columns if column not in owned]

    @property
    def other_rows(self) -> list[int]:
        return sorted(set(range(len(self.table.rows))) - set(self.rows))

    @property
    def is_square(self) -> bool:
        return bool(self.rows) and not self.rowless and all(map(self.is_sum_row, self.other_rows))

    @property
    def values(self) -> Floats:
        """Of every row, in the states' columns."""
        return (self.table.hundredths if self.percent else self.table.values)[:, self.columns]

    @property
    def fit(self) -> float:
        """The share of its rows that add up, if that is half or more."""
        share = self.within(ROUNDING)
        return share if share >= 0.5 else 0

    def within(self, slack: float) -> float:
        totals = self.values[self.rows].sum(axis=1)
        return float(np.mean(abs(totals - 1) <= slack)) if len(totals) else 0

    def is_sum_row(self, row: int) -> bool:
        """Chances must match it exactly. A total of counts is checked later, so half will do."""
        values = self.values
        above = values[[other for other in self.rows if other != row]]
        return is_total(self.table.down[row]) or _sums(values[row], above.T, 1 if self.fit else 0.5)


def find_block(table: Table) -> Block:
    """The most columns in which the rows add up; failing that, all but a column of sums."""
    owned = set(table.own.values())
    columns = [c for c, name in enumerate(table.across) if c in owned or not is_total(name)]
    sums = [column for column in {*columns[:1], *columns[-1:]} if _is_sum(table, column, columns)]
    spare = {c for c in columns if c in sums or is_total(table.across[c])}
    spare |= {c for c in columns if c not in owned and any(table.across)}
    blocks = [
        Block(table, columns[left : len(columns) - right], percent)
        for left, right, percent in product(MARGINS, MARGINS, (False, True))
        if spare.issuperset(columns[:left] + columns[len(columns) - right :])
        and len(columns) - left - right >= min(len(columns), 2)
    ]
    if fitting := [block for block in blocks if block.fit]:
        # A column of 1s beside percentages still leaves them near 100, but not as near.
        return max(fitting, key=lambda block: (block.within(0.005) >= 0.5, len(block.columns)))
    for column in sums:
        rest = Block(table, [other for other in columns if other != column])
        if all(rest.is_sum_row(row) for row, own in table.own.items() if own == column):
            return rest
    return Block(table, columns)


def _is_sum(table: Table, column: int, columns: list[int]) -> bool:
    """In half of the rows, at least: the rest may have slips."""
    values = table.values[list(table.own)]
    return _sums(values[:, column], values[:, [other for other in columns if other != column]], 0.5)


def _sums(totals: Floats, parts: Floats, share: float) -> bool:
    agree = abs(totals - parts.sum(axis=1)) <= ROUNDING
    telling = agree[(totals != 0) | ~agree]
    return parts.shape[1] > 1 and len(telling) > 0 and bool(telling.mean() >= share)
