"""What one square of the map shows, at each size."""

import math
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property, lru_cache, partial
from typing import NamedTuple

import numpy as np

from rltui.common.language import tr
from rltui.labs.world.reports import NO_VALUE
from rltui.rl.arrays import Bools, Floats
from rltui.ui.drawing.inks import heat
from rltui.ui.drawing.lines import Line, Span, number, pad, text_width
from rltui.ui.views.grid.legend import EXIT, caption, compact_mark, short_mark
from rltui.ui.views.planning.microscope import figure as q_figure
from rltui.worlds.maps.layout import Layout
from rltui.worlds.maps.squares import PADS, START, WINDS, Square, read_square
from rltui.worlds.maps.world import ARROWS

WALKER = "@"
# Indexed by a set of tied moves, as bits: up 1, down 2, left 4, right 8.
TIES = ["".join(a for bit, a in enumerate(ARROWS) if code >> bit & 1) for code in range(16)]
COMPACT_TIES = "·↑↓↕←↖↙┤→↗↘├↔┴┬*"
FAVOURITES = "▲▼◀▶"
MARKS = re.compile(f"([{PADS}]′?|[{re.escape(WINDS)}]+)")
"""Teleports and wind have an ink of their own, so that wind isn't taken for a best move."""


class Size(NamedTuple):
    width: int
    height: int
    ruled: bool = True


MINIATURE = Size(4, 1, ruled=False)
COMPACT = Size(2, 1, ruled=False)


@dataclass
class Picture:
    """What to draw on the map. Anything left out isn't drawn.

    Arrays are by state, or by state and move. Their numbers are as `World.shown` gives them.
    """

    layout: Layout
    click: Callable[[int, int], None]
    values: Floats | None = None
    values_exits: bool = True
    valueless: Bools | None = None
    """Squares that have no true value, whatever number they show for now."""
    arrows: Bools | None = None
    q: Floats | None = None
    tried: Bools | None = None
    scales: tuple[float, float] = (1, 1)
    """The sizes of loss and of gain that get the deepest colour."""
    cursor: tuple[int, int] | None = None
    walker: int | None = None
    inks: Mapping[int, str] = field(default_factory=dict)

    @cached_property
    def shades(self) -> Floats:
        """By row and column: how deep a colour each square gets, from −1 to 1."""
        layout = self.layout
        values = 0.0 if self.values is None else self.values[layout.states]
        shades = np.where(layout.exits | layout.sends_back, layout.rewards, values)
        return shades / np.where(shades > 0, self.scales[1], self.scales[0])


class _Square(NamedTuple):
    state: int
    written: Square
    value: float | None
    ties: int
    walker: str
    warning: str
    """A mark, if the square has no true value."""

    def figure(self, room: int) -> str:
        if self.value is None:
            return self.warning
        return self.warning + number(self.value, 3, room - len(self.warning))


def draw_cell(picture: Picture, size: Size, row: int, column: int, ties: int) -> list[Line]:
    layout = picture.layout
    state, place = int(layout.states[row, column]), (column + 1, layout.height - row)
    click = partial(picture.click, *place)
    texts, ink, special = ["▒" * size.width] * size.height, "faint", False
    if state >= 0:
        square = _square(picture, state, row, column, ties)
        texts, special = _texts(picture, square, size), square.written.is_special
        ends = square.written.is_exit or square.written.sends_back
        ink = _ink(picture, state, float(picture.shades[row, column]), ends)
    left, right = list[Span](), list[Span]()
    if place == picture.cursor and (size.height == 1 or size.width < 7 or picture.q is not None):
        ink, special = ink + " reverse", False
    elif place == picture.cursor:
        left, right = [Span("▌", f"{ink} accent", click)], [Span("▐", f"{ink} accent", click)]
        texts = [pad(t.strip(), size.width - 2, "^") if state >= 0 else t[2:] for t in texts]

    def inked(text: str) -> list[Span]:
        parts = MARKS.split(text) if special else [text]
        return [
            Span(part, ink + " code bold" if i % 2 else ink, click) for i, part in enumerate(parts)
        ]

    return [[*left, *inked(text), *right] for text in texts]


def draw_compact(picture: Picture, row: int, columns: range, ties: list[int]) -> Line:
    """A whole row of `COMPACT` cells. A screen holds thousands, so each must cost little."""
    layout, shown, line = picture.layout, slice(columns.start, columns.stop), list[Span]()
    states, y = layout.states[row, shown], layout.height - row
    warned = np.zeros(len(states), bool) if picture.valueless is None else picture.valueless[states]
    shades, cells = picture.shades[row, shown].tolist(), layout.cells[row][shown]
    for column, state, cell, shade, tied, warning in zip(
        columns, states.tolist(), cells, shades, ties, warned.tolist(), strict=True
    ):
        text, mark, ink = "▒▒", "", "faint"
        if state >= 0:
            text, mark, ends = _compact(cell, tied, state == picture.walker, warning)
            ink = _ink(picture, state, shade, ends)
        if (column + 1, y) == picture.cursor:
            text, mark, ink = text + mark, "", ink + " reverse"
        click = partial(picture.click, column + 1, y)
        line.append(Span(text, ink, click))
        if mark:
            line.append(Span(mark, ink + " code bold", click))
    return line


@lru_cache(maxsize=1024)
def _compact(cell: str, ties: int, walker: bool, warning: bool) -> tuple[str, str, bool]:
    """Its two characters, split before any teleport or wind; and whether a move ends there."""
    written = read_square(cell)
    if written.sends_back:
        return short_mark(written, 2), "", True
    lead = NO_VALUE if warning else COMPACT_TIES[ties]
    lead = WALKER if walker else EXIT if written.is_exit else lead
    if written.is_special:
        lead = "" if lead == COMPACT_TIES[0] else lead
        return lead, compact_mark(written, 2 - len(lead)).ljust(2 - len(lead)), written.is_exit
    mark = short_mark(written, 1).strip("0") if written.is_exit or not walker else ""
    return lead + mark.ljust(1), "", written.is_exit


def _ink(picture: Picture, state: int, shade: float, ends: bool) -> str:
    ink = f"{heat(shade)} {picture.inks.get(state, '')}"
    if state == picture.walker:
        return ink + " gold bold"
    return ink + " bold" if ends else ink


def _square(picture: Picture, state: int, row: int, column: int, ties: int) -> _Square:
    written, value = read_square(picture.layout.cells[row][column]), None
    if written.sends_back:  # nobody stands there, so it has no value and no best move
        return _Square(state, written, None, 0, "", "")
    if picture.values is not None and (picture.values_exits or not written.is_exit):
        value = None if math.isnan(picture.values[state]) else float(picture.values[state])
    warning = NO_VALUE if picture.valueless is not None and picture.valueless[state] else ""
    walker = WALKER if state == picture.walker else ""
    return _Square(state, written, value, 0 if written.is_exit else ties, walker, warning)


def _texts(picture: Picture, square: _Square, size: Size) -> list[str]:
    if picture.q is not None and not (square.written.is_exit or square.written.sends_back):
        return _q_lines(picture.q, picture.tried, square, size)
    lines = [_one_line(square, size)] if size.height == 1 else _value_lines(square, size)
    return [pad(line, size.width, "^") for line in lines]


def _one_line(square: _Square, size: Size) -> str:
    _, written, value, ties, walker, warning = square
    # With no rule between them, narrow cells would run together.
    width = size.width - 1 if not size.ruled and 4 < size.width < 8 else size.width
    if written.is_exit:
        room = width - len(walker)
        tag = caption(written, room - 2, wordy=False)
        framed = EXIT + tag if size is MINIATURE else f"[{tag}]"
        return walker + (framed if len(framed) <= room else tag)
    if value is None:
        lead = walker + warning
        tag = caption(written, width - len(lead) - bool(ties), wordy=False)
        return lead + _moves(ties, width - len(lead + tag)) + tag or "·"
    mark = (
        short_mark(written, max(width - 4, 1))
        if written.is_special or written.ground == START or width < 7
        else ""
    )
    figure = square.figure(width - 1 - len(mark))
    if len(mark + figure) >= width:  # a large number takes room from the mark, then from the moves
        mark = mark and short_mark(written, 1)
        figure = square.figure(width - 1 - len(mark))
    room = width - len(mark + figure)
    moves = walker or (_moves(ties, room) if room > 0 else "")
    return (mark or short_mark(written, 1)[: width - len(moves + figure)]) + moves + figure


def _moves(ties: int, room: int) -> str:
    return TIES[ties] if len(TIES[ties]) <= max(room, 0) else COMPACT_TIES[ties]


def _value_lines(square: _Square, size: Size) -> list[str]:
    _, written, _, ties, walker, _ = square
    room = size.width - 2 if size.width >= 7 else size.width
    figure = square.figure(room)
    if written.sends_back:
        figure = tr("to start") if text_width(tr("to start")) <= room else tr("to S")
    if size.height == 2:
        return [figure, _crowded_line(square, room)]
    above, below = [""] * ((size.height - 3) // 2), [""] * (size.height // 2 - 1)
    moves = (" " * (room > 8)).join(walker + TIES[ties])
    if written.sends_back:
        figure, moves = "", figure
    return [*above, figure, moves, caption(written, room), *below]


def _crowded_line(square: _Square, room: int) -> str:
    """The walker, the best moves and what the map says, with spaces if there is room."""
    written, walker = square.written, square.walker
    tag = caption(written, room - len(walker), wordy=written.is_exit)
    spaced = " ".join(filter(None, (walker, TIES[square.ties], tag)))
    if text_width(spaced) <= room:
        return spaced
    # On a pad, every move is as good as any other.
    lead = walker if written.pad else walker + _moves(square.ties, room - len(walker + tag))
    return lead + caption(written, room - len(lead), wordy=False)


def _q_lines(q: Floats, tried: Bools | None, square: _Square, size: Size) -> list[str]:
    width, half = size.width, size.width // 2
    room, space = 6 if width > 17 else 5, " " * (width > 13)

    def entry(move: int, room: int = room) -> str:
        if tried is not None and not tried[square.state, move]:
            return ARROWS[move] + space + "·"
        favoured = square.ties >> move & 1 and TIES[square.ties] != ARROWS
        arrow = (FAVOURITES if favoured else ARROWS)[move]
        return arrow + space + q_figure(q[square.state, move], room, room - 3)

    up, down, left, right = map(entry, range(4))
    lead = (square.walker or square.warning or " ") + space
    if size.height == 2:
        mark = short_mark(square.written, 2).ljust(len(lead))
        if len(mark) > len(lead):  # A′ or a stronger wind is worth a decimal
            left = entry(2, room - 1)
        top = lead + up.ljust(half) + right
        bottom = (mark + left).ljust(len(lead) + half) + down
        return [top.ljust(width), bottom.ljust(width)]
    if size.height == 4:
        marks = (lead, "", "", short_mark(square.written, 2))
        moves = zip(marks, (up, down, left, right), strict=True)
        return [(mark.ljust(2) + move).ljust(width) for mark, move in moves]
    across = f" {left}".ljust(half + 1) + f"{right} ".rjust(half)
    gap = [" " * width] * (size.height // 2 - 1)
    corner = (width - room - 2) // 2
    bottom = (
        f" {caption(square.written, corner - 1, wordy=False)}".ljust(corner)
        + down.center(width)[corner:]
    )
    return [f" {lead}" + up.center(width)[3:], *gap, across, *gap, bottom]
