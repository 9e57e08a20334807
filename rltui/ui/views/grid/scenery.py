"""The ground of each kind of square: bricks, floor, mud, a cliff, wind and fog."""

from rltui.ui.drawing.colours import Colour, by_theme, mix, palette
from rltui.ui.drawing.depths import Depth
from rltui.ui.drawing.picture import Picture
from rltui.ui.drawing.sprites import facing, sprite
from rltui.ui.views.grid.markings import ICY, OFFSETS, Tile, value_colour
from rltui.ui.views.grid.sizes import Size
from rltui.worlds.maps.squares import WALL, WINDS

PORTAL_RIM = "#9a7dff"
CHASM = "#07060d"
ROCK = "#74492f"
SPIKES = "#e8443a"
MUD = "#5e4226"
WATER = "#4d9fd6"
TURNS = (0, 180, 90, 270)
"""By move: how far to turn a sprite that points up."""


def brick_colours() -> tuple[Colour, Colour, Colour]:
    """The mortar, a brick and a paler brick."""
    return (
        by_theme("#4b4a5c", "#6f7391"),
        by_theme("#807f96", "#9fa3bf"),
        by_theme("#9998ad", "#b4b8d0"),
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
    if tile.trap and tile.slip >= ICY:
        return by_theme("#38506b", "#b9d6ec")
    if square.is_exit:
        prize = mix("card", value_colour(tile.share or 0), 0.7)
        return prize if square.reward > 0 or tile.trap else mix("card", "code", 0.25)
    if tile.share is not None:
        return value_colour(tile.share)
    if is_mud(tile):
        return by_theme(MUD if palette().depth is Depth.TRUE else "#875f00", "#c9a67c")
    floor = mix(by_theme("#27304a", "#dde3ee"), WATER, 0.3 * (tile.slip >= ICY))
    return mix(floor, "code", 0.07 * min(len(square.wind), 3))


def is_mud(tile: Tile) -> bool:
    return tile.square.is_floor and tile.square.reward < 0


def draw_ground(picture: Picture, x: int, size: Size, tile: Tile, colour: Colour) -> None:
    square, width, height = tile.square, size.width, size.height
    picture.rect(x, 0, width, height, colour)
    if square.ground == WALL:
        _bricks(picture, x, width, height)
    elif square.sends_back:
        _cliff(picture, x, size)
    elif is_mud(tile) and tile.share is None and size.rows > 1 and not tile.foggy:
        _mud(picture, x, size, colour)
    elif size.rows > 2 and not tile.foggy:
        _flagstone(picture, x, size, colour, worn=tile.share is None and not tile.slip)


def draw_features(picture: Picture, x: int, size: Size, tile: Tile, colour: Colour) -> None:
    """What lies on the floor, round its edges, where no number goes."""
    square, width, height = tile.square, size.width, size.height
    if tile.slip and size.rows > 2 and not square.is_exit:
        _sheen(picture, x, size, tile, colour)
    if size.rows < 4 or width < 7:
        return
    if tile.foggy:
        _clouds(picture, x, width, height)
    if square.landings:
        picture.frame(x, 0, width, height, PORTAL_RIM)
    rippled = is_mud(tile) and tile.share is None
    if square.ground[0] == "~" and square.reward and not (tile.wedges or rippled):
        patch = sprite("grid.mud" if square.reward < 0 else "grid.coins", 1 + (width > 18))
        picture.sprite(x + width - patch.width, 2, patch)
        if tile.value is None:
            picture.sprite(x + 1, height - patch.height - 1, patch)
    if square.wind and not tile.wedges:
        _wind(picture, x, size, square.wind, mix(colour, "code", 0.7))


def draw_gauge(picture: Picture, x: int, size: Size, level: float, ground: Colour) -> None:
    """A value as a bar over its number. The last pixel is as bright as it is full."""
    inset, thick = 1 + size.width // 9, 2 + 2 * (size.rows > 7)
    left, room, top = x + inset, size.width - 2 * inset, 2 * size.foot - thick - (size.rows > 4)
    track = mix(ground, by_theme("#000000", "#ffffff"), 0.45)
    colour = "bad" if level < 0 else "good"
    whole, part = divmod(room * min(1, abs(level)), 1)
    picture.rect(left, top, room, thick, track)
    picture.rect(left, top, whole, thick, colour)
    picture.rect(left + whole, top, whole < room, thick, mix(track, colour, part))


def _sheen(picture: Picture, x: int, size: Size, tile: Tile, colour: Colour) -> None:
    """A slippery floor shines along its edge. A bare one has puddles, or glints."""
    width, height, icy = size.width, size.height, tile.slip >= ICY
    if tile.wedges and size.rows == 3:
        return
    shine = by_theme("#bfe9ff", "#ffffff")
    edge = mix(WATER, shine, 0.45) if icy else mix(colour, WATER, 0.6)
    picture.rect(x, height - 1, width, 1, edge)
    picture.dots([(x + across, height - 1) for across in (2, 3, 5)], shine)
    if tile.wedges or size.rows < 4 or tile.share is not None:
        return
    patch = sprite("grid.glint" if icy else "grid.puddle", 1 + (min(width, height) > 20), i=shine)
    picture.sprite(x + width - patch.width - 1, 1 + (size.rows > 7), patch, 0.5)
    picture.sprite(x + 1, height - patch.height - 2, patch, 0.5)


def _mud(picture: Picture, x: int, size: Size, colour: Colour) -> None:
    """Ripples, light on top and dark beneath."""
    for level, top in enumerate(range(0, size.height, 4)):
        for left in range(-2 * (level % 2), size.width, 5):
            for down, tint in enumerate(("#e0b070", "#1c1008")):
                start, end = max(left + down, 0), min(left + down + 3, size.width)
                tall = top + down < size.height
                picture.rect(x + start, top + down, end - start, tall, mix(colour, tint, 0.35))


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
    """A ragged ledge over the dark, and spikes far below."""
    if size.rows < 2:
        return
    height, deep = size.height, max(size.height // 6, 2)
    picture.rect(x, 0, size.width, deep, ROCK)
    for across in range(size.width):
        ragged = (0, 1, 1, 0, 2, 1, 0)[across % 7] * (size.rows > 3) or across % 4 == 0
        picture.rect(x + across, deep, 1, ragged, mix(ROCK, CHASM, 0.45))
        spike = (0, 1, 2, 1, 0)[across % 5] * (size.rows // 3 if size.rows < 9 else 3)
        picture.rect(x + across, height - spike, 1, spike, SPIKES)


def _clouds(picture: Picture, x: int, width: int, height: int) -> None:
    name = "grid.cloud" if min(width, height) > 14 else "grid.cloud_small"
    cloud = sprite(name, g=by_theme("#4f556b", "#aab0c2"))
    picture.sprite(x + width - cloud.width - 1, height // 6, cloud)
    picture.sprite(x + 1, height - cloud.height - height // 6, cloud)
