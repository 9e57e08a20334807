"""The lesson's steps as stepping stones, with the robot on its way to the treasure."""

from collections.abc import Sequence

from rltui.ui.drawing.colours import by_theme
from rltui.ui.drawing.lines import Block
from rltui.ui.drawing.picture import Picture, kept
from rltui.ui.drawing.sprites import sprite
from rltui.ui.drawing.tweens import arc, ease, lerp

ROWS = 9
HOP = 3


@kept
def trail(
    done: Sequence[bool], at: int, glad: bool, walked: float, hop: float, width: int
) -> Block:
    """`walked` is the share of the way from the step before, and `hop` the share of a jump."""
    picture, treasure = Picture(width, ROWS), sprite("grid.treasure_small")
    ground, first, last = picture.height - 4, 5, width - treasure.width - 7
    gap = (last - first) / max(len(done) - 1, 1)
    picture.rect(0, ground, width, 4, by_theme("#1c3a5e", "#a9d2f5"))
    picture.rect(width - treasure.width - 3, ground, treasure.width + 3, 4, "faint")
    picture.sprite(width - treasure.width - 1, ground - treasure.height, treasure)
    for index, is_done in enumerate(done):
        size = min(max(int(gap) - 1, 1), 5)
        colour = "gold" if index == at else "good" if is_done else "faint"
        picture.rect(round(first + index * gap) - size // 2, ground, size, 2, colour)
    pose = "_glad" if glad else "_stepping" if walked < 1 else ""
    robot = sprite(f"robot.medium{pose}")
    x = first + gap * lerp(max(at - 1, 0), at, ease(walked))
    lift = HOP * max(arc(walked), arc(hop))
    picture.sprite(round(x) - robot.width // 2, ground - robot.height - lift, robot)
    return picture.block()
