"""Cells read as a list of moves, each a line of from, to and chance, and laid out as a matrix."""

from collections.abc import Iterator
from typing import NamedTuple

from rltui.common.cells import Row
from rltui.common.errors import InputError, at, check_limit
from rltui.common.language import tr
from rltui.common.spelling import may_be_typo
from rltui.common.text import shorten
from rltui.labs.chain.settings import MOST_STATES
from rltui.labs.chain.sheet.names import (
    counts_up,
    direction,
    fold,
    has_numbers,
    is_past,
    is_title,
    is_total,
    is_whole,
    is_wordy,
    pieces,
)
from rltui.labs.chain.sheet.table import Table
from rltui.labs.chain.words import listed
from rltui.worlds.chances import chance_of

MOST_COLUMNS = 8


class Layout(NamedTuple):
    """Which column holds what."""

    source: int
    target: int
    amount: int


def as_moves(rows: list[Row]) -> Iterator[Table]:
    """A table for each column that may hold the chances. None unless two columns name states."""
    full = [row for row in rows if len(row.filled) > 2]
    body = list(filter(has_numbers, full))
    if not body or any(body[0].cells[MOST_COLUMNS:]):
        return
    header = [Row(0, []), *(row for row in full if row.line < body[0].line)][-1]
    columns = {c: [row.cell(c) for row in body] for c in range(MOST_COLUMNS)}
    columns = {c: cells for c, cells in columns.items() if any(cells)}
    if len(columns) > 3 and counts_up(columns[min(columns)]) and not direction(header.cell(0)):
        del columns[min(columns)]  # an index
    wordy = [c for c in columns if is_wordy(columns[c])]
    ends, headed = _ends(header, wordy or [c for c in columns if all(map(is_whole, columns[c]))])
    amounts = [c for c in columns if c not in ends and c not in wordy]
    if len(ends) < 2:
        return
    sources, targets = (list(map(fold, columns[end])) for end in ends)
    shared = set(sources) & set(targets)
    if wordy:
        # With a line for each state and several columns of numbers, it is a matrix.
        likely = (shared or headed) and (len(amounts) == 1 or len(set(sources)) < len(body))
    else:
        lines = sum(has_numbers(row) and not is_title(row) for row in rows)
        once_each = len(set(zip(sources, targets, strict=True))) == lines
        mostly_shared = 2 * len(shared) > len({*sources, *targets}) > 1
        likely = headed or (amounts == [max(columns)] and once_each and mostly_shared)
    for amount in amounts if likely else []:
        layout = Layout(ends[0], ends[1], amount)
        table = _laid_out(_moves(rows, body, layout), layout)
        table.notices.insert(0, _layout_notice(header, layout))
        table.shared_words = bool(wordy)
        # Three rows of numbers under “before, during, after” may be a matrix.
        if headed and (len(body) != 3 or abs(layout.source - layout.target) == 1):
            table.shared_numbers = len(rows)
        yield table


def _ends(header: Row, columns: list[int]) -> tuple[list[int], bool]:
    """The columns of from and of to, and whether the header names both."""
    ways = {column: direction(header.cell(column)) for column in columns}
    # Beside yesterday, today is where to.
    if len(columns) > 1 and sum(past := [is_past(header.cell(c)) for c in columns[:2]]) == 1:
        ways |= {
            c: "from" if was else ways[c] and "to" for c, was in zip(columns, past, strict=False)
        }
    said = [column for way in ("from", "to") for column in columns if ways[column] == way]
    if [ways[column] for column in said] == ["from", "to"]:
        return said, True
    return sorted(columns[:2], key=lambda column: ["from", None, "to"].index(ways[column])), False


def _moves(rows: list[Row], body: list[Row], layout: Layout) -> list[Row]:
    """Any line that names a state must be a move, unless it is a total."""
    ends, lines = layout[:2], {row.line for row in body}
    states = {row.cell(end) for row in body for end in ends} - {""}
    moves = [row for row in rows if row.line in lines or states.intersection(pieces(row))]
    return [row for row in moves if all(map(row.cell, ends)) or not any(map(is_total, row.cells))]


def _laid_out(moves: list[Row], layout: Layout) -> Table:
    sources, targets = ([row.cell(end) for row in moves] for end in layout[:2])
    # Letter case matters only if two states that are both left and entered differ by it.
    both = set(sources) & set(targets)
    spell = fold if len(set(map(fold, both))) == len(both) else str
    spelt: dict[str, str] = {}
    for name in dict.fromkeys(sources + targets):
        spelt.setdefault(spell(name), name)
    check_limit(tr("states"), len(spelt), MOST_STATES)
    states, names = {key: state for state, key in enumerate(spelt)}, list(spelt.values())
    left: dict[int, Row] = {}
    seen: dict[tuple[int, int], int] = {}
    for row, source, target in zip(moves, sources, targets, strict=True):
        start, end, amount = states[spell(source)], states[spell(target)], row.cell(layout.amount)
        with at(row.place()):
            if not (source and target):
                raise InputError(tr("A move needs three cells: from, to and its chance."))
            if (earlier := seen.setdefault((start, end), row.line)) != row.line:
                raise InputError(tr("Line {line} gives the same move. Keep one.", line=earlier))
        with at(row.place(layout.amount)):
            chance_of(amount or 0)
        left.setdefault(start, Row(row.line, [""] * len(names))).cells[end] = amount
    entered = {end for _, end in seen}
    for state in sorted(set(left) ^ entered):
        _check_spelling(names[state], names)
    across, own = dict(enumerate(names)), {state: state for state in left}
    table = Table(list(left.values()), names[: len(left)], across, own, across)
    if unentered := [shorten(names[state]) for state in left if state not in entered]:
        table.notices.append(tr("No move leads to: {which}.", which=listed(unentered)))
    return table


def _layout_notice(header: Row, layout: Layout) -> str:
    shown = [f"“{shorten(header.cell(c))}”" if header.cell(c) else c + 1 for c in layout]
    return tr(
        "Each line was read as a move from column {source} to column {target}, by column {amount}.",
        source=shown[0],
        target=shown[1],
        amount=shown[2],
    )


def _check_spelling(name: str, names: list[str]) -> None:
    """A typo would pass for a state never left or entered."""
    for other in names:
        if may_be_typo(fold(name), fold(other)):
            raise InputError(
                tr(
                    "Is “{name}” a typo for “{other}”? If not, give it moves both in and out; "
                    "a chance may be 0.",
                    name=shorten(name),
                    other=shorten(other),
                )
            )
