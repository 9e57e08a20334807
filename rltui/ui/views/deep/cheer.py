"""Celebrating a record. Each plays as `share` runs from 0 to 1, and ends on a still."""

from math import cos, sin, tau

from rltui.ui.drawing.lines import Span, width_of, wrap
from rltui.ui.drawing.picture import Picture, Point
from rltui.ui.drawing.sprites import fitted
from rltui.ui.drawing.tweens import ease, lerp, phase
from rltui.ui.views.deep.players import GOLD, NIGHT
from rltui.ui.views.deep.scenery import GROUND

CHEER_SECONDS = 2.5
SPARKS = (GOLD, "#ff7a8a", "#6fdc8c", "#8fe0ff", "#d9a8ff")
SHELLS = ((0.1, 0.36), (0.9, 0.34), (0.29, 0.3), (0.71, 0.28), (0.19, 0.56), (0.8, 0.58))
"""Where each firework bursts, as shares of the picture."""
TROPHIES = ("moments.trophy.large", "moments.trophy.small")
NARROWEST_BANNER = 26


def draw_banner(picture: Picture, words: str) -> None:
    """Across the top, where it hides least of the game."""
    words = f"★ {words} ★" if picture.width >= NARROWEST_BANNER else "★ ★ ★"
    rows, margin = wrap(Span(words, f"{NIGHT} bold"), picture.width - 2), int(picture.height >= 36)
    wide = min(max(map(width_of, rows)) + 4 + 8 * margin, picture.width)
    banner = Picture(wide, len(rows) + 2 * margin, GOLD)
    for number, row in enumerate(rows, margin):
        banner.text(wide / 2, 2 * number, row, align="^")
    picture.paste((picture.width - wide) // 2, 0, banner)


def draw_confetti(picture: Picture, share: float) -> None:
    width, height = picture.width, picture.height
    for number in range(width * height // 110):
        x = number * 0.618 % 1 * width + 2 * sin(9 * share + number)
        y = (number * number * 0.377 % 1 - 1 + ease(share)) * (height - GROUND - 1)
        picture.rect(x, y, 1, 1, SPARKS[number % len(SPARKS)])


def draw_fireworks(picture: Picture, share: float, cups: bool) -> None:
    """With confetti, and perhaps a cup on each side of the middle."""
    width, height = picture.width, picture.height
    draw_confetti(picture, share)
    for number, (across, down) in enumerate(SHELLS[: 6 if width >= 70 else 4]):
        time = phase(share, 0.11 * number - 0.15, 0.11 * number + 0.4)
        size = min(0.3 * height, width / 9) * (1 - 0.2 * (number // 2))
        _firework(picture, (across * width, down * height), size, time, SPARKS[number % 5])
    if cups and width >= 70 and (cup := fitted(TROPHIES, width / 8, 0.45 * height)):
        top = height - GROUND - cup.height * ease(phase(share, 0, 0.3))
        shown = cup.crop((0, 0, cup.width, round(height - GROUND - top)))
        for across in (0.32, 0.68) if shown.height else ():
            picture.sprite(across * width - cup.width / 2, top, shown)


def _firework(picture: Picture, at: Point, size: float, time: float, colour: str) -> None:
    climb, burst = phase(time, 0, 0.3), ease(phase(time, 0.3, 1))
    if 0 < climb < 1:
        picture.rect(at[0], lerp(picture.height, at[1], climb), 1, 3, colour)
    for spoke in range(12 if burst else 0):
        across, down = (size * burst * turn(tau * spoke / 12) for turn in (cos, sin))
        inner, outer, tip = ((at[0] + r * across, at[1] + r * down) for r in (0.4, 0.75, 1))
        if size >= 9:
            picture.thick_line([inner, outer], colour)
            picture.dots([(round(tip[0]), round(tip[1]))], "#ffffff")
        else:
            picture.line([inner, tip], colour)
