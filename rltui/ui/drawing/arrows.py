"""Arrows for state diagrams. Every place is in a picture's pixels."""

import cmath
import math
from bisect import bisect_left
from functools import lru_cache
from itertools import accumulate, pairwise

from PIL import Image, ImageDraw

from rltui.ui.drawing.colours import Colour, palette
from rltui.ui.drawing.picture import Box, Picture, Point

Curve = tuple[Point, ...]
PIECES = 16
POINTERS = "▶▼◀▲"


@lru_cache(maxsize=512)
def curve(start: Point, end: Point, bend: float = 0) -> Curve:
    """Its middle bulges `bend` pixels to the traveller's left, so there and back keep apart."""
    a, b = complex(*start), complex(*end)
    pull = (a + b) / 2 - 2j * bend * _unit(b - a)
    return _bezier(a, a + (pull - a) * 2 / 3, b + (pull - b) * 2 / 3, b)


def loop(at: Point, toward: Point, size: float, spread: float = 1.5) -> Curve:
    """Clockwise from beside `at` on a state's edge, `size` pixels out, and back to its other side.

    `toward` is a direction, such as (0, -1) for up. Each leg is `spread` from the middle.
    """
    foot, way = complex(*at), complex(*toward) / math.hypot(*toward)
    out, side = way * size, 1j * way * spread
    corners = foot - side, foot - side + out, foot + side + out, foot + side
    return tuple((z.real, z.imag) for z in corners)


@lru_cache(maxsize=512)
def between(source: Box, target: Box, bend: float = 0, gap: float = 1) -> Curve:
    """A curve from one box's middle to another's, without what lies within `gap` of either."""
    whole = curve(middle(source), middle(target), bend)
    shares = [step / 200 for step in range(201)]
    begin = next((s for s in shares if not inside(along(whole, s), source, gap)), 0)
    end = next((s for s in reversed(shares) if not inside(along(whole, s), target, gap)), 1)
    return tuple(along(whole, begin + (end - begin) * n / PIECES) for n in range(PIECES + 1))


def along(points: Curve, share: float) -> Point:
    """The point that lies this share of the way, by distance."""
    distances = _distances(points)
    wanted = distances[-1] * min(max(share, 0), 1)
    after = max(bisect_left(distances, wanted), 1)
    (x0, y0), (x1, y1) = points[after - 1], points[after]
    rest = (wanted - distances[after - 1]) / (distances[after] - distances[after - 1] or 1)
    return x0 + (x1 - x0) * rest, y0 + (y1 - y0) * rest


def length(points: Curve) -> float:
    return _distances(points)[-1]


def middle(box: Box) -> Point:
    return box.x + box.width / 2, box.y + box.height / 2


def inside(point: Point, box: Box, margin: float = 0) -> bool:
    (x, y), (left, top, width, height) = point, box
    return -margin <= x - left < width + margin and -margin <= y - top < height + margin


def draw_solid_arrow(picture: Picture, points: Curve, colour: Colour, head: int = 2) -> None:
    """In whole pixels. It hides the thin lines that it runs over."""
    pixels = [(math.floor(x), math.floor(y)) for x, y in points]
    corners = _solid_head(pixels[-1], _heading(points, 8), min(head, int(length(points) / 2)))
    image = Image.new("RGBA", (picture.width, picture.height))
    draw = ImageDraw.Draw(image)
    draw.line(pixels, palette()[colour])
    draw.polygon(corners, palette()[colour])
    if box := image.getbbox():
        picture.sprite(box[0], box[1], image.crop(box))


def pointer(points: Curve) -> str:
    """An arrowhead that takes only one cell."""
    return POINTERS[_heading(points, 4)]


def _heading(points: Curve, ways: int) -> int:
    """Which of so many ways its end points, clockwise from the right."""
    before = along(points, 1 - 3 / max(length(points), 3))
    return round(cmath.phase(complex(*points[-1]) - complex(*before)) / math.tau * ways) % ways


def _solid_head(tip: tuple[int, int], eighths: int, size: int) -> list[tuple[int, int]]:
    """Only a triangle that is level, upright or diagonal has clean edges in so few pixels."""
    way = cmath.rect(1, eighths * math.tau / 8)
    (x, y), across, down = tip, round(way.real), round(way.imag)
    if across and down:
        return [tip, (x - (size + 1) * across, y), (x, y - (size + 1) * down)]
    x, y = x - size * across, y - size * down
    return [tip, (x - size * down, y - size * across), (x + size * down, y + size * across)]


@lru_cache(maxsize=1024)
def _distances(points: Curve) -> list[float]:
    return list(accumulate((math.dist(*pair) for pair in pairwise(points)), initial=0.0))


def _bezier(a: complex, b: complex, c: complex, d: complex) -> Curve:
    spots = (
        (1 - t) ** 3 * a + 3 * t * (1 - t) * ((1 - t) * b + t * c) + t**3 * d
        for t in (n / PIECES for n in range(PIECES + 1))
    )
    return tuple((z.real, z.imag) for z in spots)


def _unit(way: complex) -> complex:
    return cmath.rect(1, cmath.phase(way))
