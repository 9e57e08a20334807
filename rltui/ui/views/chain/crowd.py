"""The crowd in a diagram: figures that stand in the states, and walk along the arrows."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from PIL import Image

from rltui.rl.arrays import Ints
from rltui.ui.drawing.arrows import along
from rltui.ui.drawing.picture import Box, Picture, Point
from rltui.ui.drawing.sprites import Sprite, size_of
from rltui.ui.drawing.tweens import phase
from rltui.ui.views.chain.emblems import dressed
from rltui.ui.views.chain.routing import Plan

GROUPS = (20, 25, 40, 50)
FIGURES = (("person", 4, 4), ("person_small", 2, 3), ("person_tiny", 1, 1))
"""Each sprite, and how far apart they stand across and down."""
WALK = 0.55
"""The share of the motion for which each figure is on its way."""


class Yard(NamedTuple):
    """The standing room in a box."""

    figure: str
    group: int
    """How many of the crowd one figure stands for."""
    spots: tuple[tuple[int, int], ...]
    size: tuple[int, int]


@lru_cache(maxsize=16)
def yard(width: int, height: int, face: Box, most: int) -> Yard:
    """It holds `most` people. It fills from the front, and last where they would hide `face`."""
    centre = (width + (face.width if face.x < 3 else 0)) / 2
    for figure, across, down in FIGURES:
        wide, tall = size_of(f"chain.{figure}")
        spots = [
            (x, y)
            for row, y in enumerate(range(height - tall - (height > 8), 1 + (height > 6), -down))
            for x in range(1 + row % 2 * (across // 2), width - wide + (across > 1), across)
        ]
        spots.sort(
            key=lambda spot: (_hides(spot, wide, tall, face), -spot[1], abs(spot[0] - centre))
        )
        if group := next((size for size in GROUPS if size * len(spots) >= most), 0):
            return Yard(figure, group, tuple(spots), (width, height))
    return Yard(figure, -(-most // len(spots)), tuple(spots), (width, height))


def _hides(spot: Point, wide: int, tall: int, face: Box) -> bool:
    return -wide < spot[0] - face.x < face.width and -tall < spot[1] - face.y < face.height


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
    for (x, y), source in walking:
        figure = dressed("chain.person" if plan.height >= 30 else "chain.person_small", source)
        picture.centre(x, y, figure)


def _gathered(yard: Yard, sources: list[int]) -> Sprite:
    """As one sprite, which is cheaper to draw than many. Figures never overlap."""
    shirts = {source: dressed(f"chain.{yard.figure}", source) for source in set(sources)}
    gathering = Image.new("RGBA", yard.size)
    for spot, source in zip(yard.spots, sources, strict=False):
        gathering.paste(shirts[source], spot)
    return gathering
