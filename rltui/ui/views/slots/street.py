"""What an empty chart holds: the contestants, outside the casinos that they are to play in."""

from collections.abc import Sequence
from itertools import cycle

from rltui.ui.drawing.colours import by_theme, mix
from rltui.ui.drawing.lines import Block, Span, spans, text_width, wrap
from rltui.ui.drawing.picture import Picture, kept
from rltui.ui.drawing.sprites import sprite
from rltui.ui.views.slots.cast import FULL, SMALL, TINY, Character, breadth

WALLS = ("#a02a48", "#4a4aa8", "#1f7a80", "#7a3a9c")


def waiting_in(chart: Block, cast: Sequence[Character], words: str) -> Block:
    """The chart keeps its heading and its axes."""
    texts = ["".join(span.text for span in spans(line)) for line in chart]
    foot = next((n for n, text in enumerate(texts) if "└" in text), 0)
    if foot < 3:
        return chart
    margin = texts[foot].index("└") + 1
    street = draw_street(tuple(cast), words, text_width(texts[foot]) - margin, foot - 1)
    axis = Span("│".rjust(margin), "dim")
    return [chart[0], *([axis, *line] for line in street), *chart[foot:]]


@kept
def draw_street(cast: tuple[Character, ...], words: str, width: int, rows: int) -> Block:
    picture = Picture(width, rows)
    high, low = by_theme("#171a3a", "#bfdcf6"), by_theme("#56305e", "#fbe3d4")
    tall = FULL * max(rows // 18, 1) if rows >= 14 else SMALL if rows >= 9 else TINY
    kerb = picture.height - (tall + 2 if 20 <= rows < 36 else tall // 2 + 3)
    picture.gradient(high, low, range(0, kerb, 4), kerb / 4)
    picture.rect(0, kerb, width, picture.height, by_theme("#15122a", "#c9bde2"))
    names = ("tower", "dome") if kerb >= 26 else ("dome",) if kerb >= 22 else ("small",)
    x, scale = 1, max(kerb // (30 if kerb >= 22 else 9), 1)
    for name, wall in zip(cycle(names), cycle(WALLS)):
        light, shade = mix(wall, "#ffffff", 0.25), mix(wall, "#000000", 0.35)
        casino = sprite(f"slots.casino_{name}", scale, r=wall, R=light, d=shade, b="#ffe28a")
        picture.sprite(x, kerb - casino.height, casino)
        if (x := x + casino.width + 2) >= width:
            break
    step = min(breadth(tall) + 5, width // (len(cast) + 1))
    for index, character in enumerate(cast):
        middle = width // 2 + (index - (len(cast) - 1) / 2) * step // 1 + 0.5
        character.stand(picture, middle, picture.height - 2, tall)
        picture.text(middle, picture.height - 2, [character.mark], align="^")
    for row, line in enumerate(wrap(words, width - 2) if words else (), rows // 10):
        picture.text(width / 2, 2 * row, [" ", *line, " "], "gold bold card", "^")
    return picture.block()
