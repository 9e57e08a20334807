"""The ground of each kind of square: bricks, floor, mud, a cliff, wind and fog."""

from rltui.ui.drawing.colours import Colour, by_theme, mix, palette
from rltui.ui.drawing.depths import Depth
from rltui.ui.drawing.inks import heat
from rltui.ui.drawing.picture import Picture
from rltui.ui.drawing.props import DOOR, FIRE, PORTAL, TREASURE
from rltui.ui.drawing.sprites import Sprite, facing, fitted, sprite
from rltui.ui.views.grid.markings import OFFSETS, Tile
from rltui.ui.views.grid.sizes import Size
from rltui.worlds.maps.squares import WALL, WINDS

PORTAL_RIM = "#9a7dff"
CHASM = "#07060d"
ROCK = "#8a5a3c"
MUD = "#5e4226"
COINS = (("#ffc857", "#c98a22", "#fff6d6"), ("#ff7a45", "#b8432e", "#ffb491"))
TURNS = (0, 180, 90, 270)
"""By move: how far to turn a sprite that points up."""


def brick_colours() -> tuple[Colour, Colour, Colour]:
    """The mortar, a brick and a paler brick."""
    return (
        by_theme("#2e3047", "#6f7391"),
        by_theme("#5c6085", "#9fa3bf"),
        by_theme("#7b7fa9", "#b4b8d0"),
    )


def fog_colour() -> Colour:
    """Of 16 colours, the only grey to spare is that of the clouds."""
    return "card" if palette().depth is Depth.COLOURS_16 else by_theme("#3a3f52", "#cdd1dc")


def ground_colour(tile: Tile) -> Colour:
    square = tile.square
    if square.ground == WALL:
        return brick_colours()[1]
    if square.sends_back:
        return CHASM
    if tile.foggy:
        return fog_colour()
    if square.is_exit:
        prize = mix("card", heat(tile.share or 0), 0.6)
        return prize if square.reward > 0 or tile.trap else mix("card", "code", 0.25)
    if tile.share is not None:
        return heat(tile.share)
    if square.reward < 0 and not square.pad:
        return by_theme(MUD if palette().depth is Depth.TRUE else "#875f00", "#c9a67c")
    return mix(by_theme("#27304a", "#dde3ee"), "code", 0.07 * min(len(square.wind), 3))


def draw_ground(picture: Picture, x: int, size: Size, tile: Tile, colour: Colour) -> None:
    square, width, height = tile.square, size.width, size.height
    picture.rect(x, 0, width, height, colour)
    if square.ground == WALL:
        _bricks(picture, x, width, height)
    elif square.sends_back:
        _cliff(picture, x, size)
    elif size.rows > 2 and not (tile.wedges or tile.foggy):
        _flagstone(picture, x, size, colour, worn=tile.share is None)


def draw_features(picture: Picture, x: int, size: Size, tile: Tile, colour: Colour) -> None:
    """What lies on the floor, round its edges, where no number goes."""
    square, width, height = tile.square, size.width, size.height
    if size.rows < 4 or width < 7:
        return
    if tile.foggy:
        _clouds(picture, x, width, height)
    if square.landings:
        picture.frame(x, 0, width, height, PORTAL_RIM)
    if square.ground[0] == "~" and square.reward and not tile.wedges:
        patch = sprite("grid.mud" if square.reward < 0 else "grid.coins", 1 + (width > 18))
        picture.sprite(x + width - patch.width, 2, patch)
        if tile.value is None:
            picture.sprite(x + 1, height - patch.height - 1, patch)
    if square.wind and not tile.wedges:
        _wind(picture, x, size, square.wind, mix(colour, "code", 0.7))


def draw_worth(picture: Picture, x: int, size: Size, share: float) -> None:
    """A value as a stack of coins: gold for a gain, and red for a debt."""
    floor, wide = 2 * size.foot - 1, min(size.width // 2 | 1, 9)
    face, edge, shine = COINS[share < 0]
    for level in range(max(round((floor - 2) * abs(share)), 1)):
        left, y = (
            x + (size.width - wide) // 2 + (0, 1, 0, 0)[level // 2 % 4] * (wide > 5),
            floor - 1 - level,
        )
        picture.rect(left, y, wide, 1, face if level % 2 else edge)
        picture.rect(left + 1, y, 2, 1, shine if level % 2 else face)


def landmark(tile: Tile, width: float, height: float) -> Sprite | None:
    """What stands on an exit or a pad, as large as fits."""
    square = tile.square
    if not (square.is_exit or square.pad):
        return None
    ending = TREASURE if square.reward > 0 else FIRE if tile.trap else DOOR
    return fitted(PORTAL if square.pad else ending, width, height)


def _wind(picture: Picture, x: int, size: Size, wind: str, colour: Colour) -> None:
    """A streak along one side, or along both if it is strong. Large tiles show its tip."""
    way, width, height = WINDS.index(wind[0]), size.width, size.height
    if min(width, height) >= 14:
        gust = facing(sprite("grid.gust", g=colour), turn=TURNS[way])
        corners = ((width - gust.width - 1, 3), (1, height - gust.height - 3))
        for across, down in corners[: len(wind)]:
            picture.sprite(x + across, down, gust)
        return
    upright = [[(x + side, 2), (x + side, height - 3.5)] for side in (width - 0.5, 0)]
    level = [[(x + 1, side), (x + width - 1, side)] for side in (0.5, 2 * size.foot - 0.5)]
    for streak in (level if OFFSETS[way][0] else upright)[: len(wind)]:
        picture.line(streak, colour)


def _flagstone(picture: Picture, x: int, size: Size, colour: Colour, worn: bool) -> None:
    width, height = size.width, size.height
    if size.rows > 3:
        picture.rect(x, height - 1, width, 1, mix(colour, "#000000", 0.16))
    if worn and size.rows > 5:
        crack = mix(colour, "text", 0.09)
        for across, down in ((0.7, 0.16), (0.12, 0.7), (0.76, 0.8)):
            picture.rect(x + across * width, down * height, width // 7 + 1, 1, crack)


def _bricks(picture: Picture, x: int, width: int, height: int) -> None:
    mortar, brick, pale = brick_colours()
    course = 4 if height > 16 else 3 if min(width, height) > 6 else 2
    length = 2 * course
    picture.rect(x, 0, width, height, mortar)
    for level, top in enumerate(range(0, height, course)):
        for place, left in enumerate(range(-course * (level % 2), width, length)):
            start, end = max(left, 0), min(left + length - 1, width)
            colour = pale if (place + 2 * level) % 3 == 0 else brick
            picture.rect(x + start, top, end - start, min(course - 1, height - top), colour)


def _cliff(picture: Picture, x: int, size: Size) -> None:
    """A ragged edge over the dark, and spikes far below."""
    height, deep = size.height, max(size.height // 6, 1)
    if size.rows < 2:
        return
    for across in range(size.width):
        ragged = (0, 1, 1, 0, 2, 1, 0)[across % 7] * (deep > 1)
        picture.rect(x + across, 0, 1, deep + ragged + (deep > 1), mix(ROCK, CHASM, 0.55))
        picture.rect(x + across, 0, 1, max(deep + ragged - 1, 1), ROCK)
        spike = (1, 2, 4, 2)[across % 4] * min(deep, 3) // 2 * (size.rows > 2)
        picture.rect(x + across, height - spike, 1, spike, "#b8432e")


def _clouds(picture: Picture, x: int, width: int, height: int) -> None:
    name = "grid.cloud" if min(width, height) > 14 else "grid.cloud_small"
    cloud = sprite(name, g=by_theme("#4f556b", "#aab0c2"))
    picture.sprite(x + width - cloud.width - 1, height // 6, cloud)
    picture.sprite(x + 1, height - cloud.height - height // 6, cloud)
