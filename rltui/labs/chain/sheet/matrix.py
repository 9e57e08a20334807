"""Holding a block to its sums, and saying what was assumed. What can't be told is refused."""

import re
from collections import Counter

import numpy as np

from rltui.common.errors import InputError, at
from rltui.common.language import tr
from rltui.common.text import shorten
from rltui.labs.chain.chances import (
    ROUNDING,
    adds_up,
    chance_of,
    chances_in,
    check_range,
    check_rows,
    in_percent,
    is_bare,
    transposed,
)
from rltui.labs.chain.sheet.block import Block
from rltui.labs.chain.sheet.names import fold
from rltui.labs.chain.sheet.table import Table, counts_up, is_number, is_whole
from rltui.labs.chain.words import listed
from rltui.labs.lab import Reading
from rltui.rl.chance import Floats

_THOUSANDS = re.compile(r"[1-9]\d{0,2}([.,])\d{3}")


def read_block(block: Block) -> Reading:
    table, rows = block.table, block.rows
    _check_shape(block)
    order = [table.own[row] for row in rows] + block.rowless
    written = [[_cell(table, row, column) for column in order] for row in rows]
    _check_rows_left_out(block)
    _check_rowless(block)
    notices = list(table.notices)
    if not block.fit and _are_counts(block, written):
        matrix = _from_counts(block, order)
        notices.append(tr("Read as counts: each row was divided by its sum."))
    else:
        matrix = _from_chances(block, written)
        if block.percent:
            notices.append(tr("The rows add up to 100, so they were read as percentages."))
    if block.rowless:
        matrix = np.vstack([matrix, np.eye(len(order))[len(rows) :]])
        which = listed([shorten(table.names[column]) for column in block.rowless])
        notices.append(tr("No row was given, so it is never left: {which}.", which=which))
    margins = [_row(table, row) for row in block.other_rows]
    margins += [_column(table, c) for c in range(len(table.columns)) if c not in order]
    if margins:
        notices.append(tr("Passed over, as not states: {which}.", which=listed(margins)))
    names = [table.names[column] for column in order]
    return Reading({"states": names if any(names) else [], "matrix": matrix.tolist()}, notices)


def _row(table: Table, row: int) -> str:
    return _named(table.rows[row].place(), table.down[row])


def _column(table: Table, column: int) -> str:
    return _named(tr("column {column}", column=table.columns[column] + 1), table.across[column])


def _named(place: str, name: str) -> str:
    return tr("{place} (“{name}”)", place=place, name=shorten(name)) if name else place


def _cell(table: Table, row: int, column: int) -> str:
    cell = table.cells[row][column] or "0"
    if not is_number(cell):
        with at(table.rows[row].place(table.columns[column])):
            chance_of(cell)
    return cell


def _check_shape(block: Block) -> None:
    table = block.table
    if not table.by_name and not block.is_square:
        raise InputError(
            tr(
                "There are {rows} rows of chances but {columns} columns. Each state needs one of "
                "each.",
                rows=len(table.rows),
                columns=len(table.columns),
            )
        )
    for names in (table.down, table.across) if table.by_name else ():
        for name, count in Counter(names).items():
            if name and count > 1:
                raise InputError(
                    tr("Two rows or columns are named “{name}”. Rename one.", name=shorten(name))
                )


def _check_rows_left_out(block: Block) -> None:
    """A margin is a sum; or it comes last, and is an average or nothing like a row of chances."""
    states = block.values[block.rows]
    for row in block.other_rows:
        values = block.values[row]
        between = (states.min(axis=0) - ROUNDING <= values) & (
            values <= states.max(axis=0) + ROUNDING
        )
        unlike = not adds_up(values.sum()) and row not in block.table.own
        # Beside a column with no row, it is more likely that column's row, misspelt.
        last = row > max(block.rows) and not (block.rowless or block.table.empty_headings)
        if not (block.is_sum_row(row) or (last and block.fit and (between.all() or unlike))):
            with at(block.table.rows[row].place()):
                raise InputError(
                    tr(
                        "No column is named “{name}”. Rows and columns need the same names.",
                        name=shorten(block.table.down[row]),
                    )
                )


def _check_rowless(block: Block) -> None:
    """A state needs no row if it has a name, something leads to it, and no line may be its row."""
    table = block.table
    for column in block.rowless:
        name, cells = table.across[column], [table.cells[row][column] for row in block.rows]
        index = not block.fit and counts_up(cells)
        if not name or index or not table.values[block.rows, column].any():
            raise InputError(
                tr(
                    "Column {column} (“{name}”) has no row of that name. Add the row, or remove "
                    "the column.",
                    column=table.columns[column] + 1,
                    name=shorten(name),
                )
            )
        for row in table.skipped:
            text, names = " ".join(row.cells), {fold(name), fold(table.names[column])}
            run_together = len(re.findall(r"[\d.]*\d", text)) > 1 and any(
                name in fold(text) for name in names
            )
            if run_together or names & set(map(fold, row.cells)):
                with at(row.place()):
                    raise InputError(
                        tr(
                            "No chances can be read for “{name}”. Put one in each cell; for a "
                            "state that is never left, 1 in its own column.",
                            name=shorten(name),
                        )
                    )


def _are_counts(block: Block, written: list[list[str]]) -> bool:
    cells = [cell for row in written for cell in row]
    if any(cell.isdigit() and int(cell) > 1 for cell in cells):
        for cell in cells:
            if found := _THOUSANDS.fullmatch(cell):
                raise InputError(
                    tr(
                        "If “{text}” is a count, write it as {whole}.",
                        text=cell,
                        whole=cell.replace(found[1], ""),
                    )
                )
    values = block.values[block.rows]
    whole = all(map(is_bare, cells)) and (values == values.round()).all() and values.min() >= 0
    return bool(whole) and not block.table.only_if_it_adds_up


def _from_counts(block: Block, order: list[int]) -> Floats:
    """Counts have no sum to keep to, so every other sign of a slip is heeded."""
    table, rows = block.table, block.rows
    counts = table.values[np.ix_(rows, order)]
    across, down = counts.sum(axis=1), counts.sum(axis=0)
    if np.mean(down == 100) >= 0.5 or adds_up(down / 100).all():
        raise transposed(percent=True)
    if table.says_transposed:
        raise InputError(
            tr("The headings say that a row is where to, but it is where from. Try transposing.")
        )
    for row, total in zip(rows, across, strict=True):
        with at(_row(table, row)):
            if len(table.rows[row].cells) <= table.columns[max(order)]:
                raise InputError(tr("The row stops short. Give it a count in every column."))
            if not total:
                raise InputError(
                    tr("Every count is 0. For a state that is never left, put 1 in its own column.")
                )
            for column in sorted(set(range(len(table.columns))) - set(order)):
                _check_margin(table, row, column, total)
    for row in block.other_rows:
        for column, total in zip(order, down, strict=True):
            with at(_column(table, column)):
                _check_margin(table, row, column, total)
    chances: Floats = counts / across[:, None]
    return chances


def _check_margin(table: Table, row: int, column: int, total: float) -> None:
    if table.cells[row][column] and table.values[row, column] != total:
        raise InputError(
            tr(
                "The counts add up to {total:.15g}, but their total is given as {given}.",
                total=total,
                given=shorten(table.cells[row][column]),
            )
        )


def _from_chances(block: Block, written: list[list[str]]) -> Floats:
    percent = block.percent if block.fit else in_percent(written[0])
    matrix = np.array([chances_in(row, percent) for row in written])
    places = [_row(block.table, row) for row in block.rows]
    try:
        check_rows(matrix, places, [percent] * len(places))
    except InputError as error:
        if not all(is_whole(cell) for row in written for cell in row):
            raise
        advice = tr("If these are counts, divide each row by its sum.")
        raise InputError(f"{error} {advice}") from None
    for chances, cells, place in zip(matrix.tolist(), written, places, strict=True):
        with at(place):
            check_range(chances, cells)
    return matrix
