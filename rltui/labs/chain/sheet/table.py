"""One way to read a file's cells, and the block of states within it."""

from dataclasses import dataclass, field
from functools import cached_property
from itertools import product
from typing import NamedTuple

import numpy as np

from rltui.common.cells import Row
from rltui.labs.chain.sheet.names import is_total, number
from rltui.rl.arrays import Floats
from rltui.worlds.chances import ROUNDING


class Block(NamedTuple):
    rows: list[int]
    columns: list[int]
    unit: int
    """What a row adds up to: 1 or 100."""
    fit: float
    """The share of its rows that add up, if that is half or more."""
    exact: bool
    """A column of 1s beside percentages leaves the rows near 100, but not as near."""


@dataclass
class Table:
    rows: list[Row]
    down: list[str]
    """Each row's label, or ""."""
    across: dict[int, str]
    """The heading of each column that may hold chances."""
    own: dict[int, int]
    """For a row, the column of the same state."""
    names: dict[int, str]
    """What to call each column's state."""
    by_name: bool = True
    shared_words: int = 0
    shared_numbers: int = 0
    doubtful: bool = False
    """Whether numbers that don't count up were taken for names."""
    transposed: bool = False
    notes: list[Row] = field(default_factory=list)
    notices: list[str] = field(default_factory=list)

    @cached_property
    def values(self) -> Floats:
        width = range(max(self.across, default=0) + 1)
        return np.array([[number(row.cell(c)) or 0.0 for c in width] for row in self.rows])

    @cached_property
    def block(self) -> Block:
        """The widest run of columns in which the rows add up; failing that, all but their sums."""
        owned = set(self.own.values())
        columns = [c for c, name in self.across.items() if c in owned or not is_total(name)]
        filled = [c for c in columns if c in owned or self.values[:, c].any()]
        sums = [c for c in filled[-1:] + filled[:1] if len(filled) > 2 and self._is_sum(c, filled)]
        spare = {*sums, *(c for c in columns if c not in owned and any(self.across.values()))}
        blocks = [
            self._block(columns[left : len(columns) - right], unit)
            for left, right, unit in product(range(4), range(4), (1, 100))
            if spare.issuperset(columns[:left] + columns[len(columns) - right :])
            and len(columns) - left - right >= min(len(columns), 2)
        ]
        if fitting := [block for block in blocks if block.fit]:
            return max(fitting, key=lambda block: (block.exact, len(block.columns)))
        for column in sums:
            block = self._block([c for c in columns if c != column], 1)
            if all(self.is_sum_row(row, block) for row in self.own if self.own[row] == column):
                return block
        return self._block(columns, 1)

    @cached_property
    def is_whole(self) -> bool:
        """Paired by name, every state needs a name; paired in order, a row and a column."""
        if self.by_name:
            return all(self.across[column] for column in self.rowless)
        others = set(range(len(self.rows))) - set(self.block.rows)
        square = not any(row.cell(c) for c in self.rowless for row in self.rows)
        return bool(self.own) and square and all(self.is_sum_row(r, self.block) for r in others)

    @property
    def numbers(self) -> Floats:
        return self.values[self.block.rows][:, self.block.columns]

    @property
    def rowless(self) -> list[int]:
        owned = set(self.own.values())
        return [column for column in self.block.columns if column not in owned]

    def is_sum_row(self, row: int, block: Block) -> bool:
        """Where a column of counts bears it out, half will do: the rest may have typos."""
        enough = 0.5 if row in self.own and not block.fit else 1
        values = self.values[:, block.columns]
        share = _agreeing(values[row], values[block.rows].sum(axis=0))
        return is_total(self.down[row]) or (len(block.rows) > 1 and share >= enough)

    def _is_sum(self, column: int, columns: list[int]) -> bool:
        values = self.values[list(self.own)]
        rest = values[:, columns].sum(axis=1) - values[:, column]
        return is_total(self.across[column]) or _agreeing(values[:, column], rest) >= 0.5

    def _block(self, columns: list[int], unit: int) -> Block:
        kept = set(columns)
        rows = [row for row, column in self.own.items() if column in kept]
        off = abs(self.values[rows][:, columns].sum(axis=1) / unit - 1)
        fit, exact = (np.sum(off <= slack) / max(len(rows), 1) for slack in (ROUNDING, 0.005))
        return Block(rows, columns, unit, float(fit) if fit >= 0.5 else 0, bool(exact >= 0.5))


def _agreeing(given: Floats, sums: Floats) -> float:
    """The share of the totals that are right. That 0 is 0 tells nothing."""
    telling = (given != 0) | (sums != 0)
    return float(np.mean(abs(given - sums)[telling] <= ROUNDING)) if telling.any() else 0
