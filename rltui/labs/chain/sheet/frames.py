"""The ways to read cells as a matrix: which line is its header, and which column its labels."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from rltui.common.cells import Row
from rltui.common.language import tr
from rltui.common.text import shorten
from rltui.labs.chain.sheet import names
from rltui.labs.chain.sheet.names import (
    counts_up,
    has_numbers,
    is_number,
    is_title,
    is_total,
    is_whole,
    is_word,
    is_wordy,
)
from rltui.labs.chain.sheet.table import Table
from rltui.labs.chain.words import listed

SPARE = 20
"""Rows or columns allowed for titles, names and notes."""
_TYPO = re.compile(r"\S{0,2}\d\S{0,2}")
"""Alone in its column, O.5 is more likely a typo than a note."""


class Frame(NamedTuple):
    """A header and the lines below it, by column: those mostly of words, and those of numbers."""

    header: Row
    body: list[Row]
    notes: list[Row]
    columns: list[list[str]]
    wordy: list[int]
    numeric: list[int]


def as_matrix(rows: list[Row]) -> Iterator[Table]:
    """Those paired in order, the plainest first; then those paired by name."""
    numbers = [
        sum(map(is_number, r.cells)) if has_numbers(r) and not is_title(r) else 0 for r in rows
    ]
    # Above the first full line of numbers there may be titles, a header and sparse rows.
    full = next(line for line, count in enumerate(numbers) if count >= min(max(numbers), 2))
    top = max([-1] + [n for n in range(full) if _is_header(rows[n], max(numbers))])
    first = next((n for n in range(top + 1, full) if numbers[n]), full)
    for header in (rows[top] if top >= 0 else Row(0, []), rows[first]):
        for frame in _frames(header, rows[first:]):
            named = [c for c in frame.wordy if _all_differ(frame.columns[c])]
            for labels in named[:1] if named else (None, frame.numeric[0]):
                yield from _in_order(frame, labels)
    for header in reversed(rows[: full + 1][-SPARE:]):
        for frame in _frames(header, rows):
            tables = [_by_name(frame, labels) for labels in _label_columns(frame)]
            if found := list(filter(None, tables)):
                yield max(found, key=lambda table: table.shared_words)


def _is_header(row: Row, columns: int) -> bool:
    return not has_numbers(row) and len(row.filled) >= max(columns - 1, 2)


def _label_columns(frame: Frame) -> list[int]:
    """Words anywhere; numbers last or after an index, under a word; or else first."""
    after_index = frame.numeric[1:2] if counts_up(frame.columns[0]) else []
    headed = [c for c in frame.numeric[-1:] + after_index if is_word(frame.header.cell(c))]
    return [*frame.wordy[:SPARE], *headed, min(frame.wordy + frame.numeric)]


def _frames(header: Row, rows: list[Row]) -> Iterator[Frame]:
    body = [row for row in rows if row.line > header.line and has_numbers(row)]
    notes = [row for row in rows if row.line > header.line and not has_numbers(row)]
    width = max(len(row.cells) for row in [header, *body])
    columns = [[row.cell(column) for row in body] for column in range(width)]
    wordy = [c for c in range(width) if is_wordy(columns[c]) or any(map(is_total, columns[c][-1:]))]
    numeric = [c for c in range(width) if c not in wordy and any(map(is_number, columns[c]))]
    if numeric:
        yield Frame(header, body, notes, columns, wordy, numeric)
        # Some programs leave out the corner cell, which shifts the names one to the left.
        if header.cell(min(wordy + numeric)) and any(
            len(row.cells) > len(header.cells) or row.filled[-1] > header.filled[-1] for row in body
        ):
            yield Frame(Row(header.line, ["", *header.cells]), body, notes, columns, wordy, numeric)


def _by_name(frame: Frame, labels: int) -> Table | None:
    """Rows pair with the columns of the same name, if there are any."""
    down, corner = frame.columns[labels], frame.header.cell(labels)
    headings = [frame.header.cell(c) if c != labels else "" for c in range(len(frame.columns))]
    own, short_down, short_across = names.pair(down, headings)
    shared = [row for row in own if not is_total(down[row])]
    words = sum(is_word(down[row]) and is_word(headings[own[row]]) for row in shared)
    if not words and not _may_be_numbered(down, headings, corner, len(shared)):
        return None
    # An index stands before the labels, or first of all with no heading.
    first = int(counts_up(frame.columns[0]) and not headings[0])
    first = labels + 1 if labels < min(own.values()) else first
    kept = [c for c in _usable(frame, labels) if c >= first and (headings[c] or c in frame.numeric)]
    typos = [c for c in frame.wordy if _TYPO.fullmatch(" ".join(frame.columns[c]).strip())]
    across = {c: headings[c] for c in sorted({*kept, *typos, *own.values()} - {labels})}
    called = dict(enumerate(short_across)) | {own[row]: short_down[row] for row in own}
    table = Table(frame.body, down, across, own, called, notes=frame.notes)
    table.shared_words, table.shared_numbers = words, len(shared) - words
    table.doubtful = not words and not counts_up(_numbers(down))
    table.transposed = names.says_transposed(corner, down[0], headings[own[shared[0]]])
    if not words or (short_down, short_across) != (down, headings):
        table.notices.append(_pairs_notice(table))
    return table


def _may_be_numbered(down: list[str], headings: list[str], corner: str, shared: int) -> bool:
    """Numbers match by accident, so half of them must; all, against words or an index."""
    left, top = list(filter(is_number, down)), list(filter(is_number, headings))
    half_will_do = left and top and not (counts_up(left) and counts_up(top))
    enough = len(left) / 2 if half_will_do else len(left or top or down)
    named = list(filter(None, headings))
    distinct = _all_differ(down) and _all_differ(named) and len(named) > 1
    return distinct and shared >= enough and (is_word(corner) or not corner)


def _in_order(frame: Frame, labels: int | None) -> Iterator[Table]:
    """Rows pair with columns in order. Numbers are names only if they are whole and all differ."""
    header, body = frame.header, frame.body
    down = [""] * len(body) if labels is None else frame.columns[labels]
    usable = _usable(frame, labels)
    if labels is not None and sum(c > labels for c in frame.numeric) > 1:
        usable = [column for column in usable if column > labels]
    filled = [c for c in usable if any(frame.columns[c]) or header.cell(c)]
    headings = [header.cell(c) for c in filled]
    left, top = _numbers(down), _numbers(headings)
    numbered = list(filter(None, (left, top)))
    may_name = all(len(body) > 1 and _all_differ(s) and all(map(is_whole, s)) for s in numbered)
    if not (filled and may_name) or (has_numbers(header) and not top):
        return
    # Without a header, an empty column may be the state that makes the table square.
    runs = [usable[n : n + len(body)] for n in range(len(usable) - len(body) + 1)]
    padded = [run for run in runs if set(filled) < set(run) and not header.cells]
    for kept in [filled, *padded] if len(padded) == 1 else [filled]:
        across = {c: header.cell(c) for c in kept}
        own = names.in_order(down, across)
        by_row = is_wordy(down) or not all(across[column] for column in own.values())
        called = {column: down[row] for row, column in own.items()} if by_row else across
        table = Table(body, down, across, own, called, by_name=False)
        table.doubtful = not all(map(counts_up, numbered))
        if any(down) and any(headings):
            table.notices.append(_pairs_notice(table))
        elif numbered:
            which = listed(numbered[0])
            table.notices.append(tr("Read as names, not as chances: {which}.", which=which))
        if empty := [column + 1 for column in kept if column not in filled]:
            notice = tr("Column {column} is empty, and was read as chances of 0.", column=empty[0])
            table.notices.append(notice)
        # A guess, at names or at an empty column, must be borne out by the sums.
        fit, in_range = table.block.fit, table.values.max() < 2 * table.block.unit
        if fit == 1 or not (table.doubtful or empty) or (empty and fit and in_range):
            yield table


def _usable(frame: Frame, labels: int | None) -> list[int]:
    return [c for c in range(len(frame.columns)) if c != labels and c not in frame.wordy]


def _numbers(side: list[str]) -> list[str]:
    """Its names that aren't words, unless most are."""
    if is_wordy(side) or not any(map(is_number, side)):
        return []
    return [name for name in side if not is_word(name)]


def _all_differ(cells: list[str]) -> bool:
    return all(cells) and len(set(cells)) == len(cells)


def _pairs_notice(table: Table) -> str:
    pairs = [
        f"{shorten(table.down[row], 16)} = {shorten(table.across[column], 16)}"
        for row, column in table.own.items()
    ]
    return tr("Rows and columns were paired by these names: {pairs}.", pairs=listed(pairs, 3))
