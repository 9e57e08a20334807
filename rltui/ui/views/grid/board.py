"""The map on screen, for planning and for learning. A big map scrolls."""

from functools import partial
from itertools import pairwise, product
from string import digits

from rltui.labs.grid.flows import Flows
from rltui.ui.drawing.lines import Block, Line, Span, window
from rltui.ui.drawing.picture import Picture
from rltui.ui.drawing.sprites import sprite
from rltui.ui.drawing.tweens import lerp, phase
from rltui.ui.views.grid.compact import draw_compact
from rltui.ui.views.grid.markings import ARRIVAL, Markings
from rltui.ui.views.grid.robot import draw_robot
from rltui.ui.views.grid.sizes import COMPACT, Size, margin
from rltui.ui.views.grid.stage import LEFT, Stage
from rltui.ui.views.grid.tiles import Style, draw_row, gap_colour


def draw_board(markings: Markings, size: Size, width: int, height: int) -> Block:
    layout, cursor = markings.layout, markings.cursor
    focus = layout.place(*cursor) if cursor else layout.places[markings.walker or 0]
    rows = window(layout.height, (height - 1) // size.rows, int(focus[0]))
    columns = window(layout.width, (width - margin(layout)) // size.columns, int(focus[1]))
    if size is COMPACT:
        edges = (Span(_beyond(row, rows, layout.height) or " ", "accent") for row in rows)
        cells = draw_compact(markings, rows, columns)
        lines: Block = [[edge, *line] for edge, line in zip(edges, cells, strict=True)]
    else:
        lines = _picture(markings, size, rows, columns).block()
    numbered: Block = []
    for place, line in enumerate(lines):
        row, level = rows[place // size.rows], place % size.rows
        label = str(layout.height - row) if level == (size.rows - 1) // 2 else ""
        ink = "accent" if cursor and row == focus[0] else "dim"
        numbered.append([Span(label.rjust(margin(layout) - LEFT), ink), *line])
    return [*numbered, _bottom_edge(margin(layout), columns, size, layout.width)]


def _picture(markings: Markings, size: Size, rows: range, columns: range) -> Picture:
    picture = Picture(LEFT + len(columns) * size.columns, len(rows) * size.rows, gap_colour())
    stage = Stage(picture, markings, _style(markings, size), rows, columns)
    for row in rows:
        odd = (row + columns.start) % 2 == 1
        tiles = draw_row(markings.tiles(row, columns), stage.style, odd)
        picture.paste(*stage.corner_of(row, columns.start), tiles)
        level = stage.corner_of(row, 0)[1] + (size.rows - 1) // 2 * 2
        picture.text(0, level, _beyond(row, rows, markings.layout.height), "accent")
    _draw_hops(stage)
    if markings.flows and markings.progress < 1:
        _draw_flows(stage, markings.flows)
    if markings.cursor:
        _draw_cursor(stage, *markings.layout.place(*markings.cursor))
    if markings.walker is not None:
        draw_robot(stage, markings.walker)
    if click := markings.click:
        for row, column in product(rows, columns):
            look = partial(click, column + 1, markings.layout.height - row)
            picture.clickable(*stage.corner_of(row, column), size.columns, 2 * size.rows, look)
    return picture


def _style(markings: Markings, size: Size) -> Style:
    numbered = markings.values is not None and markings.q is None and size.holds_value
    paved = markings.q is None and size.rows >= (2 if _is_bare(markings) else 5)
    return Style(size, numbered, markings.route_colour, markings.arrows is None, paved)


def _is_bare(markings: Markings) -> bool:
    return markings.values is None and markings.arrows is None


def _draw_hops(stage: Stage) -> None:
    """Those parts of the route that the tiles can't draw themselves."""
    markings, paved = stage.markings, stage.style.paved
    if stage.style.size.rows < 3 and not _is_bare(markings):  # gold arrows mark it instead
        return
    drop = 2 * (markings.q is not None and stage.style.size.rows > 5)  # under the numbers
    for source, target in pairwise(markings.route):
        if source == target or (paved and markings.way(source, target) is not None):
            continue
        (x, y), (to_x, to_y) = stage.centre(source), stage.centre(target)
        # It stops short of a prize, and of any arrow that is drawn in pixels.
        clear = stage.style.size.rows / max(abs(to_x - x), abs(to_y - y))
        arrows = paved and not _is_bare(markings)
        prize = stage.style.size.rows > 1 and stage.tile(target).square.is_exit
        shares = (0.6 * clear * arrows, 1 - clear * (0.8 if prize else 0.6 * arrows))
        ends = [(lerp(x, to_x, share), lerp(y, to_y, share) + drop) for share in shares]
        if markings.layout.landing[source] >= 0:
            stage.picture.line(ends, markings.route_colour, every=3)
        elif paved:
            stage.picture.thick_line([(x - 0.5, y - 0.5) for x, y in ends], markings.route_colour)
        else:
            stage.picture.line(ends, markings.route_colour)


def _draw_flows(stage: Stage, flows: Flows) -> None:
    """A spark runs from each value that was read. Its tile changes colour as it arrives."""
    size, share = stage.style.size, stage.markings.progress
    if share >= ARRIVAL:
        for state in {target for _, target in flows.pairs}:
            glow = 0.35 * (1 - phase(share, ARRIVAL, 1))
            stage.picture.wash(*stage.corner(state), size.width, size.height, "#ffffff", glow)
        return
    if size.rows < 2 or (values := stage.markings.values) is None:
        return
    for source, target in flows.pairs:
        colour = "#ff7a45" if (flows.earlier[source] or values[source]) < 0 else "#ffc857"
        spark = sprite("grid.spark_large" if size.rows > 6 else "grid.spark", y=colour)
        (x, y), (to_x, to_y) = stage.centre(source), stage.centre(target)
        tail, head = (lerp(0.25, 1, phase(share - lag, 0, ARRIVAL)) for lag in (0.3, 0))
        ends = [(lerp(x, to_x, at) - 0.5, lerp(y, to_y, at) - 0.5) for at in (tail, head)]
        stage.picture.thick_line(ends, colour)
        corner = ends[1][0] - spark.width // 2, ends[1][1] - spark.height // 2
        stage.picture.sprite(*corner, spark, 0.5 if size.rows < 4 else 1)


def _draw_cursor(stage: Stage, row: int, column: int) -> None:
    """Brackets, in the gaps round the tile."""
    (x, y), size, rect = stage.corner_of(row, column), stage.style.size, stage.picture.rect
    left, right = x - 1, x + size.width
    if size.rows <= 2:
        rect(left, y, 1, size.height, "accent")
        rect(right, y, 1, size.height, "accent")
        return
    top, bottom = max(y - 1, 0), y + size.height
    arm = size.width // 4 + 1
    leg = arm if size.rows > 5 else size.rows + 1
    for edge, arm_start in ((left, left), (right, right + 1 - arm)):
        for level, leg_start in ((top, top), (bottom, bottom + 1 - leg)):
            rect(arm_start, level, arm, 1, "accent")
            rect(edge, leg_start, 1, leg, "accent")


def _beyond(row: int, rows: range, height: int) -> str:
    """A mark for the first or last row in sight, if the map goes on that way."""
    if 0 < row == rows.start:
        return "▴"
    return "▾" if row + 1 == rows.stop < height else ""


def _bottom_edge(left_margin: int, columns: range, size: Size, width: int) -> Line:
    """The column numbers, with a mark at each side where the map goes on."""
    every = 1 if size.columns > len(str(width)) + 1 else 5
    each = (str(c + 1).center(size.width).ljust(size.columns * every) for c in columns[::every])
    room = len(columns) * size.columns
    numbers = "".join(each)
    left, right = "◂" if columns.start else " ", "▸" if columns.stop < width else ""
    room -= len(right)
    if numbers[room : room + 1].isdigit():  # leave no half of a number at the end
        numbers = numbers[:room].rstrip(digits)
    marks = Span(left.rjust(left_margin), "accent"), Span(right, "accent")
    return [marks[0], Span(numbers[:room].ljust(room), "dim"), marks[1]]
