"""A transition matrix from a spreadsheet's CSV or TSV."""

import csv
import io
import unicodedata
from collections import Counter
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from rltui.common.errors import InputError, at
from rltui.common.language import tr
from rltui.common.text import shorten
from rltui.labs.chain.settings import MOST_STATES, chance_of

TOTALS = {"total", "totals", "sum", "row sum", "row total", "合計", "總和", "總計"}
SPARE = 20
"""Rows or columns allowed for titles, names and notes."""


class Line(NamedTuple):
    number: int
    cells: list[str]

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @property
    def has_chances(self) -> bool:
        numbers = [number for cell in self.filled if (number := _number(cell)) is not None]
        mostly = len(numbers) >= max(len(self.filled) - 1, 1) / 2
        return mostly and min(numbers) <= 100


def read_sheet(text: str) -> dict[str, object]:
    """The `states` and `matrix` of a scene. An empty cell is a chance of 0."""
    lines = _table(text)
    first = next((i for i, line in enumerate(lines) if line.has_chances), None)
    if first is None:
        raise InputError(tr("No rows of chances were found. Put one chance in each cell."))
    above, body = lines[:first], lines[first:]
    used = [i for i in range(len(body[0].cells)) if any(line.cells[i] for line in body)]
    if _is_numbered_header(body, used):
        above, body = body[:1], body[1:]
    # The line that repeats the most names of rows; failing that, the last one before the chances.
    in_body = {_fold(cell) for line in body for cell in line.filled if _number(cell) is None}
    candidates = [line for line in reversed(above) if len(line.filled) >= len(used) - 1]
    header = max(
        candidates, key=lambda line: len(in_body & set(map(_fold, line.filled))), default=None
    )
    if header:
        # Some programs leave out the corner cell, which shifts the names one to the left.
        if (
            len(header.filled) == len(used) - 1
            and header.cells[used[0]]
            and not header.cells[used[-1]]
        ):
            header = Line(header.number, ["", *header.cells[:-1]])
        used = [i for i, cell in enumerate(header.cells) if cell or i in used]
    elif len(used) < len(body):
        used = list(range(used[0], len(body[0].cells)))[: len(body)]
    labels = _label_column(body, used, header)
    columns = [i for i in used if i != labels]
    if header and labels is not None:
        body, columns = _matched(body, labels, header, columns)
    if len(columns) != len(body):
        raise InputError(
            tr(
                "There are {rows} rows of chances but {columns} columns. Each state needs one of "
                "each.",
                rows=len(body),
                columns=len(columns),
            )
        )
    names = [header.cells[i] for i in columns] if header else []
    if labels is not None:
        names = [line.cells[labels] for line in body]
    return {"states": names, "matrix": [[_chance(line, i) for i in columns] for line in body]}


def _table(text: str) -> list[Line]:
    """The rows that hold more than a title or a note, all of one length."""
    readings = []
    for delimiter in [mark for mark in "\t;,，" if mark in text] or ",":
        reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
        try:
            rows = islice((row for row in reader if "".join(row).strip()), 2 * MOST_STATES)
            lines = [Line(reader.line_num, [cell.strip() for cell in row]) for row in rows]
        except csv.Error:
            continue
        readings.append(lines)
    # With decimal commas, splitting at commas finds no more numbers, so the order breaks ties.
    lines = max(readings, key=_numbers_near_top, default=[])
    read = len(lines)
    lines = [line for line in lines if len(line.filled) > 1 or _number(line.filled[0]) is not None]
    width = max(
        (max(i for i, cell in enumerate(line.cells) if cell) + 1 for line in lines), default=0
    )
    if max(read, width) > MOST_STATES + SPARE:
        raise InputError(tr("The table is past the limit of {most} states.", most=MOST_STATES))
    return [Line(line.number, [*line.cells, *[""] * width][:width]) for line in lines]


def _numbers_near_top(lines: list[Line]) -> int:
    cells = (cell for line in lines[:SPARE] for cell in line.filled[:MOST_STATES])
    return sum(_number(cell) is not None for cell in cells)


def _is_numbered_header(body: list[Line], used: list[int]) -> bool:
    """Whether the first row, though it is numbers, names the states: `,0,1,2`."""
    top = [body[0].cells[i] for i in used]
    down = [line.cells[used[0]] for line in body[1:]]
    if len(body) == len(used) + 1:
        return all(cell.isdigit() for cell in top) and len(set(top)) == len(top)
    return (
        len(used) > 2
        and len(set(down)) == len(down)
        and sorted(top[1:]) == sorted(down)
        and _number(top[0]) is None
    )


def _label_column(body: list[Line], used: list[int], header: Line | None) -> int | None:
    def words(column: int) -> int:
        return sum(
            bool(line.cells[column]) and _number(line.cells[column]) is None for line in body
        )

    wordy = [column for column in used if words(column) > len(body) / 2]
    if header:
        named = {_fold(cell) for cell in header.filled}
        wordy.sort(key=lambda column: -sum(_fold(line.cells[column]) in named for line in body))
    if wordy:
        return wordy[0]
    down = [line.cells[used[0]] for line in body]
    numbered = len(set(down)) == len(down) and all(c.isdigit() or _number(c) is None for c in down)
    return used[0] if numbered and len(used) > len(body) else None


def _matched(
    body: list[Line], labels: int, header: Line, columns: list[int]
) -> tuple[list[Line], list[int]]:
    """The states' rows, and for each the column of the same name. Totals are left out."""
    down, across = [line.cells[labels] for line in body], [header.cells[i] for i in columns]
    spell = _fold if len(set(map(_fold, down))) == len(set(down)) else str
    for name, count in (Counter(map(spell, down)) | Counter(map(spell, across))).items():
        if name and count > 1:
            raise InputError(
                tr("Two rows or columns are named “{name}”. Rename one.", name=shorten(name))
            )
    where = {spell(name): column for name, column in zip(across, columns, strict=True)}
    rows = [
        line
        for line in body
        if _fold(line.cells[labels]) not in TOTALS or _adds_to_one(line, columns)
    ]
    for line in rows:
        if spell(line.cells[labels]) not in where:
            with at(tr("line {line}", line=line.number)):
                raise InputError(
                    tr(
                        "No column is named “{name}”. Rows and columns need the same names.",
                        name=shorten(line.cells[labels]),
                    )
                )
    matched = [where[spell(line.cells[labels])] for line in rows]
    for column in columns:
        numeric = any(_number(line.cells[column]) is not None for line in rows)
        if column not in matched and numeric and _fold(header.cells[column]) not in TOTALS:
            raise InputError(
                tr(
                    "Column {column} (“{name}”) has no row of that name. Add the row, or remove "
                    "the column.",
                    column=column + 1,
                    name=shorten(header.cells[column]),
                )
            )
    return rows, matched


def _adds_to_one(line: Line, columns: list[int]) -> bool:
    return abs(sum(_number(line.cells[column]) or 0 for column in columns) - 1) <= 0.011


def _chance(line: Line, column: int) -> float:
    number = _number(line.cells[column] or "0")
    if number is None:
        with at(tr("line {line}, column {column}", line=line.number, column=column + 1)):
            return chance_of(line.cells[column])
    return number


@lru_cache(maxsize=50_000)
def _number(cell: str) -> float | None:
    try:
        return chance_of(cell)
    except InputError:
        return None


def _fold(name: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())
