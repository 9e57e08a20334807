"""The words and numbers on a tile, shortened to the room that there is."""

import re

from rltui.labs.world.reports import NO_VALUE
from rltui.ui.drawing.lines import Line, Span, number, text_width
from rltui.ui.views.grid.legend import EXIT, TRAP, caption, compact_mark, short_mark
from rltui.ui.views.grid.markings import Tile
from rltui.worlds.maps.squares import PADS, START, WINDS
from rltui.worlds.maps.world import ARROWS

# Indexed by a set of tied moves, as bits.
TIES = ["".join(a for bit, a in enumerate(ARROWS) if code >> bit & 1) for code in range(16)]
COMPACT_TIES = "·↑↓↕←↖↙┤→↗↘├↔┴┬*"
MARKS = re.compile(f"([{PADS}]′?|[{re.escape(WINDS)}]+)")
TINY = 0.0005


def marked(text: str) -> Line:
    """Teleports and wind have an ink of their own, so that wind isn't taken for a best move."""
    parts = enumerate(MARKS.split(text))
    return [Span(part, "code bold" if place % 2 else "") for place, part in parts if part]


def value_text(tile: Tile, room: int) -> str:
    warning = NO_VALUE if tile.valueless else ""
    if tile.magnified and tile.value and abs(tile.value) < TINY and room - len(warning) >= 2:
        return warning + (">0" if tile.value > 0 else "<0")
    return warning if tile.value is None else warning + number(tile.value, 3, room - len(warning))


def moves_text(ties: int, room: int) -> str:
    return TIES[ties] if len(TIES[ties]) <= max(room, 0) else COMPACT_TIES[ties]


def moves_and_caption(tile: Tile, room: int) -> str:
    """The best moves and what the map says, with a space if there is room."""
    square = tile.square
    tag = caption(square, room, wordy=square.is_exit or square.ground[0] == "~")
    spaced = " ".join(filter(None, (TIES[tile.ties], tag)))
    if text_width(spaced) <= room:
        return spaced
    # On a pad, every move is as good as any other.
    lead = "" if square.pad else moves_text(tile.ties, room - len(tag))
    return lead + caption(square, room - len(lead), wordy=False)


def one_line(tile: Tile, room: int) -> str:
    """All of a tile that is one row tall."""
    square = tile.square
    if square.is_exit:
        mark = TRAP if tile.trap else EXIT
        tag = mark + caption(square, room - 1, wordy=False)
        return tag if len(tag) <= room else mark
    if tile.links and not tile.ties and tile.value is None:  # the route's line runs through it
        return START if square.ground == START else ""
    if room <= 2:
        return compact_mark(square, 1)
    if tile.value is None:
        lead = value_text(tile, room)
        return lead + moves_and_caption(tile, room - len(lead))
    wanted = square.is_special or square.ground == START or room < 7
    mark = short_mark(square, max(room - 4, 1)) if wanted else ""
    figure = value_text(tile, room - 1 - len(mark))
    if len(mark + figure) >= room:  # a large number takes room from the mark, then from the moves
        mark = mark and short_mark(square, 1)
        figure = value_text(tile, room - 1 - len(mark))
    if (left := room - len(mark + figure)) < 0:  # but never all of it
        return one_line(tile._replace(value=None), room)
    moves = moves_text(tile.ties, left) if left > 0 else ""
    return (mark or short_mark(square, 1)[: max(left - len(moves), 0)]) + moves + figure
