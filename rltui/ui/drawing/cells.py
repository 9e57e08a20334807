"""A row of a picture as characters: ▀ where two pixels differ, with equal neighbours merged."""

import struct
from collections.abc import Callable
from functools import lru_cache
from itertools import groupby

from rltui.ui.drawing.lines import Line, Paint, Span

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
        self._pieces: dict[tuple[int, int], Span] = {}

    def split(self, clicks: list[tuple[int, int, Click]]) -> Line:
        """A span for each stretch that has a click of its own. A later click lies over others."""
        stretches: list[tuple[int, int, Click | None]] = [(0, len(self._characters), None)]
        for left, right, click in clicks:
            after = []
            while stretches and stretches[-1][1] > left:
                start, end, under = stretches.pop()
                if end > right:
                    after.append((max(start, right), end, under))
                if start < left:
                    stretches.append((start, left, under))
            stretches += [(left, right, click), *reversed(after)]
        pieces = ((self._piece(left, right), click) for left, right, click in stretches)
        return [Span(s.text, "", click, s.runs) if click else s for s, click in pieces]

    def _piece(self, left: int, right: int) -> Span:
        if (left, right) not in self._pieces:
            runs, at = [], left
            for paint, run in groupby(self._paints[left:right]):
                end = at + len(list(run))
                runs.append(("".join(self._characters[at:end]), paint))
                at = end
            text = "".join(self._characters[left:right])
            self._pieces[left, right] = Span(text, runs=tuple(runs))
        return self._pieces[left, right]
