"""Rows of state, action, next state, chance and reward, checked and made into a table."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial
from operator import itemgetter
from typing import Any, NamedTuple

import numpy as np

from rltui.common.errors import InputError, at, hinting
from rltui.common.language import phrase, tr
from rltui.common.text import shorten
from rltui.numerics.jobs import frozen
from rltui.rl.arrays import Floats
from rltui.worlds.tables.columns import Column, Place, read_names, read_numbers
from rltui.worlds.tables.doubts import doubts, why_not_one
from rltui.worlds.tables.shares import read_shares
from rltui.worlds.tables.table import MOST_REWARD, Table, check_size
from rltui.worlds.world import Transitions

MOST_SWAPPED = 5000
"""A longer table is refused without a search for what was meant."""
HEADINGS = (
    phrase("state"),
    phrase("action"),
    phrase("next state"),
    phrase("chance"),
    phrase("reward"),
)


class Columns(NamedTuple):
    state: Column
    action: Column
    next_state: Column
    chance: Column
    reward: Column


def read_table(given: object) -> Table:
    """A scene's `transitions`. A spreadsheet's are a table already."""
    if isinstance(given, Table):
        return given
    if not isinstance(given, list | tuple):
        raise InputError(
            tr('Write a list of rows, such as [["high", "search", "low", 0.3, 3], …].')
        )
    check_size(transitions=len(given))
    if set(map(type, given)) - {list, tuple} or set(map(len, given)) - {len(HEADINGS)}:
        for row, cells in enumerate(given):
            if not isinstance(cells, list | tuple) or len(cells) != len(HEADINGS):
                with at(_row(row)):
                    raise _misshapen(cells)
    columns = Columns(*(list(map(itemgetter(column), given)) for column in range(len(HEADINGS))))
    return table_of(columns, _row)


def table_of(columns: Columns, place: Place, decimal_commas: bool = False) -> Table:
    with hinting(_swaps(columns, decimal_commas)):
        return _checked(columns, place, decimal_commas)


def _swaps(columns: Columns, decimal_commas: bool) -> Iterator[str]:
    """Neighbouring columns that would make a sound table if they changed places."""
    for left in (3, 2, 1) if 1 < len(columns.state) <= MOST_SWAPPED else ():
        swapped = list(columns)
        swapped[left : left + 2] = columns[left + 1], columns[left]
        with suppress(InputError):
            rows = _checked(Columns(*swapped), _row, decimal_commas).rows
            if left == 3 or not rows.terminated.all():
                one, other = map(tr, HEADINGS[left : left + 2])
                yield tr("Are {one} and {other} swapped?", one=one, other=other)


def _checked(columns: Columns, place: Place, decimal_commas: bool) -> Table:
    if not columns.state:
        raise InputError(tr("The table is empty. Give it a row for each outcome of each action."))

    cell = partial(cell_place, place)

    def choice(row: int) -> str:
        state, action = shorten(states[numbers[2 * row]]), shorten(actions[taken[row]])
        return tr(
            "{row} (state “{state}”, action “{action}”)", row=place(row), state=state, action=action
        )

    both: list[Any] = [None] * (2 * len(columns.state))
    both[::2], both[1::2] = columns.state, columns.next_state
    states, numbers = read_names(both, lambda i: cell(i // 2, i % 2 * 2), check_size)
    actions, taken = read_names(
        columns.action, lambda row: cell(row, 1), lambda count: check_size(len(states), count)
    )
    state, next_state = numbers[::2], numbers[1::2]
    written, bare = read_numbers(columns.chance, lambda row: cell(row, 3), True)
    reward, _ = read_numbers(columns.reward, lambda row: cell(row, 4), decimal_commas)
    _check_rewards(reward, columns.reward, lambda row: cell(row, 4))
    ends = np.bincount(state, minlength=len(states)) == 0
    rows = Transitions(state, taken, next_state, written, reward + 0.0, ends[next_state])
    reasons = partial(why_not_one, states, actions, rows, place)
    chance, notices = read_shares(written, bare, state * len(actions) + taken, choice, reasons)
    rows = rows._replace(chance=chance)
    start = frozen(1.0 * (np.arange(len(states)) == 0))
    return Table(states, actions, rows, start, [*notices, *doubts(states, actions, rows, place)])


def cell_place(place: Place, row: int, column: int) -> str:
    return tr("{row}, {column}", row=place(row), column=tr(HEADINGS[column]))


def _row(row: int) -> str:
    return tr("row {number}", number=row + 1)


def _misshapen(cells: object) -> InputError:
    five = tr("A row has five: state, action, next state, chance, reward.")
    if not isinstance(cells, list | tuple):
        problem = tr("“{text}” is not a row in square brackets.", text=shorten(cells))
        return InputError(f"{problem} {five}")
    problem = tr("It has {count} entries.", count=len(cells)) + " " + five
    cut = len(cells) > len(HEADINGS) and type(cells[-1]) in (int, float)
    return InputError(f"{problem} {comma_advice()}" if cut else problem)


def comma_advice() -> str:
    return tr("A comma cuts a number in two, so write numbers like 1000 and 0.5.")


def _check_rewards(rewards: Floats, written: Sequence[object], place: Place) -> None:
    for row in np.flatnonzero(~(abs(rewards) <= MOST_REWARD))[:1]:
        with at(place(row)):
            raise InputError(
                tr(
                    "A reward is a number from −{most:,.0f} to {most:,.0f}, not “{given}”.",
                    most=MOST_REWARD,
                    given=shorten(written[row]),
                )
            )
