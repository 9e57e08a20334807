"""A row of chances as people write it: decimals, fractions or percentages, a little rounded."""

import re
from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

from rltui.common.errors import InputError, at
from rltui.common.language import tr
from rltui.common.numbers import from_percent, is_bare, number_in, parse_number
from rltui.common.text import shorten
from rltui.rl.arrays import Floats

ROUNDING = 0.01 + 1e-12
DUST = 1e-12
"""How far below 0 a computed 0 may fall: 1 − 0.8 − 0.2 is −5.6e-17."""
Chance = int | float | str
Row = tuple[Chance, ...]
_DASH = re.compile(r"\$?\s*[-−–—－.]\s*%?")


def is_dash(text: str) -> bool:
    """Accountants write a dash for 0, and sparse matrices are printed with dots."""
    return bool(_DASH.fullmatch(text.strip()))


def chance_of(written: Chance) -> float:
    if not isinstance(written, str):
        return float(min(max(written, -1e300), 1e300))  # a whole number may be of any size
    if (number := number_in(written)) is not None:
        return number
    return 0.0 if is_dash(written) else float(parse_number(written, comma_is_decimal=True))


def in_percent(row: Sequence[Chance]) -> bool:
    bare = [chance_of(written) for written in row if is_bare(written)]
    return bool(are_percentages(sum(bare), max(bare, default=0), len(bare) < len(row)))


def are_percentages(total: ArrayLike, largest: ArrayLike, beside_marked: ArrayLike) -> np.ndarray:
    """Whether a row's bare numbers are: in ratio, their sum is nearer 100 than 1."""
    too_large = np.logical_and(beside_marked, np.greater(largest, 1 + ROUNDING))
    return np.asarray(np.greater(total, 10) | too_large)


def chances_in(row: Sequence[Chance], percent: bool) -> list[float]:
    return [
        from_percent(chance_of(written)) if percent and is_bare(written) else chance_of(written)
        for written in row
    ]


def adds_up(totals: ArrayLike) -> np.ndarray:
    return np.asarray(abs(np.asarray(totals) - 1) <= ROUNDING)


def check_range(chances: Sequence[float], written: Sequence[Chance]) -> None:
    for column, chance in enumerate(chances):
        if not -DUST <= chance <= 1 + ROUNDING:
            raise InputError(
                tr(
                    "Entry {column} is {chance}, but a chance is from 0 to 1 (or 0% to 100%).",
                    column=column + 1,
                    chance=shorten(written[column]),
                )
            )


def check_total(total: float, percent: bool) -> None:
    whole = 100 if percent else 1
    if not adds_up(total):
        raise InputError(
            tr(
                "The chances add up to {total:.6g}. Make them add up to {whole}.",
                total=total * whole,
                whole=whole,
            )
        )


def check_rows(matrix: Floats, places: Sequence[str], percent: Sequence[bool]) -> None:
    totals = matrix.sum(axis=1)
    if not adds_up(totals).all() and adds_up(matrix.sum(axis=0)).all():
        raise transposed(any(percent))
    for total, place, hundredths in zip(totals, places, percent, strict=True):
        with at(place):
            check_total(total, hundredths)


def transposed(percent: bool) -> InputError:
    return InputError(
        tr(
            "The columns add up to {whole}, but the rows must: a row is where from. Try "
            "transposing the matrix.",
            whole=100 if percent else 1,
        )
    )
