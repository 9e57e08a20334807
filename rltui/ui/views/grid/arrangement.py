"""Sharing the window out between a map and its panels."""

from collections.abc import Callable
from typing import NamedTuple

from rltui.ui.drawing.lines import Block, beside, stack, widest
from rltui.ui.drawing.panels import Drawer, centred, split
from rltui.ui.views.grid.markings import Markings
from rltui.ui.views.grid.sizes import Size, fitting

SIDE = 38
"""The columns that a panel needs, with its margin."""
EXTRA_ROWS = 9
ROOMY = 30
"""With more rows than this, no panel need be cramped."""
NUMBERED = 2
"""The lowest grade of tile that has room for its numbers."""


class Panels(NamedTuple):
    """Each draws itself at exactly the size that it is given, margin and all."""

    main: Drawer | None = None
    extra: Drawer | None = None
    """Left out if it would cramp the map."""
    least: Callable[[int], int] = lambda _: 0
    """The fewest rows for the main panel, by its width."""
    most: int = 18
    """The rows that it can make use of."""
    side: int = SIDE


class Plan(NamedTuple):
    """What is kept clear of the map."""

    columns: int
    rows: int
    has_extra: bool


def best_plan(
    markings: Markings, panels: Panels, width: int, height: int
) -> tuple[Plan, Size | None]:
    """And the tiles that it leaves room for, unless the map has to scroll."""

    def tiles(plan: Plan) -> Size | None:
        return fitting(markings.layout, width - 1 - plan.columns, height - plan.rows)

    def merit(plan: Plan) -> tuple[int, bool, int, int]:
        size = tiles(plan)
        if not (size and (grade := _grade(markings, size))):
            return 0, plan.has_extra, 0, 0
        return grade, plan.has_extra, min(size.columns, 2 * size.rows), size.columns

    plans, bare = _plans(panels, width, height), Plan(0, 0, False)
    plan = max(plans, key=merit)
    if merit(plan)[0] < NUMBERED <= merit(bare)[0]:  # numbers come before any panel
        plan = bare
    elif not merit(plan)[0] and markings.q is not None:
        plan = plans[-1] if plans[-1].rows <= height // 2 else bare
    return plan, tiles(plan) if merit(plan)[0] else None


def _grade(markings: Markings, size: Size | None) -> int:
    """0 if such tiles are no use, 1 if they have no room for numbers, and more if they are tall."""
    if size is None or (markings.q is not None and not size.holds_q):
        return 0
    if not (size.holds_value or (markings.values is None and size.width >= 4)):
        return int(size.rows > 1 and size.width >= 3)
    return NUMBERED + min(size.rows, 4) - 1


def _plans(panels: Panels, width: int, height: int) -> list[Plan]:
    main, extra, least, *_ = panels
    side, tall = panels.side + 2 * (width > 110), max(EXTRA_ROWS, height // 4)
    if not main:
        either = [Plan(side, 0, True), Plan(0, tall, True)] if extra else []
        return [*either, Plan(0, 0, False)]
    plans = [Plan(side, 0, bool(extra) and height >= least(side) + EXTRA_ROWS + 1)]
    if extra and width >= 2 * SIDE + 14:
        plans.append(Plan(0, max(least(width // 2), tall), True))
    return [*plans, Plan(0, max(least(width), min(tall, panels.most) * (height > ROOMY)), False)]


def arranged(board: Block, plan: Plan, panels: Panels, width: int, height: int) -> Block:
    """The panels grow into whatever room the board has left."""
    main, extra, least, *_ = panels
    spare, taken = height - len(board), widest(board)
    if plan.columns:
        if extra and main and spare > EXTRA_ROWS and len(board) >= least(plan.columns):
            top = beside(board, main(width - 1 - taken, len(board)), gap=0)
            return stack(top, extra(width - 1, spare - 1), height=height)
        room = max(width - 1 - taken, plan.columns - 1)
        column = _column(panels, plan.has_extra, room, height)
        return beside([*[[]] * (spare // 2), *board], column, gap=0)
    if not plan.rows:
        return centred(board, width - 1, height)
    return centred(board, width - 1, 0) + in_a_row(panels, plan.has_extra, width - 1, spare)


def _column(panels: Panels, has_extra: bool, width: int, height: int) -> Block:
    main, extra, least, *_ = panels
    if main and extra and has_extra:
        upper = max(least(width), min(panels.most, (height - 1) // 2))
        return [*main(width, upper), [], *extra(width, height - 1 - upper)]
    only = main or extra
    return only(width, height) if only else []


def in_a_row(panels: Panels, has_extra: bool, width: int, height: int) -> Block:
    main, extra, least, *_ = panels
    if main and extra and has_extra:
        left, right = split(width, (1, 1), gap=0)
        return beside(main(left, height), extra(right, height), gap=0)
    return _column(panels, height > least(width) + EXTRA_ROWS, width, height)
