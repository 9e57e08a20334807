"""The crowd in a diagram: figures that stand in the states, and walk along the arrows."""

from functools import lru_cache
from itertools import product
from typing import NamedTuple

import numpy as np
from PIL import Image

from rltui.rl.arrays import Ints
from rltui.ui.drawing.arrows import along
from rltui.ui.drawing.picture import Box, Picture
from rltui.ui.drawing.sprites import Sprite, size_of
from rltui.ui.drawing.tweens import phase
from rltui.ui.views.chain.emblems import dressed
from rltui.ui.views.chain.routing import Plan

GROUPS = (20, 25, 50, 100, 125)
FEWEST_FIGURES = 8
NO_FACE = Box(0, 0, 0, 0)
WALK = 0.55
"""The share of the motion for which each figure is on its way."""


class Yard(NamedTuple):
    """The standing room in a box."""

    figure: str
    group: int
    """How many of the crowd one figure stands for."""
    spots: tuple[tuple[int, int], ...]
    size: tuple[int, int]
    face: Box
    """The room that is kept clear for the state's emblem."""


@lru_cache(maxsize=16)
def yard(width: int, height: int, most: int) -> Yard:
    """It holds `most` people. The emblem gives way before they shrink to specks."""
    faces = [
        Box((width - across) // 2 if height > width + 4 else 1, 3, across, down)
        for across, down in ((15, 11), (9, 7))
        if across + 2 <= width and down + 4 <= height
    ]
    choices = [
        *product(("person_large", "person"), faces),
        *product(("person", "person_small", "person_tiny"), [NO_FACE]),
    ]
    for figure, face in choices:
        spots = _spots(figure, width, height, face)
        enough = (size for size in GROUPS if FEWEST_FIGURES <= most / size <= len(spots))
        if group := next(enough, 0):
            return Yard(figure, group, spots, (width, height), face)
    return Yard(figure, -(-most // len(spots)), spots, (width, height), face)


def _spots(figure: str, width: int, height: int, face: Box) -> tuple[tuple[int, int], ...]:
    """In rows from the front, a pixel clear of each other, the emblem and the box's edges."""
    wide, tall = size_of(f"chain.{figure}")
    gap = int(tall > 1)
    left = 1 + (width - 2 + gap) % (wide + gap) // 2
    return tuple(
        (x, y)
        for y in range(height - tall - (height > 12), 1 + (height > 6), -tall - gap)
        for x in range(left, width - wide, wide + gap)
        if not (-wide <= x - face.x <= face.width and -tall <= y - face.y <= face.height)
    )


def draw_crowd(picture: Picture, plan: Plan, yard: Yard, groups: Ints, share: float) -> None:
    """`groups` went from each state to each. Everyone wears the colour of where they came from."""
    standing = [[state] * many for state, many in enumerate(groups.diagonal().tolist())]
    ways, walking, waiting = dict(plan.arrows), [], []
    for source, target in np.argwhere(groups).tolist():
        many = 0 if source == target else int(groups[source, target])
        for number in range(many):
            leaves = (1 - WALK) * number / many
            walked = phase(share, leaves, leaves + WALK) if share < 1 else 1
            if share < leaves:
                waiting.append(source)
            elif walked < 1:
                walking.append((along(ways[source, target], walked), source))
            else:
                standing[target].append(source)
    for source in waiting:
        standing[source].append(source)
    for box, sources in zip(plan.boxes, standing, strict=True):
        if sources:
            picture.sprite(box.x, box.y, _gathered(yard, sources))
    walker = yard.figure if yard.figure != "person_tiny" else "person_small"
    for (x, y), source in walking:
        figure = dressed(f"chain.{walker}", source)
        picture.centre(x, y, figure)


def _gathered(yard: Yard, sources: list[int]) -> Sprite:
    """As one sprite, which is cheaper to draw than many. Figures never overlap."""
    shirts = {source: dressed(f"chain.{yard.figure}", source) for source in set(sources)}
    gathering = Image.new("RGBA", yard.size)
    for spot, source in zip(yard.spots, sources, strict=False):
        gathering.paste(shirts[source], spot)
    return gathering
