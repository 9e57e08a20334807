"""Sharing the screen between the world's picture and its panels."""

from typing import Any, NamedTuple

from rltui.ui.drawing.lines import Block, beside, fit, stack
from rltui.ui.drawing.panels import Drawer, split
from rltui.ui.views.states import Board, Depiction
from rltui.ui.views.view import View

PANEL_WIDTH = 38
WIDEST_PANEL = 58
FEWEST_ROWS = 3
SHORTEST_PANEL, TALLEST_PANEL = 7, 15
"""Under a diagram."""


class Panel(NamedTuple):
    part: str
    draw: Drawer
    rows: int
    """What it would like."""
    share: int
    """Of the room that two panels have between them."""
    optional: bool = False
    """Whether it is left out, if it can't have them."""


def arrange(
    view: View[Any], board: Board, picture: Depiction, panels: list[Panel], width: int, height: int
) -> Block:
    """The panels go under a diagram, or beside it, or beside a table."""

    if not view.shows("board"):
        return _in_a_row(view, panels, width, height)
    side = min(max(width * 2 // 5 - 2, PANEL_WIDTH), WIDEST_PANEL)
    room = _room(board, picture, panels, (width - 2, height), width - side - 3)
    lines = view.part("board", board.draw(picture, *room, spare=(width - 2, height)))
    if room[0] == width - 2:
        rest = height - len(lines)
        wanted = max((each.rows for each in panels), default=0)
        gap = 1 if rest > wanted else 0
        under = _in_a_row(view, panels, width, rest - gap) if room[1] < height else []
        return stack(lines, under, height=height if gap else 0)
    left = [fit(line, room[0] + 1) for line in lines]
    return beside(left, _in_a_column(view, panels, side, height), gap=0)


def _room(
    board: Board, picture: Depiction, panels: list[Panel], whole: tuple[int, int], narrow: int
) -> tuple[int, int]:
    """What the picture gets: the first room that suits the best drawing of it."""
    wide, height = whole
    if not panels:
        return whole
    wanted = max(each.rows for each in panels)
    generous = min(max(wanted + 1, height // 3 + 1), height // 2, TALLEST_PANEL)
    least = min(wanted, SHORTEST_PANEL)
    above = [(wide, height - rows) for rows in range(max(generous, least), least - 1, -1)]
    ample = [room for room in above if height - room[1] >= min(wanted, generous)]
    tries = [
        *((board.fits_whole, room) for room in (*ample, (narrow, height), *above)),
        *((board.is_diagram, room) for room in (*above, (narrow, height))),
    ]
    for suits, room in tries:
        if suits(picture, *room):
            return room
    if board.wants_diagram and board.is_diagram(picture, *whole):
        return whole
    is_short = ample and len(picture.world.states) < ample[0][1]
    return ample[0] if is_short else (narrow, height)


def _card(view: View[Any], each: Panel, width: int, height: int) -> Block:
    """One column wider than this, for its margin."""
    return view.card(each.part, "", each.draw, width + 1, height)


def _in_a_row(view: View[Any], panels: list[Panel], width: int, height: int) -> Block:
    panels = [each for each in panels if not each.optional or height >= each.rows]
    if len(panels) < 2:
        return _card(view, panels[0], width - 2, height) if panels else []
    first, second = panels
    across, _ = split(width - 2, (first.share, second.share))
    if not second.optional:
        across = max(across, (width - 3) // 2 if width < 2 * WIDEST_PANEL else 0)
    return beside(
        _card(view, first, across, height), _card(view, second, width - across - 3, height), gap=0
    )


def _in_a_column(view: View[Any], panels: list[Panel], width: int, height: int) -> Block:
    """The first gets what it would like, if that leaves the second its rows."""
    first, *others = panels
    least = min(first.rows, 2 * SHORTEST_PANEL - 2)
    if not others or (others[0].optional and least + others[0].rows >= height):
        return _card(view, first, width, height)
    second = others[0]
    gap = 1 if first.rows + second.rows < height or second.optional else 0
    rows, _ = split(height, (first.share, second.share), gap)
    rows = min(max(rows, min(first.rows, height // 2)), height - gap - second.rows)
    rows = max(rows, FEWEST_ROWS)
    cards = _card(view, first, width, rows), _card(view, second, width, height - gap - rows)
    return stack(*cards, height=height)
