"""A world that is too big for a diagram: its table, and what pictures there is room for."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from rltui.common.language import tr
from rltui.ui.drawing.lines import Block, beside, stack, window
from rltui.ui.drawing.panels import padding, panel, split
from rltui.ui.views.states import backup
from rltui.ui.views.states.atlas import Atlas, atlas_of
from rltui.ui.views.states.depiction import Depiction
from rltui.ui.views.states.overview import overview
from rltui.ui.views.states.table import table

LEAST_TABLE = 8
"""Rows that the table keeps, before a picture gets any."""
LEAST_OVERVIEW = 6
WIDE = 110
"""From this width, a low room has its pictures beside the table."""


class Shelf(NamedTuple):
    draw: Callable[[range, int, int], Block]
    """Given the table's rows that are in sight, and exactly the room to fill."""
    least: int
    """Rows."""


def draw_shelves(picture: Depiction, width: int, height: int) -> tuple[Block, int]:
    """Exactly this size. Also gives how many of the table's rows are in sight."""
    count = len(picture.world.states)
    aside = width >= WIDE and width > 4 * height
    listed, shown = split(width, (1, 1)) if aside else (width, width)
    shelves = _shelves(
        picture, shown, height if aside else height - min(LEAST_TABLE, count + 1) - 1
    )
    if not shelves:
        listed = width
    spent = height if aside else _share(shelves, height, count)
    for_table = height if aside or not shelves else height - spent - 1
    ruled = count >= for_table and not shelves
    rows = window(count, for_table - 1 - ruled, picture.focus)
    inner = listed - 2 * padding(listed)
    lines = table(picture, rows, inner) + (overview(picture, rows, inner, 1) if ruled else [])
    card = panel("", lines, listed, for_table)
    if not shelves:
        return card, len(rows)
    heights = split(spent, [shelf.least for shelf in shelves])
    drawn = (shelf.draw(rows, shown, each) for shelf, each in zip(shelves, heights, strict=True))
    pictures = stack(*drawn, height=spent)
    return beside(card, pictures, gap=1) if aside else [*pictures, [], *card], len(rows)


def _share(shelves: list[Shelf], height: int, count: int) -> int:
    """The rows for the pictures, when they stand over the table."""
    least = sum(shelf.least + 1 for shelf in shelves) - 1
    return max(least, height * 2 // 3 if height > 24 else height * 2 // 5, height - count - 2)


def _shelves(picture: Depiction, width: int, height: int) -> list[Shelf]:
    """An atlas, if the world has one that fits. Or else those of the others that do."""
    if atlas := atlas_of(picture):
        columns, rows = atlas.least
        if columns <= width - 2 * padding(width) and rows < height:
            return [Shelf(partial(_atlas, atlas), rows + 1)]
    wanted, fitting = [], []
    if (picture.walker is not None or picture.values is None) and width >= backup.LEAST_WIDTH:
        wanted.append(Shelf(partial(_last_move, picture), backup.least_rows(picture) + 1))
    if picture.values is not None:
        wanted.append(Shelf(partial(_values, picture), LEAST_OVERVIEW))
    for shelf in wanted:
        if shelf.least <= height:
            fitting.append(shelf)
            height -= shelf.least + 1
    return fitting


def _atlas(atlas: Atlas, _rows: range, width: int, height: int) -> Block:
    return panel(atlas.title, atlas.draw, width, height)


def _values(picture: Depiction, rows: range, width: int, height: int) -> Block:
    title = tr("Values of all {count:,} states", count=len(picture.world.states))
    return panel(title, partial(overview, picture, rows), width, height)


def _last_move(picture: Depiction, _rows: range, width: int, height: int) -> Block:
    """What could have happened, with what did picked out."""
    title = tr("The last move") if picture.taken else tr("What can happen")
    if picture.taken:
        picture = replace(picture, cursor=picture.taken.state)
    return panel(title, [], width, 1) + backup.draw_backup(picture, width, height - 1)
