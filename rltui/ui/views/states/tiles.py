"""A state as a tile: its name on a plate, over what stands there, on the colour of its value."""

import re
from typing import NamedTuple

from rltui.ui.drawing.colours import Colour, mix, palette
from rltui.ui.drawing.depths import Depth
from rltui.ui.drawing.lines import Block, number, text_width
from rltui.ui.drawing.picture import Picture, Point
from rltui.ui.drawing.props import ROBOTS, Drawings
from rltui.ui.drawing.sprites import Sprite, figures, finest
from rltui.ui.drawing.tweens import arc, phase
from rltui.ui.views.grid.ghosts import SHEER, ghost_tints
from rltui.ui.views.grid.trail import footprint
from rltui.ui.views.states.depiction import Depiction, is_terminal
from rltui.ui.views.states.emblems import ENDINGS, MIST, emblem
from rltui.ui.views.states.graph import END, name_of
from rltui.ui.views.states.names import name_lines, name_rows

START, FINISH = "▶", "■"
ARRIVED = 0.8
"""The share of a motion in which things travel along the arrows."""
FIGURE_HEIGHT = 5


class Tile(NamedTuple):
    box: int
    x: int
    row: int
    width: int
    rows: int

    @property
    def middle(self) -> Point:
        return self.x + self.width / 2, 2 * self.row + self.rows


class Stage(NamedTuple):
    """The pixels between a tile's name and its value."""

    x: int
    y: int
    width: int
    height: int


def draw_tile(paper: Picture, picture: Depiction, tile: Tile, lit: bool, occupied: bool) -> None:
    """`lit` if it is in focus, and `occupied` if the robot stands on it."""
    box, x, row, width, rows = tile
    y, bottom = 2 * row, 2 * (row + rows)
    name = name_lines(name_of(picture.world, box), width - 2, name_rows(rows))
    fogged, floor = box != END and picture.is_fogged(box), _floor(picture, box)
    # With 16 colours, a gentler rim would be lost in the paper.
    rim = "gold" if lit else mix(floor, "text", 0.4 if palette().depth is Depth.COLOURS_16 else 0.2)
    paper.rect(x, y, width, 2 * rows, rim)
    paper.rect(x + 1, y + 2 * len(name), width - 2, 2 * (rows - len(name)), floor)
    for line, words in enumerate(name):
        look = "dim" if fogged else "bold on_bright" if lit else "bold"
        paper.text(x + width / 2, y + 2 * line, words, look, "^")
    paper.text(
        x + (width - text_width(name[0]) > 5), y, _mark(picture, box), "on_bright" if lit else "dim"
    )
    no_room = occupied and rows - len(name) <= 2
    value = "" if box == END or no_room else picture.value_text(box, width - 2)
    if value:
        fresh = picture.inks.get(box, "")
        paper.rect(x + 1, bottom - 2, width - 2, 2, fresh or mix(floor, "paper", 0.35))
        paper.text(x + width / 2, bottom - 2, value, "dim" if fogged else "bold", "^")
    elif rows > 4:
        paper.rect(x, bottom - 1, width, 1, rim)
    top = y + 2 * len(name)
    stage = Stage(x + 1, top, width - 2, bottom - top - (2 if value else rows > 4))
    _furnish(paper, picture, box, stage, occupied)
    if box in picture.noted:
        paper.text(x + width, top, [footprint(picture.noted[box])], "", ">")
    if box != END and (click := picture.on_click(box)):
        paper.clickable(x, y, width, 2 * rows, click)


def draw_ending(picture: Depiction, state: int, width: int, height: int) -> Block:
    """The robot where its walk has ended, as large as there is room for."""
    paper = Picture(width, height)
    _furnish(paper, picture, state, Stage(0, 1, width, paper.height - 2), occupied=True)
    return paper.block()


def _floor(picture: Depiction, box: int) -> Colour:
    """It glows as the value that flows in a sweep reaches it."""
    if box == END or picture.is_fogged(box):
        return "card"
    if picture.flow is None or not picture.flow[box].any():
        return picture.heat(box)
    return mix(picture.heat(box), "gold", 0.5 * arc(phase(picture.progress, ARRIVED - 0.25, 1)))


def _mark(picture: Depiction, box: int) -> str:
    if box == END or is_terminal(picture.world, box):
        return FINISH
    return START if picture.world.mdp.start[box] > 0 else ""


def _furnish(paper: Picture, picture: Depiction, box: int, stage: Stage, occupied: bool) -> None:
    drawings = emblem(picture, box)
    if occupied:
        things = _robot_beside(drawings, stage)
    elif box in picture.ghosts:
        things = [finest(ROBOTS, stage.width, stage.height, **ghost_tints())]
    elif drawings:
        tints = {"m": mix("card", "text", 0.3)} if drawings == MIST else {}
        things = [finest(drawings, stage.width, stage.height - 2 * (stage.height > 11), **tints)]
    else:
        things = [_large_figure(picture.value(box), stage)]
    standing = [thing for thing in things if thing]
    tallest = max((thing.height for thing in standing), default=0)
    gap = (stage.width - sum(thing.width for thing in standing)) / (len(standing) + 1)
    x, ground = stage.x + gap, stage.y + (stage.height + tallest + 1) // 2
    opacity = SHEER if box in picture.ghosts and not occupied else 1
    for thing in standing:
        paper.sprite(x, ground - thing.height, thing, opacity)
        x += thing.width + gap


def _robot_beside(drawings: Drawings, stage: Stage) -> list[Sprite | None]:
    """The robot and the emblem; or, where they don't both fit, the robot alone."""
    pose = {ENDINGS["prize"]: "_glad", ENDINGS["loss"]: "_hurt"}.get(drawings, "")
    robot = finest(ROBOTS, stage.width * 2 // 3, stage.height, pose)
    if robot and (thing := finest(drawings, stage.width - robot.width - 1, stage.height)):
        return [robot, thing]
    return [finest(ROBOTS, stage.width, stage.height, pose)]


def _large_figure(value: float | None, stage: Stage) -> Sprite | None:
    """Rounded, to be read from afar. The exact number is under it."""
    if value is None or stage.height < FIGURE_HEIGHT + 2:
        return None
    text = number(value, 2 if abs(value) < 1 else 1 if abs(value) < 100 else 0)
    text = re.sub(r"^(-?)0\.", r"\1.", text)
    if "e" in text:
        return None
    scale = min(stage.width // figures(text, "text").width, (stage.height - 2) // FIGURE_HEIGHT)
    return figures(text, "text", scale) if scale else None
