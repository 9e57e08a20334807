"""A picture on which any name may be written."""

from rltui.ui.drawing.cells import Glyph
from rltui.ui.drawing.picture import Picture

AS_EMOJI = "\ufe0f"
"""It widens the character before it, which would push the rest of the row along."""


class Paper(Picture):
    def _write(self, glyphs: dict[int, Glyph], column: int, text: str, ink: str) -> int:
        return super()._write(glyphs, column, text.replace(AS_EMOJI, ""), ink)
