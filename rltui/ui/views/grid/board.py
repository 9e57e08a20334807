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
from rltui.ui.views.grid.ghosts import draw_ghosts
from rltui.ui.views.grid.markings import ARRIVAL, Markings
from rltui.ui.views.grid.robot import draw_robot
from rltui.ui.views.grid.sizes import COMPACT, Size, margin
from rltui.ui.views.grid.stage import LEFT, Stage
from rltui.ui.views.grid.tiles import Style, draw_row, gap_colour
from rltui.ui.views.grid.trail import draw_trail
from rltui.ui.views.grid.wedges import middle_row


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
    _draw_route(stage)
    if markings.flows and markings.progress < 1:
        _draw_flows(stage, markings.flows)
    draw_trail(stage)
    draw_ghosts(stage)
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
    paved = markings.q is None and size.rows > 1 and _is_bare(markings)
    return Style(size, numbered, markings.route_colour, numbered and markings.arrows is None, paved)


def _is_bare(markings: Markings) -> bool:
    return markings.values is None and markings.arrows is None


def _draw_route(stage: Stage) -> None:
    """Those parts that the tiles can't draw themselves. It never crosses a number."""
    markings, size = stage.markings, stage.style.size
    for source, target in pairwise(markings.route):
        way = markings.way(source, target)
        if source == target or (stage.style.paved and way is not None):
            continue
        if _is_bare(markings) or (way is None and markings.q is None and size.rows > 4):
            _draw_hop(stage, source, target)
        elif way is not None and size.rows > 2:
            _draw_bridge(stage, min(stage.corner(source), stage.corner(target)), upright=way < 2)


def _draw_bridge(stage: Stage, corner: tuple[int, int], upright: bool) -> None:
    """Over the gap under a tile, or on its right. Gold arrows mark the rest of the way."""
    (x, y), (across, down), size = corner, stage.style.centre, stage.style.size
    colour, has_q = stage.markings.route_colour, stage.markings.q is not None
    if upright and (size.rows > 3 or not has_q):
        lip = size.rows > 3
        stage.picture.rect(x + across, y + size.height - lip, 1, 1 + lip, colour)
    elif not upright:
        reach, level = (0, 2 * middle_row(size)) if has_q else (size.width // 14, down)
        stage.picture.rect(x + size.width - reach, y + level, 2 * reach + 1, 1, colour)


def _draw_hop(stage: Stage, source: int, target: int) -> None:
    markings, size = stage.markings, stage.style.size
    (x, y), (to_x, to_y) = stage.centre(source), stage.centre(target)
    # It stops short of a prize, and of the arrows.
    clear = size.rows / max(abs(to_x - x), abs(to_y - y))
    arrows, prize = not _is_bare(markings), stage.tile(target).square.is_exit
    shares = (0.7 * clear * arrows, 1 - clear * (0.9 if prize else 0.7 * arrows))
    ends = [(lerp(x, to_x, share), lerp(y, to_y, share)) for share in shares]
    if markings.layout.landing[source] >= 0:
        stage.picture.line(ends, markings.route_colour, every=3)
    elif stage.style.paved:
        stage.picture.thick_line([(x - 0.5, y - 0.5) for x, y in ends], markings.route_colour)
    else:
        stage.picture.line(ends, markings.route_colour)


def _draw_flows(stage: Stage, flows: Flows) -> None:
    """A spark runs from each value that was read. Its tile changes colour as it arrives."""
    size, share = stage.style.size, stage.markings.progress
    if share >= ARRIVAL:
        glow = 0.2 if share < (1 + ARRIVAL) / 2 else 0.08  # each step repaints every row
        for state in {target for _, target in flows.pairs}:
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
