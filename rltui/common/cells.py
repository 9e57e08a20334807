"""A table's text as rows of cells, whatever separates them."""

import csv
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from rltui.common.errors import InputError, at
from rltui.common.language import tr
from rltui.common.numbers import number_in

# Cutting decimal commas in two finds no more numbers, so the comma must lose ties.
SEPARATORS = "\t;；|、 ,，"
_SAMPLE = 40
"""How many rows the separator is judged by."""
_NOT_BY_SPACES = re.compile(r"[\t;；|、，]|(?<![\d\[]),|,(?![\d\]])")
_ARRAY = re.compile(r"(?:[\w.]+\()?\[([-+\d\s.,;\[\]eE/%]*)\]\)?;?")


class Row(NamedTuple):
    line: int
    """Where the row is in the file, counted from 1, for messages."""
    cells: list[str]
    spaced: bool = False
    """Whether spaces part its cells, so that an empty one leaves no trace."""

    @property
    def filled(self) -> list[int]:
        """The columns that aren't empty."""
        return [column for column, cell in enumerate(self.cells) if cell]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    def place(self, column: int | None = None) -> str:
        if column is None:
            return tr("line {line}", line=self.line)
        return tr("line {line}, column {column}", line=self.line, column=column + 1)


def read_rows(text: str) -> Iterator[Row]:
    """The rows that aren't empty, one at a time, split by what finds the most numbers."""
    # A comment holds no numbers of the table's, but numpy writes the names in one.
    text = _without_brackets(re.sub(r"(?m)^# (?:.*(?::|(?<![\w.])\d).*)?", "", text))
    top = text[:200_000]
    return split_rows(text, max(SEPARATORS, key=lambda separator: _numbers_found(top, separator)))


def _without_brackets(text: str) -> str:
    """An array as Python or MATLAB shows it, as one row to a line."""
    text = re.sub(r"\A(\s*)\w+ ?=(?= *(\n|[\w.]*\(?\[))", r"\1", text)
    if not (array := _ARRAY.fullmatch(text.strip())):
        return text
    rows = re.split(r"\]" if "[" in array[1] else "[;\n]", array[1])
    return "\n".join(" ".join(re.findall(r"[^\s,\[]+", row)) for row in rows)


def split_rows(text: str, separator: str) -> Iterator[Row]:
    """The rows that aren't empty, where the separator is known."""
    if separator == " ":
        text = re.sub("[\xa0\u3000]", " ", text)
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
    try:
        for written in reader:
            # Spaces at the end of a line don't make an empty cell.
            cells = [cell.strip() for cell in written if cell or separator != " "]
            if any(cells):
                yield Row(reader.line_num, cells, separator == " ")
    except csv.Error:
        with at(Row(reader.line_num, []).place()):
            raise InputError(tr("A cell is far too long. Is a quote left open?")) from None


def _numbers_found(text: str, separator: str) -> int:
    found, lines = 0, text.split("\n")
    with suppress(InputError):
        for row in islice(split_rows(text, separator), _SAMPLE):
            # In “State 1, 0.5, 0.5” the spaces would find one number too many.
            words = lines[row.line - 1].strip().split(" ")
            mistaken = separator == " " and any(map(_NOT_BY_SPACES.search, words))
            if len(row.cells) > 1 and not mistaken:
                found += sum(number_in(cell) is not None for cell in row.cells[:500])
    return found
