"""What stands on an exit or a pad: treasure, fire, a hole, a door or a portal, with its reward."""

from rltui.ui.drawing.colours import Colour
from rltui.ui.drawing.lines import text_width
from rltui.ui.drawing.picture import Box, Picture
from rltui.ui.drawing.props import DOOR, FIRE, HOLE, PORTAL, TREASURE
from rltui.ui.drawing.sprites import Sprite, first_to_fit, fitted, sprite
from rltui.ui.views.grid.legend import caption
from rltui.ui.views.grid.lettering import marked, value_text
from rltui.ui.views.grid.markings import ICY, Tile
from rltui.ui.views.grid.sizes import Size

SCRAPS = ("slim", "flat", "speck")
"""The endings of sprites for tiles that are too small for any other."""


def landmark(tile: Tile, width: float, height: float) -> Sprite | None:
    """As large as fits."""
    square, trap = tile.square, HOLE if tile.slip >= ICY else FIRE
    names = PORTAL if square.pad else TREASURE if square.reward > 0 else trap if tile.trap else DOOR
    scrap = first_to_fit([f"{names[0]}_{ending}" for ending in SCRAPS], width, height)
    return fitted(names, width, height) or (sprite(scrap) if scrap else None)


def draw_landmark(picture: Picture, x: int, size: Size, tile: Tile, ground: Colour) -> bool:
    """False if it doesn't fit. An exit's value makes way for it, but a pad's never does."""
    tag = caption(tile.square, size.width, wordy=size.width > 12 and size.rows > 5)
    value = value_text(tile, min(size.width, 7))
    if tile.square.is_exit and size.width < 13 and size.rows < 5:
        value = ""
    if tile.square.pad and size.rows < 4 and (size.width < 13 or size.rows == 1):
        return False
    words = [tag, value][: min(1 + bool(value), size.rows)]
    if size.rows == 1 and len(tag) + 3 > size.width and not tile.square.is_special:
        words = []
    options = [(landmark(tile, *box[2:]), box, spots) for box, spots in _layouts(size, words)]
    figure, box, spots = max(options, key=lambda o: o[0].width * o[0].height if o[0] else 0)
    if not figure or (text_width(tag) > size.width and words):
        return False
    spare = (box.width - figure.width) // 2, (box.height - figure.height + 1) // 2
    picture.sprite(x + box.x + spare[0], box.y + spare[1], figure)
    for text, (left, row) in zip(words, spots, strict=False):
        ink = tile.ink if text == words[-1] else ""
        line = marked(text) if tile.square.is_special else text
        picture.text(x + left, 2 * row, line, f"on:{ground} bold {ink}")
    return True


def _layouts(size: Size, words: list[str]) -> list[tuple[Box, list[tuple[int, int]]]]:
    """The room for the figure, and the column and row of each word: under it, or beside it."""
    width, height = size.width, size.height
    if not words:
        return [(Box(0, 0, width, height), [])]
    lefts = [(width - text_width(word) + 1) // 2 for word in words]
    if size.rows == 3:  # its last row is half gap, so the words go on top
        upright = Box(0, 2 * len(words), width, height - 2 * len(words)), [0, 1]
    else:
        top = 2 * (len(words) > 1 or size.rows > 7)
        upright = Box(0, top, width, 2 * size.foot - top), [0, size.foot][-len(words) :]
    longest = max(map(text_width, words))
    room = min(width - longest - (width > longest + 7), 9)
    inset, row = (width - room - longest) // 2, max((height // 2 - len(words) + 1) // 2, 0)
    left = inset + room + (width > room + longest)
    row = min(row, height // 2 - len(words))
    sideways = Box(inset, 0, room, height), [(left, row), (left, row + 1)]
    layouts = [(upright[0], list(zip(lefts, upright[1], strict=False))), sideways]
    return layouts[: 1 if size.rows > 5 else 2]


def draw_arrival(picture: Picture, x: int, y: int, size: Size, tile: Tile, ground: Colour) -> None:
    """In front of the robot, which has reached it: so it stands in the treasure, or the fire."""
    tag = caption(tile.square, size.width, wordy=False)
    tag = tag if text_width(tag) <= size.width else ""
    room = size.width - text_width(tag)
    if figure := landmark(tile, room, max(size.height // 2, min(size.rows, 4))):
        left = min((size.width - figure.width) // 2, room - figure.width)
        picture.sprite(x + left, y + size.height - figure.height, figure)
    if tile.square.reward > 0 and size.width > 12:
        for left, top in ((0, 1), (size.width - 3, size.rows // 2)):
            picture.sprite(x + left, y + top, sprite("grid.twinkle"))
    plate = "on:#ffc857 on_bright" if tile.square.reward > 0 else f"on:{ground}"
    picture.text(x + size.width, y + (size.height // 2 - 1) * 2, tag, f"{plate} bold", ">")
