"""The strokes that both diagrams are made of: wires, their labels, and what travels along them."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from rltui.ui.drawing.arrows import Curve, along
from rltui.ui.drawing.colours import Colour
from rltui.ui.drawing.inks import signed
from rltui.ui.drawing.lines import Line, Span, joined, width_of
from rltui.ui.drawing.picture import Picture, Point
from rltui.ui.drawing.sprites import facing, sprite
from rltui.ui.drawing.tweens import phase
from rltui.ui.views.states.depiction import BEST, UNKNOWN, Depiction
from rltui.ui.views.states.graph import Arrow, Fork
from rltui.ui.views.states.strokes import DASHED, HEAVY, THIN, Stroke, draw_strokes
from rltui.ui.views.states.tiles import ARRIVED, Tile

NODE = "●"
TAKEN = "code"
STEPS = 6
"""That the robot takes along an arrow."""


class Wire(NamedTuple):
    """One outcome's arrow, from the edge of one tile to the edge of another."""

    fork: Fork
    arrow: Arrow
    path: Curve
    source: Tile
    target: Tile


class Pen(NamedTuple):
    """How a fork, or one of its arrows, is drawn."""

    colour: Colour
    solid: bool
    dotted: bool
    words: str
    """The ink of its name and chances."""
    node: Span


def pen_for(picture: Depiction, fork: Fork, arrow: Arrow | None = None) -> Pen:
    """Gold for a best action, and solid on the route; green for the move just made."""
    state = fork.state
    chosen = any(picture.is_best(state, action) for action in fork.actions)
    best = chosen and picture.world.mdp.allowed[state].sum() > len(fork.actions)
    lit = picture.cursor is picture.walker is None or state == picture.focus
    untried = picture.tried is not None and not picture.tried[state, list(fork.actions)].any()
    solid = chosen and not untried and state in picture.route
    colour = "gold" if best or solid else "text" if lit and not untried else "dim"
    words = "gold bold" if best else "bold" if lit else "dim"
    if was_taken(picture, fork, arrow):
        colour, words, solid = TAKEN, f"{TAKEN} bold", True
    return Pen(
        colour, solid, untried, words, Span(BEST, "gold bold") if best else Span(NODE, words)
    )


def was_taken(picture: Depiction, fork: Fork, arrow: Arrow | None) -> bool:
    move = picture.taken
    if move is None or move.state != fork.state or move.action not in fork.actions:
        return False
    return arrow is None or (arrow.next_state, arrow.reward) == (move.next_state, move.reward)


def centre(column: int, row: int) -> Point:
    return column + 0.5, 2 * row + 1


def draw_wires(paper: Picture, picture: Depiction, wires: Sequence[Wire]) -> None:
    """On blank paper. Solid ones lie on top, and the move just made on top of those."""
    pens = [(pen_for(picture, wire.fork, wire.arrow), wire.path) for wire in wires]
    pens.sort(key=lambda each: (each[0].solid, each[0].colour == TAKEN))
    strokes = tuple(
        Stroke(path, pen.colour, HEAVY if pen.solid else DASHED if pen.dotted else THIN)
        for pen, path in pens
    )
    paper.paste(0, 0, draw_strokes(strokes, paper.width, paper.height // 2))


def plate(paper: Picture, x: int, row: int, line: Line, colour: Colour = "paper") -> None:
    """Words on a flat ground, whatever runs under them."""
    paper.rect(x, 2 * row, width_of(line), 2, colour)
    paper.text(x, 2 * row, line)


def label(picture: Depiction, arrow: Arrow, pen: Pen) -> Line:
    """With a space on each side, if there is one."""
    paid = signed(picture.world.shown(arrow.reward))
    reward = Span(arrow.reward_text, f"{paid} bold" if paid else pen.words)
    parts = [[part] for part in (Span(arrow.chance_text, pen.words), reward) if part.text]
    return [" ", *joined(parts, " "), " "] if parts else []


def q_caption(picture: Depiction, fork: Fork, room: int) -> Span:
    """On its own colour. For many actions, from the least to the greatest."""
    assert picture.q is not None
    shown = picture.world.shown(picture.q[fork.state, list(fork.actions)])
    ranked = [fork.actions[place] for place in np.argsort(shown)]
    known = [each for each in ranked if picture.q_text(fork.state, each, room) != UNKNOWN] or ranked
    ends = (known[0], known[-1])
    text = "…".join(dict.fromkeys(picture.q_text(fork.state, each, room) for each in ends))
    leading = ends[not picture.world.seeks_least]
    return Span(text, f"bold {picture.q_heat(fork.state, leading)}")


def is_travelling(picture: Depiction, wires: Sequence[Wire]) -> bool:
    return picture.progress < ARRIVED and taken_wire(picture, wires) is not None


def taken_wire(picture: Depiction, wires: Sequence[Wire]) -> Wire | None:
    return next((wire for wire in wires if was_taken(picture, wire.fork, wire.arrow)), None)


def draw_travellers(paper: Picture, picture: Depiction, wires: Sequence[Wire]) -> None:
    """The robot goes with an arrow. In a sweep, value comes back against it."""
    if picture.progress >= ARRIVED:
        return
    share = phase(picture.progress, 0, ARRIVED)
    for wire in wires:
        if picture.flow is not None and picture.flow[wire.fork.state, wire.fork.actions[0]]:
            x, y = along(wire.path, 1 - share)
            paper.sprite(x - 1.5, y - 1.5, sprite("mdp.spark", c="text", w="gold"))
    if taken := taken_wire(picture, wires):
        size = "small" if taken.source.rows > 5 else "tiny"
        pose = "_stepping" if int(share * STEPS) % 2 else ""
        leftward = taken.path[-1][0] < taken.path[0][0]
        robot = facing(sprite(f"robot.{size}{pose}"), flip=leftward)
        x, y = along((taken.source.middle, *taken.path, taken.target.middle), share)
        top = min(max(y - robot.height / 2, 0), paper.height - robot.height)
        paper.sprite(x - robot.width / 2, top, robot)
