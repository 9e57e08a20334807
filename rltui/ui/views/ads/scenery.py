"""What the ad lab's pictures are made of: the town behind them, goods and people."""

from rltui.labs.ads.settings import ADS, SHOPS
from rltui.ui.drawing.colours import Colour, by_theme, mix, palette
from rltui.ui.drawing.depths import Depth
from rltui.ui.drawing.picture import Picture, kept
from rltui.ui.drawing.sprites import Sprite, sprite

POSTER, PRINT = "#fff7d7", "#23233a"
HUES = (
    "#c8453f", "#2f7fc8", "#3d9a55", "#7d55c7", "#c9621f",
    "#1d8577", "#2565b8", "#c95a8c", "#5d6685", "#a32b3d",
)  # fmt: skip
LEAST_STREET = 4
"""Rows for the smallest shop and billboard."""
ICON, ART = 7, 12
"""The sides of the two drawings of each of the goods."""
CLICKERS_COAT, PLAIN_COAT = ("#fdc530", "#d9921c"), ("#8189ad", "#646c92")
"""The cloth, and its folds."""
SKINS = ("#f2c09a", "#c98d62", "#f7d3b5", "#a36a45")
HAIRS = ("#4a2f24", "#23233a", "#c9821f", "#8f5530", "#c4c8d6")
ROOFS = ((7, 0.35), (5, 0.6), (9, 0.25), (6, 0.5), (4, 0.7), (8, 0.4), (6, 0.2))
"""The far buildings' widths, and their heights as shares of the sky's."""


def or_of_256(colour: Colour, stand_in: Colour) -> Colour:
    """A muted colour would round to grey among xterm's 256, so it has a stand-in from them."""
    return stand_in if palette().depth is Depth.COLOURS_256 else colour


def hue_of(index: int) -> Colour:
    return HUES[index % len(HUES)]


def sign_of(hue: Colour) -> Colour:
    """What a shop's name is written on."""
    return or_of_256(mix(hue, PRINT, 0.45), hue)


def goods(ad: int, side: int) -> Sprite:
    """`side` is `ICON` or a multiple of `ART`. An ad with only a number sells a parcel."""
    name = ADS[ad] if ad < len(ADS) else "parcel"
    drawing = f"ads.{name}_small" if side < ART else f"ads.{name}"
    return sprite(drawing, max(side // ART, 1), c=hue_of(ad))


def emblem(shop: int, scale: int = 1) -> Sprite:
    name = SHOPS[shop] if shop < len(SHOPS) else "parcel_small"
    return sprite(f"ads.{name}", scale, c=hue_of(shop))


def viewer(drawing: str, place: int, clicks: bool) -> Sprite:
    """One who clicks wears gold, and has a hand up."""
    coat, fold = CLICKERS_COAT if clicks else PLAIN_COAT
    skin, hair = SKINS[place % len(SKINS)], HAIRS[place % len(HAIRS)]
    return sprite(f"ads.{drawing}" + ("_clicks" if clicks else ""), c=coat, C=fold, s=skin, h=hair)


@kept
def sky(columns: int, rows: int, horizon: int) -> Picture:
    high = by_theme(or_of_256("#191d45", "#00005f"), or_of_256("#9fd0f5", "#afd7ff"))
    low = or_of_256(by_theme("#6b3d68", "#e3f1fb"), high)
    picture = Picture(columns, rows, high)
    picture.gradient(high, low, range(0, horizon, 2), horizon / 2)
    return picture


@kept
def town(columns: int, rows: int, horizon: int) -> Picture:
    far = by_theme(or_of_256("#2a2850", "#5f0087"), or_of_256("#b9cbe4", "#87afd7"))
    ground = by_theme(or_of_256("#4a5072", "#5f5f87"), or_of_256("#d3cfc9", "#d7d7af"))
    picture = Picture(columns, rows)
    picture.paste(0, 0, sky(columns, rows, horizon))
    x = 0
    for width, share in ROOFS * (columns // 40 + 1):
        tall = round(0.7 * share * horizon)
        picture.rect(x, horizon - tall, width, tall, far)
        x += width
    picture.rect(0, horizon, columns, 2 * rows, ground)
    return picture
