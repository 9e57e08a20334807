"""The robot on the map: standing, stepping, bumping, slipping, falling and being teleported."""

from rltui.common.language import tr
from rltui.labs.world.steps import Step
from rltui.ui.drawing.colours import by_theme
from rltui.ui.drawing.lines import text_width
from rltui.ui.drawing.picture import Box
from rltui.ui.drawing.props import ROBOTS
from rltui.ui.drawing.sprites import facing, fitted
from rltui.ui.drawing.tweens import arc, ease, lerp, phase
from rltui.ui.views.grid.landmarks import draw_arrival
from rltui.ui.views.grid.markings import OFFSETS
from rltui.ui.views.grid.scenery import ground_colour
from rltui.ui.views.grid.stage import Stage
from rltui.ui.views.grid.tiles import standing_room
from rltui.worlds.maps.world import ARROWS

EYES = "••"
FIGURES = (*ROBOTS[:-1], "robot.head", ROBOTS[-1])
SLIP = "↯"
HEAD_START = 0.15
"""The first frame already shows it on its way."""


def face_ink() -> str:
    """With only one row to stand in, the robot is just a face."""
    return by_theme("on:#f2f4fa #0b5fa5 bold", "on:#262a40 #5ee6ff bold")


def seconds_for(step: Step | None, walker: int) -> float:
    """A move that ends somewhere else than it leads, such as a fall, has more to show."""
    if step is None:
        return 0
    return 0.6 if step.entered != walker else 0.45 if step.slipped or step.teleported else 0.25


def draw_robot(stage: Stage, walker: int) -> None:
    step, share = stage.markings.step, stage.markings.progress
    if step:
        _tell(stage, step)
    if step is None or share >= 1:
        _draw(stage, room_of(stage, walker), _mood(stage, walker))
        tile, size = stage.tile(walker), stage.style.size
        if tile.square.is_exit and tile.walker and size.rows > 2:
            draw_arrival(stage.picture, *stage.corner(walker), size, tile, ground_colour(tile))
    elif step.entered == walker:
        _travel(stage, step, share)
    elif share < 0.45:
        _travel(stage, step, phase(share, 0, 0.45))
    else:
        mood = "_hurt" if step.fell else _mood(stage, step.entered)
        _leave(stage, room_of(stage, step.entered), mood, phase(share, 0.45, 1))


def room_of(stage: Stage, state: int) -> Box:
    (x, y), box = stage.corner(state), standing_room(stage.tile(state), stage.style)
    return box._replace(x=x + box.x, y=y + box.y)


def _mood(stage: Stage, state: int) -> str:
    tile = stage.tile(state)
    return "_hurt" if tile.trap else "_glad" if tile.square.is_exit else ""


def _travel(stage: Stage, step: Step, share: float) -> None:
    start, end = room_of(stage, step.source), room_of(stage, step.entered)
    share, size = lerp(HEAD_START, 1, share), stage.style.size
    if step.teleported:
        _draw(stage, _shrunk(start if share < 0.5 else end, abs(2 * share - 1)), "_glad")
        return
    # A step into a wall goes out and back. A slip sets out where it was aimed, and veers off.
    swerves = step.slipped or step.entered == step.source
    across, down = OFFSETS[step.aimed if step.slipped else step.gone]
    swerve, along = 0.3 * arc(share) * swerves, share**2 if step.slipped else ease(share)
    x = lerp(start.x + start.width / 2, end.x + end.width / 2, along) - start.width / 2
    y = lerp(start.y + start.height / 2, end.y + end.height / 2, along) - start.height / 2
    box = start._replace(x=x + swerve * across * size.width, y=y + swerve * down * size.height)
    _draw(stage, box, "_hurt" if swerves else "_stepping", flip=across < 0)


def _leave(stage: Stage, box: Box, mood: str, share: float) -> None:
    """It jumps for joy, or dwindles into the depths, before it starts again."""
    if mood == "_glad":
        _draw(stage, box._replace(y=box.y - arc(share) * box.height / 4), mood)
    else:
        sunk = box._replace(y=box.y + share * box.height / 4)
        _draw(stage, _shrunk(sunk, 1 - 0.7 * share**2), mood)


def _shrunk(box: Box, share: float) -> Box:
    width, height = box.width * share, box.height * share
    return Box(box.x + (box.width - width) / 2, box.y + (box.height - height) / 2, width, height)


def _draw(stage: Stage, box: Box, pose: str, flip: bool = False) -> None:
    middle, level = box.x + box.width / 2, box.y + box.height / 2
    # White would be lost on a light floor.
    shell, shade = by_theme("#f2f4fa", "#7482bd"), by_theme("#aab1cc", "#454e7d")
    if not (figure := fitted(FIGURES, box.width, box.height, pose, w=shell, s=shade)):
        stage.picture.text(middle, level - 0.5, EYES, face_ink(), "^")
        return
    figure = facing(figure, flip=flip)
    stage.picture.sprite(int(middle - figure.width / 2), int(level - figure.height / 2), figure)


def _tell(stage: Stage, step: Step) -> None:
    """A slip or a fall leaves its mark, so that it is seen with no animation too."""
    size = stage.style.size
    for state, happened, mark, words in (
        (step.source, step.slipped, SLIP + ARROWS[step.gone], tr("slipped")),
        (step.entered, step.fell, "↓↓", tr("fell")),
    ):
        if happened and size.rows > 1:
            (x, y), label = stage.corner(state), f" {mark} {words} "
            label = label if 1.5 * text_width(label) <= size.width else mark
            stage.picture.text(x + size.width, y, label, "on:bad on_bright bold", ">")
