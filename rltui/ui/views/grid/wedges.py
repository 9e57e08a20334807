"""A square's Q-values, as four coloured wedges with their numbers."""

from rltui.labs.world.reports import NO_VALUE
from rltui.ui.drawing.colours import Colour, mix, palette
from rltui.ui.drawing.picture import Picture
from rltui.ui.views.grid.legend import caption
from rltui.ui.views.grid.lettering import marked
from rltui.ui.views.grid.markings import ALL_TIED, Tile, Wedge
from rltui.ui.views.grid.sizes import Size
from rltui.ui.views.planning.microscope import figure

FAVOURITES = "▲▼◀▶"
UNTRIED = "·"
LIGHT = (0.1, 0.01, 0.055, 0.055)
"""By move: the wedges are lit from above, so that equal ones still stand apart."""


def number_room(size: Size) -> int:
    return 6 if size.width >= 17 else 5 if size.width >= 14 else 4


def top_row(size: Size) -> int:
    return int(size.rows > 8)


def middle_row(size: Size, tile: Tile) -> int:
    """If the robot can't stand between two numbers, they make way by going under it."""
    return bottom_row(size) - 1 if tile.walker and is_narrow(size) else (size.rows - 1) // 2


def is_narrow(size: Size) -> bool:
    return size.width - 2 * number_room(size) < 5 and size.rows > 5


def bottom_row(size: Size) -> int:
    return size.rows - 1 - (size.rows > 4)


def draw_wedges(picture: Picture, x: int, size: Size, tile: Tile) -> None:
    up, down, left, right = (_colour(wedge, move) for move, wedge in enumerate(tile.wedges))
    width, height = size.width, size.height
    picture.rect(x, 0, width // 2, height, left)
    picture.rect(x + width // 2, 0, width - width // 2, height, right)
    for level in range((height + 1) // 2):
        inset = round((level + 0.5) * width / height)
        picture.rect(x + inset, level, width - 2 * inset, 1, up)
        picture.rect(x + inset, height - 1 - level, width - 2 * inset, 1, down)


def label_wedges(picture: Picture, x: int, size: Size, tile: Tile, ground: Colour) -> None:
    width, room, middle = size.width, number_room(size), middle_row(size, tile)
    inset = int(width >= 2 * room + 4 and not (tile.walker and width < 25))
    places = (
        (width / 2, top_row(size), "^"),
        (width / 2, bottom_row(size), "^"),
        (inset, middle, "<"),
        (width - inset, middle, ">"),
    )
    chosen = 0 if tile.ties == ALL_TIED else tile.ties
    for move, (wedge, (across, row, align)) in enumerate(zip(tile.wedges, places, strict=True)):
        ink = "" if tile.foggy else f"on:{_colour(wedge, move)}"
        ink += " on:#ffc857 on_bright" if wedge.fresh else " dim" if wedge.q is None else ""
        ink += " bold" if chosen >> move & 1 else ""
        picture.text(x + across, 2 * row, _number(wedge.q, room), ink, align)
    _mark_favourites(picture, x, size, tile, room + inset)
    corner = (width - room) // 2 if size.rows < 9 else width - 6
    tag = caption(tile.square, corner, wordy=size.rows > 8)
    picture.text(x + (size.rows > 8), 0, marked(tag), f"dim on:{ground}")
    if tile.valueless:
        picture.text(x, 2 * bottom_row(size), NO_VALUE, f"on:{ground} bold")


def _mark_favourites(picture: Picture, x: int, size: Size, tile: Tile, side: int) -> None:
    """In the middle if it is clear, or else each against its own number and no other."""
    moves = [move for move in (2, 0, 1, 3) if tile.ties >> move & 1 and tile.ties != ALL_TIED]
    width, middle = size.width, middle_row(size, tile)
    if not tile.walker and len(moves) + 2 <= width - 2 * side:
        solid = "".join(FAVOURITES[move] for move in moves)
        picture.text(x + width / 2, 2 * middle, solid, "gold", "^")
        return
    up, down = (len(_number(wedge.q, number_room(size))) for wedge in tile.wedges[:2])
    places = [((width + up + 1) // 2, top_row(size)), ((width + down + 1) // 2, bottom_row(size))]
    if tile.walker and not is_narrow(size):
        places += [(1, middle + 1), (width - 2, middle + 1)]
    else:
        places += [(side, middle), (width - side - 1, middle)]
    for move in moves:
        picture.text(x + places[move][0], 2 * places[move][1], FAVOURITES[move], "gold")


def _colour(wedge: Wedge, move: int) -> Colour:
    return mix(wedge.colour, "text", LIGHT[move] if palette().dark else 0.11 - LIGHT[move])


def _number(q: float | None, room: int) -> str:
    if q is None:
        return UNTRIED

    if room == 4 and -0.995 < q <= -0.005:  # the nought makes way for a second decimal
        return figure(q, 5, 2).replace("-0.", "-.")
    return figure(q, room, 3 if room > 5 else 2)
