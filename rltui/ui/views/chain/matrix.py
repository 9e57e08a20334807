"""The transition matrix, as tiles that are brighter for likelier moves."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from rltui.common.language import tr
from rltui.rl.arrays import Floats
from rltui.ui.drawing.colours import HEAT_LEVELS
from rltui.ui.drawing.inks import heat
from rltui.ui.drawing.lines import Block, Span, beside, cut, text_width, window
from rltui.ui.drawing.picture import Box, Picture, kept
from rltui.ui.views.chain.symbols import brief, labels, symbol
from rltui.ui.views.chain.view import ChainView

TILE_WIDTH = 6


class Tiles(NamedTuple):
    """The rows and columns of a table of chances that are in sight, and where they are drawn."""

    rows: range
    columns: range
    left: int
    across: int
    down: int

    def box(self, row: int, column: int) -> tuple[int, int, int, int]:
        x = self.left + (column - self.columns.start) * self.across
        gap = self.down > 2
        y = 2 + gap + (row - self.rows.start) * self.down
        return x, y, self.across - 1, self.down - gap

    def line(self, row: int) -> int:
        """Where its text goes."""
        _, y, _, tall = self.box(row, 0)
        return y + tall // 2


class Matrix(NamedTuple):
    names: tuple[str, ...]
    packed: bytes
    """The chances, in a form that can be compared."""
    lit: int | None
    focus: int


def lay_out(
    shape: tuple[int, int], focus: tuple[int, int], left: int, width: int, height: int, least: int
) -> Tiles:
    """`left` columns are for the rows' names, and a tile takes at least `least`."""
    rows = window(shape[0], height - 1, focus[0])
    columns = window(shape[1], (width - left) // least, focus[1])
    down = 2 * min(max((2 * height - 3) // (2 * len(rows)), 1), 8)
    return Tiles(rows, columns, left, min(max((width - left) // len(columns), 2), 20), down)


def draw_tiles(
    picture: Picture, tiles: Tiles, chances: Floats, names: list[Span], heads: list[Span]
) -> None:
    picture.text(0, 0, cut(tr("from ╲ to"), tiles.left), "dim")
    for column in tiles.columns:
        x, _, across, _ = tiles.box(0, column)
        fits = all(text_width(heads[each].text) <= across for each in tiles.columns)
        head = heads[column] if fits or across >= 12 else symbol(column, len(heads))
        picture.text(x + across / 2, 0, cut(head.text, across), head.ink, "^")
    if tiles.columns.stop < len(heads):
        picture.text(tiles.box(0, tiles.columns.stop)[0] - 1, 0, "…", "dim")
    for row in tiles.rows:
        picture.text(1, tiles.line(row), cut(names[row].text, tiles.left - 2), names[row].ink)
        for column in tiles.columns:
            box, chance = Box(*tiles.box(row, column)), float(chances[row, column])
            picture.rect(*box, heat(0.12 + 0.7 * chance) if chance else "paper")
            ink = "" if chance else "dim"
            picture.text(box.x + box.width / 2, tiles.line(row), brief(chance), ink, "^")


def light_row(picture: Picture, tiles: Tiles, row: int, name: Span) -> None:
    """One unbroken band. It goes round the tiles if they have room between them, or else over."""
    x, y, across, down = tiles.box(row, tiles.columns[-1])
    if tiles.down > 2:
        picture.rect(0, y, tiles.left, down, "flash")
        for column in tiles.columns:
            picture.rect(tiles.box(row, column)[0] + across, y, 1, down, "flash")
        picture.frame(0, y - 1, x + across + 1, down + 2, "flash")
    else:
        picture.rect(0, y, x + across, down, "flash")
    picture.text(0, tiles.line(row), "▶" + cut(name.text, tiles.left - 2), "bold")


def matrix_panel(view: ChainView, width: int, height: int) -> Block:
    lab = view.lab
    # The title gives up its row if that lets the tiles stand apart.
    titled = min(len(lab.names), 5) + 2 <= height != 2 * len(lab.names) + 2
    title = tr("Transition matrix") if titled else ""
    matrix = Matrix(tuple(lab.names), lab.matrix.tobytes(), view.followed(), lab.focus)
    return view.kept_card("matrix", title, _matrix, matrix)(width, height)


def _matrix(matrix: Matrix, width: int, height: int) -> Block:
    count, names, lit = len(matrix.names), labels(list(matrix.names)), matrix.lit
    chances = np.frombuffer(matrix.packed).reshape(count, count)
    least = TILE_WIDTH - bool(count <= 7 and (chances == chances.round(2)).all())
    longest = max(text_width(name.text) for name in names) + 2
    left = max(min(longest, max(width // 3, width - least * count)), 9)
    crowded = count >= height or left + least * count > width
    side = min(2 * height, width - left - 2 * TILE_WIDTH - 1) if crowded and height >= 6 else 0
    side = side if side >= 10 else 0
    room = width - side - bool(side)
    focus = lit or 0, matrix.focus or int(chances[lit or 0].argmax())
    tiles = lay_out((count, count), focus, left, room, height, least)
    picture = Picture(room, height)
    draw_tiles(picture, tiles, chances, names, names)
    if lit is not None:
        light_row(picture, tiles, lit, names[lit])
    whole = heat_map(chances, side, height, tiles.rows, tiles.columns) if side else []
    return beside(picture.block(), whole, gap=1)


def heat_map(chances: Floats, width: int, height: int, rows: range, columns: range) -> Block:
    """The whole matrix, with gold marks along two edges at the rows and columns that are given."""
    picture, (down, across) = Picture(width, height), chances.shape
    inner = width - 1, picture.height - 1
    picture.paste(1, 1, _heat_map(chances.tobytes(), down, *inner))
    tall, wide = inner[1] / down, inner[0] / across
    if len(rows) < down:
        picture.rect(0, 1 + int(rows.start * tall), 1, max(len(rows) * tall, 1), "gold")
    if len(columns) < across:
        picture.rect(1 + int(columns.start * wide), 0, max(len(columns) * wide, 1), 1, "gold")
    return picture.block()


@kept
def _heat_map(packed: bytes, rows: int, width: int, height: int) -> Picture:
    """Where moves share a pixel, it shows their mean. Only a pixel with no moves is blank."""
    chances = np.frombuffer(packed).reshape(rows, -1)
    for axis, room in enumerate((height, width)):
        if (size := chances.shape[axis]) > room:
            starts = np.arange(room) * size // room
            merged = np.expand_dims(np.diff(starts, append=size), 1 - axis)
            chances = np.add.reduceat(chances, starts, axis) / merged
    # A few steps are enough to read, and far cheaper to draw than many.
    levels = np.ceil(4 * chances / (chances.max() or 1)).astype(int) * HEAT_LEVELS // 4
    colours: Sequence[str] = ["paper", *(heat(n / HEAT_LEVELS) for n in range(1, HEAT_LEVELS + 1))]
    picture = Picture(width, (height + 1) // 2)
    picture.tiles(0, 0, [[colours[n] for n in row] for row in levels.tolist()], width, height)
    return picture
