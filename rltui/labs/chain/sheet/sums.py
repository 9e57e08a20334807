"""Holding a table to its sums, and saying what was assumed. What may be a typo is refused."""

import re
from collections import Counter

import numpy as np

from rltui.common.errors import InputError, at
from rltui.common.language import tr
from rltui.common.text import shorten
from rltui.labs.chain.sheet.names import counts_up, fold, is_number, is_whole, pieces
from rltui.labs.chain.sheet.table import Table
from rltui.labs.chain.words import listed
from rltui.labs.lab import Reading
from rltui.rl.arrays import Floats
from rltui.worlds import chances
from rltui.worlds.chances import ROUNDING, adds_up

_THOUSANDS = re.compile(r"[1-9]\d{0,2}[.,]\d{3}")


def read_table(table: Table) -> Reading:
    block, notices = table.block, list(table.notices)
    rowless = [c for c in table.rowless if any(row.cell(c) for row in table.rows)]
    order = [table.own[row] for row in block.rows] + rowless
    margin_rows = [row for row in range(len(table.rows)) if row not in block.rows]
    margin_columns = [c for c in table.across if c not in order and table.values[:, c].any()]
    _check_shape(table)
    written = [[_cell(table, row, column) for column in order] for row in block.rows]
    for row in margin_rows:
        _check_margin_row(table, row)
    for column in rowless:
        _check_rowless(table, column)
    if not block.fit and _are_counts([cell for row in written for cell in row]):
        matrix = _from_counts(table, order, margin_rows, margin_columns)
        notices.append(tr("Read as counts: each row was divided by its sum."))
    else:
        matrix = _from_chances(table, written)
    if block.unit == 100:
        notices.append(tr("The rows add up to 100, so they were read as percentages."))
    if rowless:
        matrix = np.vstack([matrix, np.eye(len(order))[len(matrix) :]])
        which = listed([shorten(table.names[column]) for column in rowless])
        notices.append(tr("No row was given, so it is never left: {which}.", which=which))
    margins = [_row(table, r) for r in margin_rows] + [_column(table, c) for c in margin_columns]
    if margins:
        notices.append(tr("Passed over, as not states: {which}.", which=listed(margins)))
    names = [table.names[column] for column in order]
    return Reading({"states": names if any(names) else [], "matrix": matrix.tolist()}, notices)


def _row(table: Table, row: int) -> str:
    return _named(table.rows[row].place(), table.down[row])


def _column(table: Table, column: int) -> str:
    return _named(tr("column {column}", column=column + 1), table.across[column])


def _named(place: str, name: str) -> str:
    return tr("{place} (“{name}”)", place=place, name=shorten(name)) if name else place


def _cell(table: Table, row: int, column: int) -> str:
    if table.rows[row].spaced and not table.rows[row].cell(column):
        with at(_row(table, row)):
            raise InputError(tr("A cell is missing, and spaces don't show which. Write 0 there."))
    cell = table.rows[row].cell(column) or "0"
    if not is_number(cell):
        with at(table.rows[row].place(column)):
            chances.chance_of(cell)
    return cell


def _check_shape(table: Table) -> None:
    if not table.by_name and not table.is_whole:
        raise InputError(
            tr(
                "There are {rows} rows of chances but {columns} columns. Each state needs one of "
                "each.",
                rows=len(table.rows),
                columns=len(table.across),
            )
        )
    for name, count in (Counter(table.down) | Counter(table.across.values())).items():
        if name and count > 1 and table.by_name:
            raise InputError(
                tr("Two rows or columns are named “{name}”. Rename one.", name=shorten(name))
            )


def _check_margin_row(table: Table, row: int) -> None:
    """A margin is a sum; or it comes last, and is an average or nothing like a row of chances."""
    block = table.block
    values = table.values[:, block.columns] / block.unit
    low, high = values[block.rows].min(axis=0), values[block.rows].max(axis=0)
    average = np.allclose(values[row], values[row].clip(low, high), atol=ROUNDING)
    unlike = not adds_up(values[row].sum()) and row not in table.own
    # Beside a column with no row, it is more likely that column's row, misspelt.
    last = row > max(block.rows) and not table.rowless
    if not (table.is_sum_row(row, block) or (last and block.fit and (average or unlike))):
        with at(table.rows[row].place()):
            raise InputError(
                tr(
                    "No column is named “{name}”. Rows and columns need the same names.",
                    name=shorten(table.down[row]),
                )
            )


def _check_rowless(table: Table, column: int) -> None:
    """A state needs no row if it has a name, something leads to it, and no note may be its row."""
    rows, name = table.block.rows, table.names[column]
    holding = [row for row in rows if table.rows[row].cell(column)]
    if not name and len(holding) == 1 < len(rows):
        with at(_row(table, holding[0])):
            raise InputError(tr("It has one cell too many. Is a separator doubled or astray?"))
    index = not table.block.fit and counts_up([table.rows[row].cell(column) for row in rows])
    if not name or index or not table.values[rows, column].any():
        with at(_column(table, column)):
            raise InputError(tr("It has no row. Add the row, or remove the column."))
    for note in table.notes:
        first, *rest = map(fold, pieces(note))
        if rest and fold(name) in (first, *re.split(r"[\W_]", first)):
            with at(note.place()):
                raise InputError(
                    tr(
                        "No chances can be read for “{name}”. Put one in each cell; for a state "
                        "that is never left, 1 in its own column.",
                        name=shorten(name),
                    )
                )


def _are_counts(cells: list[str]) -> bool:
    if any(cell.isdigit() and int(cell) > 1 for cell in cells):
        for cell in filter(_THOUSANDS.fullmatch, cells):
            whole = re.sub("[.,]", "", cell)
            raise InputError(
                tr("If “{text}” is a count, write it as {whole}.", text=cell, whole=whole)
            )
    return all(chances.is_dash(c) or (is_whole(c) and chances.chance_of(c) >= 0) for c in cells)


def _from_counts(
    table: Table, order: list[int], margin_rows: list[int], margin_columns: list[int]
) -> Floats:
    """Counts have no sum to keep to, so every other sign of a typo is heeded."""
    counts = table.values[table.block.rows][:, order]
    across, down = counts.sum(axis=1), counts.sum(axis=0)
    if np.mean(down == 100) >= 0.5 or adds_up(down / 100).all():
        raise chances.transposed(percent=True)
    if not any(table.names.values()) and not table.rows[0].cell(order[0]):
        raise InputError(tr("An empty corner suggests names. If it is a count, write 0 there."))
    if table.transposed:
        raise InputError(
            tr("The headings say that a row is where to, but it is where from. Try transposing.")
        )
    for row, total in zip(table.block.rows, across, strict=True):
        with at(_row(table, row)):
            if len(table.rows[row].cells) <= max(order):
                raise InputError(tr("The row stops short. Give it a count in every column."))
            if not total:
                raise InputError(
                    tr("Every count is 0. For a state that is never left, put 1 in its own column.")
                )
            for column in margin_columns:
                _check_total(table.rows[row].cell(column), total)
    for row in margin_rows:
        for column, total in zip(order, down, strict=True):
            with at(_column(table, column)):
                _check_total(table.rows[row].cell(column), total)
    return np.asarray(counts / across[:, None])


def _check_total(given: str, total: float) -> None:
    if given and chances.chance_of(given) != total:
        raise InputError(
            tr(
                "The counts add up to {total:.15g}, but their total is given as {given}.",
                total=total,
                given=shorten(given),
            )
        )


def _from_chances(table: Table, written: list[list[str]]) -> Floats:
    percent = table.block.unit == 100 if table.block.fit else chances.in_percent(written[0])
    matrix = np.array([chances.chances_in(row, percent) for row in written])
    places = [_row(table, row) for row in table.block.rows]
    try:
        chances.check_rows(matrix, places, [percent] * len(places))
    except InputError as error:
        if not all(is_whole(cell) for row in written for cell in row):
            raise
        advice = tr("If these are counts, divide each row by its sum.")
        raise InputError(f"{error} {advice}") from None
    for row, cells, place in zip(matrix.tolist(), written, places, strict=True):
        with at(place):
            chances.check_range(row, cells)
    return matrix
