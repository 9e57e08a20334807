"""Before there is a chart: the contestants, outside the casinos that they are to play in."""

from itertools import cycle

from rltui.ui.drawing.colours import by_theme, mix
from rltui.ui.drawing.lines import Block, wrap
from rltui.ui.drawing.picture import Picture, kept
from rltui.ui.drawing.sprites import sprite
from rltui.ui.views.slots.cast import BUST, FULL, Character, breadth

WALLS = ("#a02a48", "#4a4aa8", "#1f7a80", "#7a3a9c")


@kept
def draw_street(cast: tuple[Character, ...], words: str, width: int, rows: int) -> Block:
    picture = Picture(width, rows)
    high, low = by_theme("#171a3a", "#bfdcf6"), by_theme("#56305e", "#fbe3d4")
    tall = FULL * max(rows // 18, 1) if rows >= 12 else BUST
    step = min(breadth(tall) + 5, width // (len(cast) + 1))
    # The casinos stand behind the road or, if that leaves no room, to either side of the cast.
    kerb, plaza = picture.height - tall - (3 if tall > BUST else 1), 0
    if kerb < 9:
        kerb, plaza = max(picture.height - 2, 1), step * len(cast) // 2 + 2
    picture.gradient(high, low, range(0, kerb, 4), kerb / 4)
    picture.rect(0, kerb, width, picture.height, by_theme("#15122a", "#c9bde2"))
    names = ("tower", "dome") if kerb >= 26 else ("dome",) if kerb >= 22 else ("small",)
    x, scale = 1, max(kerb // (30 if kerb >= 22 else 9), 1)
    for name, wall in zip(cycle(names), cycle(WALLS)):
        light, shade = mix(wall, "#ffffff", 0.25), mix(wall, "#000000", 0.35)
        casino = sprite(f"slots.casino_{name}", scale, r=wall, R=light, d=shade, b="#ffe28a")
        if not plaza or abs(x + casino.width / 2 - width / 2) >= plaza + casino.width / 2:
            picture.sprite(x, kerb - casino.height, casino)
        if (x := x + casino.width + 2) >= width:
            break
    for index, character in enumerate(cast):
        middle = width // 2 + (index - (len(cast) - 1) / 2) * step // 1 + 0.5
        character.stand_marked(picture, middle, tall)
    for row, line in enumerate(wrap(words, width - 2) if words else ()):
        picture.text(width / 2, 2 * row, [" ", *line, " "], "gold bold card", "^")
    return picture.block()
