"""Where a table's episodes begin: in one state, or in several, each with its chance."""

from functools import partial
from typing import Any

import numpy as np

from rltui.common.errors import InputError, at, unknown
from rltui.common.language import tr
from rltui.common.text import shorten
from rltui.numerics.jobs import frozen
from rltui.worlds.tables.columns import name_of, read_numbers
from rltui.worlds.tables.shares import read_shares
from rltui.worlds.tables.table import Beginning, Table, rescaled

MOST_LISTED = 20
MOST_COMPARED = 2000
"""How many names a misspelt one is compared with."""


class Start(dict[str, Any]):
    """Each state's chance, as it was written. It never changes, and so can be looked up at once."""

    def __hash__(self) -> int:  # type: ignore[override]
        return len(self)


def read_start(given: object) -> str | Start:
    if isinstance(given, list | tuple) or given == {}:
        raise InputError(tr("Write a state's name, or chances such as { high = 0.5, low = 0.5 }."))
    return Start(given) if isinstance(given, dict) else name_of(given)


def beginning(table: Table, start: str | Start | None) -> Beginning:
    if start is None:
        return Beginning(table.start)
    if start not in table.beginnings:
        table.beginnings[start] = _worked_out(
            table, {start: 1} if isinstance(start, str) else start
        )
    return table.beginnings[start]


def _worked_out(table: Table, given: dict[str, Any]) -> Beginning:
    with at("start"):
        states = [_find_state(table, name) for name in given]
    written, bare = read_numbers(list(given.values()), lambda _: "start", True)
    shares, notices = read_shares(written, bare, np.zeros(len(given), np.intp), lambda _: "start")
    chances = np.bincount(states, rescaled(shares, shares.sum()), len(table.states))
    ends = np.bincount(table.rows.state, minlength=len(table.states)) == 0
    if ends[chances > 0].all():
        notices.append(partial(_over_at_once, table.states[int(chances.argmax())]))
    return Beginning(frozen(chances.astype(float)), notices)


def _over_at_once(name: str) -> str:
    return tr(
        "The start, “{name}”, has no rows, so every episode is over before its first move.",
        name=shorten(name),
    )


def _find_state(table: Table, written: str) -> int:
    if (name := name_of(written)) in table.numbers:
        return table.numbers[name]
    from difflib import get_close_matches

    nearest = get_close_matches(name.lower(), table.states[:MOST_COMPARED], n=1)
    more = ["…"] if len(table.states) > MOST_LISTED else []
    raise unknown(tr("state"), name, map(shorten, nearest or [*table.states[:MOST_LISTED], *more]))
