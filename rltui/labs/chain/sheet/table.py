"""One way to read a file's cells: which are names, and which column is each row's own."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache

import numpy as np

from rltui.common.cells import Row
from rltui.common.numbers import number_in
from rltui.labs.chain.chances import is_bare, is_dash
from rltui.rl.chance import Floats

SPARE = 20
"""Rows or columns allowed for titles, names and notes."""

number = lru_cache(maxsize=50_000)(number_in)


@dataclass
class Table:
    rows: list[Row]
    columns: list[int]
    """Where in a row the chances may be."""
    down: list[str]
    across: list[str]
    """The names of `rows` and of `columns`, or "" for none."""
    own: dict[int, int]
    """For a row, the column of the same state. Both count within this table."""
    names: list[str]
    """What to call each column's state."""
    by_name: bool
    shared_words: int = 0
    """How many names that aren't numbers pair a row with a column."""
    only_if_it_adds_up: bool = False
    """Numbers were taken for names on slight evidence, too slight to read the rest as counts."""
    empty_headings: bool = False
    """Whether a column was left out that has a name and nothing under it."""
    says_transposed: bool = False
    skipped: list[Row] = field(default_factory=list)
    """Lines under the header that were taken for notes."""
    notices: list[str] = field(default_factory=list)

    @cached_property
    def cells(self) -> list[list[str]]:
        return [[row.cell(column) for column in self.columns] for row in self.rows]

    @cached_property
    def values(self) -> Floats:
        found = [[number(cell) or 0.0 for cell in row] for row in self.cells]
        return np.array(found).reshape(len(self.rows), len(self.columns))

    @cached_property
    def hundredths(self) -> Floats:
        """The values if bare numbers are percentages."""
        bare = np.array([list(map(is_bare, row)) for row in self.cells]).reshape(self.values.shape)
        return np.where(bare, self.values / 100, self.values)


def is_number(cell: str) -> bool:
    return number(cell) is not None


def is_word(cell: str) -> bool:
    return bool(cell) and not is_number(cell) and not is_dash(cell)


def is_whole(cell: str) -> bool:
    value = number(cell)
    return value is not None and value.is_integer() and is_bare(cell)


def has_numbers(row: Row) -> bool:
    """Whether it is more than a title or a note."""
    numbers = sum(map(is_number, row.cells))
    return numbers > 0 and sum(map(is_word, row.cells)) <= numbers + 2


def is_wordy(cells: Sequence[str]) -> bool:
    return sum(map(is_word, cells)) > sum(map(is_number, cells))


def counts_up(cells: Sequence[str]) -> bool:
    """0, 1, 2… or 1, 2, 3…, as an index does."""
    values = list(map(number, cells))
    return len(cells) > 1 and any(values == list(range(n, n + len(cells))) for n in (0, 1))
