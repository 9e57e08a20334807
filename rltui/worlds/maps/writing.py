"""From a map as someone wrote it to rows of cells.

White space separates the cells. Where that doesn't give a map, tabs, semicolons, bars or commas
do, and an empty cell is floor. A map with no separators has one cell to a character.
"""

import csv
import re
import textwrap
from typing import NamedTuple

from rltui.common.errors import InputError, at
from rltui.common.language import phrase, tr
from rltui.common.text import shorten
from rltui.worlds.maps.squares import (
    AS_TYPED,
    FLOOR,
    LETTER,
    LETTERS,
    WALL,
    checked,
    read_square,
    split_cell,
)

MOST_SIDE = 200
MapCells = tuple[tuple[str, ...], ...]
Rows = list[list[str]]
Written = str | tuple[str | tuple[str | int | float, ...], ...]
"""Text, a list of rows, or a list of lists of cells."""

UNSPACED = phrase("The map has no spaces, so each character was read as one square.")
DRAWN = phrase("Each character was read as one square, and a space as floor.")
EMPTY = phrase("Empty cells were read as floor.")
MARGIN = phrase("Empty rows and columns round the map were left out. Write . for floor.")
SKIPPED = phrase("Empty cells between tabs were skipped. Write . for floor.")
LETTERED = phrase(
    "F is read as floor, H as an exit worth 0, and G as an exit worth +1. FrozenLake itself also "
    "has slip = 2/3, step_reward = 0 and reward_on = entry."
)


class Sheet(NamedTuple):
    cells: MapCells
    """Each as `Square.text` gives it."""
    assumed: tuple[str, ...]
    """Phrases."""


def read_cells(written: Written, spreadsheet: bool = False) -> Sheet:
    """In a spreadsheet's file, a comma or a tab separates cells even where it needn't."""
    rows, assumed = _split(_as_text(written).translate(AS_TYPED).splitlines(), spreadsheet)
    if not rows:
        raise InputError(tr("The map is empty. Write rows of cells, such as “S . +1”."))
    if len(rows) > MOST_SIDE or max(map(len, rows)) > MOST_SIDE:
        raise _too_large()
    _check_cells(rows)
    _check_widths(rows)
    signs = {cell: read_square(cell).text for cell in set().union(*rows)}
    if any(split_cell(cell)[0].upper() in LETTERS for cell in signs):
        assumed.append(LETTERED)
    return Sheet(tuple(tuple(map(signs.__getitem__, row)) for row in rows), tuple(assumed))


def map_text(cells: MapCells) -> str:
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    return "".join("  ".join(map(str.ljust, row, widths)).rstrip() + "\n" for row in cells)


def row_and_column(row: int, column: int) -> str:
    return tr("row {row}, column {column}", row=row + 1, column=column + 1)


def _as_text(written: Written) -> str:
    if isinstance(written, str):
        return written
    return "\n".join(
        row if isinstance(row, str) else " ".join(str(cell).strip() or FLOOR for cell in row)
        for row in written
    )


def _split(every_line: list[str], spreadsheet: bool) -> tuple[Rows, list[str]]:
    lines = [line for line in every_line if line.strip()]
    if not lines:
        return [], []
    spaced = [line.split() for line in lines]
    if sum(map(len, spaced)) > 3 * MOST_SIDE**2:
        raise _too_large()
    # In a table, a line of tabs alone is a row of empty cells.
    table = _table([line for line in every_line if line.strip() or "\t" in line]) or _table(lines)
    all_cells = all(map(_is_cell, set().union(*spaced)))
    if all_cells and _is_even(spaced) and not (spreadsheet and table):
        hidden = table and _is_even(table) and len(_trimmed(table)[0]) > len(spaced[0])
        return spaced, [SKIPPED] if hidden and "\t" in lines[0] else []
    if table:
        rows = _trimmed(table) if _is_even(table) else table
        assumed = [MARGIN] if rows != table else []
        assumed += [] if all(map(all, rows)) else [EMPTY]
        return [[cell or FLOOR for cell in row] for row in rows], assumed
    if not all_cells and re.fullmatch(r"\s*#{3,}\s*", lines[0]):
        drawn = textwrap.dedent("\n".join(lines)).split("\n")
        if any(" " in line.rstrip() for line in drawn):
            rows = [_characters(line.rstrip(), number) for number, line in enumerate(drawn)]
            return [[cell.strip() or FLOOR for cell in row] for row in rows], [DRAWN]
    if all_cells or any(len(row) > 1 for row in spaced):
        return spaced, []
    return [_characters(row[0], number) for number, row in enumerate(spaced)], [UNSPACED]


def _table(lines: list[str]) -> Rows | None:
    """The cells between separators, if every line has the same one and nothing else divides it."""
    for separator in "\t;|,":
        if all(separator in line for line in lines):
            try:
                rows = csv.reader(lines, delimiter=separator, skipinitialspace=True)
                table = [[cell.strip() for cell in row] for row in rows]
            except csv.Error:
                raise _too_large() from None
            if not any(" " in cell for row in table[-1:] for cell in row):
                return table
    return None


def _trimmed(table: Rows) -> Rows:
    rows = [i for i, row in enumerate(table) if any(row)]
    columns = [i for i, column in enumerate(zip(*table, strict=True)) if any(column)]
    if not rows:
        return []
    return [row[columns[0] : columns[-1] + 1] for row in table[rows[0] : rows[-1] + 1]]


def _characters(line: str, row: int) -> list[str]:
    if len(line) > 3 * MOST_SIDE:
        raise _too_large()
    if unclear := re.search(r"[-+~]*\d{2,}|(?:[-+~]+\d|0)\.[1-9]", line):
        raise InputError(
            tr(
                "row {row}: “{text}” could be one exit or several squares. Put spaces between "
                "the cells, and write . for floor and # for a wall: every number is an exit.",
                row=row + 1,
                text=shorten(unclear[0]),
            )
        )
    if unclear := re.search(rf"(?:!|{LETTER})[-+]\d", line):
        raise InputError(
            tr(
                "row {row}: “{text}” could be one square or two. Put spaces between the cells.",
                row=row + 1,
                text=unclear[0],
            )
        )
    return re.findall(rf"~?[-+]?\d|{LETTER}'|.", line)


def _is_cell(cell: str) -> bool:
    try:
        return bool(read_square(cell))
    except InputError:
        return False


def _is_even(rows: Rows) -> bool:
    return len(set(map(len, rows))) <= 1


def _too_large() -> InputError:
    return InputError(tr("The map is larger than the limit of {most}×{most}.", most=MOST_SIDE))


def _check_cells(rows: Rows) -> None:
    sound = set[str]()
    for number, row in enumerate(rows):
        for column, cell in enumerate(row if not sound.issuperset(row) else ()):
            if cell not in sound:
                with at(row_and_column(number, column)):
                    _check_cell(cell, after_wall=column > 0 and row[column - 1] == WALL)
                sound.add(cell)


def _check_cell(cell: str, after_wall: bool) -> None:
    if after_wall and len(cell) > 1 and cell.isalpha() and not _is_cell(cell):
        raise InputError(
            tr(
                "“{cell}” is not a cell. A map can't hold comments: # is a wall.",
                cell=shorten(cell),
            )
        )
    checked(read_square(cell))


def _check_widths(rows: Rows) -> None:
    for number, row in enumerate(rows, 1):
        if len(row) != len(rows[0]):
            raise InputError(
                tr(
                    "row {row}, column {column}: this row has {count} cells, but the first has "
                    "{first}. Make them equal, with spaces between the cells.",
                    row=number,
                    column=min(len(row), len(rows[0])) + 1,
                    count=len(row),
                    first=len(rows[0]),
                )
            )
