"""The best moves of a square, in pixels. `ties` is a set of moves, as bits."""

from rltui.ui.drawing.colours import Colour
from rltui.ui.drawing.picture import Picture
from rltui.ui.views.grid.markings import OFFSETS

Pixel = tuple[int, int]
Shape = list[tuple[int, int]]
"""Slices: each so far along an arrow, and so many pixels to each side. If that is negative, it
is hollow: only the stem, and a barb that far to each side."""


def draw_arrows(picture: Picture, centre: Pixel, room: Pixel, ties: int, colour: Colour) -> bool:
    """Within so many pixels of the centre. False if they wouldn't stand apart."""
    ways, (x, y), reach = _ways(ties), centre, min(room)
    if len(ways) == 1:
        arrows = [(centre, ways[0], _bold(reach))]
    elif reach >= 6:
        arrows = [(centre, way, _thin(reach)) for way in ways]
    elif len(ways) == 2 and room[0] >= 5:
        apart, shape = (4, _line(3)) if room[0] > 7 and reach > 2 else (3, _line(2))
        arrows = [((x - apart, y), ways[0], shape), ((x + apart, y), ways[1], shape)]
    else:
        return False
    for place, way, shape in arrows:
        for along, half in shape:
            _slice(picture, place, way, along, half, colour)
    return True


def _bold(room: int) -> Shape:
    reach = min(max(room - 1 - (room > 5), min(room, 3)), 5)
    if reach < 4:  # with a thick stem, it would be a blob
        return _line(reach)
    head = [(reach - step, step) for step in range(reach + 1)]
    return head + [(-step, 1 + (reach > 4)) for step in range(1, reach + 1)]


def _line(reach: int) -> Shape:
    return [(reach - step, -step if step <= reach else 0) for step in range(2 * reach + 1)]


def _thin(room: int) -> Shape:
    reach = min(room - (room > 6), 7)
    return [(reach - step, step if step < 3 else 0) for step in range(reach + 1)]


def draw_pointers(picture: Picture, centre: Pixel, room: Pixel, ties: int, colour: Colour) -> None:
    """Only the tips, at the edges, where the robot has the middle."""
    for way in _ways(ties):
        tip = room[0] if OFFSETS[way][0] else room[1] + (OFFSETS[way][1] < 0)
        for step in range(3 if OFFSETS[way][0] else 2):
            _slice(picture, centre, way, tip - step, step, colour)


def _ways(ties: int) -> list[int]:
    return [way for way in range(len(OFFSETS)) if ties >> way & 1]


def _slice(picture: Picture, centre: Pixel, way: int, along: int, half: int, ink: Colour) -> None:
    (x, y), (across, down) = centre, OFFSETS[way]
    if half < 0:
        sides = ((side * down, side * across) for side in (half, 0, -half))
        picture.dots([(x + along * across + a, y + along * down + b) for a, b in sides], ink)
        return
    wide, tall = half * abs(down), half * abs(across)
    picture.rect(
        x + along * across - wide, y + along * down - tall, 2 * wide + 1, 2 * tall + 1, ink
    )
