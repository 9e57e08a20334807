"""A row of a picture as characters: ▀ where two pixels differ, with equal neighbours merged."""

import struct
from collections.abc import Callable
from functools import lru_cache
from itertools import groupby

from rltui.ui.drawing.lines import Line, Paint, Run, Span

Click = Callable[[], object]
Glyph = tuple[str, str | int]
"""A character and its ink, or a thin line's dots and their colour. Empty after a wide character."""


@lru_cache(maxsize=256)
class Cells:
    """Most rows are as they were in the last frame, so they are remembered."""

    def __init__(self, pixels: bytes, glyphs: tuple[tuple[int, Glyph], ...]) -> None:
        packed = struct.unpack(f"<{len(pixels) // 4}I", pixels)
        upper, lower = packed[: len(packed) // 2], packed[len(packed) // 2 :]
        self._characters = [" " if a == b else "▀" for a, b in zip(upper, lower, strict=True)]
        self._paints: list[Paint] = list(zip(upper, lower, strict=True))
        for column, (character, ink) in glyphs:
            if 0 <= column < len(upper):
                a, b = upper[column], lower[column]
                mean = (a & b) + (((a ^ b) & 0xFEFEFEFE) >> 1)  # of each byte
                self._characters[column], self._paints[column] = character, (ink, mean)
        self._pieces: dict[tuple[int, int], tuple[str, tuple[Run, ...]]] = {}

    def split(self, clicks: list[tuple[int, int, Click]]) -> Line:
        owners: list[Click | None] = [None] * len(self._characters)
        for left, right, click in clicks:
            owners[left:right] = [click] * (right - left)
        line, left = [], 0
        for owner, run in groupby(owners):
            right = left + len(list(run))
            text, runs = self._piece(left, right)
            line.append(Span(text, "", owner, runs))
            left = right
        return line

    def _piece(self, left: int, right: int) -> tuple[str, tuple[Run, ...]]:
        if (left, right) not in self._pieces:
            runs, at = [], left
            for paint, run in groupby(self._paints[left:right]):
                end = at + len(list(run))
                runs.append(("".join(self._characters[at:end]), paint))
                at = end
            self._pieces[left, right] = "".join(self._characters[left:right]), tuple(runs)
        return self._pieces[left, right]
