"""A square's Q-values, as four coloured wedges with their numbers."""

from rltui.labs.world.reports import NO_VALUE
from rltui.ui.drawing.colours import Colour, mix, palette
from rltui.ui.drawing.picture import Box, Picture
from rltui.ui.drawing.props import ROBOTS
from rltui.ui.drawing.sprites import first_to_fit
from rltui.ui.views.grid.legend import caption
from rltui.ui.views.grid.lettering import marked
from rltui.ui.views.grid.markings import ALL_TIED, Tile, Wedge
from rltui.ui.views.grid.sizes import Size
from rltui.ui.views.planning.microscope import figure

FAVOURITES = "▲▼◀▶"
UNTRIED = "·"
LIGHT = (0.13, 0.11, 0.04, 0.04)
"""By move: each wedge is lit unlike those beside it, so that equal ones still stand apart."""
BESIDE_ROBOT = 5
"""The most columns that a number takes there."""


def number_room(size: Size) -> int:
    return 6 if size.width >= 17 else 5 if size.width >= 14 else 4


def middle_row(size: Size) -> int:
    return (_rows(size, walker=False) - 1) // 2


def robot_room(size: Size) -> Box:
    """Between the numbers at the sides, or above them if it can be larger there."""
    bottom, side = 2 * _rows(size, walker=True) - 2, min(number_room(size), BESIDE_ROBOT)
    between = Box(side, 2, size.width - 2 * side, bottom - 2)
    above = Box(0, 2, size.width, bottom - 4)
    sizes = ROBOTS[1:]  # once it is of a fair size, the numbers keep their places
    ranks = [*sizes, None]
    return min(between, above, key=lambda box: ranks.index(first_to_fit(sizes, *box[2:])))


def _rows(size: Size, walker: bool) -> int:
    """The whole rows that the wedges fill. Low tiles take in their gap, so nothing spills."""
    return size.rows if size.rows <= 3 + walker else size.rows - 1


def draw_wedges(picture: Picture, x: int, size: Size, tile: Tile) -> None:
    up, down, left, right = (_colour(wedge, move) for move, wedge in enumerate(tile.wedges))
    width, height = size.width, 2 * _rows(size, tile.walker)
    picture.rect(x, 0, width // 2, height, left)
    picture.rect(x + width // 2, 0, width - width // 2, height, right)
    for level in range(height // 2):
        inset = round((level + 0.5) * width / height)
        picture.rect(x + inset, level, width - 2 * inset, 1, up)
        picture.rect(x + inset, height - 1 - level, width - 2 * inset, 1, down)


def label_wedges(picture: Picture, x: int, size: Size, tile: Tile, ground: Colour) -> None:
    bottom, room = _rows(size, tile.walker) - 1, number_room(size)
    chosen = [tile.ties != ALL_TIED and bool(tile.ties >> move & 1) for move in range(4)]
    numbers = _numbers(size, tile)
    places = _places(size, tile, numbers)
    ruled = size.rows == 3  # with no gap under it, a rule shows where it ends
    if ruled:
        picture.text(x, 2 * bottom, " " * size.width, f"on:{ground} dim underline")
    for move, (wedge, (left, row)) in enumerate(zip(tile.wedges, places, strict=True)):
        if tile.foggy and wedge.q is None and size.rows > 3:
            continue
        ink = f"on:{ground if tile.foggy else _colour(wedge, move)}"
        ink += " on:#ffc857 on_bright" if wedge.fresh else " dim" if wedge.q is None else ""
        ink += " on:#3fc79a on_bright" * (wedge.counted_on and not wedge.fresh)
        ink += " bold" * chosen[move] + " underline" * (ruled and row == bottom)
        picture.text(x + left, 2 * row, numbers[move], ink)
    _mark_favourites(picture, x, tile, [m for m in (2, 0, 1, 3) if chosen[m]], numbers, places)
    tag = caption(tile.square, (size.width - room) // 2, wordy=size.rows > 8)
    picture.text(x, 0, marked(tag), "dim")
    if tile.valueless:
        picture.text(x, 2 * bottom, NO_VALUE, f"on:{ground} bold")


def _numbers(size: Size, tile: Tile) -> list[str]:
    """By move. Those that the robot squeezes lose their nought before they lose a decimal."""
    room = number_room(size)
    numbers = [_number(wedge.q, room) for wedge in tile.wedges]
    if tile.walker and robot_room(size).x:
        for move in (2, 3):
            short = numbers[move].replace("-0.", "-.") if room > BESIDE_ROBOT else numbers[move]
            fits = len(short) <= BESIDE_ROBOT
            numbers[move] = short if fits else _number(tile.wedges[move].q, BESIDE_ROBOT)
    return numbers


def _places(size: Size, tile: Tile, numbers: list[str]) -> list[tuple[int, int]]:
    """By move: the column and row at which its number begins."""
    width, bottom, (up, down, left, right) = (
        size.width,
        _rows(size, tile.walker) - 1,
        map(len, numbers),
    )
    under_robot = tile.walker and not robot_room(size).x
    middle = bottom - 1 if under_robot else middle_row(size)
    inset = int(width >= 2 * number_room(size) + 5 and not tile.walker)
    return [
        ((width - up + 1) // 2, 0),
        ((width - down + 1) // 2, bottom),
        (max(inset, left == 1), middle),
        (width - right - max(inset, right == 1), middle),
    ]


def _mark_favourites(
    picture: Picture,
    x: int,
    tile: Tile,
    moves: list[int],
    numbers: list[str],
    places: list[tuple[int, int]],
) -> None:
    """Together in the middle if it is clear, or else each with its own number."""
    (left, middle), (right, _) = places[2:]
    start, centre = left + len(numbers[2]), places[0][0] + len(numbers[0]) // 2
    if not tile.walker and len(moves) <= right - start:
        gap = len(moves) + 2 <= right - start
        column = min(max(centre - len(moves) // 2, start + gap), right - len(moves) - gap)
        picture.text(x + column, 2 * middle, "".join(FAVOURITES[move] for move in moves), "gold")
        return
    for move in moves:
        (column, row), length = places[move], len(numbers[move])
        if tile.wedges[move].q is None:  # it takes the dot's place
            pass
        elif move < 2:
            column += length
        else:
            column, row = column + (length - 1) * (move == 3), row + 1
        picture.text(x + column, 2 * row, FAVOURITES[move], "gold")


def _colour(wedge: Wedge, move: int) -> Colour:
    return mix(wedge.colour, "text", LIGHT[move] if palette().dark else LIGHT[move] * 0.8)


def _number(q: float | None, room: int) -> str:
    if q is None:
        return UNTRIED

    if room == 4 and -0.995 < q <= -0.005:  # the nought makes way for a second decimal
        return figure(q, 5, 2).replace("-0.", "-.")
    return figure(q, room, 3 if room > 5 else 2)
