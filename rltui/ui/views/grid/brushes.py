"""The editor's palette: each kind of square as it will look, with the key that paints it."""

from collections.abc import Sequence

from rltui.ui.drawing.lines import Block
from rltui.ui.drawing.picture import Picture
from rltui.ui.keys import Key
from rltui.ui.views.grid.markings import Tile
from rltui.ui.views.grid.sizes import Size
from rltui.ui.views.grid.tiles import Style, draw_row

SWATCH = Size(9, 5)
SAMPLES = {
    "#": Tile("#"),
    "x": Tile("+1", 1),
    "w": Tile("~-1"),
    "b": Tile("S"),
    ".": Tile("."),
    "t": Tile("A+10"),
    "!": Tile("!-100"),
    "^": Tile("^"),
}
"""By a key that paints it."""


def draw_brushes(keys: Sequence[Key], width: int, height: int) -> Block:
    """Those that the keys offer, as far as there is room."""
    across, pitch = max(width // SWATCH.columns, 1), SWATCH.rows + 2
    offered = [(k, tile) for name, tile in SAMPLES.items() for k in keys if name in k.runs]
    picture = Picture(width, height)
    for place, (key, tile) in enumerate(offered[: across * ((height + 1) // pitch)]):
        x, y = place % across * SWATCH.columns, 2 * pitch * (place // across)
        picture.paste(x, y, draw_row((tile,), Style(SWATCH, False), False))
        picture.text(x + SWATCH.width / 2, y + 2 * SWATCH.rows, key.cap, "accent", "^")
        if key.command:
            picture.clickable(x, y, SWATCH.width, 2 * pitch - 2, key.command)
    return picture.block()
