"""The box itself: its wall and floor, and the machine with the lever."""

from typing import NamedTuple

from rltui.ui.drawing.colours import by_theme, mix, palette
from rltui.ui.drawing.depths import Depth
from rltui.ui.drawing.picture import Picture, Point, kept
from rltui.ui.drawing.sprites import sprite
from rltui.ui.views.box.rat import BUILDS, SMALL, Build

STEEL, DARK_STEEL, IRON, STRAW = "#aab4c8", "#6b7590", "#2b3044", "#d9a441"
KNOB = "#f0524f"


class Cage(NamedTuple):
    """Where things are, in pixels."""

    width: int
    height: int

    @property
    def build(self) -> Build:
        fitting = (
            build
            for build in BUILDS
            if build.height <= 0.63 * self.height and build.length <= 0.45 * self.width
        )
        return next(fitting, SMALL)

    @property
    def unit(self) -> int:
        """A tenth of the rat's height, which the machine is built to."""
        return max(round(self.build.height / 11), 1)

    @property
    def floor(self) -> int:
        return self.height - 2 * self.unit

    @property
    def machine(self) -> int:
        return self.width - 7 * self.unit - 1

    @property
    def nest(self) -> float:
        """Where the rat's rump is while it waits."""
        return min(max(0.3 * self.build.length, 0.14 * self.width), self.stand)

    @property
    def stand(self) -> float:
        """Where it is while it presses."""
        return self.machine - self.build.length - 4 * self.unit

    @property
    def table(self) -> float:
        """Where it backs off to, to eat, so that nose, pellet and lever stand apart."""
        return self.stand - self.build.part("pellet").width - 2 * self.unit - 2

    @property
    def pivot(self) -> Point:
        return self.machine, self.floor - 0.34 * self.build.height

    def knob(self, down: float) -> Point:
        x, y = self.pivot
        return x - 4.5 * self.unit, y + (2.6 * down - 1.2) * self.unit

    @property
    def hopper(self) -> tuple[int, int, int, int]:
        return self.machine + self.unit, 2 * self.unit, 5 * self.unit, round(0.3 * self.height)

    @property
    def tray(self) -> Point:
        return self.machine + 3.5 * self.unit, self.floor - self.unit

    @property
    def speaker(self) -> Point:
        return self.machine - 11 * self.build.scale, 2 * self.unit


def wall_colour() -> str:
    """Among 256 colours, a darker blue would be rounded to grey."""
    return by_theme("#1f3a58", "#33659c") if palette().depth is Depth.TRUE else "#005f87"


@kept
def scenery(cage: Cage, lever: str) -> Picture:
    picture = Picture(cage.width, cage.height // 2, wall_colour())
    _wall(picture, cage)
    _nest(picture, cage)
    _machine(picture, cage, lever)
    picture.rect(0, cage.floor, cage.width, cage.height, IRON)
    picture.rect(0, cage.floor, cage.width, (cage.unit + 1) // 2, STEEL)
    for x in range(cage.unit, cage.width, 4 * cage.unit):
        picture.rect(x, cage.floor + (cage.unit + 1) // 2, cage.unit, cage.height, DARK_STEEL)
    return picture


def _wall(picture: Picture, cage: Cage) -> None:
    wall, unit, middle = wall_colour(), cage.unit, round(0.46 * cage.machine)
    spread = min(0.75 * cage.height, 0.4 * cage.machine)
    blends = palette().depth is Depth.TRUE
    beams = [(1, mix(wall, "#dff0ff", 0.06)), (0.6, mix(wall, "#dff0ff", 0.12))]
    for reach, glow in beams if blends else [(0.6, "#0087af")]:
        left, right = middle - reach * spread, middle + reach * spread
        beam = [(middle - unit, 2 * unit), (middle + unit, 2 * unit), (right, cage.floor)]
        picture.polygon([*beam, (left, cage.floor)], glow)
    picture.wash(0, cage.floor - 3 * unit, cage.width, 3 * unit, "#000018", 0.18 * blends)
    picture.oval(middle - unit - 0.5, 1.5 * unit, 2 * unit + 1, 2 * unit + 1, "#ffe9a8")
    shade = [(-1, 0.5), (1, 0.5), (3, 2.4), (-3, 2.4)]
    picture.polygon([(middle + x * unit, y * unit) for x, y in shade], "#2f9e7c")
    picture.rect(0, 0, cage.width, unit, DARK_STEEL)
    picture.rect(0, 0, unit, cage.height, DARK_STEEL)
    if cage.build is not SMALL:
        picture.sprite(unit + 1, 2 * unit, sprite("box.bottle", cage.build.scale))


def _nest(picture: Picture, cage: Cage) -> None:
    unit, across = cage.unit, cage.nest + 0.35 * cage.build.length
    picture.oval(-across / 3, cage.floor - 2.5 * unit, across * 4 / 3, 5 * unit, "#a8742c")
    for number, x in enumerate(range(unit, round(across) - 2 * unit, 2 * unit + 1)):
        y, lean = cage.floor - unit * (1.6 - number % 2), number % 3 - 1
        picture.thick_line([(x, y), (x + 1.5 * unit, y + lean * unit / 2)], STRAW)


def _machine(picture: Picture, cage: Cage, lever: str) -> None:
    unit, left = cage.unit, cage.machine
    picture.rect(left, 0, cage.width, cage.height, DARK_STEEL)
    picture.rect(left, 0, 1, cage.height, STEEL)
    x, y, width, height = cage.hopper
    middle, low = cage.tray
    picture.rect(middle - unit, y, 2 * unit, low - y, IRON)
    picture.rect(x, y, width, height, IRON)
    picture.rect(x, low - 2.5 * unit, width, 2.5 * unit, IRON)
    picture.rect(x, low, width, unit, STEEL)
    if lever == "food":
        pellet = sprite("box.medium.pellet" if width >= 10 else "box.crumb", (width + 4) // 14 or 1)
        size = pellet.width
        for row, down in enumerate(range(y + height - size, y, -size)):
            for across in range(x + row % 2 * size // 2, x + width - size + 1, size):
                picture.sprite(across, down, pellet)
    elif lever == "shock":
        bolt = sprite("box.bolt", max(min(width // 5, height // 8), 1))
        picture.sprite(x + (width - bolt.width) / 2, y + (height - bolt.height) / 2, bolt)
    elif lever == "quiet":
        picture.sprite(*cage.speaker, sprite("box.speaker", cage.build.scale))
