"""Three short celebrations. Each plays as `progress` runs from 0 to 1, and ends on a still."""

from collections.abc import Sequence
from math import cos, pi, sin, tau

from rltui.ui.drawing.lines import Block, Span
from rltui.ui.drawing.picture import Picture, Point, kept
from rltui.ui.drawing.posters import landmarks, stars
from rltui.ui.drawing.props import ROBOTS
from rltui.ui.drawing.sprites import Sprite, figures, largest, sprite
from rltui.ui.drawing.tweens import arc, ease, lerp, phase

SECONDS = 1.1
FINALE_SECONDS = 1.8
GOLD, WHITE, INK = "#ffc857", "#ffffff", "#1c1f33"
CONFETTI = (GOLD, "#ff7a8a", "#6fdc8c", "#8fe0ff", "#d9a8ff")


def lesson_done(width: int, height: int, progress: float, done: int, count: int) -> Block:
    """The robot walks on to the next post along the course, and its flag goes up."""
    picture = Picture(width, height)
    picture.paste(0, 0, _morning(width, height))
    road, count = _ground(picture), max(count, done, 1)
    castle = sprite("home.castle", 1 + (height >= 14 and width >= 90))
    name, scale = _fitted(ROBOTS, width / 5, min(0.7 * road, road - 1) if height > 5 else road)
    robot = sprite(name, scale)
    start, finish = robot.width + 2, width - castle.width - 4
    posts = [lerp(start, finish, number / count) for number in range(count + 1)]
    walked = ease(phase(progress, -0.05, 0.45))
    post = posts[done]
    x = lerp(min(posts[max(done - 1, 0)], post - 6), post, walked)

    picture.sprite(width - castle.width - 1, road + 1 - castle.height, castle)
    picture.rect(0, road, x, 2, GOLD)
    every = int(3 * count / max(finish - start, 1)) + 1  # so that posts never touch
    for number in range(every, count + 1, every):
        tall = 2 + (height >= 8) + (height >= 14)
        picture.rect(posts[number], road - tall, 1, tall, WHITE if number < done else "#2c5a3c")
        if number < done:
            picture.rect(posts[number] + 1, road - tall, 1 + (height >= 14), tall // 2, "#1f6fd0")
    _confetti(picture, (post, road - robot.height), robot.height * 1.6, phase(progress, 0.5, 1))
    _flag(picture, post, road, min(robot.height + 5, road), phase(progress, 0.4, 0.75))
    pose = "_glad" if progress >= 0.5 else "_stepping" if int(16 * progress) % 2 else ""
    jump = arc(phase(progress, 0.55, 0.9)) * min(road - robot.height, 5)
    picture.sprite(x - robot.width - 1, road + 1 - robot.height - jump, sprite(name + pose, scale))
    _tally(picture, done - (progress < 0.5 and done > 0), count, post > width / 2, castle.width)
    return picture.block()


def stars_won(width: int, height: int, progress: float, won: int, helped: int = 0) -> Block:
    """The stars land in their sockets one by one. Those won with help have four points."""
    picture, total = Picture(width, height, "#171a3a"), won + helped
    middle = (width / 2, picture.height / 2)
    _rays(picture, middle, progress, won)
    sizes = [f"moments.star.{size}" for size in ("large", "medium")]
    room = width / 3.5, picture.height * (0.9 if height < 12 else 0.72)
    name, scale = largest(sizes, *room) or ("moments.star.small", 1)
    size = sprite(name, scale).width
    pitch, lift = min(width / 3, 1.3 * size), (picture.height - size) // 6
    if won == 3:
        for side in (-1, 1):
            spot = middle[0] + side * (width / 4 + 0.8 * pitch), middle[1]
            _confetti(picture, spot, 0.7 * picture.height, phase(progress, 0.6, 1))
    for number in range(3):
        at = middle[0] + (number - 1) * pitch, middle[1] + (-lift if number == 1 else lift)
        begins = 0.6 * number / total - 0.03 if number < total else 2
        fall, burst = (
            phase(progress, begins, begins + 0.22),
            phase(progress, begins + 0.22, begins + 0.6),
        )
        if fall < 1:
            picture.centre(*at, sprite(name, scale, y="#5a6294", h="#5a6294", o="#464d7a"))
        star = sprite(name, scale)
        if number >= won:
            star = sprite(name.replace("star", "spark"), scale, y="#cfe0f5", o="#8aa2c8", h=WHITE)
        if fall:
            bounce = 2 * scale * arc(phase(progress, begins + 0.22, begins + 0.36))
            picture.centre(at[0], lerp(-size / 4, at[1], fall**2) - bounce, star)
        if burst and number < won and size > 5:
            for turn in (0.11, 0.62, 0.87)[:won]:
                picture.centre(*_around(at, 0.66 * size * ease(burst), turn), _twinkle(scale))
    if size <= 5:  # too few pixels to tell the shapes apart
        picture.text(width / 2, picture.height - 2, stars(won, helped), align="^")
    return picture.block()


def course_done(width: int, height: int, progress: float, labs: Sequence[str] = ()) -> Block:
    """Fireworks over every chapter's landmark, and a cup. `labs` has one for each chapter."""
    picture = Picture(width, height)
    picture.paste(0, 0, _night(width, height))
    ground, middle = _ground(picture) + 1, width / 2
    shells = ((0.2, 0.3), (0.8, 0.26), (0.36, 0.18), (0.65, 0.36), (0.06, 0.42), (0.94, 0.4))
    for number, (across, down) in enumerate(shells[: 6 if width >= 70 else 4]):
        share = phase(progress, 0.1 * number - 0.1, 0.1 * number + 0.45)
        radius = min(0.3 * picture.height, width / 11) * (1 - 0.2 * (number // 2)) + 1
        _firework(picture, (across * width, down * picture.height), radius, share, number)

    name, scale = _fitted(("moments.trophy.large", "moments.trophy.small"), width / 4, 0.7 * ground)
    cup, plinth = sprite(name, scale), max(ground // 7, 1)
    robot_name, robot_scale = _fitted(ROBOTS, width / 5, max(0.45 * ground, 7))
    robot = sprite(f"{robot_name}_glad", robot_scale)
    base = cup.width // 3
    clear = base + robot.width + 2
    if height >= 8:
        _skyline(picture, landmarks(labs), ground, clear, progress)
    risen = ease(phase(progress, 0.1, 0.6))
    picture.sprite(middle - cup.width // 2, ground - risen * (cup.height + plinth), cup)
    picture.rect(middle - base, ground - plinth, 2 * base + scale % 2, plinth, "#c23b4b")
    picture.rect(0, ground, width, picture.height, "#17402c")
    picture.rect(middle - clear, ground, 2 * clear, 1, GOLD)
    jump = arc(phase(progress, 0.5, 1) * 2 % 1) * min(ground - robot.height, 4)
    picture.sprite(middle - clear + 1, ground - robot.height - jump, robot)
    rat = sprite(f"box.face.{'huge' if robot.height > 10 else 'large'}", robot_scale)
    picture.sprite(middle + base + 3, ground - rat.height - jump, rat)
    if progress > 0.6 and height >= 8:
        for turn in (0.62, 0.9):
            at = _around((middle, ground - plinth - 0.7 * cup.height), 0.7 * cup.width, turn)
            picture.centre(*at, _twinkle(scale))
    return picture.block()


def _ground(picture: Picture) -> int:
    return picture.height - max(picture.height // 7, 2)


def _fitted(names: Sequence[str], width: float, height: float) -> tuple[str, int]:
    return largest(names, width, height) or (names[-1], 1)


def _around(middle: Point, radius: float, turn: float) -> Point:
    return middle[0] + radius * cos(tau * turn), middle[1] + radius * sin(tau * turn)


def _twinkle(scale: int) -> Sprite:
    return sprite("moments.twinkle", (scale + 1) // 2)


def _hills(picture: Picture, colour: str, tall: float, stretch: float) -> None:
    ground = _ground(picture)
    tops = [(x, ground - tall * abs(sin(x / stretch + tall))) for x in range(picture.width + 1)]
    picture.polygon([(0, picture.height), *tops, (picture.width, picture.height)], colour)


@kept
def _morning(width: int, height: int) -> Picture:
    picture = Picture(width, height)
    picture.gradient("#2f74c8", "#a8dcf5", range(0, picture.height, 2), height)
    for across, down in ((0.3, 0.3), (0.55, 0.1), (0.85, 0.2)) if height >= 8 else ():
        picture.sprite(across * width, down * height, sprite("moments.cloud", 1 + (height >= 18)))
    _hills(picture, "#6fb7b0", 0.7 * height, 13)
    _hills(picture, "#4a9f62", 0.4 * height, 19)
    picture.rect(0, _ground(picture), width, picture.height, "#2f7a45")
    picture.rect(0, _ground(picture), width, 2, "#8a8270")
    return picture


@kept
def _night(width: int, height: int) -> Picture:
    picture = Picture(width, height)
    picture.gradient("#0e1233", "#6b3468", range(0, picture.height, 2), height)
    picture.dots(
        [(n * 37 % max(width, 1), n * n % max(height, 1)) for n in range(width // 8)], "#8890c0"
    )
    _hills(picture, "#2a2350", 0.6 * height, 15)
    return picture


def _flag(picture: Picture, x: float, ground: int, pole: int, raised: float) -> None:
    tall = max(pole // 3, 3)
    top = lerp(ground - tall, ground - pole, ease(raised))
    picture.rect(x, ground - pole, 1, pole, WHITE)
    cloth = [(0, 0), (1.7, 0), (1.3, 0.5), (1.7, 1), (0, 1)]
    picture.polygon([(x + 1 + a * tall, top + b * (tall - 1)) for a, b in cloth], "#f0524f")


def _tally(picture: Picture, done: int, count: int, on_left: bool, castle: int) -> None:
    """In the half of the sky that the robot isn't."""
    scale = picture.height // 16
    if not scale or picture.width < 60:
        x = 0 if on_left else picture.width - castle - 2
        plate = Span(f" {done}/{count} ", f"on:{INK} {GOLD} bold")
        picture.text(x, 0, [plate], align="<" if on_left else ">")
        return
    scale = min(scale, 2)
    ours, whole = figures(str(done), GOLD, scale), figures(str(count), WHITE, scale)
    across = ours.width + whole.width + 9 * scale
    x, y = 2 if on_left else picture.width - across - 2 - castle * (picture.height < 24), scale
    picture.rect(x + 1, y, across - 2, 7 * scale, INK)
    picture.rect(x, y + 1, across, 7 * scale - 2, INK)
    picture.sprite(x + 2 * scale, y + scale, ours)
    for step, lean in enumerate((2, 2, 1, 0, 0)):
        picture.rect(
            x + ours.width + (3 + lean) * scale, y + (step + 1) * scale, scale, scale, WHITE
        )
    picture.sprite(x + ours.width + 7 * scale, y + scale, whole)


def _confetti(picture: Picture, source: Point, reach: float, share: float) -> None:
    for number in range(round(1.2 * reach) if share else 0):
        speed = reach * (0.4 + 0.6 * (number * 0.382 % 1)) * ease(share)
        x, y = _around(source, speed, 0.45 + 0.6 * (number * 0.618 * pi % 1))
        picture.rect(x, y + 0.4 * reach * share**2, 1, 1, CONFETTI[number % len(CONFETTI)])


def _rays(picture: Picture, middle: Point, progress: float, won: int) -> None:
    """Brighter and warmer with each star that was won alone."""
    glow = ("#262c5c", "#273a78", "#4a3488", "#93305f")[won]
    reach, count = picture.width * ease(phase(progress, -0.05, 0.8)), 6 + 2 * won
    for number in range(count):
        turn = (number + 0.6 * ease(progress) + 0.15) / count
        tips = [_around(middle, reach, turn + edge / count) for edge in (0, 0.5)]
        picture.polygon([middle, *tips], glow)


def _firework(picture: Picture, at: Point, radius: float, share: float, number: int) -> None:
    colour, climb, burst = CONFETTI[number % 5], phase(share, 0, 0.35), ease(phase(share, 0.35, 1))
    if 0 < climb < 1:
        picture.rect(at[0], lerp(picture.height, at[1], climb), 1, 3, colour)
    for spoke in range(12 if burst else 0):
        inner, outer, tip = (
            _around(at, part * radius * burst, spoke / 12) for part in (0.4, 0.75, 1)
        )
        if picture.height >= 32:
            picture.thick_line([inner, outer], colour)
            picture.rect(*tip, 1, 1, WHITE)
        else:
            picture.line([inner, tip], colour)


def _skyline(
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
