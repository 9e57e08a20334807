"""Cells read as a list of moves, each a line of from, to and chance, and laid out as a matrix."""

import re

from rltui.common.cells import Row
from rltui.common.errors import InputError, at
from rltui.common.language import tr
from rltui.common.text import shorten
from rltui.labs.chain.chances import chance_of
from rltui.labs.chain.settings import MOST_STATES
from rltui.labs.chain.sheet.names import direction, fold, is_total, nearly
from rltui.labs.chain.sheet.table import (
    Table,
    counts_up,
    has_numbers,
    is_number,
    is_whole,
    is_word,
    is_wordy,
)
from rltui.labs.chain.words import listed
from rltui.labs.settings import check_limit

MOST_COLUMNS = 8


def as_moves(rows: list[Row]) -> list[Table]:
    """A table for each column that may hold the chances. None unless two columns name states."""
    if any(any(row.cells[MOST_COLUMNS:]) for row in rows if has_numbers(row)):
        return []
    full = [row for row in rows if sum(map(bool, row.cells)) > 2]
    body = list(filter(has_numbers, full))
    if not body:
        return []
    # A line above that holds two of the names is a move with a bad number.
    used = {cell for row in body for cell in row.cells if is_word(cell)}
    above = [
        row
        for row in full
        if row.line < body[0].line
        and [cell in used for cell in row.cells if cell] != [True, True, False]
    ]
    header = above[-1] if above else Row(0, [])
    columns = {c: [row.cell(c) for row in body] for c in range(MOST_COLUMNS)}
    columns = {c: cells for c, cells in columns.items() if any(cells)}
    if len(columns) > 3 and counts_up(columns[min(columns)]) and not direction(header.cell(0)):
        del columns[min(columns)]
    ends, sure = _ends(header, columns)
    amounts = [c for c, cells in columns.items() if c not in ends and not is_wordy(cells)]
    if not ends or not amounts:
        return []
    sources, targets = (list(map(fold, columns[end])) for end in ends)
    if len(body) > 2 and not set(sources) & set(targets):
        return []
    if sure and any(fold(cell) in sources for row in above for cell in row.cells):
        return []  # a header that names the states is a matrix's
    if not sure and not _like_moves(sources, targets, columns[amounts[0]]):
        return []
    below = [row for row in rows if row.line > header.line]
    tables = [_laid_out(header, below, ends[0], ends[1], amount) for amount in amounts]
    for table in tables:
        table.shared_words = sure
        table.only_if_it_adds_up = len(amounts) > 1 or (not sure and len(body) <= 3)
    return tables


def _ends(header: Row, columns: dict[int, list[str]]) -> tuple[list[int], bool]:
    """The columns of from and of to, and whether words say so."""
    wordy = [column for column, cells in columns.items() if is_wordy(cells)]
    whole = [
        c for c, cells in columns.items() if all(is_whole(x) or not is_number(x) for x in cells)
    ]
    ways = {column: direction(header.cell(column)) for column in columns}
    said = [[column for column in whole if ways[column] == way] for way in (-1, 1)]
    if list(map(len, said)) == [1, 1] and (said[0][0] in wordy) == (said[1][0] in wordy):
        # Three rows of numbers under “before, during, after” are a matrix.
        square = not wordy and len(columns[said[0][0]]) == len(columns)
        return [said[0][0], said[1][0]], not square or fold(header.cell(said[0][0])) in (
            "from",
            "從",
        )
    ends = sorted((wordy or whole)[:2], key=lambda column: ways[column])
    if len(ends) < 2:
        return [], False
    sources, targets = (set(map(fold, columns[end])) for end in ends)
    if wordy:
        one_line_each = len(sources) == len(columns[ends[0]]) and len(columns) - len(wordy) > 1
        return (ends, True) if sources & targets and not one_line_each else ([], False)
    return (ends if len(columns) == 3 else []), False


def _like_moves(sources: list[str], targets: list[str], amounts: list[str]) -> bool:
    """For three columns of bare numbers, which could as well be a matrix."""
    shared, states = set(sources) & set(targets), {*sources, *targets}
    return (
        len(set(zip(sources, targets, strict=True))) == len(sources)
        and 2 * len(shared) > len(states) > 1
        and all(map(is_number, amounts))
        and (len(sources) > 3 or all(map(chance_of, amounts)))
    )


def _laid_out(header: Row, below: list[Row], source: int, target: int, amount: int) -> Table:
    lines = [row for row in below if has_numbers(row) and not _is_grand_total(row, source, target)]
    names: dict[str, str] = {}
    spell = _spelling([row.cell(source) for row in lines], [row.cell(target) for row in lines])
    for end in (source, target):
        for row in lines:
            names.setdefault(spell[row.cell(end)], row.cell(end))
    check_limit(tr("states"), len(names), MOST_STATES)
    states = {key: state for state, key in enumerate(names)}
    rows: dict[int, Row] = {}
    seen: dict[tuple[int, int], int] = {}
    for row in sorted([*lines, *_unreadable(below, set(names))]):
        _check_move(row, source, target, amount)
        start, end = (states.get(spell.get(row.cell(c), ""), -1) for c in (source, target))
        if min(start, end) < 0:
            continue
        with at(row.place()):
            if (earlier := seen.setdefault((start, end), row.line)) != row.line:
                raise InputError(tr("Line {line} gives the same move. Keep one.", line=earlier))
        rows.setdefault(start, Row(row.line, [""] * len(states))).cells[end] = row.cell(amount)
    shown = list(names.values())
    entered = {end for _, end in seen}
    _check_spelling(shown, set(rows), entered)
    order = sorted(rows)
    table = Table(
        [rows[state] for state in order],
        list(range(len(shown))),
        [shown[state] for state in order],
        shown,
        dict(enumerate(order)),
        shown,
        by_name=True,
    )
    source_name, target_name, amount_name = (
        f"“{shorten(header.cell(c))}”" if header.cell(c) else c + 1
        for c in (source, target, amount)
    )
    table.notices.append(
        tr(
            "Each line was read as a move from column {source} to column {target}, by column "
            "{amount}.",
            source=source_name,
            target=target_name,
            amount=amount_name,
        )
    )
    if unentered := [shorten(shown[state]) for state in order if state not in entered]:
        table.notices.append(tr("No move leads to: {which}.", which=listed(unentered)))
    return table


def _spelling(sources: list[str], targets: list[str]) -> dict[str, str]:
    """Letter case matters only if two states that are both left and entered differ by it."""
    both = set(sources) & set(targets)
    spell = fold if len(set(map(fold, both))) == len(both) else str
    return {name: spell(name) for name in {*sources, *targets}}


def _is_grand_total(row: Row, source: int, target: int) -> bool:
    return not (row.cell(source) and row.cell(target)) and any(map(is_total, row.cells))


def _unreadable(below: list[Row], states: set[str]) -> list[Row]:
    """Lines without a number that begin with a state all the same."""
    return [
        row
        for row in below
        if not has_numbers(row)
        and states & {fold(re.split(r"[\t;,，]", cell)[0]) for cell in row.cells}
    ]


def _check_move(row: Row, source: int, target: int, amount: int) -> None:
    with at(row.place()):
        if not (row.cell(source) and row.cell(target)):
            raise InputError(tr("A move needs three cells: from, to and its chance."))
    with at(row.place(amount)):
        chance_of(row.cell(amount) or 0)


def _check_spelling(names: list[str], left: set[int], entered: set[int]) -> None:
    """A misspelt name would pass for a state that is never left, or never entered."""
    for state in sorted(left ^ entered):
        for other in names:
            if nearly(names[state], other):
                raise InputError(
                    tr(
                        "Is “{name}” a slip for “{other}”? If not, give it moves both in and out; "
                        "a chance may be 0.",
                        name=shorten(names[state]),
                        other=shorten(other),
                    )
                )
