"""The way that each arrow of a diagram takes, and where its chance is written."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from math import copysign
from typing import NamedTuple

from rltui.ui.drawing.arrows import (
    Curve,
    along,
    between,
    curve,
    inside,
    length,
    loop,
    middle,
)
from rltui.ui.drawing.picture import Box, Point
from rltui.ui.views.chain.placing import Move, place

Cell = tuple[int, int]
LABEL_WIDTH = 5
HEAD_LENGTH = 3
CLUTTERED, BLOCKED = 8, 100


class Plan(NamedTuple):
    width: int
    height: int
    boxes: tuple[Box, ...]
    arrows: tuple[tuple[Move, Curve], ...]
    """Without any loop that there is no room for."""


@lru_cache(maxsize=16)
def plan(count: int, moves: tuple[Move, ...], width: int, height: int, least: int) -> Plan | None:
    """None if the diagram doesn't fit. Only which moves are possible matters, not how likely."""
    boxes = tuple(place(count, moves, width, height, least))
    if not boxes:
        return None
    arrows = {(a, b): _route(boxes, a, b, (b, a) in moves) for a, b in moves if a != b}
    taken = _walls(boxes) + Counter(
        (column, row + near)
        for way in arrows.values()
        for column, row in _cells(way)
        for near in (-1, 0, 1)
    )
    for state in (a for a, b in moves if a == b):
        costs = {
            (way, spot): rank / 4 + _cost(_cells(way) | _label_cells(spot), taken, width, height)
            for rank, way in enumerate(_loops(boxes[state], width, height))
            for spot in _loop_spots(way)
        }
        if costs[best := min(costs, key=costs.__getitem__)] < CLUTTERED:
            arrows[state, state], spot = best
            taken.update(_cells(best[0]) | _label_cells(spot))
    return Plan(width, height, boxes, tuple(arrows.items()))


def _route(boxes: tuple[Box, ...], source: int, target: int, two_way: bool) -> Curve:
    """Level and upright lines if they will do, or else the gentlest curve that misses the rest."""
    ends = boxes[source], boxes[target]
    others = [box for box in boxes if box not in ends]
    square = _straight(*ends, two_way) or (_elbow(*ends, two_way) if len(boxes) == 3 else ())
    if square and _cells(square).isdisjoint(_walls(tuple(others))):
        return square
    usual = min(max(ends[0].height / 4.5, 1.5), 5) if two_way else 0
    usual = min(usual, 2) if len(boxes) > 4 and ends[0].height < 20 else usual
    start, end = map(middle, ends)
    if len(boxes) > 3:
        (x, y), (left, top) = middle(_around(boxes)), along(curve(start, end, 1), 0.5)
        inward = (x - left) * (end[1] - start[1]) - (y - top) * (end[0] - start[0]) > 0
        for detour in range(0, 22, 3):
            bend = usual + (detour if inward else -detour)
            # The way back takes the same detour, so that both must be clear.
            lanes = (bend, bend - 2 * usual) if two_way else (bend,)
            points = [point for lane in lanes for point in curve(start, end, lane)]
            if not any(inside(point, box, 1) for box in others for point in points):
                return _plain(*ends, bend)
    return _plain(*ends, usual)


def _plain(source: Box, target: Box, bend: float) -> Curve:
    """In few pieces, since each joint shows in a line of pixels."""
    way = between(source, target, bend)
    return way[::4] if bend and length(way) > 16 else (way[0], way[-1])


def _straight(source: Box, target: Box, two_way: bool) -> Curve:
    """Between boxes that are level or in one column. There and back each keep to their left."""
    if source.y == target.y:
        onward = source.x < target.x
        y = source.y + _lane(source.height, two_way, first=onward)
        left, right = sorted((source, target))
        way = (left.x + left.width + 0.5, y), (right.x - 0.5, y)
    elif source.x == target.x:
        onward = source.y < target.y
        x = source.x + _lane(source.width, two_way, first=not onward)
        upper, lower = sorted((source, target))
        way = (x, upper.y + upper.height + 0.5), (x, lower.y - 0.5)
    else:
        return ()
    return way if onward else way[::-1]


def _elbow(source: Box, target: Box, two_way: bool) -> Curve:
    """From the foot of the upper box to the side of the lower, or back, round the outside."""
    upper, lower = sorted((source, target), key=lambda box: box.y)
    inner, reach = source == upper, min(abs(upper.x - lower.x) - 2, upper.width)
    if reach < 9:
        return ()
    inset, y = _lane(reach, two_way, not inner), lower.y + _lane(lower.height, two_way, inner)
    if upper.x < lower.x:
        x, side = upper.x + inset, lower.x - 0.5
    else:
        x, side = upper.x + upper.width - inset, lower.x + lower.width + 0.5
    way = (x, upper.y + upper.height + 0.5), (x, y), (side, y)
    return way if inner else way[::-1]


def _lane(side: float, two_way: bool, first: bool) -> float:
    """How far along a box's side an arrow meets it: the middle of a pixel."""
    if not two_way:
        return side // 2 + 0.5
    inset = (max(min((side - 8) // 2, side // 3.5), 2) if side >= 8 else side // 6) + 0.5
    return inset if first else side - inset


def _around(boxes: tuple[Box, ...]) -> Box:
    xs, ys = zip(*map(middle, boxes), strict=True)
    return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


def _loops(box: Box, width: int, height: int) -> Iterator[Curve]:
    """First on the side that faces away from the diagram's middle."""
    left, top, across, down = box
    x, y = left + across // 2 + 0.5, top + down // 2 + 0.5
    sides = [
        ((x, top - 0.5), (0, -1)),
        ((left - 0.5, y), (-1, 0)),
        ((left + across + 0.5, y), (1, 0)),
        ((x, top + down + 0.5), (0, 1)),
    ]
    sides.sort(key=lambda s: s[1][0] * (0.5 - x / width) + s[1][1] * (0.5 - y / height))
    for at, toward in sides:
        spread = min(max((down if toward[0] else across) // 2 - 2, 1), 4)
        yield from (loop(at, toward, size, spread) for size in ((6, 4) if down >= 8 else (4,)))


@lru_cache(maxsize=32)
def label_places(plan: Plan, sources: tuple[int, ...]) -> dict[Move, Point]:
    """Where to centre the chance of each move out of these states, if there is a clear place."""
    ways = {move: way for move, way in plan.arrows if move[0] in sources}
    taken = _walls(plan.boxes) + Counter(cell for way in ways.values() for cell in _cells(way))
    taken.update({cell: 8 for way in ways.values() for cell in _head_cells(way)})
    places = {}
    for move, way in sorted(ways.items(), key=lambda each: length(each[1])):
        own = _cells(way) - _head_cells(way)
        taken.subtract(own)
        costs = {
            spot: rank / 8 + _cost(_label_cells(spot), taken, plan.width, plan.height)
            for rank, spot in enumerate(_loop_spots(way) if move[0] == move[1] else _spots(way))
        }
        taken.update(own)
        if costs[best := min(costs, key=costs.__getitem__)] < BLOCKED:
            places[move] = best
            taken.update(dict.fromkeys(_label_cells(best), BLOCKED))
    return places


def is_on(way: Curve, spot: Point) -> bool:
    return _cell(spot) in _cells(way)


def _spots(way: Curve) -> list[Point]:
    """On the arrow; or failing that, beside it."""
    shaft = max(1 - HEAD_LENGTH / max(length(way), 1), 0)
    on = [along(way, share * shaft) for share in (0.5, 0.4, 0.6, 0.3, 0.7, 0.2, 0.8)]
    (x0, y0), (x1, y1) = way[0], way[-1]
    chord = max(abs(complex(x1 - x0, y1 - y0)), 0.01)
    across, down = (y1 - y0) / chord, (x0 - x1) / chord
    beside = [(x + far * 3.5 * across, y + far * 2.2 * down) for far in (1, 1.6) for x, y in on]
    return on + beside


def _loop_spots(way: Curve) -> list[Point]:
    """On its far end, or else beyond that or to either side."""
    (x, y), (foot_x, foot_y) = along(way, 0.5), along((way[0], way[-1]), 0.5)
    if abs(x - foot_x) > abs(y - foot_y):
        out, away = copysign(1, x - foot_x), abs(x - foot_x) / 2 + 2.2
        return [
            (x, y),
            (x + 3 * out, y),
            *((foot_x + 4 * out, y + side * away) for side in (-1, 1)),
        ]
    out, away = copysign(1, y - foot_y), abs(y - foot_y) / 2 + 3.5
    return [(x, y), (x, y + 2 * out), *((x + side * away, y - 2 * out) for side in (1, -1))]


def _cost(cells: set[Cell], taken: Counter[Cell], width: int, height: int) -> int:
    outside = any(not (0 <= column < width and 0 <= 2 * row < height) for column, row in cells)
    return BLOCKED * outside + sum(taken.get(cell, 0) for cell in cells)


@lru_cache(maxsize=128)
def _walls(boxes: tuple[Box, ...]) -> Counter[Cell]:
    return Counter(
        {
            (column, row): BLOCKED
            for left, top, across, down in boxes
            for column in range(int(left), int(left + across))
            for row in range(int(top) // 2, int(top + down) // 2)
        }
    )


@lru_cache(maxsize=256)
def _cells(way: Curve) -> set[Cell]:
    steps = int(length(way)) + 1
    return {_cell(along(way, step / steps)) for step in range(steps + 1)}


def _head_cells(way: Curve) -> set[Cell]:
    return {_cell(along(way, 1 - back / max(length(way), 3))) for back in range(HEAD_LENGTH)}


def _label_cells(centre: Point) -> set[Cell]:
    column, row = _cell(centre)
    return {(column + offset - LABEL_WIDTH // 2, row) for offset in range(LABEL_WIDTH)}


def _cell(point: Point) -> Cell:
    return int(point[0] // 1), int(point[1] // 2)
