"""A column of chances, read by a chain's rules: each group of them must add up to 1."""

from collections.abc import Callable, Iterable

import numpy as np

from rltui.common.errors import InputError, at, hinting
from rltui.common.language import phrase, tr
from rltui.common.numbers import from_percent
from rltui.rl.arrays import Bools, Floats, Ints
from rltui.worlds.chances import DUST, ROUNDING, adds_up, are_percentages, check_total
from rltui.worlds.tables.columns import Place
from rltui.worlds.tables.table import Notice

WORTH_TELLING = 1e-10
"""A sum that misses 1 by less may be the adding's own error."""


def read_shares(
    written: Floats,
    bare: Bools,
    group: Ints,
    place: Place,
    reasons: Callable[[int], Iterable[str]] = lambda row: (),
) -> tuple[Floats, list[Notice]]:
    """The chances as shares of 1, not yet rescaled, and what had to be assumed."""
    _check_range(written, (written >= -DUST) & (written <= 100 * (1 + ROUNDING)), place)
    largest = np.zeros(group.max() + 1)
    np.maximum.at(largest, group, written * bare)
    percent = are_percentages(
        np.bincount(group, written * bare), largest, np.bincount(group, ~bare)
    )
    hundredths = percent[group] & bare
    chances = np.maximum(written, 0.0)
    distinct, which = np.unique(chances[hundredths], return_inverse=True)
    chances[hundredths] = np.array([from_percent(number) for number in distinct.tolist()])[which]
    _check_range(written, chances <= 1 + ROUNDING, place)
    totals = np.bincount(group, chances)[group]
    for row in np.flatnonzero(~adds_up(totals))[:1]:
        with hinting(reasons(row)), at(place(row)):
            check_total(totals[row], percent[group[row]])
    assumed = {
        phrase("Read as percentages: {which}."): hundredths,
        phrase("A rounding error just below 0 was read as 0: {which}."): written < 0,
        phrase("Rescaled to add up to exactly 1: {which}."): abs(totals - 1) > WORTH_TELLING,
    }
    return chances, [
        _notice(words, place, int(rows.argmax()), len(np.unique(group[rows])) - 1)
        for words, rows in assumed.items()
        if rows.any()
    ]


def _check_range(written: Floats, sound: Bools, place: Place) -> None:
    for row in np.flatnonzero(~sound)[:1]:
        with at(place(row)):
            raise InputError(
                tr("A chance is from 0 to 1 (or 0% to 100%), not {chance:g}.", chance=written[row])
            )


def _notice(words: str, place: Place, first: int, others: int) -> Notice:
    def worded() -> str:
        more = tr("{first} and {count:,} more", first=place(first), count=others)
        return tr(words, which=more if others else place(first))

    return worded
