"""The rat, put together from its parts. It faces right, toward the lever."""

from math import sin
from typing import Literal, NamedTuple

from rltui.ui.drawing.picture import Picture, Point
from rltui.ui.drawing.sprites import Sprite, size_of, sprite

Eye = Literal["open", "shut", "hurt"]
FUR, SKIN = "#f6f1ea", "#f7a8b8"
SHOCKED = {"w": "#fff27a", "s": "#ffb830"}


class Build(NamedTuple):
    name: str
    neck: tuple[int, int]
    """From the body's corner to the head's."""
    eye: tuple[int, int]
    """From the head's corner."""
    scale: int = 1

    def part(self, name: str, **tints: str) -> Sprite:
        return sprite(f"box.{self.name}.{name}", self.scale, **tints)

    @property
    def length(self) -> int:
        """From rump to nose."""
        return self.scale * (self.neck[0] + size_of(f"box.{self.name}.head")[0])

    @property
    def height(self) -> int:
        return self.scale * (size_of(f"box.{self.name}.fed")[1] - self.neck[1] + 1)


LARGE = Build("large", (19, -5), (13, 7))
MEDIUM = Build("medium", (13, -3), (8, 5))
SMALL = Build("small", (8, -2), (5, 4))
BUILDS = (LARGE._replace(scale=2), MEDIUM._replace(scale=2), LARGE, MEDIUM, SMALL)


class Pose(NamedTuple):
    fed: bool
    eye: Eye = "open"
    stride: float = 0
    """How far it has trotted, in radians."""
    nod: int = 0
    paw: Point | None = None
    """What a front paw holds."""
    shocked: bool = False


def draw_rat(picture: Picture, build: Build, x: float, floor: float, pose: Pose) -> None:
    """With its rump at x."""
    tints, scale = SHOCKED if pose.shocked else {}, build.scale
    body, foot = build.part("fed" if pose.fed else "hungry", **tints), build.part("foot")
    x, top = round(x), round(floor) - body.height - scale
    swing = sin(pose.stride) * body.width / 10
    _tail(picture, x + scale, top + 0.75 * body.height, body.width / 2, pose, scale)
    picture.sprite(x, top, body)
    picture.sprite(x + 0.15 * body.width + swing, floor - foot.height, foot)
    picture.sprite(x + 0.75 * body.width - swing, floor - foot.height, foot)
    if pose.paw:
        shoulder, thick = (x + 0.85 * body.width, top + 0.72 * body.height), body.height // 6
        picture.thick_line([shoulder, pose.paw], tints.get("w", FUR), thick)
        picture.sprite(pose.paw[0] - foot.width / 2, pose.paw[1] - foot.height / 2, foot)
    left, crown = x + scale * build.neck[0], top + scale * (build.neck[1] + pose.nod)
    picture.sprite(left, crown, build.part("head", **tints))
    picture.sprite(left + scale * build.eye[0], crown + scale * build.eye[1], build.part(pose.eye))


def _tail(picture: Picture, x: float, y: float, length: float, pose: Pose, scale: int) -> None:
    """It droops when the rat is hungry, curls when it is fed, and stands on end at a fright."""
    if pose.eye == "hurt":
        bends = [(0, 0), (0.3, -0.2), (0.2, -0.5), (0.55, -0.7), (0.45, -1), (0.8, -1.3)]
    elif pose.fed:
        bends = [(0, 0), (0.35, 0), (0.6, -0.2), (0.7, -0.5), (0.55, -0.8), (0.6, -1), (0.8, -1.1)]
    else:
        bends = [(0, 0), (0.2, 0.1), (0.4, 0.28), (0.7, 0.28), (0.9, 0.1), (0.95, -0.1)]
    wag = 0.2 * sin(pose.stride)
    points = [(x - length * back, y + length * (down + wag * back)) for back, down in bends]
    picture.thick_line(points, SKIN, scale)
    if length > 12:
        picture.thick_line([(x, y + scale) for x, y in points[:-2]], "#d9748f", scale)
