"""What one square of the map shows, at each size."""

import math
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from rltui.common.language import tr
from rltui.labs.world.reports import NO_VALUE
from rltui.rl.arrays import Bools, Floats
from rltui.ui.drawing.inks import heat
from rltui.ui.drawing.lines import Line, Span, number, pad, text_width
from rltui.ui.views.grid.legend import caption, short_mark
from rltui.worlds.maps.layout import Layout
from rltui.worlds.maps.squares import PADS, WINDS, Square, read_square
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
        texts, ink = _texts(picture, square, size), _ink(picture, square)
        special = square.written.is_special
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


def _ink(picture: Picture, square: _Square) -> str:
    ends = square.written.is_exit or square.written.sends_back
    shade = square.written.reward if ends else square.value or 0
    ink = f"{heat(shade / picture.scales[int(shade > 0)])} {picture.inks.get(square.state, '')}"
    if square.walker:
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
    if size is COMPACT:
        return [_compact(square)]
    if picture.q is not None and not (square.written.is_exit or square.written.sends_back):
        return _q_lines(picture.q, picture.tried, square, size)
    lines = [_one_line(square, size)] if size.height == 1 else _value_lines(square, size)
    return [pad(line, size.width, "^") for line in lines]


def _compact(square: _Square) -> str:
    written = square.written
    if square.walker:
        return WALKER + (short_mark(written, 1) if written.is_special else "").ljust(1)
    if written.is_exit:
        sign = caption(written, 2, wordy=False)[0]
        return sign + (short_mark(written, 1) if written.landings else sign)
    if written.is_special and not (square.warning or square.ties):
        return short_mark(written, 2).ljust(2)
    return (square.warning or COMPACT_TIES[square.ties]) + short_mark(written, 1).ljust(1)


def _one_line(square: _Square, size: Size) -> str:
    _, written, value, ties, walker, warning = square
    # With no rule between them, narrow cells would run together.
    width = size.width - 1 if not size.ruled and 4 < size.width < 8 else size.width
    if written.is_exit:
        room = width - len(walker)
        tag = caption(written, room - 2, wordy=False)
        return walker + (f"[{tag}]" if size is not MINIATURE and len(tag) + 2 <= room else tag)
    if value is None:
        lead = walker + warning
        tag = caption(written, width - len(lead) - bool(ties), wordy=False)
        return lead + _moves(ties, width - len(lead + tag)) + tag or "·"
    mark = short_mark(written, max(width - 4, 1)) if written.is_special or width < 7 else ""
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
    margin = [""] * (size.height // 2 - 1)
    moves = (" " * (room > 8)).join(walker + TIES[ties])
    if written.sends_back:
        figure, moves = "", figure
    return [*margin, figure, moves, caption(written, room), *margin]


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

    def entry(move: int) -> str:
        if tried is not None and not tried[square.state, move]:
            return ARROWS[move] + space + "·"
        favoured = square.ties >> move & 1 and TIES[square.ties] != ARROWS
        arrow = (FAVOURITES if favoured else ARROWS)[move]
        return arrow + space + number(q[square.state, move], room - 3, room)

    up, down, left, right = map(entry, range(4))
    lead = (square.walker or square.warning or " ") + space
    if size.height == 2:
        mark = short_mark(square.written, len(lead)).ljust(len(lead))
        top, bottom = lead + up.ljust(half) + right, mark + left.ljust(half) + down
        return [top.ljust(width), bottom.ljust(width)]
    across = f" {left}".ljust(half + 1) + f"{right} ".rjust(half)
    gap = [" " * width] * (size.height // 2 - 1)
    corner = (width - room - 2) // 2
    bottom = (
        f" {caption(square.written, corner - 1, wordy=False)}".ljust(corner)
        + down.center(width)[corner:]
    )
    return [f" {lead}" + up.center(width)[3:], *gap, across, *gap, bottom]
