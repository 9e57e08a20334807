"""A heat map of clicks, with a row for each shop and a column for each ad."""

from collections.abc import Callable
from itertools import product
from math import isfinite
from typing import NamedTuple

from rltui.labs.ads.settings import ad_name, shop_name
from rltui.rl.ads import VIEWERS
from rltui.ui.drawing.colours import Colour, by_theme, mix
from rltui.ui.drawing.inks import heat
from rltui.ui.drawing.lines import number, text_width, window
from rltui.ui.drawing.picture import Picture, kept
from rltui.ui.views.ads.scenery import (
    ART,
    CLICKERS_COAT,
    ICON,
    PLAIN_COAT,
    POSTER,
    PRINT,
    emblem,
    goods,
    or_of_256,
    viewer,
)
from rltui.ui.views.ads.shop import draw_shop

NAMES = 7
LEAST_SHOP = 20
DOUBT = "?"
"""The one mark that follows its number: in front, it would look like a 7."""
BEST, WRONG = "#ffd75f", "#d7005f"
LEAST_NAME, LEAST_FIGURE = 6, 5
"""The narrowest columns that hold an ad's name, and a number with its mark, and a gap."""
MOST_ABREAST = 10
"""With more ads than this, a map scrolls before its cells get narrow."""


class Tile(NamedTuple):
    clicks: float | None = None
    mark: str = ""
    ring: Colour = ""
    """A colour that picks it out."""


class Grid(NamedTuple):
    """Which cells are on show, and where, in pixels."""

    shops: range
    ads: range
    left: int
    top: int
    wide: int
    tall: int
    art: int
    """The side of the goods that head the columns, or 0."""
    name_rows: int

    def corner(self, shop: int, ad: int) -> tuple[int, int]:
        across, down = ad - self.ads.start, shop - self.shops.start
        return self.left + across * self.wide, self.top + down * self.tall

    @property
    def bottom(self) -> int:
        return self.top + len(self.shops) * self.tall

    @property
    def is_roomy(self) -> bool:
        return self.wide >= 13 and self.tall >= 8


def grid_for(
    shape: tuple[int, ...],
    focus: tuple[int, int],
    columns: int,
    rows: int,
    least_name: int = LEAST_NAME,
) -> Grid:
    """Columns narrower than `least_name` get a second row of heading, if one can be spared."""
    shop_count, ad_count = shape
    left, abreast = NAMES, min(ad_count, MOST_ABREAST)
    wide = max((columns - left) // abreast, 3)
    spare = 2 * (rows - 1 - min(shop_count, 14))
    art = next((side for side in (ART, ICON) if side < min(wide, spare)), 0)
    name_rows = 2 if wide < least_name and spare > 0 and not art else 1
    top = 2 * name_rows + (min(art + 3, spare) // 2 * 2 if art else 0)
    shops = window(shop_count, rows - top // 2, focus[0])
    tall = max((2 * rows - top) // len(shops) // 2 * 2, 2)
    if tall >= 12 and wide >= 20:
        left = min(tall, 24) if tall >= LEAST_SHOP else ICON + 5
        wide = (columns - left) // abreast
    ads = window(ad_count, (columns - left) // wide, focus[1])
    return Grid(shops, ads, left, top, wide, tall, art, name_rows)


def heat_map(
    grid: Grid, tile_at: Callable[[int, int], Tile], columns: int, shop: int = -1
) -> Picture:
    """The row of `shop` is picked out. The picture is remembered, so don't draw on it."""
    tiles = tuple(tile_at(row, ad) for row, ad in product(grid.shops, grid.ads))
    return _drawn(grid, tiles, columns, shop)


@kept
def _drawn(grid: Grid, tiles: tuple[Tile, ...], columns: int, shop: int) -> Picture:
    picture, draw = Picture(columns, grid.bottom // 2), _roomy_tile if grid.is_roomy else _tile
    _heads(picture, grid)
    for row in grid.shops:
        _shop_head(picture, grid, row, row == shop)
    for (row, ad), tile in zip(product(grid.shops, grid.ads), tiles, strict=True):
        draw(picture, grid, *grid.corner(row, ad), tile, row == shop)
    return picture


def _heads(picture: Picture, grid: Grid) -> None:
    for ad in grid.ads:
        x, _ = grid.corner(grid.shops.start, ad)
        if grid.art:
            poster = min(grid.art + 2, grid.wide - 1)
            left = x + (grid.wide - 1 - poster) // 2
            picture.rect(left, 0, poster, min(grid.top - 2, grid.art + 2), POSTER)
            picture.sprite(left + (poster - grid.art) // 2, 1, goods(ad, grid.art))
        # Names too long for their columns take turns on two rows.
        is_named = grid.wide * grid.name_rows >= LEAST_NAME
        name = ad_name(ad) if is_named else str(ad + 1)
        y = grid.top - 2 - 2 * ((ad + 1) % grid.name_rows)
        picture.text(
            min(x + (grid.wide - text_width(name)) // 2, picture.width - text_width(name)),
            y,
            name,
            "dim",
        )


def _shop_head(picture: Picture, grid: Grid, shop: int, is_current: bool) -> None:
    _, y = grid.corner(shop, grid.ads.start)
    middle = y + grid.tall // 4 * 2
    if grid.tall >= LEAST_SHOP and grid.left > NAMES:
        tall = min(grid.tall - 2, grid.left)
        draw_shop(picture, shop, 2, y + (grid.tall - tall) // 4 * 2, grid.left - 4, tall)
    elif grid.left > NAMES:
        top = y + (grid.tall - 10) // 4 * 2
        picture.rect(2, top + 1, ICON + 2, ICON + 2, POSTER)
        picture.sprite(3, top + 2, emblem(shop))
        picture.text(
            3 + ICON / 2, top + 10, shop_name(shop), "accent" if is_current else "dim", "^"
        )
    else:
        picture.text(1, middle, shop_name(shop), "accent" if is_current else "dim")
    if is_current:
        picture.text(0, middle, "▶", "accent")


def _colour(tile: Tile, is_current: bool) -> Colour:
    if tile.clicks is None:
        lit = or_of_256(mix("card", "gold", 0.25), by_theme("#5f5f00", "#ffffaf"))
        return lit if is_current else "track"
    return heat(tile.clicks / VIEWERS)


def _words(tile: Tile, room: int) -> str:
    if tile.clicks is None:
        return tile.mark or "·"
    if not abs(tile.clicks) < 99:
        return "!"
    figure = number(tile.clicks, 1, room - len(tile.mark))
    before, doubt, _ = tile.mark.partition(DOUBT)
    return before + figure + doubt


def _tile(picture: Picture, grid: Grid, x: int, y: int, tile: Tile, is_current: bool) -> None:
    """A tile of several rows has a gap above it, and a wide one has a gap on its right."""
    has_figure = grid.wide >= LEAST_FIGURE
    wide, tall = grid.wide - has_figure, grid.tall - (grid.tall > 2)
    middle, ink = (
        y + grid.tall // 4 * 2,
        f"{PRINT} bold" if tile.ring == BEST else "#ffffff bold" if tile.ring else "",
    )
    picture.rect(x, y + grid.tall - tall, wide, tall, tile.ring or _colour(tile, is_current))
    words = _words(tile, wide)
    if tile.clicks is None:
        picture.text(
            x + wide // 2 - len(words) // 2,
            middle,
            words,
            ink or ("bad bold" if tile.mark else "dim"),
        )
    elif has_figure:
        right = min(max((wide + 4) // 2 + (DOUBT in tile.mark), len(words)), wide)
        picture.text(x + right - (wide == 4 and len(words) == 3), middle, words, ink, ">")
    else:  # numbers so close would hide the colours
        picture.text(x + wide // 2, middle, "!" if words == "!" else tile.mark, ink)


def _roomy_tile(picture: Picture, grid: Grid, x: int, y: int, tile: Tile, is_current: bool) -> None:
    """Ten viewers, of whom as many click as do on average, to the nearest one."""
    wide, tall = grid.wide - 1, grid.tall - 1
    picture.rect(x, y + 1, wide, tall, _colour(tile, is_current))
    if tile.ring:
        picture.frame(x, y + 1, wide, tall, tile.ring)
    middle = y + grid.tall // 4 * 2
    clicks = None if tile.clicks is None or not isfinite(tile.clicks) else round(tile.clicks)
    if clicks is not None and wide >= 21 and tall >= 17:
        _crowd(picture, x + (wide - 19) // 2, middle - 6, clicks)
        middle += 6
    elif clicks is not None and wide >= 21 and tall >= 11:
        for place in range(VIEWERS):
            coat, _ = CLICKERS_COAT if place < clicks else PLAIN_COAT
            picture.rect(x + (wide - 19) // 2 + 2 * place, middle - 3, 1, 3, coat)
        middle += 2
    picture.text(x + wide / 2, middle, _words(tile, wide - 2), "bold", "^")


def _crowd(picture: Picture, x: int, y: int, clicks: int) -> None:
    for place in range(VIEWERS):
        rank, file = divmod(place, VIEWERS // 2)
        picture.sprite(x + 4 * file, y + 6 * rank, viewer("tiny", place, clicks=place < clicks))
