"""One column of a table at a time, as arrays. Rows are gone through only to find a fault."""

import math
import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from typing import Any, NamedTuple, TypeVar

import numpy as np

from rltui.common.errors import InputError, at
from rltui.common.language import tr
from rltui.common.numbers import is_bare, parse_number
from rltui.common.text import as_name, shorten
from rltui.rl.arrays import Bools, Floats, Ints
from rltui.worlds.chances import is_dash
from rltui.worlds.tables.table import MOST_STATES

MOST_NAME = 200
_WHOLE = re.compile(r"-?(?:0|[1-9][0-9]{0,14})\.[0-9]+(?:[eE][-+][0-9]{2})?")

T = TypeVar("T")
Column = Sequence[Any]
Place = Callable[[int], str]
"""Where a cell is, for a message."""


class Names(NamedTuple):
    names: list[str]
    """In the order in which they first appear."""
    numbers: Ints
    """By cell."""


def name_of(cell: object) -> str:
    """1, 1.0 and "1" are one name, since spreadsheets turn one into another unasked."""
    if isinstance(cell, str) and _WHOLE.fullmatch(cell) and float(cell).is_integer():
        cell = float(cell)
    if type(cell) not in (str, int, float) or (isinstance(cell, float) and math.isnan(cell)):
        raise InputError(tr("“{text}” is not a name. Put it in quotes.", text=shorten(cell)))
    name = unicodedata.normalize("NFC", str(as_name(cell))).replace("\xa0", " ")  # these look alike
    if not name.strip():
        raise InputError(tr("The name is empty."))
    if len(name) > MOST_NAME:
        raise InputError(tr("A name has at most {most} characters.", most=MOST_NAME))
    return name


def read_names(cells: Column, place: Place, check_count: Callable[[int], None]) -> Names:
    spellings = _distinct(cells, place, name_of)
    if len(spellings) > 2 * MOST_STATES:  # too many to be worth reading
        check_count(len(spellings))
    names = _read_each(spellings, cells, place, name_of)
    known = set(names.values())
    for spelling, name in names.items():
        # 1,0 is 1 with a decimal comma, unless no 1 is here: then it may be a square.
        if name.endswith(",0") and name[:-2].isdigit() and name[:-2] in known:
            names[spelling] = name[:-2]
    numbers = {name: number for number, name in enumerate(dict.fromkeys(names.values()))}
    check_count(len(numbers))
    by_spelling = {spelling: numbers[name] for spelling, name in names.items()}
    return Names(list(numbers), np.fromiter(map(by_spelling.get, cells), np.intp, len(cells)))


def read_numbers(cells: Column, place: Place, decimal_commas: bool) -> tuple[Floats, Bools]:
    """The numbers, and which of them are bare: without a % or a /."""

    def number_of(cell: object) -> float:
        if type(cell) is float:
            return cell
        if type(cell) is int:
            return float(min(max(cell, -1e300), 1e300))
        if cell == "":
            raise InputError(tr("The cell is empty. Write a number, if only 0."))
        text = shorten(cell) if isinstance(cell, bool) else str(cell)
        with suppress(ValueError):  # the quick way, which also lets NaN be refused by name
            return float(text.replace(",", ".") if decimal_commas else text)
        return 0.0 if is_dash(text) else float(parse_number(text, comma_is_decimal=decimal_commas))

    if set(map(type, cells)) <= {int, float, str}:
        with suppress(ValueError, OverflowError):
            return np.fromiter(map(float, cells), float, len(cells)), np.ones(len(cells), bool)
    numbers = _read_each(_distinct(cells, place, number_of), cells, place, number_of)
    marked = {cell for cell in numbers if not is_bare(cell)}
    return (
        np.fromiter(map(numbers.get, cells), float, len(cells)),
        ~np.fromiter(map(marked.__contains__, cells), bool, len(cells)),
    )


def _distinct(cells: Column, place: Place, read: Callable[[object], object]) -> dict[Any, None]:
    """Types come first, since a list can't be hashed, and true would pass for 1."""
    if odd := set(map(type, cells)) - {int, float, str}:
        first = next(index for index, cell in enumerate(cells) if type(cell) in odd)
        with at(place(first)):
            read(cells[first])
    return dict.fromkeys(cells)


def _read_each(
    spellings: Iterable[Any], cells: Column, place: Place, read: Callable[[object], T]
) -> dict[Any, T]:
    found = {}
    for spelling in spellings:
        try:
            found[spelling] = read(spelling)
        except InputError:
            with at(place(cells.index(spelling))):
                raise
    return found
