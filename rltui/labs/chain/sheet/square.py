"""The ways to read cells as a matrix: each line that may be its header, with or without labels."""

import re
from collections.abc import Iterator, Sequence

from rltui.common.cells import Row
from rltui.common.language import tr
from rltui.common.text import shorten
from rltui.labs.chain.chances import adds_up, is_bare, is_dash
from rltui.labs.chain.sheet.names import direction, in_order, is_total, pair
from rltui.labs.chain.sheet.table import (
    SPARE,
    Table,
    counts_up,
    has_numbers,
    is_number,
    is_whole,
    is_word,
    is_wordy,
    number,
)
from rltui.labs.chain.words import listed

_NO_HEADER = Row(0, [])


def as_squares(rows: list[Row]) -> Iterator[Table]:
    first = _first_of_chances(rows)
    yield from _under(_NO_HEADER, rows[first:])
    for line in reversed(range(max(first - SPARE, 0), first + 1)):
        header, below = rows[line], rows[line + 1 :]
        yield from _under(header, below)
        # Some programs leave out the corner cell, which shifts the names one to the left.
        if any(_is_longer(row, header) for row in filter(has_numbers, below)):
            yield from _under(Row(header.line, ["", *header.cells]), below)


def _is_longer(row: Row, header: Row) -> bool:
    last = max(column for column, cell in enumerate(header.cells) if cell)
    return len(row.cells) > len(header.cells) or any(row.cells[last + 1 :])


def _first_of_chances(rows: list[Row]) -> int:
    """Past any titles, which may hold a number, such as a year."""
    numbers = [[n for cell in row.cells if (n := number(cell)) is not None] for row in rows]
    lines = [line for line, row in enumerate(rows) if has_numbers(row)]
    first = next((line for line in lines if len(numbers[line]) > 1), lines[-1])
    for line in reversed(range(first)):
        cells = rows[line].cells
        title = any(map(is_word, cells)) and not any(map(is_dash, cells))
        if line in lines and not (title and numbers[line][0] > 100):
            first = line
        elif sum(map(bool, cells)) > 1:
            break
    return first


def _under(header: Row, below: list[Row]) -> Iterator[Table]:
    body, headings = list(filter(has_numbers, below)), list(filter(None, header.cells))
    width = max(len(row.cells) for row in [header, *body])
    columns = [[row.cell(column) for row in body] for column in range(width)]
    wordy = [column for column, cells in enumerate(columns) if is_wordy(cells)]
    numeric = [c for c in range(width) if c not in wordy and any(map(is_number, columns[c]))]
    if not numeric or (header.cells and 2 * len(headings) < len(numeric)):
        return
    for labels in [*wordy[:SPARE], *_numbered_labels(header, columns, wordy, numeric)]:
        if table := _by_name(header, body, columns, labels):
            table.skipped = [row for row in below if not has_numbers(row)]
            yield table
            if labels not in wordy:
                break
    named = [column for column in wordy if _all_differ(columns[column])][:1]
    index = numeric[:1] if len(numeric) > 1 and _may_name(columns[numeric[0]]) else []
    choices: Sequence[int | None] = named or [None, *index]
    for column in choices:
        table = _in_order(header, body, columns, column)
        if not has_numbers(header) or _is_numbered_header(table, headings):
            yield table


def _numbered_labels(
    header: Row, columns: list[list[str]], wordy: list[int], numeric: list[int]
) -> list[int]:
    """Where numbers may name the rows: last, under a word; after an index; or first."""
    last = numeric[-1:] if is_word(header.cell(numeric[-1])) else []
    if wordy and wordy[0] < numeric[0]:
        return last
    after_index = numeric[1:2] if counts_up(columns[numeric[0]]) else []
    return [*last, *after_index, numeric[0]]


def _is_numbered_header(table: Table, headings: list[str]) -> bool:
    """Whether there is a name for each state, and they can't be a row of chances with a slip."""
    numbers, across = list(filter(is_number, headings)), table.across
    total = sum(number(cell) or 0 for cell in numbers)
    like_a_row = any(table.down) or table.columns[0] > 0 or adds_up([total, total / 100]).any()
    one_each = len(numbers) <= len(across) == len(table.rows) > 1
    return one_each and _may_name(across) and (counts_up(numbers) or not like_a_row)


def _may_name(cells: list[str]) -> bool:
    return _all_differ(cells) and all(is_whole(cell) or is_word(cell) for cell in cells)


def _all_differ(cells: list[str]) -> bool:
    return all(cells) and len(set(cells)) == len(cells)


def _by_name(header: Row, body: list[Row], columns: list[list[str]], labels: int) -> Table | None:
    down, others = columns[labels], [c for c in range(len(columns)) if c != labels]
    headings, corner = [header.cell(column) for column in others], header.cell(labels)
    pairing = pair(down, headings)
    found = {row: others[at] for row, at in pairing.own.items()}
    telling = [row for row in found if not is_total(down[row])]
    words = sum(is_word(down[row]) and is_word(header.cell(found[row])) for row in telling)
    if not (words or (telling and _numbers_are_names(down, headings, corner, found))):
        return None
    # An index stands before the labels, or first of all with no heading.
    first = int(counts_up(columns[0]) and not header.cell(0))
    first = labels + 1 if labels < found[telling[0]] else first
    kept = [c for c in others if c in found.values() or (c >= first and _holds_chances(columns[c]))]
    names = dict(zip(others, pairing.across, strict=True))
    names |= {column: pairing.down[row] for row, column in found.items()}
    table = Table(
        body,
        kept,
        down,
        [header.cell(column) for column in kept],
        {row: kept.index(column) for row, column in found.items()},
        [names[column] for column in kept],
        by_name=True,
        shared_words=words,
        only_if_it_adds_up=is_number(corner),
        empty_headings=any(header.cell(c) and not any(columns[c]) for c in others if c not in kept),
        says_transposed=_says_transposed(corner, down[0], header.cell(found[telling[0]])),
    )
    if not words or (pairing.down, pairing.across) != (down, headings):
        table.notices.append(_pairs_notice(table))
    return table


def _numbers_are_names(
    down: list[str], headings: list[str], corner: str, found: dict[int, int]
) -> bool:
    """Chances can match by accident, so more is asked of numbers than of words."""
    numbered, headings = list(filter(is_number, down)), list(filter(None, headings))
    if not (_all_differ(down) and _all_differ(headings) and all(map(is_bare, headings))):
        return False
    if any(map(is_dash, [corner, *down, *headings])):
        return False
    if is_number(corner):
        return len(found) == len(down) == len(headings) > 1
    if counts_up(numbered) and len(found) < len(numbered):
        return False  # an index, even if some of its numbers are also states
    paired = sum(not is_total(down[row]) for row in found)
    both_numbered = min(len(numbered), sum(map(is_number, headings))) > 1
    return 2 * paired >= len(numbered or down) and (paired > 1 or both_numbered)


def _holds_chances(cells: list[str]) -> bool:
    """A short word with a digit in it, such as O.5, is more likely a slip than a note."""
    filled = list(filter(None, cells))
    slip = len(filled) == 1 and re.fullmatch(r"\S{0,2}\d\S{0,2}", filled[0])
    return bool(slip) or (bool(filled) and not is_wordy(cells))


def _says_transposed(corner: str, label: str, heading: str) -> bool:
    both = corner.replace("\\", "/").split("/")
    return list(map(direction, both if len(both) == 2 else (label, heading))) == [1, -1]


def _in_order(header: Row, body: list[Row], columns: list[list[str]], labels: int | None) -> Table:
    down = [""] * len(body) if labels is None else columns[labels]
    usable = [c for c, cells in enumerate(columns) if c != labels and not is_wordy(cells)]
    if labels is not None and sum(c > labels and any(columns[c]) for c in usable) > 1:
        usable = [column for column in usable if column > labels]
    kept = _with_empty_columns(usable, header, columns, len(body))
    across = [header.cell(column) for column in kept]
    own = in_order(down, across)
    names = across if all(across[: len(body)]) and not is_wordy(down) else [""] * len(kept)
    if not any(names):
        names = [next((down[r] for r in own if own[r] == c), "") for c in range(len(kept))]
    numbers = [list(filter(is_number, side)) for side in (down, header.cells) if not is_wordy(side)]
    table = Table(body, kept, down, across, own, names, by_name=False)
    table.only_if_it_adds_up = any(side and not counts_up(side) for side in numbers)
    if any(down) and any(across):
        table.notices.append(_pairs_notice(table))
    elif any(numbers):
        table.notices.append(tr("Read as names, not as chances: {which}.", which=listed(names)))
    if empty := [c + 1 for c in kept if not any(columns[c]) and not header.cell(c)]:
        table.only_if_it_adds_up = True
        table.notices.append(
            tr("Column {column} is empty, and was read as chances of 0.", column=empty[0])
        )
    return table


def _with_empty_columns(
    usable: list[int], header: Row, columns: list[list[str]], states: int
) -> list[int]:
    """An empty column is a state only where that is the one way to make the table square."""
    filled = [column for column in usable if any(columns[column])]
    if len(filled) >= states:
        return filled
    headed = [column for column in usable if column in filled or header.cell(column)]
    usable = headed if header.cells else usable
    runs = (usable[first : first + states] for first in range(len(usable) - states + 1))
    fitting = [run for run in runs if set(filled) <= set(run)]
    return fitting[0] if len(fitting) == 1 else filled


def _pairs_notice(table: Table) -> str:
    pairs = [
        f"{shorten(table.down[row], 16)} = {shorten(table.across[column], 16)}"
        for row, column in table.own.items()
    ]
    return tr("Rows and columns were paired by these names: {pairs}.", pairs=listed(pairs, 3))
