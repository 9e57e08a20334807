"""Sharing the screen between the world's picture and its panels."""

from collections.abc import Callable
from typing import Any, NamedTuple

from rltui.ui.drawing.lines import Block, beside, fit, stack
from rltui.ui.views.states import Board, Picture
from rltui.ui.views.view import View

PANEL_WIDTH = 36
WIDEST_PANEL = 58
SHORTEST_PANEL, TALLEST_PANEL = 7, 15
"""Under a diagram."""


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

    if not view.shows("board"):
        return _in_a_row(panels, width, height)
    side = min(max(width * 2 // 5 - 2, PANEL_WIDTH), WIDEST_PANEL)
    room = _room(board, picture, panels, (width - 2, height), width - side - 4)
    lines = view.part("board", board.draw(picture, *room, spare=(width - 2, height)))
    if room[0] == width - 2:
        rest = height - len(lines)
        wanted = max((panel.rows for panel in panels[:2]), default=0)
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
    wanted = max(panel.rows for panel in panels[:2])
    generous = min(max(wanted + 1, height // 3), height // 2, TALLEST_PANEL)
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


def _in_a_row(panels: list[Panel], width: int, height: int) -> Block:
    """The first two."""
    if not panels:
        return []
    first, *others = panels
    if not others or (others[0].optional and height < others[0].rows):
        return first.draw(width - 2, height)
    second = others[0]
    across = min(width // 2 + 2, WIDEST_PANEL)
    if not second.optional:
        across = min(across, width - PANEL_WIDTH - 4)
    left = [fit(line, across + 1) for line in first.draw(across, height)]
    return beside(left, second.draw(width - across - 4, height), gap=1)


def _in_a_column(panels: list[Panel], width: int, height: int) -> Block:
    """Each may take what those under it don't need."""
    first, *others = panels
    least = min(first.rows, 2 * SHORTEST_PANEL - 2)
    while others and others[-1].optional and least + sum(p.rows + 1 for p in others) > height:
        others.pop()
    if not others:
        return first.draw(width, height)
    gaps = len(others) if others[-1].optional else 0
    kept = sum(panel.rows for panel in others) + gaps
    top = first.draw(width, height - max(kept, height // 3))
    rest = height - len(top)
    under = _in_a_column(others, width, rest - 1 if rest > others[0].rows else rest)
    return stack(top, under, height=height)
