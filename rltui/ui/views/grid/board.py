"""The map on screen, for planning and for learning. Big maps scroll, in compact cells."""

from string import digits

import numpy as np

from rltui.ui.drawing.lines import Block, Line, Span, window
from rltui.ui.views.grid.cells import COMPACT, Picture, Size, draw_cell, draw_compact
from rltui.worlds.maps.layout import Layout

VALUE_SIZES = [
    *(Size(width, 7) for width in (21, 17, 13)),
    *(Size(width, 5) for width in (17, 13, 11, 8)),
    *(Size(width, 3) for width in (13, 11, 9, 8)),
    *(Size(width, 2) for width in (11, 9, 8)),
    Size(8, 1),
    Size(7, 1),
    Size(8, 1, ruled=False),
]
BARE_SIZES = sorted([*VALUE_SIZES, Size(7, 3), Size(7, 2)], key=lambda size: -size.height)
"""Squares with no values to show can be narrower."""
NARROW_SIZES = [
    Size(6, 2),
    Size(5, 2),
    Size(6, 1),
    Size(5, 1),
    *(Size(w, 1, ruled=False) for w in (7, 6)),
]
"""With fewer decimals, for a map that would otherwise show no numbers."""
Q_SIZES = [
    *(Size(*size) for size in ((25, 7), (21, 7), (21, 5), (17, 5), (21, 3), (17, 3), (17, 2))),
    Size(10, 4),
    Size(13, 2),
]
"""A map that fits in none scrolls, in the last."""


def fitting(layout: Layout, sizes: list[Size], width: int, height: int) -> Size | None:
    """The largest cells in which the whole map fits."""
    for size in sizes:
        across, down = _room(layout, size, width, height)
        if across >= layout.width and down >= layout.height:
            return size
    return None


def draw_board(picture: Picture, size: Size, width: int, height: int) -> Block:
    layout, ruled = picture.layout, size.ruled
    focus = layout.place(*picture.cursor) if picture.cursor else layout.places[picture.walker or 0]
    across, down = _room(layout, size, width, height)
    rows = window(layout.height, down, int(focus[0]))
    columns = window(layout.width, across, int(focus[1]))
    states = layout.states[rows.start : rows.stop, columns.start : columns.stop]
    bits = 2 ** np.arange(4)
    ties = np.zeros_like(states) if picture.arrows is None else picture.arrows[states] @ bits
    margin, bar = " " * (len(str(layout.height)) + 1), [Span("│", "faint")] * ruled
    lines: Block = []
    for row, tied in zip(rows, ties.tolist(), strict=True):
        left, middle, right = "┌┬┐" if row == rows.start else "├┼┤"
        rule = margin + left + middle.join(["─" * size.width] * len(columns)) + right
        lines += [[Span(rule, "faint")]] * ruled
        if size is COMPACT:
            cells = [[draw_compact(picture, row, columns, tied)]]
        else:
            cells = [draw_cell(picture, size, row, *c) for c in zip(columns, tied, strict=True)]
        for level in range(size.height):
            label = str(layout.height - row) if level == (size.height - 1) // 2 else ""
            spans = (span for cell in cells for span in (*cell[level], *bar))
            edge = Span(_beyond(row, rows, layout.height) if label else " ", "accent")
            lines.append([Span(label.rjust(len(margin) - 1), "dim"), edge, *bar, *spans])
    return [*lines, _bottom_edge(margin, columns, size, layout.width)]


def _beyond(row: int, rows: range, height: int) -> str:
    """A mark for the first or last row in sight, if the map goes on that way."""
    if 0 < row == rows.start:
        return "▴"
    return "▾" if row + 1 == rows.stop < height else " "


def _bottom_edge(margin: str, columns: range, size: Size, width: int) -> Line:
    """The column numbers, with a mark at each side where the map goes on."""
    numbers = _column_numbers(columns, size)
    left, right = "◂" if columns.start else " ", "▸" if columns.stop < width else ""
    if right:  # it takes the last place, and must not leave half a number there
        numbers = numbers.rstrip(digits)[: len(numbers) - 1].ljust(len(numbers) - 1)
    return [margin[1:], Span(left, "accent"), Span(numbers, "dim"), Span(right, "accent")]


def _room(layout: Layout, size: Size, width: int, height: int) -> tuple[int, int]:
    """How many squares fit across and down."""
    margin = len(str(layout.height)) + 1 + size.ruled
    return (width - margin) // (size.width + size.ruled), (height - 1) // (size.height + size.ruled)


def _column_numbers(columns: range, size: Size) -> str:
    if size.ruled:
        return "└" + "┴".join(str(c + 1).center(size.width, "─") for c in columns) + "┘"
    every = 1 if size.width > 3 else 5
    numbers = (str(c + 1).center(size.width).ljust(size.width * every) for c in columns[::every])
    return "".join(numbers)[: len(columns) * size.width]
