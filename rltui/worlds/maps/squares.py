"""What one cell of a map says: its ground, then any landings and wind, as in `~-1A'^^`."""

import math
import re
from functools import lru_cache
from typing import NamedTuple

from rltui.common.errors import InputError
from rltui.common.language import tr
from rltui.common.numbers import TO_ASCII, parse_number
from rltui.common.text import shorten

FLOOR, WALL, START, BACK = ".", "#", "S", "!"
LETTERS = {"F": FLOOR, "H": "0", "G": "+1"}
"""FrozenLake's."""
PADS = "ABCDEIJKLMNOPQRTUWYZ"
"""Not F, G, H or S, which are taken; V, which is wind; or X, which people write for a wall."""
WINDS = "^v<>"
"""In the order of the moves."""
MOST_WIND = 9
MOST_REWARD = 10**6
AS_TYPED = TO_ASCII | str.maketrans("′’↑↓←→", "''" + WINDS)

LETTER = f"[{PADS}{PADS.lower()}]"
_MARK = re.compile(rf"{LETTER}'|[v^<>]")
_GROUND = re.compile(rf"(~|!|{LETTER}(?=[-+]|$))?(.*)", re.DOTALL)


class Square(NamedTuple):
    ground: str
    """`.`, `#`, `S`, an exit's `+1`, `~-0.5`, `!-100` or a teleport pad's `A+10`."""
    reward: float = math.nan
    """The ground's own number."""
    landings: str = ""
    """The letters of the pads that lead here."""
    wind: str = ""
    """One of `WINDS` for each square that it pushes."""

    @property
    def pad(self) -> str:
        """Its letter, if it is a teleport pad."""
        return self.ground[0] if self.ground[0] in PADS else ""

    @property
    def sends_back(self) -> bool:
        return self.ground[0] == BACK

    @property
    def is_floor(self) -> bool:
        """Whether a move from it goes where it is aimed, so that it can have wind."""
        return self.ground in (FLOOR, START) or self.ground[0] == "~"

    @property
    def can_be_stood_on(self) -> bool:
        return self.ground != WALL and not self.sends_back

    @property
    def is_exit(self) -> bool:
        return self.can_be_stood_on and not (self.is_floor or self.pad)

    @property
    def is_special(self) -> bool:
        """Whether it is part of a teleport, has wind or sends back."""
        return bool(self.pad or self.landings or self.wind or self.sends_back)

    @property
    def text(self) -> str:
        marks = "".join(f"{letter}'" for letter in sorted(set(self.landings))) + self.wind
        return marks if marks and self.ground == FLOOR else self.ground + marks


def signed(reward: float | None) -> str:
    """A reward as a cell writes it."""
    return "" if reward is None else f"{reward + 0.0:+.10g}"


def split_cell(cell: str) -> tuple[str, str]:
    """Its ground as written, and its marks."""
    mark = _MARK.search(cell)
    return (cell[: mark.start()], cell[mark.start() :]) if mark else (cell, "")


@lru_cache(maxsize=200**2)
def read_square(cell: str) -> Square:
    written, rest = split_cell(cell)
    marks = _MARK.findall(rest)
    try:
        if not cell or "".join(marks) != rest:
            raise _not_a_cell(cell)
        ground, reward = _ground(written or FLOOR)
    except InputError:
        raise _not_a_cell(cell) from None
    landings = sorted({mark[0].upper() for mark in marks if mark not in WINDS})
    return Square(ground, reward, "".join(landings), "".join(m for m in marks if m in WINDS))


def checked(square: Square) -> Square:
    """The square, if its parts go together."""
    cell = shorten(square.text)
    if abs(square.reward) > MOST_REWARD:
        raise InputError(tr("A reward is past the limit of ±{most:,}.", most=MOST_REWARD))
    if square.landings and not square.can_be_stood_on:
        raise InputError(
            tr("“{cell}”: a teleport can't land on a wall or a back-to-start square.", cell=cell)
        )
    if square.wind and not square.is_floor:
        raise InputError(
            tr(
                "“{cell}”: only floor has wind, which pushes a move made from there. Write ^ for "
                "each square that it pushes, as in ^^.",
                cell=cell,
            )
        )
    if len(set(square.wind)) > 1:
        raise InputError(tr("“{cell}”: a square's wind blows only one way.", cell=cell))
    if len(square.wind) > MOST_WIND:
        raise InputError(tr("Wind is past the limit of {most} squares.", most=MOST_WIND))
    return square


def _ground(written: str) -> tuple[str, float]:
    ground = LETTERS.get(written.upper(), written)
    if ground.upper() in (FLOOR, WALL, START):
        return ground.upper(), math.nan
    sign, number = _GROUND.findall(ground)[0]
    bare = not number and sign != "~"
    return sign.upper() + "".join(number.split()), math.nan if bare else float(parse_number(number))


def _not_a_cell(cell: str) -> InputError:
    return InputError(
        tr(
            "“{cell}” is not a cell. Use . (floor), # (wall), S (start), a number (exit), ~-0.5 "
            "(floor with a reward), !-100 (back to the start), A+10 and A' (a teleport) or ^^ "
            "(wind), with spaces between them.",
            cell=shorten(cell),
        )
    )
