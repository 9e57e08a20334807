"""Three short celebrations. Each plays as `progress` runs from 0 to 1, and ends on a still."""

from collections.abc import Sequence

from rltui.ui.drawing.lines import Block
from rltui.ui.drawing.picture import Picture
from rltui.ui.drawing.posters import landmarks, stars
from rltui.ui.drawing.props import ROBOTS
from rltui.ui.drawing.sprites import largest, sprite
from rltui.ui.drawing.tweens import arc, ease, lerp, phase
from rltui.ui.lesson.scenery import (
    GOLD,
    WHITE,
    around,
    draw_confetti,
    draw_firework,
    draw_flag,
    draw_rays,
    draw_skyline,
    draw_tally,
    ground_of,
    morning,
    night,
    twinkle,
)

SECONDS = 1.1
FINALE_SECONDS = 1.8


def lesson_done(width: int, height: int, progress: float, done: int, count: int) -> Block:
    """The robot walks on to the next post along the course, and its flag goes up."""
    picture = Picture(width, height)
    picture.paste(0, 0, morning(width, height))
    road, count = ground_of(picture), max(count, done, 1)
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
    draw_confetti(picture, (post, road - robot.height), robot.height * 1.6, phase(progress, 0.5, 1))
    draw_flag(picture, post, road, min(robot.height + 5, road), phase(progress, 0.4, 0.75))
    pose = "_glad" if progress >= 0.5 else "_stepping" if int(16 * progress) % 2 else ""
    jump = arc(phase(progress, 0.55, 0.9)) * min(road - robot.height, 5)
    picture.sprite(x - robot.width - 1, road + 1 - robot.height - jump, sprite(name + pose, scale))
    draw_tally(picture, done - (progress < 0.5 and done > 0), count, post > width / 2, castle.width)
    return picture.block()


def stars_won(width: int, height: int, progress: float, won: int, helped: int = 0) -> Block:
    """The stars land in their sockets one by one. Those won with help have four points."""
    picture, total = Picture(width, height, "#171a3a"), won + helped
    middle = (width / 2, picture.height / 2)
    draw_rays(picture, middle, progress, won)
    sizes = [f"moments.star.{size}" for size in ("large", "medium")]
    room = width / 3.5, picture.height * (0.9 if height < 12 else 0.72)
    name, scale = largest(sizes, *room) or ("moments.star.small", 1)
    size = sprite(name, scale).width
    pitch, lift = min(width / 3, 1.3 * size), (picture.height - size) // 6
    if won == 3:
        for side in (-1, 1):
            spot = middle[0] + side * (width / 4 + 0.8 * pitch), middle[1]
            draw_confetti(picture, spot, 0.7 * picture.height, phase(progress, 0.6, 1))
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
                picture.centre(*around(at, 0.66 * size * ease(burst), turn), twinkle(scale))
    if size <= 5:  # too few pixels to tell the shapes apart
        picture.text(width / 2, picture.height - 2, stars(won, helped), align="^")
    return picture.block()


def course_done(width: int, height: int, progress: float, labs: Sequence[str] = ()) -> Block:
    """Fireworks over every chapter's landmark, and a cup. `labs` has one for each chapter."""
    picture = Picture(width, height)
    picture.paste(0, 0, night(width, height))
    ground, middle = ground_of(picture) + 1, width / 2
    shells = ((0.2, 0.3), (0.8, 0.26), (0.36, 0.18), (0.65, 0.36), (0.06, 0.42), (0.94, 0.4))
    for number, (across, down) in enumerate(shells[: 6 if width >= 70 else 4]):
        share = phase(progress, 0.1 * number - 0.1, 0.1 * number + 0.45)
        radius = min(0.3 * picture.height, width / 11) * (1 - 0.2 * (number // 2)) + 1
        draw_firework(picture, (across * width, down * picture.height), radius, share, number)

    name, scale = _fitted(("moments.trophy.large", "moments.trophy.small"), width / 4, 0.7 * ground)
    cup, plinth = sprite(name, scale), max(ground // 7, 1)
    robot_name, robot_scale = _fitted(ROBOTS, width / 5, max(0.45 * ground, 7))
    robot = sprite(f"{robot_name}_glad", robot_scale)
    base = cup.width // 3
    clear = base + robot.width + 2
    if height >= 8:
        draw_skyline(picture, landmarks(labs), ground, clear, progress)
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
            at = around((middle, ground - plinth - 0.7 * cup.height), 0.7 * cup.width, turn)
            picture.centre(*at, twinkle(scale))
    return picture.block()


def _fitted(names: Sequence[str], width: float, height: float) -> tuple[str, int]:
    return largest(names, width, height) or (names[-1], 1)
