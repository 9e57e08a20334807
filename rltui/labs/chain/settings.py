"""A chain as people write it, checked and turned into arrays."""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import Annotated, NamedTuple

import numpy as np

from rltui.common.errors import InputError, at, unknown
from rltui.common.language import phrase, tr
from rltui.common.numbers import parse_number
from rltui.common.text import shorten
from rltui.labs.chain.words import shown_names
from rltui.labs.settings import COUNTS, Knob, Settings, check_limit
from rltui.rl.chance import Floats

MOST_STATES = 200
ROUNDING = 0.01 + 1e-12
Chance = float | str
Row = tuple[Chance, ...]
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

    def notices(self) -> list[str]:
        parsed = self.parsed()
        rescaled = [tr("row {name}", name=shorten(parsed.names[row])) for row in parsed.rescaled]
        rescaled += ["start"] * parsed.start_rescaled
        if not rescaled:
            return []
        which = ", ".join(rescaled[:5]) + (", …" if len(rescaled) > 5 else "")
        return [tr("Rescaled to add up to exactly 1: {which}.", which=which)]


class Parsed(NamedTuple):
    names: list[str]
    matrix: Floats
    start: Floats
    rescaled: list[int]
    start_rescaled: bool


def chance_of(written: Chance) -> float:
    if not isinstance(written, str):
        return written
    # No chance is in the thousands, so a comma can only be a decimal one.
    return float(parse_number(written, comma_is_decimal=True))


def adds_up(total: float) -> bool:
    return abs(total - 1) <= ROUNDING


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
    for key, listed in (("states", names), ("looks", looks or names)):
        with at(key):
            _check_count(listed, size)
    for number, name in enumerate(names):
        check_name(number, name, others=names[:number])
    places = [tr("matrix row {row}", row=row + 1) for row in range(size)]
    if states:
        places = [f"{place} ({shorten(name)})" for place, name in zip(places, names, strict=True)]
    matrix = np.array([_chances(row, size, place) for row, place in zip(rows, places, strict=True)])
    totals = matrix.sum(axis=1)
    if not all(map(adds_up, totals)) and all(map(adds_up, matrix.sum(axis=0))):
        raise InputError(
            tr(
                "The columns add up to 1, but the rows must: a row is where from. Try transposing "
                "the matrix."
            )
        )
    for total, place in zip(totals, places, strict=True):
        _check_total(total, place)
    first = _start(start, names)
    rescaled = np.flatnonzero(abs(totals - 1) > 1e-12).tolist()
    off = bool(abs(first.sum() - 1) > 1e-12)
    return Parsed(names, matrix / totals[:, None], first / first.sum(), rescaled, off)


def _start(start: Row | str | int | None, names: list[str]) -> Floats:
    if isinstance(start, tuple):
        chances = _chances(start, len(names), "start")
        _check_total(math.fsum(chances), "start")
        return np.array(chances)
    with at("start"):
        state = 0 if start is None else find_state(str(start), names)
    return np.array([float(other == state) for other in range(len(names))])


def _check_count(listed: Sequence[object], size: int) -> None:
    if len(listed) != size:
        raise InputError(
            tr(
                "It has {count} entries, but the matrix has {size} rows. Give one per state.",
                count=len(listed),
                size=size,
            )
        )


def _chances(row: Row, size: int, place: str) -> list[float]:
    with at(place):
        _check_count(row, size)
        chances = [chance_of(written) for written in row]
        for column, chance in enumerate(chances):
            if not 0 <= chance <= 1 + ROUNDING:
                raise InputError(
                    tr(
                        "Entry {column} is {chance:g}, but a chance is from 0 to 1 (or 0% to "
                        "100%).",
                        column=column + 1,
                        chance=chance,
                    )
                )
    return chances


def _check_total(total: float, place: str) -> None:
    if not adds_up(total):
        with at(place):
            raise InputError(
                tr("The chances add up to {total:.6g}. Make them add up to 1.", total=total)
            )
