"""The end of a duel: the first three on their steps, and confetti if you won."""

from collections.abc import Sequence
from typing import NamedTuple

from rltui.ui.drawing.colours import by_theme
from rltui.ui.drawing.inks import series_ink
from rltui.ui.drawing.lines import Span
from rltui.ui.drawing.picture import Picture
from rltui.ui.drawing.sprites import sprite
from rltui.ui.drawing.tweens import arc, lerp
from rltui.ui.views.slots.cast import BUST, FULL, Character

METALS = (("#f2b632", "#ffe28a"), ("#aab2c8", "#dde2f0"), ("#c07a44", "#e6a470"))
OTHERS = ("#646c88", "#aab2c8")
LEAST_ROWS = 7


class Finisher(NamedTuple):
    character: Character
    place: int
    won: str


def draw_podium(
    finishers: Sequence[Finisher], width: int, rows: int, party: bool, share: float
) -> Picture:
    """You come first in the list, and have a step wherever you finished."""
    picture = Picture(width, rows, by_theme("#261c42", "#e4daf4"))
    ranked = sorted(finishers, key=lambda each: each.place)
    shown = ranked[:3] if finishers[0] in ranked[:3] else [*ranked[:2], finishers[0]]
    step = min((width - 2) // len(shown), 20)
    tall = FULL * max((picture.height - 14) // FULL, 1) if picture.height >= 20 else BUST
    highest = min(picture.height - tall - 5, 12) // 2 * 2
    beam = by_theme("#4a3c54", "#fff6d8")
    middle = width / 2 + (step / 2 if len(shown) == 2 else 0)
    corners = [(-3, 0), (2, 0), (step * 0.8, picture.height), (-step * 0.8 - 1, picture.height)]
    picture.polygon([(middle + x, y) for x, y in corners], beam)
    if party:
        throw_confetti(picture, picture.height, share)
    for (character, place, won), aside in zip(shown, (0, -1, 1), strict=False):
        x = middle + aside * step
        top = picture.height - max(highest - 2 * min(place - 1, 3), 5 - min(place, 3))
        metal, shine = METALS[place - 1] if place <= len(METALS) else OTHERS
        picture.rect(x - step / 2, top, step, picture.height, metal)
        picture.rect(x - step / 2, top, step, 1, shine)
        hop = arc(share * 2 % 1) * 3 if place == 1 else 0
        cup = party and character is finishers[0].character and step >= 19
        character.stand(picture, x - 6 * cup, top - hop, tall, cheering=place == 1)
        if cup:
            picture.sprite(x - 1, top - 11, sprite("slots.trophy"))
        if place == 1 and top - tall >= 3:
            picture.sprite((x - 6 * cup - 3) // 1, top - hop - tall - 4, sprite("slots.crown"))
        label = Span(f"{character.mark.text} {won}", "on_bright bold")
        picture.text(x, picture.height - 2, [label], align="^")
        if picture.height - top >= 6:
            picture.text(x, top + 2, f"#{place}", "on_bright", "^")
    return picture


def throw_confetti(picture: Picture, depth: int, share: float) -> None:
    """It comes down from above, and rests in the lowest `depth` pixels."""
    for piece in range(picture.width * depth // 32):
        x, y = (piece * 0.7549 + piece**2 * 0.013) % 1, piece * 0.5698 % 1
        fallen = lerp(piece % 5 / 10, 1, share)
        picture.rect(
            x * picture.width, (picture.height - 1 - y * depth) * fallen, 1, 1, series_ink(piece)
        )
