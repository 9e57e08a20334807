"""The rat in its box, acting out its last step."""

from math import sin

from rltui.common.language import tr
from rltui.labs.box.life import Event, Life
from rltui.rl.box import FED
from rltui.ui.drawing.inks import marker, series_ink
from rltui.ui.drawing.lines import Block, Line, Span, width_of
from rltui.ui.drawing.picture import Picture
from rltui.ui.drawing.sprites import facing, figures, sprite
from rltui.ui.drawing.tweens import arc, ease, lerp, phase
from rltui.ui.views.box.cage import KNOB, STEEL, Cage, scenery
from rltui.ui.views.box.rat import SMALL, Pose, draw_rat
from rltui.ui.views.box.words import reward_text, what_happened

WALKED, PRESSED, SERVED = 0.35, 0.5, 0.8
"""How far through a step each thing is over."""
BUBBLE = "#ffffff"


def scene(life: Life, width: int, rows: int, progress: float, prompt: str) -> Block:
    """`prompt` shows until the first step."""
    picture = Picture(width, rows)
    if width < 12 or rows < 3:
        return picture.block()
    cage, event = Cage(picture.width, picture.height), life.last
    picture.paste(0, 0, scenery(cage, life.box.lever))
    down = phase(progress, WALKED, PRESSED) if event and event.pressed else 0
    _lever(picture, cage, down)
    x, pose = _rat(picture, cage, life, progress, down)
    if event:
        _consequence(picture, cage, event, x, progress)
    _bubble(picture, cage, x, pose.fed)
    if event and (progress >= WALKED or not event.pressed):
        _reward(picture, cage, event, x, ease(phase(progress, WALKED, 1)))
    elif prompt and not event:
        picture.text(width / 2, picture.height - 2, f" {prompt} ", "on:#2b3044 #ffc857 bold", "^")
    return picture.block()


def _lever(picture: Picture, cage: Cage, down: float) -> None:
    (x, y), unit = cage.knob(down), cage.unit
    picture.thick_line([cage.pivot, (x, y)], STEEL, (unit + 1) // 2 + (unit > 1))
    picture.oval(cage.machine - unit, cage.pivot[1] - unit, 2 * unit + 1, 2 * unit + 1, STEEL)
    size = 2 * unit + (unit > 1)
    picture.oval(x - unit, y - unit, size, size, KNOB)


def _rat(
    picture: Picture, cage: Cage, life: Life, progress: float, down: float
) -> tuple[float, Pose]:
    *_, before, event = None, None, *life.events
    start = (
        cage.nest if not (before and before.pressed) else cage.table if before.ate else cage.stand
    )
    walk = lerp(0.15, 1, phase(progress, 0, WALKED))
    x, floor = (
        lerp(start, cage.stand if event and event.pressed else cage.nest, walk),
        float(cage.floor),
    )
    fed = (event.state if event and progress < SERVED else life.state) == FED
    pose = Pose(fed, stride=14 * walk if walk < 1 else 0)
    if event and event.ate and progress >= PRESSED:
        x = lerp(x, cage.table, ease(phase(progress, PRESSED, SERVED)))
    elif event and event.pressed and progress >= WALKED:
        knob_x, knob_y = cage.knob(down)
        pose = pose._replace(paw=(knob_x - 2 * cage.unit, knob_y), nod=-1)
    if event and event.ate and SERVED <= progress < 1:
        pose = pose._replace(nod=int(30 * progress) % 2)
    if event and (event.shocked or event.buzzed) and progress >= PRESSED:
        fright = phase(progress, PRESSED, 1)
        x += cage.unit * (sin(25 * fright) - 3 * event.shocked * ease(fright))
        floor -= cage.unit * (3 * arc(fright) + 1.5 * fright) if event.shocked else 0
        pose = Pose(fed, "hurt", nod=2 * event.buzzed, shocked=event.shocked)
    draw_rat(picture, cage.build, x, floor, pose)
    return x, pose


def _consequence(picture: Picture, cage: Cage, event: Event, x: float, progress: float) -> None:
    build, unit = cage.build, cage.unit
    if event.ate and progress >= WALKED:
        pellet, (tray_x, tray_y) = build.part("pellet"), cage.tray
        fall, hop = phase(progress, WALKED, 0.65), phase(progress, 0.65, SERVED)
        mouth_x = cage.table + build.length + pellet.width / 2 + 1
        mouth_y = cage.floor - pellet.height / 2
        dropped = lerp(cage.hopper[1] + cage.hopper[3], tray_y - pellet.height / 2, fall**2)
        y = lerp(dropped, mouth_y, hop) - 3 * unit * arc(hop)
        picture.centre(lerp(tray_x, mouth_x, hop), y, pellet)
    elif event.shocked and progress >= PRESSED:
        bolt = facing(sprite("box.bolt", build.scale), flip=int(20 * progress) % 2 == 1)
        for along, up in ((-0.35, 0.1), (1.02, 0.75), (0.2, 1)):
            y = cage.floor - up * build.height - bolt.height
            picture.sprite(x + along * build.length, y, bolt)
        sparks = range(0, cage.machine, 2 * unit)
        jagged = [(at, cage.floor + unit * (n % 2) - 1) for n, at in enumerate(sparks)]
        picture.thick_line(jagged, "#ffd65c")
    elif event.buzzed:
        left, top = cage.speaker
        middle = top + 4 * build.scale
        for wave in range(3):
            reach = (wave + ease(progress)) * 2.5 * unit
            bends = ((0.3, -0.7), (0, -0.25), (0, 0.25), (0.3, 0.7))
            points = [(left - reach * (1 - back), middle + reach * y) for back, y in bends]
            picture.thick_line(points, "#ff7a45", build.scale)


def _bubble(picture: Picture, cage: Cage, x: float, fed: bool) -> None:
    """What the rat says of its state, in that state's colour and mark."""
    state, build = int(fed), cage.build
    words: Line = [
        Span(f"{marker(state)} ", series_ink(state)),
        Span(tr("I'm fed.") if fed else tr("I'm hungry!"), "bold on_bright"),
    ]
    head = cage.floor - build.height
    roomy = head >= 13 and build is not SMALL
    across = width_of(words) + (4 if roomy else 2)
    tip = round(x + 0.62 * build.length)
    left, y = max(tip - across + 4, 1), max((head - (7 if roomy else 3)) // 2 * 2, 0)
    if roomy:
        picture.rect(left + 1, y - 2, across - 2, 6, BUBBLE)
        picture.rect(left, y - 1, across, 4, BUBBLE)
    picture.rect(left, y, across, 2, BUBBLE)
    under = y + (4 if roomy else 2)
    picture.dots([(tip - 1, under), (tip, under), (tip, under + roomy)], BUBBLE)
    picture.text(left + across / 2, y, words, align="^")


def _reward(picture: Picture, cage: Cage, event: Event, x: float, risen: float) -> None:
    """On the side of the box that the rat isn't."""
    colour = "#7fd0ff" if event.reward > 0 else "#ff9a6b" if event.reward < 0 else "#d5d9ec"
    number, words = reward_text(event.reward), what_happened(event)
    length = cage.build.length
    if not event.pressed:
        middle = (x + length + cage.machine - 4 * cage.unit) / 2
    elif event.ate and cage.table < 0.3 * length + 9 * cage.unit:  # its tail would be in the way
        middle = (cage.table + length + cage.machine) / 2
    else:
        middle = (8 + x - 0.3 * length) / 2  # between the bottle and its tail
    line: Line = [" ", Span(number, f"bold {colour}"), f" {words} "]
    if cage.build is SMALL:
        y = 0 if cage.floor - SMALL.height >= 5 else cage.height - 2  # over the bubble, if it can
        picture.text(cage.width / 2, y, line, "on:#2b3044 #ffffff", "^")
        return
    big = figures(number, colour, 2 if cage.height >= 44 else 1)
    middle = max(middle, max(big.width, width_of(line)) / 2 + cage.unit)
    y = (cage.floor - 5 * cage.unit) // 2 * 2
    picture.sprite(middle - big.width / 2, y - big.height - 1 + 3 * (1 - risen), big)
    picture.text(middle, y, line, "on:#2b3044 #ffffff", "^")
