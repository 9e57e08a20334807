"""The cells of a map too big for tiles. A screen holds thousands, so each must cost little."""

from collections.abc import Callable
from functools import lru_cache, partial

import numpy as np

from rltui.labs.world.reports import NO_VALUE
from rltui.rl.arrays import Ints
from rltui.ui.drawing.colours import HEAT_LEVELS
from rltui.ui.drawing.inks import heat
from rltui.ui.drawing.keeping import keeping
from rltui.ui.drawing.lines import Block, Line, Span
from rltui.ui.views.grid.ghosts import GHOST_EYES, ghost_ink
from rltui.ui.views.grid.legend import EXIT, TRAP, compact_mark, short_mark
from rltui.ui.views.grid.lettering import COMPACT_TIES
from rltui.ui.views.grid.markings import Markings, brightest
from rltui.ui.views.grid.robot import EYES, face_ink
from rltui.ui.views.grid.scenery import brick_colours
from rltui.ui.views.grid.trail import trail_ink
from rltui.worlds.maps.squares import WALL, read_square

BRICKS = "▒▒"
PLAIN, ROUTE, WALKER, HAUNTED, NOTED, SPENT = range(6)
HEATS = np.array([heat(n / HEAT_LEVELS) for n in range(-HEAT_LEVELS, HEAT_LEVELS + 1)], object)


def draw_compact(markings: Markings, rows: range, columns: range) -> Block:
    layout, cursor = markings.layout, markings.cursor
    sight = slice(rows.start, rows.stop), slice(columns.start, columns.stop)
    states, valueless = layout.states[sight], markings.valueless
    warned = np.zeros(states.shape, bool) if valueless is None else valueless[states]
    roles = _roles(markings)[states]
    lines: Block = []
    for place, grounds in enumerate(_backgrounds(markings, sight)):
        y, written = layout.height - rows[place], layout.cells[rows[place]][sight[1]]
        marks = markings.ties(states[place]), warned[place].tolist(), roles[place].tolist()
        cells = tuple(zip(written, grounds, *marks, strict=True))
        looking = cursor[0] if cursor and cursor[1] == y else None
        lines.append(
            _row(cells, columns.start + 1, y, looking, markings.traps_below, markings.click)
        )
    return lines


def _roles(markings: Markings) -> Ints:
    """By state, with a last entry for the walls."""
    roles = np.full(len(markings.layout.places) + 1, PLAIN)
    roles[list(markings.route)] = ROUTE
    for step in markings.trail:
        roles[step.source] = SPENT if step.spent else NOTED
    roles[[ghost.source for ghost in markings.ghosts]] = HAUNTED
    if markings.walker is not None:
        roles[markings.walker] = WALKER
    return roles


@keeping(128)
def _row(
    cells: tuple[tuple[str, str, int, bool, int], ...],
    first: int,
    y: int,
    cursor: int | None,
    traps_below: float,
    look: Callable[[int, int], None] | None,
) -> Line:
    """Most rows look the same after a sweep as before it."""
    line, wall = list[Span](), f"faint on:{brick_colours()[0]}"
    for x, (cell, ink, ties, warning, role) in enumerate(cells, first):
        if cell == WALL:
            text, mark, ink = BRICKS, "", wall
        elif role == WALKER:
            text, mark, ink = EYES, "", face_ink()
        elif role == HAUNTED:
            text, mark, ink = GHOST_EYES, "", ghost_ink()
        else:
            text, mark, own = _cell(cell, ties, warning, traps_below)
            ink += " gold bold" if role == ROUTE else own
            ink += f" {trail_ink(role == SPENT)}" if role in (NOTED, SPENT) else ""
        if x == cursor:
            text, mark, ink = text + mark, "", "on:accent on_bright"
        click = look and partial(look, x, y)
        line.append(Span(text, ink, click))
        if mark:
            line.append(Span(mark, ink + " code bold", click))
    return line


def _backgrounds(markings: Markings, sight: tuple[slice, slice]) -> list[list[str]]:
    layout = markings.layout
    states, ends = layout.states[sight], layout.exits[sight] | layout.sends_back[sight]
    values = 0.0 if markings.values is None else markings.values[states]
    numbers = np.nan_to_num(np.where(ends, layout.rewards[sight], values))
    shares = numbers / np.where(numbers > 0, markings.scales[1], markings.scales[0])
    shares = shares.clip(-1, 1) * brightest()
    inks = HEATS[np.rint(HEAT_LEVELS * (shares + 1)).astype(int)]
    if markings.fog is not None:
        inks[markings.fog[states]] = "lit"
    return list(inks.tolist())


@lru_cache(maxsize=1024)
def _cell(cell: str, ties: int, warning: bool, traps_below: float) -> tuple[str, str, str]:
    """Its two characters, split before any teleport or wind; and its ink."""
    square = read_square(cell)
    if square.sends_back:
        return short_mark(square, 2), "", " bold"
    ending = TRAP if square.reward < traps_below else EXIT
    lead = ending if square.is_exit else NO_VALUE if warning else COMPACT_TIES[ties]
    ink = " gold bold" if square.is_exit else ""
    if square.is_special:
        lead = "" if lead == COMPACT_TIES[0] else lead
        return lead, compact_mark(square, 2 - len(lead)).ljust(2 - len(lead)), ink
    return lead + short_mark(square, 1).strip("0").ljust(1), "", ink
