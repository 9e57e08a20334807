"""Inks: how a piece of text looks.

An ink is words with spaces between them, and later ones win: a colour from `colours.py`, `on:` and
a colour for the background, `bold`, `italic`, `underline` or `reverse`.
"""

from functools import lru_cache

from rich.style import Style

from rltui.ui.drawing.colours import HEAT_LEVELS, Palette, blend
from rltui.ui.drawing.depths import RGB, contrast, shown
from rltui.ui.drawing.lines import Paint

MARKERS = "●■▲◆▼★+"
HOLLOW_MARKERS = "○□△◇▽☆×"
EFFECTS = ("bold", "italic", "underline", "reverse")
BACKGROUNDS = ("paper", "card", "panel", "lit", "flash", "heat")
"""As inks, these colours go behind the text."""
LEGIBLE = 4.5
FAINTLY_LEGIBLE = 1.8
MOST_STYLES = 4000


def series_ink(index: int) -> str:
    return f"series{index % len(MARKERS)}"


def marker(index: int) -> str:
    """A shape for each series, so that nothing rests on colour alone. Colours repeat sooner."""
    shapes = MARKERS + HOLLOW_MARKERS
    return shapes[index % len(shapes)]


def heat(share: float) -> str:
    """A background: blue toward +1, orange toward −1."""
    level = round(HEAT_LEVELS * min(max(share, -1), 1)) if share == share else 0
    return f"heat{level}"


def signed(value: float) -> str:
    return "good" if value > 0 else "bad" if value < 0 else ""


class Inks(dict[str | Paint, Style]):
    """Text is lightened or darkened until it stands out from whatever is behind it."""

    def __init__(self, palette: Palette) -> None:
        self._palette = palette
        self._shown = lru_cache(MOST_STYLES)(lambda rgb: shown(rgb, palette.depth, palette.grey))

    def __missing__(self, ink: str | Paint) -> Style:
        if len(self) > MOST_STYLES:
            self.clear()
        if isinstance(ink, str):
            self[ink] = self._lettering(ink, self._palette["paper"])
        elif isinstance(ink[0], str):
            self[ink] = self._lettering(ink[0], _unpacked(ink[1]))
        else:
            front, back = (self._shown(_unpacked(pixel))[1] for pixel in (ink[0], ink[1]))
            self[ink] = Style.from_color(front, back)
        return self[ink]

    def _lettering(self, ink: str, back: RGB) -> Style:
        palette, words = self._palette, ink.split()
        front, least = palette["text"], LEGIBLE
        for word in words:
            if word.startswith((*BACKGROUNDS, "on:")):
                back = palette[word.removeprefix("on:")]
            elif word in palette or word.startswith("#"):
                front, least = palette[word], FAINTLY_LEGIBLE if word == "faint" else LEGIBLE
        back, behind = self._shown(back)
        extreme = max((0, 0, 0), (255, 255, 255), key=lambda rgb: contrast(rgb, back))
        for share in (0, 0.15, 0.3, 0.5, 0.75, 1):
            seen, colour = self._shown(blend(front, extreme, share))
            if contrast(seen, back) >= least:
                break
        bold, italic, underline, reverse = (effect in words or None for effect in EFFECTS)
        return Style(
            color=colour,
            bgcolor=behind,
            bold=bold or "accent" in words or None,
            italic=italic,
            underline=underline,
            reverse=reverse,
        )


def _unpacked(pixel: int) -> RGB:
    return pixel & 255, pixel >> 8 & 255, pixel >> 16 & 255
