"""Sharing the screen between the world's picture and two panels."""

from collections.abc import Callable
from typing import Any, NamedTuple

from rltui.ui.drawing.lines import Block, beside, fit, stack
from rltui.ui.views.states import Board, Picture
from rltui.ui.views.view import View

PANEL_WIDTH = 36
WIDEST_PANEL = 58
SHORTEST_PANEL = 7


class Panel(NamedTuple):
    draw: Callable[[int, int], Block]
    """One column wider than it is told, for its margin."""
    rows: int
    """What it would like."""
    optional: bool = False
    """Whether it is left out, if it can't have them."""


def arrange(
    view: View[Any], board: Board, picture: Picture, panels: list[Panel], width: int, height: int
) -> Block:
    """The panels go under a diagram, or beside it, or beside a table."""

    def world(across: int, down: int) -> Block:
        return view.part("board", board.draw(picture, across, down, (width - 2, height)))

    if not view.shows("board"):
        return _in_a_row(panels, width, height)
    side = min(max(width * 2 // 5 - 2, PANEL_WIDTH), WIDEST_PANEL)
    room = _room(board, picture, panels, (width - 2, height), width - side - 4)
    lines = world(*room)
    if room[0] == width - 2:
        rest = height - len(lines)
        wanted = max((panel.rows for panel in panels), default=0)
        gap = 1 if rest > wanted else 0
        under = _in_a_row(panels, width, rest - gap) if room[1] < height else []
        return stack(lines, under, height=height if gap else 0)
    left = [fit(line, room[0] + 1) for line in lines]
    return beside(left, _in_a_column(panels, side, height), gap=1)


def _room(
    board: Board, picture: Picture, panels: list[Panel], whole: tuple[int, int], narrow: int
) -> tuple[int, int]:
    """What the picture gets: the first room that suits the best drawing of it."""
    wide, height = whole
    if not panels:
        return whole
    wanted = max(panel.rows for panel in panels)
    generous = min(max(wanted + 1, height * 2 // 5), height // 2)
    least = min(wanted, SHORTEST_PANEL)
    above = [(wide, height - rows) for rows in range(max(generous, least), least - 1, -1)]
    ample = [room for room in above if height - room[1] >= min(wanted, generous)]
    rooms = [*ample, (narrow, height), *above[len(ample) :]]
    for suits in (board.fits_whole, board.is_diagram):
        if room := next((room for room in rooms if suits(picture, *room)), None):
            return room
    if board.wants_diagram and board.is_diagram(picture, *whole):
        return whole
    is_short = ample and len(picture.world.states) < ample[0][1]
    return ample[0] if is_short else (narrow, height)


def _in_a_row(panels: list[Panel], width: int, height: int) -> Block:
    if not panels:
        return []
    first, *others = panels
    if not others:
        return first.draw(width - 2, height)
    second = others[0]
    across = min(width // 2 + 2, WIDEST_PANEL + 6)
    if second.optional and height < second.rows:
        return first.draw(width - 2, height)
    across = across if second.optional else min(across, width - PANEL_WIDTH - 4)
    left = [fit(line, across + 1) for line in first.draw(across, height)]
    return beside(left, second.draw(width - across - 4, height), gap=1)


def _in_a_column(panels: list[Panel], width: int, height: int) -> Block:
    first, *others = panels
    if not others:
        return first.draw(width, height)
    second = others[0]
    if second.optional and height < min(first.rows, 2 * SHORTEST_PANEL - 2) + second.rows + 1:
        return first.draw(width, height)
    kept = max(second.rows + second.optional, height // 3)
    top = first.draw(width, height - kept)
    rest = height - len(top)
    return stack(top, second.draw(width, rest - (rest > second.rows)), height=height)
