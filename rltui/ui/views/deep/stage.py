"""A picture of either game, under its scoreboard; and the cheer for a record."""

from math import cos, sin, tau

from rltui.labs.deep.orders import Sample
from rltui.labs.deep.worlds import World
from rltui.ui.drawing.lines import Span, text_width, width_of, wrap
from rltui.ui.drawing.picture import Picture
from rltui.ui.drawing.sprites import figures, fitted
from rltui.ui.drawing.tweens import ease, phase
from rltui.ui.views.deep import bird, pole
from rltui.ui.views.deep.players import GOLD, NIGHT, Cast
from rltui.ui.views.deep.scenery import GROUND

SPARKS = (GOLD, "#ff7a8a", "#6fdc8c", "#8fe0ff", "#d9a8ff")
SHELLS = ((0.12, 0.4), (0.88, 0.36), (0.29, 0.26), (0.72, 0.3), (0.04, 0.62), (0.96, 0.66))
"""Where each firework bursts, as shares of the picture."""
CHEER_SECONDS = 2.5
TROPHIES = ("moments.trophy.large", "moments.trophy.small")
NARROWEST_BOARD = 30


def draw_game(world: World, cast: Cast, width: int, rows: int) -> Picture:
    return (bird.draw_game if world.name == "flap" else pole.draw_game)(cast, width, rows)


def draw_move(world: World, move: Sample, share: float, width: int, rows: int) -> Picture:
    return (bird.draw_move if world.name == "flap" else pole.draw_move)(move, share, width, rows)


def draw_scoreboard(picture: Picture, cast: Cast) -> None:
    """The score is a bar, which creeps up on the record's mark."""
    star, world, score = cast.star, cast.star.played.world, cast.star.now.score
    record = cast.record.played.score if cast.record else 0
    picture.rect(0, 0, picture.width, 2, NIGHT)
    picture.text(1, 0, f"{score:>3}", f"{star.colour} bold")
    left, length = 5, picture.width - 6
    most = min(max(1.4 * record, 1.1 * score, world.perfect / 10), world.perfect)
    picture.rect(left, 0, length, 2, "#262a4a")
    picture.rect(left, 0, length * score / most, 2, star.colour)
    if cast.record:
        x, label = left + round((length - 1) * record / most), f"{cast.record.name} {record}"
        picture.rect(x, 0, 1, 2, "#ffffff")
        if picture.width >= NARROWEST_BOARD:
            after = x + text_width(label) + 3 <= picture.width
            at, align = (x + 2, "<") if after else (x - 1, ">")
            picture.text(at, 0, label, f"{cast.record.colour} bold", align)
    if picture.height >= 30 and picture.width >= 60:
        picture.sprite(3, 4, figures(str(score), star.colour, 1 + (picture.height >= 40)))


def draw_banner(picture: Picture, words: str) -> None:
    """Across the top, where it hides least of the game."""
    rows = wrap(Span(f"★ {words} ★", f"{NIGHT} bold"), picture.width - 2)
    margin = int(picture.height >= 36)
    wide = min(max(map(width_of, rows)) + 4 + 4 * margin, picture.width)
    banner = Picture(wide, len(rows) + 2 * margin, GOLD)
    for number, row in enumerate(rows, margin):
        banner.text(wide / 2, 2 * number, row, align="^")
    picture.paste((picture.width - wide) // 2, 0, banner)


def draw_confetti(picture: Picture, share: float) -> None:
    width, height = picture.width, picture.height
    for number in range(width * height // 110):
        x = number * 0.618 % 1 * width + 2 * sin(9 * share + number)
        y = (number * number * 0.377 % 1 - 1 + ease(share)) * (height - 4)
        picture.rect(x, y, 1, 1, SPARKS[number % 5])


def draw_fireworks(picture: Picture, share: float) -> None:
    """With a cup on each side. They end on a still, in full bloom."""
    width, height = picture.width, picture.height
    for number, (across, down) in enumerate(SHELLS):
        time = phase(share, 0.11 * number - 0.15, 0.11 * number + 0.4)
        radius = min(0.3 * height, width / 9) * (1 - 0.18 * (number // 2))
        _firework(picture, across * width, down * height, radius, time, SPARKS[number % 5])
    draw_confetti(picture, share)
    if width >= 70 and (cup := fitted(TROPHIES, width / 8, 0.45 * height)):
        top = height - (cup.height + GROUND) * ease(phase(share, 0, 0.3))
        for across in (0.31, 0.69):
            picture.sprite(across * width - cup.width / 2, top, cup)


def _firework(picture: Picture, x: float, y: float, size: float, time: float, colour: str) -> None:
    climb, burst = phase(time, 0, 0.3), ease(phase(time, 0.3, 1))
    if 0 < climb < 1:
        picture.rect(x, y + (1 - climb) * (picture.height - y), 1, 3, colour)
    for ring, shade in ((1, "#ffffff"), (0.85, colour), (0.7, colour), (0.4, colour)):
        reach, turns = ring * size * burst, [tau * n / 12 for n in range(12 if burst else 0)]
        picture.dots([(round(x + reach * cos(a)), round(y + reach * sin(a))) for a in turns], shade)
