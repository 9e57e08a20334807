"""The casino's sprites. A frame uses dozens, so each is tinted only once."""

from rltui.ui.drawing.colours import Colour
from rltui.ui.drawing.picture import kept
from rltui.ui.drawing.sprites import Sprite, sprite


@kept
def art(name: str, scale: int = 1, **tints: Colour) -> Sprite:
    return sprite(f"slots.{name}", scale, flip=False, turn=0, **tints)
