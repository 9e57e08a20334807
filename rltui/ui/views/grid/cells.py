"""What one square of the map shows, at each size."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from rltui.common.language import tr
from rltui.labs.world.maplab import NO_VALUE
from rltui.rl.arrays import Bools, Floats
from rltui.ui.drawing.inks import heat
from rltui.ui.drawing.lines import Line, Span, number, pad
from rltui.worlds.maps.layout import Layout
from rltui.worlds.maps.world import ARROWS

WALKER = "@"
# Indexed by a set of tied moves, as bits: up 1, down 2, left 4, right 8.
TIES = ["".join(a for bit, a in enumerate(ARROWS) if code >> bit & 1) for code in range(16)]
COMPACT_TIES = "·↑↓↕←↖↙┤→↗↘├↔┴┬*"
FAVOURITES = "▲▼◀▶"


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
    is_exit: bool
    tag: str
    """S, an exit's reward, or a floor's own."""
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
    texts, ink = ["▒" * size.width] * size.height, "faint"
    if state >= 0:
        square = _square(picture, state, row, column, ties)
        texts = _texts(picture, square, size)
        shade = layout.rewards[row, column] if square.is_exit else square.value or 0
        ink = f"{heat(shade / picture.scales[int(shade > 0)])} {picture.inks.get(state, '')}"
        ink += " gold bold" if square.walker else " bold" * square.is_exit
    if place != picture.cursor:
        return [[Span(text, ink, click)] for text in texts]
    if size.height == 1 or picture.q is not None:
        return [[Span(text, ink + " reverse", click)] for text in texts]
    left, right = Span("▌", f"{ink} accent", click), Span("▐", f"{ink} accent", click)
    inner = (text[2:] if state < 0 else pad(text.strip(), size.width - 2, "^") for text in texts)
    return [[left, Span(text, ink, click), right] for text in inner]


def _square(picture: Picture, state: int, row: int, column: int, ties: int) -> _Square:
    layout = picture.layout
    written, reward = layout.cells[row][column], layout.rewards[row, column]
    is_exit, value = bool(layout.exits[row, column]), None
    if is_exit:
        tag, ties = f"{reward:+g}" if reward else "0", 0
    else:
        tag = {".": "", "S": "S"}.get(written, f"~{reward:g}")
    if picture.values is not None and (picture.values_exits or not is_exit):
        value = None if math.isnan(picture.values[state]) else float(picture.values[state])
    warning = NO_VALUE if picture.valueless is not None and picture.valueless[state] else ""
    return _Square(state, is_exit, tag, value, ties, WALKER * (state == picture.walker), warning)


def _texts(picture: Picture, square: _Square, size: Size) -> list[str]:
    if size is COMPACT:
        return [_compact(square)]
    if picture.q is not None and not square.is_exit:
        return _q_lines(picture.q, picture.tried, square, size)
    lines = [_one_line(square, size.width)] if size.height == 1 else _value_lines(square, size)
    return [pad(line, size.width, "^") for line in lines]


def _compact(square: _Square) -> str:
    if square.walker:
        return WALKER + " "
    if square.is_exit:
        return square.tag[0] * 2
    return (square.warning or COMPACT_TIES[square.ties]) + (square.tag or " ")[0]


def _one_line(square: _Square, width: int) -> str:
    _, is_exit, tag, value, ties, walker, warning = square
    if is_exit:
        return walker + (f"[{tag}]" if width > 6 else tag)
    if value is None:
        return walker + warning + TIES[ties] + tag or "·"
    figure = square.figure(width - 1)
    moves = walker or (TIES[ties] if len(TIES[ties] + figure) <= width else COMPACT_TIES[ties])
    return tag[: min(1, width - len(moves + figure))] + moves + figure


def _value_lines(square: _Square, size: Size) -> list[str]:
    _, is_exit, tag, _, ties, walker, _ = square
    room = size.width - 2
    figure = square.figure(room)
    if is_exit and room >= len(tag + walker) + 5:
        tag = f"{tr('exit')} {tag}"
    if size.height == 2:
        return [figure, " ".join(filter(None, (walker, TIES[ties], tag)))]
    margin = [""] * (size.height // 2 - 1)
    moves = (" " * (room > 8)).join(walker + TIES[ties])
    return [*margin, figure, moves, tr("start") if tag == "S" else tag, *margin]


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
        top, bottom = lead + up.ljust(half) + right, " " * len(lead) + left.ljust(half) + down
        return [top.ljust(width), bottom.ljust(width)]
    across = f" {left}".ljust(half + 1) + f"{right} ".rjust(half)
    gap = [" " * width] * (size.height // 2 - 1)
    return [f" {lead}" + up.center(width)[3:], *gap, across, *gap, down.center(width)]
