"""A strategy chart: hard hands beside soft ones, with the totals between them."""

from collections.abc import Callable, Collection, Sequence
from functools import partial
from typing import NamedTuple

from rltui.common.language import tr
from rltui.labs.blackjack.cells import ACTIONS, CELLS, LETTERS, Cell
from rltui.labs.blackjack.evidence import Evidence
from rltui.labs.planning.blackjack import CARDS, TOTALS
from rltui.ui.drawing.colours import Colour, mix
from rltui.ui.drawing.lines import Line, Span, joined, text_width, width_of
from rltui.ui.drawing.picture import Picture, Point

COLOURS = ("#b9aaff", "#1f7f86")
"""Of sticking and of hitting: a light one and a dark one, so that they differ in grey too."""
AXIS = 4
LEGEND_ROWS = len(TOTALS) + 3
"""From this height a chart has its legend, and with one more row its title."""
WIDEST_CELL = 6


class Look(NamedTuple):
    """Of one cell."""

    letter: str
    ground: Colour
    ink: str
    mark: str = ""


NO_LEAD, UNSEEN = Look("?", "lit", ""), Look("·", "track", "dim")


def chosen(action: int, sure: bool = True) -> Look:
    ground = COLOURS[action] if sure else mix("card", COLOURS[action], 0.5)
    return Look(LETTERS[action], ground, ("on_bright bold", "bold")[action] if sure else "")


def learned_looks(evidence: Evidence) -> list[Look]:
    """By state. Where the lead could be luck, the colour is faded."""
    looks = {(action, sure): chosen(action, sure) for action in (0, 1) for sure in (False, True)}
    states = zip(evidence.leaders.tolist(), evidence.sure.tolist(), evidence.seen, strict=True)
    return [
        looks.get((hitting, sure)) or (NO_LEAD if seen else UNSEEN)
        for hitting, sure, seen in states
    ]


def entry(look: Look, meaning: str) -> Line:
    return [
        Span(look.letter + look.mark, f"on:{look.ground} {look.ink}"),
        Span(" " + meaning, "dim"),
    ]


def learned_notes(evidence: Evidence) -> list[Line]:
    """For those of its looks that are on the chart."""
    led, notes = evidence.leaders != 0.5, []
    if (evidence.seen & ~led).any():
        notes.append(entry(NO_LEAD, tr("no lead")))
    if (led & ~evidence.sure).any():
        notes.append(entry(chosen(0, False)._replace(letter=tr("faded")), tr("may be luck")))
    return notes


def legend(notes: Sequence[Line], width: int) -> Line:
    """Short of room, the letters go first, since they can be guessed."""
    letters = [entry(chosen(action), tr(name)) for action, name in enumerate(ACTIONS)]
    whole = joined([*letters, *notes], "  ")
    return whole if width_of(whole) <= width else as_many_as_fit([*notes] or letters, width)


def as_many_as_fit(entries: list[Line], width: int) -> Line:
    lines = (joined(entries[:count], "  ") for count in range(len(entries), 0, -1))
    return next((line for line in lines if width_of(line) <= width), [])


def width_within(room: int) -> int:
    """That of the widest chart that fits, or else of the narrowest."""
    across = min(max((room - AXIS - 2) // 20, 2), WIDEST_CELL)
    return 20 * across + AXIS + 2 * (across > 2)


def rows_within(room: int) -> int:
    """With its title and its legend, if there is room."""
    return min(len(TOTALS) * min(max((room - 4) // len(TOTALS), 1), 3) + 4, room)


class Sheet:
    def __init__(self, width: int, rows: int) -> None:
        self.picture = Picture(width, rows)
        self._across = max((width - AXIS) // 20, 2)
        self._down = 2 * max((rows - 4) // len(TOTALS), 1)
        self._left = (width - AXIS - 20 * self._across) // 2
        self._top = 4 if rows > LEGEND_ROWS else 2
        self._foot = self._top + len(TOTALS) * self._down

    def corner(self, cell: Cell) -> Point:
        column = 10 * cell.soft + cell.shown - 1
        x = self._left + column * self._across + AXIS * cell.soft
        return x, self._top + (TOTALS[0] - cell.total) * self._down

    def cells(
        self, looks: list[Look], lit: Collection[Cell], click: Callable[[Cell], object] | None
    ) -> None:
        picture, across, down = self.picture, self._across, self._down
        for cell, (letter, ground, ink, mark) in zip(CELLS, looks, strict=True):
            x, y = self.corner(cell)
            if cell in lit:
                ground, ink = "#ffc857", "on_bright bold underline"
            picture.rect(x, y, across, down - (down > 2), ground)
            picture.scatter(int(x) + (across - 1) // 2, y + down // 6 * 2, letter + mark, ink)
            if click:
                picture.clickable(x, y, across, down, partial(click, cell))

    def labels(self, title: str, cursor: Cell, notes: Sequence[Line]) -> None:
        picture, across = self.picture, self._across
        if self._top > 2 and text_width(title) <= picture.width:
            picture.text(picture.width / 2, 0, title, "dim bold", "^")
        for soft, name in ((False, tr("hard hands")), (True, tr("soft hands"))):
            left, _ = self.corner(Cell(soft, TOTALS[0], 1))
            picture.text(left + 5 * across, self._top - 2, name, "bold", "^")
            for shown, card in enumerate(CARDS, 1):
                ink = "gold bold" if (soft, shown) == (cursor.soft, cursor.shown) else "dim"
                picture.text(left + (shown - 1) * across + (across - 1) // 2, self._foot, card, ink)
        for total in TOTALS:
            x, y = self.corner(Cell(True, total, 1))
            ink = "gold bold" if total == cursor.total else "dim"
            picture.text(x - 3, y + self._down // 6 * 2, str(total), ink)
        line = legend(notes, picture.width)
        picture.text(picture.width / 2, self._foot + 2, line, align="^")
