"""Drawing a row of tiles. Each has its caption on top, a figure, and its value at the foot."""

from typing import NamedTuple

from rltui.common.language import tr
from rltui.ui.drawing.colours import Colour, mix, palette
from rltui.ui.drawing.depths import Depth
from rltui.ui.drawing.lines import Line, cut, text_width
from rltui.ui.drawing.picture import Box, Picture, kept
from rltui.ui.views.grid import wedges
from rltui.ui.views.grid.arrows import draw_arrows, draw_pointers
from rltui.ui.views.grid.landmarks import draw_landmark
from rltui.ui.views.grid.legend import caption, short_mark
from rltui.ui.views.grid.lettering import (
    TIES,
    marked,
    moves_and_caption,
    moves_text,
    one_line,
    value_text,
)
from rltui.ui.views.grid.markings import ALL_TIED, Tile
from rltui.ui.views.grid.scenery import (
    ROCK,
    draw_features,
    draw_gauge,
    draw_ground,
    ground_colour,
)
from rltui.ui.views.grid.sizes import Size
from rltui.worlds.maps.squares import BACK, WALL

FACE = 2
"""The columns that the robot takes where it has only one row."""


class Style(NamedTuple):
    """What all the tiles of a board share."""

    size: Size
    numbered: bool
    """Whether they keep their foot for a value."""
    route_colour: Colour = "gold"
    gauged: bool = False
    """Whether values are drawn as bars, since there are no arrows to draw."""
    paved: bool = False
    """Whether the route is a line of pixels through them, since there is nothing for it to hide."""

    @property
    def centre(self) -> tuple[int, int]:
        """The pixel that arrows and the route are centred on."""
        return self.size.width // 2, self.size.foot if self.numbered else self.size.rows - 1


def gap_colour() -> Colour:
    """In 16 colours, a tile may be as black as the paper."""
    return "lit" if palette().depth is Depth.COLOURS_16 else "paper"


@kept
def draw_row(tiles: tuple[Tile, ...], style: Style, odd: bool) -> Picture:
    size = style.size
    picture = Picture(len(tiles) * size.columns, size.rows, gap_colour())
    for place, tile in enumerate(tiles):
        _Painter(picture, place * size.columns, style, tile, odd != place % 2).paint()
    return picture


def standing_room(tile: Tile, style: Style) -> Box:
    """Where on its tile the robot stands, clear of the numbers."""
    size = style.size
    if tile.wedges:
        return wedges.robot_room(size)
    if size.rows == 1 or (size.rows == 2 and style.numbered):
        return Box(0, 2 * size.rows - 2, FACE, 2)
    if size.rows <= 3:
        return Box(0, 0, max(min(size.width, 5), size.width // 2), 4)
    if tile.square.is_exit:
        return Box(0, 0, size.width, min(size.height, max(3 * size.height // 4, 7)))
    bottom, top = (2 * size.foot, 2 * (size.rows > 7)) if style.numbered else (size.height, 0)
    return Box(0, top, size.width, bottom - top)


class _Painter:
    def __init__(self, picture: Picture, x: int, style: Style, tile: Tile, odd: bool) -> None:
        self.picture, self.x, self.style, self.size = picture, x, style, style.size
        self.tile = tile if style.numbered else tile._replace(value=None)
        self.square, self.colour = tile.square, ground_colour(tile)
        self.on_best_route = bool(tile.links) and style.route_colour == "gold"
        if odd and self.size.rows <= 2:
            self.colour = mix(self.colour, "text", 0.08)

    def paint(self) -> None:
        picture, x, size, tile = self.picture, self.x, self.size, self.tile
        draw_ground(picture, x, size, tile, self.colour)
        if self.square.ground == WALL:
            return
        if tile.wedges and not tile.foggy:
            wedges.draw_wedges(picture, x, size, tile)
        draw_features(picture, x, size, tile, self.colour)
        if self.style.paved:
            self._route()
        if tile.wedges:
            wedges.label_wedges(picture, x, size, tile, self.colour)
        elif self.square.sends_back:
            self._cliff()
        elif self._landmark():
            return
        elif size.rows == 1:
            self._beside_the_robot(0, one_line(tile, self._free_columns()))
        elif not self._large_floor():
            self._small_floor()

    def _write(self, row: int, words: str, ink: str = "", left: float | None = None) -> None:
        """On a plate of the tile's colour: centred, unless told where it begins."""
        line: Line = marked(words) if self.square.is_special else [words]
        across, align = (self.size.width / 2, "^") if left is None else (left, "<")
        self.picture.text(self.x + across, 2 * row, line, f"on:{self.colour} {ink}", align)

    def _free_columns(self) -> int:
        taken = standing_room(self.tile, self.style).width if self.tile.walker else 0
        return int(self.size.width - taken)

    def _beside_the_robot(self, row: int, words: str) -> None:
        room, ink = self._free_columns(), self.tile.ink
        ink = "gold bold" if self.on_best_route and self.tile.ties else ink
        if (spare := room - text_width(words)) >= 0:
            self._write(row, words, ink, self.size.width - room + spare // 2)

    def _value(self, row: int, lead: str = "") -> None:
        words = lead + value_text(self.tile, self.size.width - len(lead))
        ink = "bold" if self.size.rows > 3 else ""
        self._write(row, cut(words, self.size.width), f"{ink} {self.tile.ink}")

    def _cliff(self) -> None:
        """Its cost is on the ledge, or over the drop if that is deep enough."""
        size, words = self.size, caption(self.square, self.size.width, wordy=False)
        if size.rows == 1:
            mark = BACK + words.lstrip(BACK)
            mark = mark if len(mark) <= size.width else short_mark(self.square, size.width)
            self._write(0, mark, "bad bold")
            return
        row = size.rows // 2 - (size.rows == 6) if size.rows > 4 else 0
        self._write(row, words, "bad bold" if row else f"on:{ROCK} bold")
        if size.rows == 2 and BACK not in words:  # the legend explains it
            self._write(1, BACK, "bad bold")
        if size.rows > 4:
            fitting = [w for w in (tr("to start"), tr("to S")) if text_width(w) <= size.width]
            self._write(row + 1, fitting[0] if fitting else "", "dim")

    def _landmark(self) -> bool:
        tile, square = self.tile, self.square
        if tile.walker:  # on an exit, what it found is drawn with it
            return square.is_exit and self.size.rows > 2
        has_one = square.is_exit or bool(square.pad)
        return has_one and draw_landmark(self.picture, self.x, self.size, tile, self.colour)

    def _large_floor(self) -> bool:
        size, tile = self.size, self.tile
        reach = min(self.style.centre[1] - 1, (size.width - 1) // 2)
        if size.rows <= 3 or (reach < 2 and not (tile.walker or self.style.gauged)):
            return False
        if self.square.is_exit:
            return False
        beside = tile.walker and size.width >= 21 and size.rows > 7
        if beside:
            self._pointers()
        elif self.style.gauged and tile.value is not None and not tile.walker:
            draw_gauge(self.picture, self.x, size, tile.level, self.colour)
        elif not tile.walker:
            self._arrows()
        roomy = size.rows > 7 or not (tile.walker or tile.ties)
        tag = caption(self.square, size.width - 2 if roomy else size.width // 2)
        tag = short_mark(self.square, 1) if tile.walker and not roomy else tag
        plain = not (self.style.numbered or tile.walker or tile.ties)
        if plain:
            self._write((size.rows - 1) // 2, tag)
        else:
            self._write(0, tag, "" if self.square.is_special else "dim", int(size.width > 12))
        lead = moves_text(tile.ties, size.width - 6) if tile.walker and not beside else ""
        self._value(size.foot, lead + " " * (bool(lead) and size.width > 12))
        return True

    def _small_floor(self) -> None:
        tile, room = self.tile, self._free_columns()
        if value_text(tile, 9) and tile.walker and self.size.rows == 3:
            self.picture.rect(self.x, self.size.height, self.size.width, 1, self.colour)
            self._value(self.size.foot)
            self._beside_the_robot(0, moves_and_caption(tile, room))
        elif value_text(tile, 9):
            top = (self.size.rows - 2) // 2
            self._value(top)
            self._beside_the_robot(top + 1, moves_and_caption(tile, room))
        else:
            self._beside_the_robot((self.size.rows - 1) // 2, moves_and_caption(tile, room))

    def _route(self) -> None:
        (across, down), size = self.style.centre, self.size
        colour = mix(self.colour, self.style.route_colour, 0.6)
        spans = (
            (across, 0, 1, down + 1),
            (across, down, 1, 2 * size.rows - down),
            (0, down, across + 1, 1),
            (across, down, size.columns - across, 1),
        )
        gaps = ((across, size.height, 1, size.rows > 2), (size.width, down, 1, 1))
        for way, span in enumerate(spans):
            # At an exit it only crosses the gap, of which a tile owns the lower and the right.
            left, top, width, height = gaps[way // 2] if self.square.is_exit else span
            if self.tile.links >> way & 1 and (way % 2 or not self.square.is_exit):
                self.picture.rect(self.x + left, top, width, height, colour)

    def _arrow_colour(self) -> Colour:
        if self.tile.ties == ALL_TIED:
            return mix(self.colour, "text", 0.3)
        return "gold" if self.on_best_route else mix(self.colour, "text", 0.85)

    def _pointers(self) -> None:
        (x, y), colour = self.style.centre, self._arrow_colour()
        draw_pointers(self.picture, (self.x + x, y), (x - 1, y - 1), self.tile.ties, colour)

    def _arrows(self) -> None:
        (x, y), ties = self.style.centre, self.tile.ties
        if not draw_arrows(
            self.picture,
            (self.x + x, y),
            ((self.size.width - 1) // 2, y - 1),
            ties,
            self._arrow_colour(),
        ):
            spaced = " " if self.size.width > 10 else ""
            self._write(
                y // 2, spaced.join(TIES[ties]), "gold bold" if self.on_best_route else "bold"
            )
