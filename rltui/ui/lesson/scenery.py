"""What the celebrations are made of: skies and hills, flags, confetti and fireworks."""

from collections.abc import Sequence
from math import cos, pi, sin, tau

from rltui.ui.drawing.lines import Span
from rltui.ui.drawing.picture import Picture, Point, kept
from rltui.ui.drawing.sprites import Sprite, figures, sprite
from rltui.ui.drawing.tweens import ease, lerp, phase

GOLD, WHITE, INK = "#ffc857", "#ffffff", "#1c1f33"
CONFETTI = (GOLD, "#ff7a8a", "#6fdc8c", "#8fe0ff", "#d9a8ff")


def ground_of(picture: Picture) -> int:
    return picture.height - max(picture.height // 7, 2)


def around(middle: Point, radius: float, turn: float) -> Point:
    return middle[0] + radius * cos(tau * turn), middle[1] + radius * sin(tau * turn)


def twinkle(scale: int) -> Sprite:
    return sprite("moments.twinkle", (scale + 1) // 2)


def _hills(picture: Picture, colour: str, tall: float, stretch: float) -> None:
    ground = ground_of(picture)
    tops = [(x, ground - tall * abs(sin(x / stretch + tall))) for x in range(picture.width + 1)]
    picture.polygon([(0, picture.height), *tops, (picture.width, picture.height)], colour)


@kept
def morning(width: int, height: int) -> Picture:
    picture = Picture(width, height)
    picture.gradient("#2f74c8", "#a8dcf5", range(0, picture.height, 2), height)
    for across, down in ((0.3, 0.3), (0.55, 0.1), (0.85, 0.2)) if height >= 8 else ():
        picture.sprite(across * width, down * height, sprite("moments.cloud", 1 + (height >= 18)))
    _hills(picture, "#6fb7b0", 0.7 * height, 13)
    _hills(picture, "#4a9f62", 0.4 * height, 19)
    picture.rect(0, ground_of(picture), width, picture.height, "#2f7a45")
    picture.rect(0, ground_of(picture), width, 2, "#8a8270")
    return picture


@kept
def night(width: int, height: int) -> Picture:
    picture = Picture(width, height)
    picture.gradient("#0e1233", "#6b3468", range(0, picture.height, 2), height)
    picture.dots(
        [(n * 37 % max(width, 1), n * n % max(height, 1)) for n in range(width // 8)], "#8890c0"
    )
    _hills(picture, "#2a2350", 0.6 * height, 15)
    return picture


def draw_flag(picture: Picture, x: float, ground: int, pole: int, raised: float) -> None:
    tall = max(pole // 3, 3)
    top = lerp(ground - tall, ground - pole, ease(raised))
    picture.rect(x, ground - pole, 1, pole, WHITE)
    cloth = [(0, 0), (1.7, 0), (1.3, 0.5), (1.7, 1), (0, 1)]
    picture.polygon([(x + 1 + a * tall, top + b * (tall - 1)) for a, b in cloth], "#f0524f")


def draw_tally(picture: Picture, done: int, count: int, on_left: bool, castle: int) -> None:
    """In the half of the sky that the robot isn't."""
    scale = picture.height // 16
    if not scale or picture.width < 60:
        x = 0 if on_left else picture.width - castle - 2
        plate = Span(f" {done}/{count} ", f"on:{INK} {GOLD} bold")
        picture.text(x, 0, [plate], align="<" if on_left else ">")
        return
    scale = min(scale, 2)
    ours, whole = figures(str(done), GOLD, scale), figures(f"/{count}", WHITE, scale)
    across = ours.width + whole.width + 5 * scale
    x, y = 2 if on_left else picture.width - across - 2 - castle * (picture.height < 24), scale
    picture.rect(x + 1, y, across - 2, 7 * scale, INK)
    picture.rect(x, y + 1, across, 7 * scale - 2, INK)
    picture.sprite(x + 2 * scale, y + scale, ours)
    picture.sprite(x + ours.width + 3 * scale, y + scale, whole)


def draw_confetti(picture: Picture, source: Point, reach: float, share: float) -> None:
    for number in range(round(1.2 * reach) if share else 0):
        speed = reach * (0.4 + 0.6 * (number * 0.382 % 1)) * ease(share)
        x, y = around(source, speed, 0.45 + 0.6 * (number * 0.618 * pi % 1))
        picture.rect(x, y + 0.4 * reach * share**2, 1, 1, CONFETTI[number % len(CONFETTI)])


def draw_rays(picture: Picture, middle: Point, progress: float, won: int) -> None:
    """Brighter and warmer with each star that was won alone."""
    glow = ("#262c5c", "#273a78", "#4a3488", "#93305f")[won]
    reach, count = picture.width * ease(phase(progress, -0.05, 0.8)), 6 + 2 * won
    for number in range(count):
        turn = (number + 0.6 * ease(progress) + 0.15) / count
        tips = [around(middle, reach, turn + edge / count) for edge in (0, 0.5)]
        picture.polygon([middle, *tips], glow)


def draw_firework(picture: Picture, at: Point, radius: float, share: float, number: int) -> None:
    colour, climb, burst = CONFETTI[number % 5], phase(share, 0, 0.35), ease(phase(share, 0.35, 1))
    if 0 < climb < 1:
        picture.rect(at[0], lerp(picture.height, at[1], climb), 1, 3, colour)
    for spoke in range(12 if burst else 0):
        inner, outer, tip = (
            around(at, part * radius * burst, spoke / 12) for part in (0.4, 0.75, 1)
        )
        if picture.height >= 32:
            picture.thick_line([inner, outer], colour)
            picture.rect(*tip, 1, 1, WHITE)
        else:
            picture.line([inner, tip], colour)


def draw_skyline(
    picture: Picture, buildings: Sequence[str], ground: int, clear: float, progress: float
) -> None:
    """As many as fit on each side of the cup, rising in turn."""
    room = picture.width / 2 - clear - 1
    each_side = min(int(room // 13), (len(buildings) + 1) // 2)
    for number, name in enumerate(buildings[: 2 * max(each_side, 0)]):
        side, place = divmod(number, each_side)
        x = side * (picture.width - room) + (place + 0.5) * room / each_side
        building = sprite(name)
        risen = ease(phase(progress, 0.05 * number - 0.05, 0.05 * number + 0.25))
        picture.sprite(x - building.width / 2, ground - risen * building.height, building)
