"""A chain as people write it, checked and turned into arrays."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Annotated, NamedTuple

import numpy as np

from rltui.common.errors import InputError, at, check_limit, unknown
from rltui.common.language import phrase, tr
from rltui.common.text import shorten
from rltui.labs.chain.words import listed, shown_names
from rltui.labs.settings import COUNTS, Knob, Settings
from rltui.rl.arrays import Floats
from rltui.worlds.chances import (
    DUST,
    Row,
    chance_of,
    chances_in,
    check_range,
    check_rows,
    check_total,
    in_percent,
)

MOST_STATES = 200
HAUNTED = ((0.5, 0.25, 0.25), (0.2, 0.2, 0.6), (0.15, 0.15, 0.7))


def _hidden(label: str, help: str, shape: str) -> Knob:
    return Knob(label, help, shape=shape, in_pane=False)


class ChainSettings(Settings, frozen=True):
    states: Annotated[
        tuple[str | int, ...],
        _hidden(
            phrase("states"), phrase("The states' names."), phrase('a list such as ["sun", "rain"]')
        ),
    ] = ()
    matrix: Annotated[
        tuple[Row, ...],
        _hidden(
            phrase("matrix"),
            phrase("The chances: a row for where from, a column for where to."),
            phrase('rows of chances such as [[0.9, 0.1], ["1/3", "2/3"]]'),
        ),
    ] = HAUNTED
    start: Annotated[
        Row | str | int | None,
        Knob(
            phrase("start"),
            phrase("A state's name, or a chance for each state. By default, the first state."),
            shape=phrase("a state's name, or a list of chances"),
        ),
    ] = None
    steps: Annotated[
        int,
        Knob(phrase("steps"), phrase("Where End and `rltui run` stop."), 0, 10**9, stops=COUNTS),
    ] = 20
    looks: Annotated[
        tuple[str, ...],
        _hidden(
            phrase("looks"),
            phrase("What an onlooker sees in each state. States may look alike."),
            phrase('a list such as ["sun", "rain"]'),
        ),
    ] = ()

    def implied(self, values: dict[str, object]) -> dict[str, object]:
        """A matrix of another size can't keep the old names or start."""
        matrix = values.get("matrix", self.matrix)
        if isinstance(matrix, tuple) and len(matrix) != len(self.matrix):
            return {"states": (), "start": None, "looks": ()}
        return {}

    def __post_init__(self) -> None:
        self.parsed()

    def parsed(self) -> "Parsed":
        return _parse(self.states, self.matrix, self.start, self.looks)

    def options(self, name: str) -> dict[object, str]:
        names = self.parsed().names
        return dict(zip(names, shown_names(names), strict=True)) if name == "start" else {}

    def row_names(self) -> list[str]:
        return self.parsed().names

    def notices(self) -> list[str]:
        parsed = self.parsed()
        places = ["start", *(tr("row {name}", name=shorten(name)) for name in parsed.names)]
        return [
            tr(notice, which=listed([places[row] for row in rows]))
            for notice, rows in parsed.assumed.items()
            if rows
        ]


class Parsed(NamedTuple):
    names: list[str]
    matrix: Floats
    start: Floats
    unscaled: Floats
    """The start and then the matrix, before rows that nearly add up are rescaled."""
    assumed: dict[str, list[int]]
    """Each notice, and the rows of `unscaled` that it is about."""


def check_name(state: int, name: str, others: Sequence[str]) -> None:
    if not name.strip() or name in others:
        raise InputError(
            tr(
                "State {number} needs a name of its own, not “{name}”.",
                number=state + 1,
                name=shorten(name),
            )
        )


def find_state(name: str, names: Sequence[str]) -> int:
    for spell in (str, lambda text: text.strip().casefold()):
        if (spelt := [spell(known) for known in names]).count(spell(name)) == 1:
            return spelt.index(spell(name))
    raise unknown(tr("state"), name, map(shorten, names))


@lru_cache(maxsize=4)
def _parse(
    states: tuple[str | int, ...], rows: tuple[Row, ...], start: Row | str | int | None, looks: Row
) -> Parsed:
    size = len(rows)
    check_limit(tr("states"), max([size, *map(len, rows)]), MOST_STATES)
    if not size:
        raise InputError(tr("The matrix is empty. Give it a row for each state."))
    names = [str(name) for name in states] or [str(number + 1) for number in range(size)]
    for key, given in (("states", names), ("looks", looks or names)):
        with at(key):
            _check_count(given, size)
    for number, name in enumerate(names):
        check_name(number, name, others=names[:number])
    places = [tr("matrix row {row}", row=row + 1) for row in range(size)]
    if states:
        places = [f"{place} ({shorten(name)})" for place, name in zip(places, names, strict=True)]
    matrix = np.array([_chances(row, size, place) for row, place in zip(rows, places, strict=True)])
    check_rows(matrix, places, list(map(in_percent, rows)))
    written = [_start(start, names), *rows]
    unscaled = np.vstack([_chances(written[0], size, "start"), matrix])
    with at("start"):
        check_total(unscaled[0].sum(), in_percent(written[0]))
    totals = unscaled.sum(axis=1)
    found = {
        phrase("Read as percentages: {which}."): list(map(in_percent, written)),
        phrase("A rounding error just below 0 was read as 0: {which}."): [
            -DUST <= min(map(chance_of, row)) < 0 for row in written
        ],
        phrase("Rescaled to add up to exactly 1: {which}."): list(abs(totals - 1) > 1e-12),
    }
    assumed = {notice: np.flatnonzero(flags).tolist() for notice, flags in found.items()}
    scaled = unscaled / totals[:, None]
    return Parsed(names, scaled[1:], scaled[0], unscaled, assumed)


def _start(start: Row | str | int | None, names: list[str]) -> Row:
    if isinstance(start, tuple):
        return start
    with at("start"):
        state = 0 if start is None else find_state(str(start), names)
    return tuple(int(other == state) for other in range(len(names)))


def _check_count(given: Sequence[object], size: int) -> None:
    if len(given) != size:
        raise InputError(
            tr(
                "It has {count} entries, but the matrix has {size} rows. Give one per state.",
                count=len(given),
                size=size,
            )
        )


def _chances(row: Row, size: int, place: str) -> list[float]:
    with at(place):
        _check_count(row, size)
        chances = chances_in(row, in_percent(row))
        check_range(chances, row)
    return [max(chance, 0) for chance in chances]
