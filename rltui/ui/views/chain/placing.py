"""Where a diagram's states go: in a row if the chain is a line, and otherwise round a ring."""

import math
from collections.abc import Iterator, Sequence
from itertools import combinations, product

from rltui.ui.drawing.picture import Box

Move = tuple[int, int]
MOST_STATES = 12
NARROWEST = 8


def is_line(count: int, moves: Sequence[Move]) -> bool:
    return count <= 7 and all(abs(source - target) <= 1 for source, target in moves)


def place(count: int, moves: Sequence[Move], width: int, height: int, least: int) -> list[Box]:
    """The largest boxes that leave room for arrows, each at least `least` tall; or none."""
    if count > MOST_STATES:
        return []
    loops = any(source == target for source, target in moves)
    if is_line(count, moves) and (row := _row(count, width, height, least, loops)):
        return row
    if count == 3 and (triangle := _triangle(width, height, least, loops)):
        return triangle
    rings = [_ring(count, turn, roundness) for roundness in (0.8, 1) for turn in (0.5, 0)]
    order = _neighbourly(count, moves)
    for (across, down, room), spots in product(_sizes(count, width, height, least), rings):
        # Loops go outside the ring: beside a small one, and all round a large one.
        side = min(width // 7, 12 if count <= 4 else 8) if loops else 0
        top = 6 if loops and count > 4 and height >= 50 else 0
        boxes = [
            Box(
                side + round(x * (width - 2 * side - across)),
                top + 2 * round(y * (height - 2 * top - down) / 2),
                across,
                down,
            )
            for x, y in spots
        ]
        if down <= height and all(_apart(*pair, room) for pair in combinations(boxes, 2)):
            return [boxes[order.index(state)] for state in range(count)]
    return []


def _row(count: int, width: int, height: int, least: int, loops: bool) -> list[Box]:
    gap = min(max(width // (3 * count - 1), 6), 26)
    across = min((width - gap * (count - 1)) // count, 44)
    left = (width - count * across - (count - 1) * gap) // 2
    loops_above = loops and (count > 2 or left < 9) and height - least >= 6
    above = min(max(2 * (height // 8), 6), 10) if loops_above else 0
    down = min(height - above, 2 * (across // 2) + 14, 44)
    if across < NARROWEST or down < least:
        return []
    top = above + (height - above - down) // 4 * 2
    return [Box(left + state * (across + gap), top, across, down) for state in range(count)]


def _triangle(width: int, height: int, least: int, loops: bool) -> list[Box]:
    """Two above and one below, whose arrows turn a corner in the room on either side of it."""
    side, gap = min(width // 7, 12) if loops else 0, max(width // 6, 11)
    across = (width - 2 * side - gap) // 2
    down = min((height - max(height // 8, 4)) // 4, across // 2 + 4) * 2
    across = min(across, 3 * down)
    if across < 12 or down < least:
        return []
    corners = (side, 0), (width - side - across, 0), ((width - across) // 2, height - down)
    return [Box(x, y, across, down) for x, y in corners]


def _ring(count: int, turn: float, roundness: float) -> list[tuple[float, float]]:
    """Clockwise from `turn` places before the top, as shares of the room."""
    if count <= 4:
        corners = [(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0)]
        return [*corners[:2], (0.5, 1.0)] if count == 3 else corners[:count]
    angles = [2 * math.pi * (n - turn) / count for n in range(count)]
    xs, ys = [math.sin(angle) for angle in angles], [-math.cos(angle) for angle in angles]
    return list(zip(_stretched(xs, roundness), _stretched(ys, roundness), strict=True))


def _stretched(values: list[float], roundness: float) -> list[float]:
    """From 0 to 1. A roundness under 1 pushes them toward the corners, which a circle wastes."""
    values = [math.copysign(abs(value) ** roundness, value) for value in values]
    return [(value - min(values)) / (max(values) - min(values)) for value in values]


def _neighbourly(count: int, moves: Sequence[Move]) -> list[int]:
    """The states in their order round the ring, swapped for as long as that shortens the arrows."""

    def spanned(order: list[int]) -> int:
        gaps = (abs(order.index(source) - order.index(target)) for source, target in moves)
        return sum(min(gap, count - gap) for gap in gaps)

    def swaps(order: list[int]) -> Iterator[list[int]]:
        for a, b in combinations(order[1:], 2):
            yield [{a: b, b: a}.get(state, state) for state in order]

    order = list(range(count))
    while spanned(best := min([order, *swaps(order)], key=spanned)) < spanned(order):
        order = best
    return order


def _sizes(count: int, width: int, height: int, least: int) -> Iterator[tuple[int, int, float]]:
    """A box's width and height, and the room to keep between boxes, from the best to the last."""
    roomy = min(width, 2 * height) / (7 if count <= 4 else 15 if count <= 8 else 19)
    widest = width * (0.3 if count <= 4 else 0.2)
    for room in (max(roomy, 7), 6, 4):
        for down in range(2 * (height // 5), least - 1, -2):
            across = round(min(max(1.7 * down + 5, 16), widest))
            if down <= max(across, 8):
                yield from (
                    (each, down, room)
                    for each in (across, across - 2, across - 4)
                    if each >= NARROWEST
                )
        if count > 4:
            yield NARROWEST, least, room
        else:
            yield max(round(widest), NARROWEST), least, room


def _apart(one: Box, other: Box, room: float) -> bool:
    across = abs(one.x - other.x) - one.width
    down = abs(one.y - other.y) - one.height
    return math.hypot(max(across, 0), max(down, 0)) >= room
